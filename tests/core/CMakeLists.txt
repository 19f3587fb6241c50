grid_add_test(core SOURCES test_core.c)
grid_add_test(platform SOURCES test_platform.c)

# For the `no_avx` check.
grid_add_executable(print_simd_name SOURCES print_simd_name.c)
