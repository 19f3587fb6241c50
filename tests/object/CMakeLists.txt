grid_add_test(object_settle SOURCES test_settle.c LIBRARIES life_reference)
grid_add_test(object_names SOURCES test_names.c LIBRARIES life_reference)
grid_add_test(object_census SOURCES test_census.c LIBRARIES life_reference)
grid_add_test(object_soups SOURCES test_soups.c LIBRARIES life_reference EACH_SIMD)
