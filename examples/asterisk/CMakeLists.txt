# The game itself, down to its pixels, with no I/O and no heap.
add_library(grid_asterisk_game STATIC EXCLUDE_FROM_ALL caption.c font.c formats.c frame.c game.c level.c pilot.c play.c)
grid_set_compile_options(grid_asterisk_game)
target_include_directories(grid_asterisk_game PUBLIC "${PROJECT_SOURCE_DIR}/examples")
target_link_libraries(grid_asterisk_game PUBLIC grid::grid)

if(NOT UNIX)
    message(STATUS "Leaving out grid-asterisk: it needs POSIX and getopt_long")
    return()
endif()
grid_add_program(grid-asterisk SOURCES arguments.c files.c main.c LIBRARIES grid_asterisk_game grid_example_common)

grid_find_module(GRID_SDL2 sdl2)
if(GRID_SDL2_FOUND)
    target_sources(grid-asterisk PRIVATE window.c)
    target_link_libraries(grid-asterisk PRIVATE PkgConfig::GRID_SDL2)
else()
    message(NOTICE "Leaving out grid-asterisk's window: it needs SDL2")
endif()

grid_find_module(GRID_NCURSES ncursesw)
if(GRID_NCURSES_FOUND)
    target_sources(grid-asterisk PRIVATE braille.c)
    target_link_libraries(grid-asterisk PRIVATE grid_example_terminal)
else()
    message(NOTICE "Leaving out grid-asterisk's terminal view: it needs ncursesw")
endif()
target_compile_definitions(grid-asterisk PRIVATE
    ASTERISK_WINDOW=$<BOOL:${GRID_SDL2_FOUND}> ASTERISK_TERMINAL=$<BOOL:${GRID_NCURSES_FOUND}>)
