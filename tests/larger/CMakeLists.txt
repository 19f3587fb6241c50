add_library(larger_reference STATIC reference.c)
grid_set_compile_options(larger_reference)
target_link_libraries(larger_reference PUBLIC grid::grid grid_test_support)

grid_add_test(larger_text SOURCES test_text.c LIBRARIES larger_reference)
grid_add_test(larger_bitmaps SOURCES test_bitmaps.c LIBRARIES larger_reference EACH_SIMD)
grid_add_test(larger_boards SOURCES test_boards.c LIBRARIES larger_reference)
grid_add_test(larger_guide SOURCES test_guide.c)

# The guide's picture is what its snippet makes today.
if(GRID_BUILD_EXAMPLES AND NOT CMAKE_CROSSCOMPILING)
    grid_add_executable(cave_figure SOURCES figure.c ../manual/panels.c)
    add_test(NAME manual_caves_is_current
             COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:cave_figure>"
                     "-DEXPECTED=${PROJECT_SOURCE_DIR}/docs/images/caves.svg"
                     -P "${PROJECT_SOURCE_DIR}/tests/quickstart/output.cmake")
endif()
