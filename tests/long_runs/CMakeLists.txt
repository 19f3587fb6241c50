grid_add_test(long_runs_guide SOURCES test_guide.c)
