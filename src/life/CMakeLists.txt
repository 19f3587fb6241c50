target_sources(grid PRIVATE advance.c by_visit.c cells.c create_bounded.c create_unbounded.c crew.c life.c step.c)
grid_add_vector_template(life/window/window_template.h)
add_subdirectory(dense)
add_subdirectory(tiles)
