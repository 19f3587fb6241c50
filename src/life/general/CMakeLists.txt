target_sources(grid PRIVATE general.c)
