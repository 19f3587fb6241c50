target_sources(grid PRIVATE
    advance.c arena.c blocks.c change.c collect.c jump.c move.c read.c rows.c scan.c squares.c store.c summary.c tree.c
    validate.c write.c)
grid_add_vector_template(life/tree/leaf_template.h)
