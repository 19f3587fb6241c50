/* hex.h's inline functions. This file is built twice: on the inline forms, and on the exported ones. */
#include "hex/hexes.h"

#include <limits.h>

static const grid_hex origin = {0, 0};

static void assert_offset(grid_hex hex, grid_hex_offset_kind kind, int32_t col, int32_t row)
{
    assert_int_equal(grid_hex_to_offset(hex, kind).col, col);
    assert_int_equal(grid_hex_to_offset(hex, kind).row, row);
    assert_hex(grid_hex_from_offset((grid_hex_offset){col, row}, kind), hex);
}

static void directions_and_diagonals_are_the_guides(void **state)
{
    static const grid_hex directions[6] = {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}};
    static const grid_hex diagonals[6] = {{2, -1}, {1, -2}, {-1, -1}, {-2, 1}, {-1, 2}, {1, 1}};
    (void)state;
    for (int i = 0; i < 24; i++) {
        assert_hex(grid_hex_neighbor(origin, i - 12), directions[i % 6]);
        assert_hex(grid_hex_diagonal(origin, i - 12), diagonals[i % 6]);
    }
    assert_hex(grid_hex_neighbor(origin, INT_MIN), directions[4]);
    assert_hex(grid_hex_diagonal(origin, INT_MAX), diagonals[1]);
    assert_hex(grid_hex_neighbor(HEX(1, -2), 2), HEX(1, -3));
    assert_hex(grid_hex_diagonal(HEX(1, -2), 3), HEX(-1, -1));
}

static void arithmetic_wraps(void **state)
{
    (void)state;
    assert_hex(grid_hex_add(grid_hex_make(1, -3), HEX(3, -7)), HEX(4, -10));
    assert_hex(grid_hex_subtract(HEX(1, -3), HEX(3, -7)), HEX(-2, 4));
    assert_hex(grid_hex_scale(HEX(1, -3), -2), HEX(-2, 6));
    assert_hex(grid_hex_add(HEX(INT32_MAX, INT32_MIN), HEX(1, -1)), HEX(INT32_MIN, INT32_MAX));
    assert_hex(grid_hex_subtract(origin, HEX(INT32_MIN, INT32_MAX)), HEX(INT32_MIN, -INT32_MAX));
    assert_hex(grid_hex_scale(HEX(INT32_MAX, INT32_MIN), INT32_MAX), HEX(1, INT32_MIN));
    assert_true(grid_hex_equal(HEX(1, 2), HEX(1, 2)));
    assert_false(grid_hex_equal(HEX(1, 2), HEX(1, 3)) || grid_hex_equal(HEX(1, 2), HEX(0, 2)));
}

static void conversions_give_the_published_values(void **state)
{
    (void)state;
    assert_offset(HEX(2, -1), GRID_HEX_ODD_R, 1, -1);
    assert_offset(HEX(2, -1), GRID_HEX_EVEN_R, 2, -1);
    assert_offset(HEX(-1, -1), GRID_HEX_ODD_Q, -1, -2);
    assert_offset(HEX(-1, -1), GRID_HEX_EVEN_Q, -1, -1);
    assert_offset(HEX(0, -1), GRID_HEX_ODD_R, -1, -1);
    assert_offset(HEX(0, INT32_MAX), GRID_HEX_EVEN_R, 1 << 30, INT32_MAX);
    grid_hex_doubled wide = grid_hex_to_doubled(HEX(1, 2), GRID_HEX_DOUBLE_WIDTH);
    grid_hex_doubled tall = grid_hex_to_doubled(HEX(1, 2), GRID_HEX_DOUBLE_HEIGHT);
    assert_true(wide.col == 4 && wide.row == 2 && tall.col == 1 && tall.row == 5);
    assert_hex(grid_hex_from_doubled((grid_hex_doubled){-1, 0}, GRID_HEX_DOUBLE_WIDTH), HEX(-1, 0));
    assert_hex(grid_hex_from_doubled((grid_hex_doubled){INT64_MIN, INT64_MAX}, GRID_HEX_DOUBLE_HEIGHT), HEX(0, -1));
    assert_int_equal(grid_hex_to_cube(HEX(3, -7)).s, 4);
    assert_true(grid_hex_to_cell(HEX(3, -7)).x == -4 && grid_hex_to_cell(HEX(3, -7)).y == -7);
}

static void conversions_round_trip_everywhere(void **state)
{
    test_random random = {1};
    (void)state;
    for (int i = 0; i < 20000; i++) {
        grid_hex hex = any_hex(&random);
        grid_hex_offset_kind offset = (grid_hex_offset_kind)(i % 4);
        grid_hex_doubled_kind doubled = (grid_hex_doubled_kind)(i % 2);
        assert_hex(grid_hex_from_offset(grid_hex_to_offset(hex, offset), offset), hex);
        assert_hex(grid_hex_from_doubled(grid_hex_to_doubled(hex, doubled), doubled), hex);
        assert_hex(grid_hex_from_cube(grid_hex_to_cube(hex)), hex);
        assert_hex(grid_hex_from_cell(grid_hex_to_cell(hex)), hex);
    }
}

static int64_t offset_distance(grid_hex_offset a, grid_hex_offset b, grid_hex_offset_kind kind)
{
    return grid_hex_distance(grid_hex_from_offset(a, kind), grid_hex_from_offset(b, kind));
}

static void distance_is_exact_and_minds_parity(void **state)
{
    (void)state;
    assert_int_equal(grid_hex_distance(HEX(3, -7), origin), 7);
    assert_int_equal(grid_hex_distance(HEX(INT32_MIN, INT32_MIN), HEX(INT32_MAX, INT32_MAX)), 8589934590);
    assert_int_equal(grid_hex_distance(HEX(INT32_MIN, INT32_MAX), HEX(INT32_MAX, INT32_MIN)), 4294967295);
    assert_int_equal(offset_distance((grid_hex_offset){3, 1}, (grid_hex_offset){4, 2}, GRID_HEX_ODD_R), 1);
    assert_int_equal(offset_distance((grid_hex_offset){3, 1}, (grid_hex_offset){4, 2}, GRID_HEX_EVEN_R), 2);
}

static void the_direction_to_a_hex_is_the_lines_first_step(void **state)
{
    test_random random = {2};
    (void)state;
    assert_int_equal(grid_hex_direction_to(HEX(4, 5), HEX(4, 5)), -1);
    for (int i = 0; i < 20000; i++) {
        grid_hex from = any_hex(&random), to = any_hex(&random), line[2];
        if (grid_hex_line(from, to, line, 2) < 2) continue;
        assert_hex(grid_hex_neighbor(from, grid_hex_direction_to(from, to)), line[1]);
    }
}

static void rotation_and_reflection_permute_the_axes_about_any_center(void **state)
{
    test_random random = {3};
    (void)state;
    assert_hex(grid_hex_rotate(HEX(1, -3), origin, -1), HEX(3, -2));
    assert_hex(grid_hex_rotate(HEX(1, -3), origin, 1), HEX(-2, -1));
    FOR_HEXES (arm, 6) {
        int32_t s = -arm.q - arm.r, turns = any_coordinate(&random);
        grid_hex center = any_hex(&random), hex = grid_hex_add(center, arm), turned = arm;
        for (int i = 0; i < turns % 6 + 6; i++) turned = HEX(turned.q + turned.r, -turned.q);
        assert_hex(grid_hex_rotate(hex, center, turns), grid_hex_add(center, turned));
        assert_hex(grid_hex_reflect(hex, center, GRID_HEX_AXIS_Q), grid_hex_add(center, HEX(arm.q, s)));
        assert_hex(grid_hex_reflect(hex, center, GRID_HEX_AXIS_R), grid_hex_add(center, HEX(s, arm.r)));
        assert_hex(grid_hex_reflect(hex, center, GRID_HEX_AXIS_S), grid_hex_add(center, HEX(arm.r, arm.q)));
        grid_hex far = any_hex(&random);
        assert_hex(grid_hex_rotate(grid_hex_rotate(far, center, 1), center, -1), far);
    }
}

static void both_ends_of_a_hash_spread_nearby_hexes_evenly(void **state)
{
    int low[64] = {0}, high[64] = {0};
    (void)state;
    FOR_HEXES (hex, 63) {
        low[grid_hex_hash(hex) % 64]++;
        high[grid_hex_hash(hex) >> 58]++;
    }
    for (int i = 0; i < 64; i++) { /* 252 expected, with a standard deviation of 16 */
        assert_in_range(low[i], 180, 324);
        assert_in_range(high[i], 180, 324);
    }
}

TEST_MAIN(cmocka_unit_test(directions_and_diagonals_are_the_guides), cmocka_unit_test(arithmetic_wraps),
          cmocka_unit_test(conversions_give_the_published_values), cmocka_unit_test(conversions_round_trip_everywhere),
          cmocka_unit_test(distance_is_exact_and_minds_parity),
          cmocka_unit_test(the_direction_to_a_hex_is_the_lines_first_step),
          cmocka_unit_test(rotation_and_reflection_permute_the_axes_about_any_center),
          cmocka_unit_test(both_ends_of_a_hash_spread_nearby_hexes_evenly))
