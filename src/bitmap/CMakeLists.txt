target_sources(grid PRIVATE bitmap.c exports.c randomize.c)
grid_add_vector_template(bitmap/count_template.h)
