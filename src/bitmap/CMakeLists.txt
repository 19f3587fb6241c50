target_sources(grid PRIVATE
    bitmap.c bytes.c count.c exports.c find.c randomize.c
    blit.c fill.c fill_line.c fill_polygon.c
    centroid.c flood.c outline.c regions.c
    brush.c morphology.c transform.c warp.c
    collide.c escape.c normal.c slide.c sweep.c)
grid_add_vector_template(bitmap/count_template.h)
grid_add_vector_template(bitmap/collide_template.h)
