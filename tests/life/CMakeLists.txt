add_library(life_reference STATIC reference.c)
grid_set_compile_options(life_reference)
target_link_libraries(life_reference PUBLIC grid::grid grid_test_support)

grid_add_test(life_rule SOURCES test_rule.c LIBRARIES life_reference)
grid_add_test(life_board SOURCES test_board.c LIBRARIES life_reference)
grid_add_test(life_step SOURCES test_step.c LIBRARIES life_reference EACH_SIMD)
grid_add_test(life_advance SOURCES test_advance.c LIBRARIES life_reference EACH_SIMD)
