target_sources(grid PRIVATE field.c path.c result.c search.c)
