# The game itself, down to its pixels, with no I/O and no heap.
grid_add_example_library(grid_asterisk_game caption.c font.c formats.c frame.c game.c level.c pilot.c play.c)

if(NOT UNIX)
    message(STATUS "Leaving out grid-asterisk: it needs POSIX and getopt_long")
    return()
endif()
grid_add_program(grid-asterisk SOURCES arguments.c files.c main.c LIBRARIES grid_asterisk_game grid_example_common)

grid_find_module(GRID_SDL2 sdl2)
grid_find_module(GRID_NCURSES ncursesw>=6.1)
include(../common/optional_part.cmake)
grid_optional_part(grid-asterisk "window" IF GRID_SDL2_FOUND NEEDS SDL2 DEFINE HAVE_WINDOW
    SOURCES window.c LIBRARIES PkgConfig::GRID_SDL2)
grid_optional_part(grid-asterisk "terminal view" IF GRID_NCURSES_FOUND NEEDS ncursesw DEFINE HAVE_TERMINAL
    SOURCES braille.c LIBRARIES grid_example_terminal)
