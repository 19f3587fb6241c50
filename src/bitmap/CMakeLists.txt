target_sources(grid PRIVATE
    bitmap.c blit.c bytes.c centroid.c collide.c count.c exports.c fill.c find.c flood.c
    randomize.c sweep.c transform.c)
grid_add_vector_template(bitmap/count_template.h)
grid_add_vector_template(bitmap/collide_template.h)
