grid_add_test(bitmap SOURCES test_bitmap.c EACH_SIMD)
