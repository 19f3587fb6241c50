target_sources(grid PRIVATE chunk.c exports.c line.c parts.c range.c ring.c)
target_sources(grid PRIVATE map.c map_wrap.c regions.c search.c search_run.c sight.c)
target_sources(grid PRIVATE cover.c layout.c pixel.c polygon.c)
grid_add_vector_template(hex/pixel_template.h)
