if(NOT TARGET grid_hexgen_tree)
    return()
endif()
grid_add_test(hexgen_tree SOURCES test_tree.c LIBRARIES grid_hexgen_tree)

if(NOT TARGET grid-hexgen OR CMAKE_CROSSCOMPILING)
    return()
endif()
grid_add_python_test(hexgen_program test_hexgen.py ENVIRONMENT "GRID_HEXGEN=$<TARGET_FILE:grid-hexgen>")
