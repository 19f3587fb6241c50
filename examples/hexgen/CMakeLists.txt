# The parser and type checker.
grid_add_example_library(grid_hexgen_tree expression.c parser.c tree.c)

if(NOT UNIX)
    message(STATUS "Leaving out grid-hexgen: it needs POSIX and getopt_long")
    return()
endif()
grid_add_program(grid-hexgen LIBRARIES grid_hexgen_tree grid_example_common
    SOURCES arguments.c cases.c lang_cpp.c lang_csharp.c lang_java.c lang_javascript.c lang_python.c lang_racket.c
            language.c main.c)

# The program carries algorithms.hex as an array of bytes.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS algorithms.hex)
file(READ algorithms.hex bytes HEX)
string(REGEX REPLACE ".." "0x\\0,\n" bytes "${bytes}")
file(CONFIGURE OUTPUT algorithms.inc CONTENT "${bytes}")
target_include_directories(grid-hexgen PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
