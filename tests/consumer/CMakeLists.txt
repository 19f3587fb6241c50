# Built here too, so that the compilers' warnings and the linter cover it.
grid_add_executable(consumer SOURCES main.c)
add_test(NAME consumer COMMAND consumer)
