grid_add_test(table_reading SOURCES test_reading.c)
grid_add_test(table_stepping SOURCES test_stepping.c)
grid_add_test(table_guide SOURCES test_guide.c)
