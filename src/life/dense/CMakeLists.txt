target_sources(grid PRIVATE advance.c dense.c pass.c tile_map.c validate.c window.c)
