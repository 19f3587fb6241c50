target_sources(grid PRIVATE error.c memory.c pool.c simd.c status.c)
