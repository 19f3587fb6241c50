target_sources(grid PRIVATE bitmap.c blit.c collide.c exports.c fill.c randomize.c sweep.c)
grid_add_vector_template(bitmap/count_template.h)
