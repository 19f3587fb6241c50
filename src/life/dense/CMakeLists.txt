target_sources(grid PRIVATE advance.c dense.c window.c)
