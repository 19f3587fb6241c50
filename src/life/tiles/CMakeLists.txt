target_sources(grid PRIVATE advance.c hop.c leap.c scan.c step.c tile_set.c tiles.c validate.c zones.c)
grid_add_vector_template(life/tiles/hop_template.h)
grid_add_vector_template(life/tiles/step_template.h)
