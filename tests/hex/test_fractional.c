/* Straight distances, circular ranges and fractional positions. */
#include "hex/polygons.h"

static void the_straight_distance_is_that_between_centers(void **state)
{
    (void)state;
    grid_hex_layout unit = grid_hex_layout_make(GRID_HEX_FLAT, POINT(1 / sqrt(3), 1 / sqrt(3)), POINT(0, 0));
    FOR_HEXES (hex, 20) {
        grid_point a = reference_center(&unit, hex), b = reference_center(&unit, HEX(3, -7));
        assert_true(fabs(grid_hex_euclidean_distance(hex, HEX(3, -7)) - hypot(a.x - b.x, a.y - b.y)) < TOLERANCE);
    }
    assert_true(grid_hex_euclidean_distance(HEX(0, 0), HEX(3, 5)) == 7);
    double farthest = grid_hex_euclidean_distance(HEX(INT32_MIN, INT32_MIN), HEX(INT32_MAX, INT32_MAX));
    assert_true(fabs(farthest - UINT32_MAX * sqrt(3)) < 1e-5);
}

/* Each radius is the distance of some hex, or the double just below that. */
static void a_circular_range_is_the_hexes_within_its_radius_in_order(void **state)
{
    (void)state;
    enum { REACH = 20, ROOM = 4 * REACH * REACH };
    test_random random = {1};
    for (int round = 0; round < 400; round++) {
        grid_hex center = any_hex(&random), all[ROOM] = {{0, 0}}, some[ROOM] = {{0, 0}};
        double radius = grid_hex_euclidean_distance(grid_hex_from_spiral((uint64_t)round, HEX(0, 0)), HEX(0, 0));
        if (round % 2) radius = nextafter(radius, 0);
        uint64_t count = grid_hex_circular_range(center, radius, all, ROOM), expected = 0;
        FOR_HEXES (step, REACH)
            if (sqrt((double)cube_dot(step.q, step.r, step) / 2) <= radius)
                assert_hex(all[expected++], grid_hex_add(center, step));
        assert_int_equal(count, expected);

        size_t capacity = (size_t)test_random_between(&random, 0, (int32_t)count);
        assert_int_equal(grid_hex_circular_range(center, radius, some, capacity), count);
        memset(all + capacity, 0, (ROOM - capacity) * sizeof *all);
        assert_memory_equal(some, all, sizeof all);
    }
}

static void a_circular_range_has_the_area_of_its_circle_up_to_the_limit(void **state)
{
    (void)state;
    double area = (double)grid_hex_circular_range(HEX(0, 0), 1e6, NULL, 0) * sqrt(0.75);
    assert_true(fabs(area / (acos(-1) * 1e12) - 1) < 1e-7);
    const double refused[] = {-0.1, 1e6 + 1, INFINITY, NAN};
    for (size_t i = 0; i < TEST_COUNT(refused); i++)
        assert_int_equal(grid_hex_circular_range(HEX(0, 0), refused[i], NULL, 0), 0);
}

static void a_position_between_two_hexes_lies_between_their_centers(void **state)
{
    (void)state;
    test_random random = {2};
    FOR_HEXES (hex, 15) {
        grid_hex_layout layout = any_layout(&random);
        double part = any_real(&random, 0, 1);
        grid_point end = reference_center(&layout, hex), start = layout.origin;
        grid_point between = {start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part};
        assert_near(grid_hex_fractional_to_pixel(&layout, (grid_hex_fractional){hex.q * part, hex.r * part}), between);
        grid_hex_fractional back = grid_hex_fractional_from_pixel(&layout, between);
        assert_near(POINT(back.q, back.r), POINT(hex.q * part, hex.r * part));
        if (layout.side_ratio == 0.5) assert_hex(grid_hex_round(back.q, back.r), grid_hex_from_pixel(&layout, between));

        grid_point whole = grid_hex_fractional_to_pixel(&layout, (grid_hex_fractional){hex.q, hex.r});
        grid_point center = grid_hex_to_pixel(&layout, hex);
        assert_memory_equal(&whole, &center, sizeof center);
    }
}

static void a_bad_layout_has_no_positions(void **state)
{
    (void)state;
    const grid_point sizes[] = {{0, 1}, {1, 0}, {NAN, 1}};
    for (size_t i = 0; i < TEST_COUNT(sizes); i++) {
        grid_hex_layout layout = grid_hex_layout_make(GRID_HEX_POINTY, sizes[i], POINT(0, 0));
        grid_hex_fractional position = grid_hex_fractional_from_pixel(&layout, POINT(1, 1));
        assert_true(isnan(position.q) && isnan(position.r));
    }
}

TEST_MAIN(cmocka_unit_test(the_straight_distance_is_that_between_centers),
          cmocka_unit_test(a_circular_range_is_the_hexes_within_its_radius_in_order),
          cmocka_unit_test(a_circular_range_has_the_area_of_its_circle_up_to_the_limit),
          cmocka_unit_test(a_position_between_two_hexes_lies_between_their_centers),
          cmocka_unit_test(a_bad_layout_has_no_positions))
