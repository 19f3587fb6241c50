add_library(general_model STATIC model.c)
grid_set_compile_options(general_model)
target_link_libraries(general_model PUBLIC grid::grid grid_test_support)

grid_add_test(general_runs SOURCES test_runs.c LIBRARIES general_model)
