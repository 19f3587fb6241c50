if(NOT UNIX)
    message(STATUS "Leaving out grid-life: it needs POSIX and getopt_long")
    return()
endif()
grid_add_program(grid-life LIBRARIES grid_example_common
    SOURCES album.c arguments.c draw.c edit.c framing.c help.c input.c input_stream.c load.c loop.c main.c memory_cap.c
            memory_limit.c output.c picture.c picture_canvas.c picture_palette.c record.c report.c rule_search.c run.c
            save.c survey.c table.c view.c)

grid_find_module(GRID_ZLIB zlib)
grid_find_module(GRID_NCURSES ncursesw>=6.1)
if(NOT CMAKE_CROSSCOMPILING)
    find_package(PNG QUIET)
    find_package(GIF 5.1 QUIET)
endif()
include(../common/optional_part.cmake)
grid_optional_part(grid-life "gzip support" IF GRID_ZLIB_FOUND NEEDS zlib DEFINE HAVE_GZIP LIBRARIES PkgConfig::GRID_ZLIB)
grid_optional_part(grid-life "PNG output" IF PNG_FOUND NEEDS libpng DEFINE HAVE_LIBPNG
    SOURCES picture_png.c LIBRARIES PNG::PNG)
grid_optional_part(grid-life "GIF output" IF GIF_FOUND NEEDS giflib DEFINE HAVE_GIFLIB
    SOURCES picture_gif.c LIBRARIES GIF::GIF)
grid_optional_part(grid-life "--watch" IF GRID_NCURSES_FOUND NEEDS ncursesw DEFINE HAVE_TERMINAL
    SOURCES watch.c watch_camera.c watch_states.c LIBRARIES grid_example_terminal)
