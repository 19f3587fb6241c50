target_sources(grid PRIVATE
    advance.c algorithm.c auto.c by_visit.c bytemap.c cells.c create_any.c create_bounded.c create_unbounded.c crew.c
    hash.c life.c move.c reduce.c set_rule.c states.c step.c tile_scan.c trees.c)
grid_add_vector_template(life/window/window_template.h)
add_subdirectory(dense)
add_subdirectory(general)
add_subdirectory(tiles)
add_subdirectory(tree)
