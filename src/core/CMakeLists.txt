target_sources(grid PRIVATE error.c memory.c status.c)
