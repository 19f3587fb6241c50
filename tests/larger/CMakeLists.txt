add_library(larger_reference STATIC reference.c)
grid_set_compile_options(larger_reference)
target_link_libraries(larger_reference PUBLIC grid::grid grid_test_support)

grid_add_test(larger_text SOURCES test_text.c LIBRARIES larger_reference)
grid_add_test(larger_bitmaps SOURCES test_bitmaps.c LIBRARIES larger_reference EACH_SIMD)
