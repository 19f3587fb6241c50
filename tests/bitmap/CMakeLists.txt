grid_add_test(bitmap SOURCES test_bitmap.c EACH_SIMD)
grid_add_test(bitmap_draw SOURCES test_draw.c)
grid_add_test(bitmap_flood SOURCES test_flood.c)
grid_add_test(bitmap_query SOURCES test_query.c)
grid_add_test(mask_regions SOURCES test_regions.c)
grid_add_test(collide SOURCES test_collide.c EACH_SIMD)
grid_add_test(collide_sweep SOURCES test_sweep.c)

grid_add_test(collision_guide SOURCES test_guide.c)
