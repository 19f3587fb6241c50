target_sources(grid PRIVATE error.c memory.c pool.c quota.c simd.c status.c)
