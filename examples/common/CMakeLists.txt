# What the programs share. Include it as "common/NAME.h".
if(NOT UNIX)
    return()
endif()
add_library(grid_example_common STATIC EXCLUDE_FROM_ALL cli.c life_options.c life_setup.c life_summary.c output_file.c)
grid_set_compile_options(grid_example_common)
target_include_directories(grid_example_common PUBLIC "${PROJECT_SOURCE_DIR}/examples")
target_compile_definitions(grid_example_common PUBLIC _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(grid_example_common PUBLIC grid::grid)
