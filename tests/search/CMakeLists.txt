grid_add_test(search_hex SOURCES test_hex.c checks.c)
grid_add_test(search_square SOURCES test_square.c checks.c)
grid_add_test(search_guide SOURCES test_guide.c)
