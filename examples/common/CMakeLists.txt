# What the programs share. Include it as "common/NAME.h".
if(NOT UNIX)
    return()
endif()
grid_add_example_library(grid_example_common
    classics.c cli.c clock.c count.c input_file.c interrupt.c life_options.c life_setup.c life_summary.c options.c
    life_scene.c option_values.c output_file.c path.c pattern_name.c progress.c stall.c)
target_compile_definitions(grid_example_common PUBLIC _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)

# The full-screen view, where ncursesw is found.
grid_find_module(GRID_NCURSES ncursesw>=6.1)
if(GRID_NCURSES_FOUND)
    add_library(grid_example_terminal STATIC EXCLUDE_FROM_ALL terminal.c)
    grid_set_compile_options(grid_example_terminal)
    # Some ncursesw.pc files ask for an older _XOPEN_SOURCE, so only the paths are taken from them.
    target_include_directories(grid_example_terminal SYSTEM PRIVATE ${GRID_NCURSES_INCLUDE_DIRS})
    target_link_libraries(grid_example_terminal PUBLIC grid_example_common PRIVATE ${GRID_NCURSES_LINK_LIBRARIES})
endif()
