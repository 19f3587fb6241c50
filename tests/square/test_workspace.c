/* The workspace's contract. tests/search checks its results against brute force. */
#include "squares.h"
#include "support/allocator.h"

enum { SIDE = 9 };

static grid_square_search *open_field(grid_square_moves moves)
{
    grid_square_search *search;
    assert_ok(grid_square_search_create(SIDE, SIDE, moves, NULL, &search));
    return search;
}

static void bad_sizes_moves_and_costs_are_refused(void **state)
{
    (void)state;
    grid_square_search *search = open_field(GRID_SQUARE_ORTHOGONAL), *refused = search;
    assert_int_equal(grid_square_search_create(0, 5, GRID_SQUARE_ORTHOGONAL, NULL, &refused), GRID_ERR_ARGUMENT);
    assert_null(refused);
    assert_int_equal(grid_square_search_create(5, -1, GRID_SQUARE_ORTHOGONAL, NULL, &refused), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_square_search_create(5, 5, (grid_square_moves)4, NULL, &refused), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_square_search_create(INT32_MAX, INT32_MAX, GRID_SQUARE_ORTHOGONAL, NULL, &refused),
                     GRID_ERR_LIMIT);
    grid_square_search_destroy(refused);

    assert_int_equal(grid_square_search_set_step_costs(search, 0, 1), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_square_search_set_step_costs(search, 7, -1), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_square_search_set_cost_floor(search, 0), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_square_search_range(search, &SQUARE(4, 4), 1, 2, NULL, 0), 13);
    assert_int_equal(grid_square_search_flow(search, &SQUARE(4, 4), 1, -1, NULL, 0), 0);
    grid_square_search_destroy(search);
}

/* From (0, 0) to (1, 1), with a wall at (1, 0), and then with another at (0, 1). */
static void the_moves_say_which_corners_may_be_cut(void **state)
{
    (void)state;
    static const uint64_t lengths[4][2] = {{3, 0}, {3, 0}, {2, 0}, {2, 2}};
    for (int moves = 0; moves < 4; moves++) {
        grid_square_search *search = open_field((grid_square_moves)moves);
        uint64_t words[SIDE] = {0};
        grid_bitmap walls = grid_bitmap_wrap(words, SIDE, SIDE);
        grid_square_search_set_walls(search, &walls);
        for (int i = 0; i < 2; i++) {
            grid_bitmap_set(&walls, 1 - i, i, true);
            assert_int_equal(grid_square_search_path(search, SQUARE(0, 0), SQUARE(1, 1), NULL, 0), lengths[moves][i]);
        }
        grid_square_search_set_walls(search, NULL);
        assert_int_equal(grid_square_search_path(search, SQUARE(0, 0), SQUARE(2, 0), NULL, 0), 3);
        grid_square_search_destroy(search);
    }
}

static void a_short_buffer_gets_the_start_and_off_the_map_is_no_path(void **state)
{
    (void)state;
    grid_square_search *search = open_field(GRID_SQUARE_DIAGONAL_CLEAR);
    grid_square path[3] = {[2] = {9, 9}};
    assert_int_equal(grid_square_search_path(search, SQUARE(0, 0), SQUARE(5, 0), path, 2), 6);
    assert_square(path[1], SQUARE(1, 0));
    assert_square(path[2], SQUARE(9, 9));
    assert_int_equal(grid_square_search_path(search, SQUARE(0, 0), SQUARE(SIDE, 0), path, 2), 0);
    assert_int_equal(grid_square_search_cost(search, SQUARE(5, 0)), -1);
    assert_int_equal(grid_square_search_path(search, SQUARE(INT32_MAX, INT32_MIN), SQUARE(0, 0), path, 2), 0);
    assert_int_equal(grid_square_search_range(search, (grid_square[]){{-1, 0}, {0, 0}}, 2, 1, NULL, 0), 4);
    assert_int_equal(grid_square_search_source(search, SQUARE(1, 1)), 1);
    grid_square_search_destroy(search);
}

static void a_total_too_large_to_count_is_out_of_reach(void **state)
{
    (void)state;
    grid_square_search *search = open_field(GRID_SQUARE_DIAGONAL_CLEAR);
    uint64_t words[SIDE] = {2};
    grid_bitmap walls = grid_bitmap_wrap(words, SIDE, SIDE);
    grid_square_search_set_walls(search, &walls);
    assert_ok(grid_square_search_set_step_costs(search, 1 << 30, INT32_MAX));
    assert_ok(grid_square_search_set_cost_floor(search, 1 << 26)); /* so 8 straight steps cost 2^59 */
    assert_int_equal(grid_square_search_path(search, SQUARE(0, 0), SQUARE(2, 0), NULL, 0), 5);
    assert_int_equal(grid_square_search_cost(search, SQUARE(2, 0)), (int64_t)1 << 58);
    assert_int_equal(grid_square_search_path(search, SQUARE(0, 0), SQUARE(0, 8), NULL, 0), 0);
    assert_ok(grid_square_search_set_cost_floor(search, INT32_MAX));
    assert_int_equal(grid_square_search_range(search, &SQUARE(4, 4), 1, GRID_SQUARE_UNLIMITED, NULL, 0), 1);
    assert_int_equal(
        grid_square_search_spread(search, &SQUARE(4, 4), &(int64_t){INT64_MAX}, 1, true, INT64_MAX, NULL, 0), 0);
    grid_square_search_destroy(search);
}

static void a_source_listed_many_times_takes_its_least_cost(void **state)
{
    (void)state;
    enum { COUNT = 1000 };
    static grid_square sources[COUNT];
    static int64_t start_costs[COUNT];
    for (int i = 0; i < COUNT; i++) start_costs[i] = COUNT - i;
    grid_square_search *search = open_field(GRID_SQUARE_ORTHOGONAL);
    assert_int_equal(grid_square_search_spread(search, sources, start_costs, COUNT, false, 2, NULL, 0), 3);
    assert_int_equal(grid_square_search_source(search, SQUARE(1, 0)), COUNT - 1);
    grid_square_search_destroy(search);
}

static void a_unit_steers_around_one_that_has_moved_but_never_backward(void **state)
{
    (void)state;
    grid_square_search *search = open_field(GRID_SQUARE_ORTHOGONAL);
    uint64_t words[SIDE] = {0};
    grid_bitmap units = grid_bitmap_wrap(words, SIDE, SIDE);
    grid_square_search_set_walls(search, &units);
    grid_square_search_flow(search, &SQUARE(0, 0), 1, GRID_SQUARE_UNLIMITED, NULL, 0);
    grid_bitmap_set(&units, 4, 3, true);
    assert_int_equal(grid_square_search_steer(search, SQUARE(4, 4)), 4);
    grid_bitmap_set(&units, 3, 4, true);
    assert_int_equal(grid_square_search_steer(search, SQUARE(4, 4)), -1);
    grid_bitmap_set(&units, 4, 3, false);
    assert_int_equal(grid_square_search_steer(search, SQUARE(4, 4)), 2);
    grid_square_search_destroy(search);
}

static void a_turn_allocates_nothing(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_square_search *search;
    assert_ok(grid_square_search_create(SIDE, SIDE, GRID_SQUARE_DIAGONAL_CLEAR, &allocator, &search));
    uint64_t requests = heap.requests, wall_words[SIDE] = {2}, reached_words[SIDE] = {0};
    grid_bitmap walls = grid_bitmap_wrap(wall_words, SIDE, SIDE), reached = grid_bitmap_wrap(reached_words, SIDE, SIDE);
    grid_square_search_set_walls(search, &walls);
    assert_int_equal(grid_square_search_path(search, SQUARE(0, 0), SQUARE(2, 0), NULL, 0), 5);
    assert_int_equal(grid_square_search_flow(search, &SQUARE(4, 4), 1, 1, NULL, 0), 9);
    grid_square_search_mark(search, &reached);
    for (int y = 0; y < SIDE; y++) assert_int_equal(reached_words[y], abs(y - 4) <= 1 ? 7 << 3 : 0);
    assert_int_equal(heap.requests, requests);
    grid_square_search_destroy(search);
    assert_no_leak(&heap);
}

TEST_MAIN(cmocka_unit_test(bad_sizes_moves_and_costs_are_refused),
          cmocka_unit_test(the_moves_say_which_corners_may_be_cut),
          cmocka_unit_test(a_short_buffer_gets_the_start_and_off_the_map_is_no_path),
          cmocka_unit_test(a_total_too_large_to_count_is_out_of_reach),
          cmocka_unit_test(a_source_listed_many_times_takes_its_least_cost),
          cmocka_unit_test(a_unit_steers_around_one_that_has_moved_but_never_backward),
          cmocka_unit_test(a_turn_allocates_nothing))
