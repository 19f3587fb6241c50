target_sources(grid PRIVATE parse.c)
