grid_add_test(bitmap SOURCES test_bitmap.c EACH_SIMD)
grid_add_test(bitmap_draw SOURCES test_draw.c)
grid_add_test(bitmap_flood SOURCES test_flood.c)
grid_add_test(bitmap_query SOURCES test_query.c)
grid_add_test(collide SOURCES test_collide.c EACH_SIMD)
grid_add_test(collide_sweep SOURCES test_sweep.c)

grid_add_test(collide_guide SOURCES test_guide.c)
add_test(NAME collide_guide_shows_compiled_code
         COMMAND "${CMAKE_COMMAND}" "-DPAGE=${PROJECT_SOURCE_DIR}/docs/collision.md"
                 "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/test_guide.c" -P "${CMAKE_CURRENT_SOURCE_DIR}/guide.cmake")
