add_library(general_model STATIC model.c)
grid_set_compile_options(general_model)
target_link_libraries(general_model PUBLIC grid::grid grid_test_support)

grid_add_test(general_runs SOURCES test_runs.c LIBRARIES general_model)
grid_add_test(general_cells SOURCES test_cells.c LIBRARIES general_model)
grid_add_test(general_edges SOURCES test_edges.c LIBRARIES general_model)
grid_add_test(general_guide SOURCES test_guide.c)
