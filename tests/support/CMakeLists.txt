add_library(grid_test_support STATIC allocator.c guard.c)
grid_set_compile_options(grid_test_support)
target_include_directories(grid_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_include_directories(grid_test_support SYSTEM PUBLIC "${GRID_CMOCKA_INCLUDE_DIR}")
target_link_libraries(grid_test_support PUBLIC grid::grid "${GRID_CMOCKA_LIBRARY}")
# Strict C11 hides mmap and the like.
target_compile_definitions(grid_test_support PRIVATE _DEFAULT_SOURCE)
