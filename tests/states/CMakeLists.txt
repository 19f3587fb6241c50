grid_add_test(states_pattern SOURCES test_pattern.c)
grid_add_test(states_board SOURCES test_board.c)
