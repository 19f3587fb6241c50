target_sources(grid PRIVATE
    advance.c algorithm.c auto.c by_visit.c cells.c create_bounded.c create_unbounded.c crew.c hash.c life.c reduce.c
    step.c trees.c)
grid_add_vector_template(life/window/window_template.h)
add_subdirectory(dense)
add_subdirectory(tiles)
add_subdirectory(tree)
