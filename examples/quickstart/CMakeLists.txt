grid_add_executable(quickstart_life SOURCES life.c)
grid_add_executable(quickstart_hex SOURCES hex.c)
grid_add_executable(quickstart_cave SOURCES cave.c)
