target_sources(grid PRIVATE advance.c scan.c tile_set.c tiles.c)
grid_add_vector_template(life/tiles/tile_template.h)
