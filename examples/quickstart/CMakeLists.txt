grid_add_executable(quickstart_life SOURCES life.c)
