target_sources(grid PRIVATE exports.c line.c)
target_sources(grid PRIVATE search.c search_expand.c search_jump.c search_lattice.c wall_lines.c)
target_sources(grid PRIVATE sight.c sight_cone.c sight_near.c)
