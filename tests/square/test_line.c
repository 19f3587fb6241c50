/* Neighbors, distances and lines. */
#include "squares.h"

static void directions_run_counterclockwise_from_east(void **state)
{
    (void)state;
    const grid_square expected[8] = {{6, 7}, {6, 6}, {5, 6}, {4, 6}, {4, 7}, {4, 8}, {5, 8}, {6, 8}};
    for (int direction = -16; direction < 16; direction++)
        assert_square(grid_square_neighbor(grid_square_make(5, 7), direction), expected[(direction + 16) % 8]);
    assert_square(grid_square_neighbor(SQUARE(INT32_MAX, INT32_MIN), 1), SQUARE(INT32_MIN, INT32_MAX));
    assert_true(grid_square_equal(SQUARE(1, 2), SQUARE(1, 2)));
    assert_false(grid_square_equal(SQUARE(1, 2), SQUARE(1, 3)) || grid_square_equal(SQUARE(1, 2), SQUARE(0, 2)));
}

static void a_distance_counts_the_steps_that_the_moves_allow(void **state)
{
    (void)state;
    assert_int_equal(grid_square_distance(SQUARE(1, 5), SQUARE(4, -2), GRID_SQUARE_ORTHOGONAL), 10);
    assert_int_equal(grid_square_distance(SQUARE(1, 5), SQUARE(4, -2), GRID_SQUARE_DIAGONAL_CLEAR), 7);
    assert_int_equal(grid_square_distance(SQUARE(9, 0), SQUARE(1, 2), GRID_SQUARE_DIAGONAL_ANY), 8);
    assert_int_equal(
        grid_square_distance(SQUARE(INT32_MIN, INT32_MAX), SQUARE(INT32_MAX, INT32_MIN), GRID_SQUARE_ORTHOGONAL),
        2 * (int64_t)UINT32_MAX);
}

static void a_line_is_evenly_spaced_points_with_halves_rounded_up(void **state)
{
    (void)state;
    enum { REACH = 12 };
    for (int i = 0; i < (2 * REACH + 1) * (2 * REACH + 1); i++) {
        int x = i % (2 * REACH + 1) - REACH, y = i / (2 * REACH + 1) - REACH, steps = abs(x) > abs(y) ? abs(x) : abs(y);
        grid_square from = {3, -4}, to = {3 + x, -4 + y}, line[REACH + 1], reversed[REACH + 1], next;
        assert_int_equal(grid_square_line(from, to, line, REACH + 1), steps + 1);
        assert_int_equal(grid_square_line(to, from, reversed, REACH + 1), steps + 1);
        grid_square_line_iterator iterator = grid_square_line_start(from, to);
        for (int t = 0, n = steps > 0 ? steps : 1; t <= steps; t++) {
            assert_square(line[t], SQUARE(3 + floor_div(2 * t * x + n, 2 * n), -4 + floor_div(2 * t * y + n, 2 * n)));
            assert_square(reversed[steps - t], line[t]);
            assert_true(grid_square_line_next(&iterator, &next));
            assert_square(next, line[t]);
        }
        assert_false(grid_square_line_next(&iterator, &next));
    }
}

static void a_line_across_all_of_int32_is_counted_and_begun(void **state)
{
    (void)state;
    grid_square line[3] = {[2] = {9, 9}};
    assert_int_equal(grid_square_line(SQUARE(INT32_MIN, INT32_MAX), SQUARE(INT32_MAX, INT32_MIN), line, 2),
                     (uint64_t)1 << 32);
    assert_square(line[1], SQUARE(INT32_MIN + 1, INT32_MAX - 1));
    assert_square(line[2], SQUARE(9, 9));
    assert_int_equal(grid_square_line(SQUARE(INT32_MAX - 1, 0), SQUARE(INT32_MAX, 0), line, 3), 2);
    assert_square(line[1], SQUARE(INT32_MAX, 0));
}

TEST_MAIN(cmocka_unit_test(directions_run_counterclockwise_from_east),
          cmocka_unit_test(a_distance_counts_the_steps_that_the_moves_allow),
          cmocka_unit_test(a_line_is_evenly_spaced_points_with_halves_rounded_up),
          cmocka_unit_test(a_line_across_all_of_int32_is_counted_and_begun))
