/* Rounding, picking, and batches. Runs on each vector path. */
#include "hex/polygons.h"
#include "support/guard.h"

#include <float.h>

static const double ODD_VALUES[] = {NAN,   INFINITY, -INFINITY, DBL_MAX,  -DBL_MAX,
                                    1e300, 0x1p52,   -0x1p52,   0x1.8p51, -1e13};

/* The rule as it is usually written. */
static grid_hex reference_round(double q, double r)
{
    double s = -q - r, whole_q = floor(q + 0.5), whole_r = floor(r + 0.5), whole_s = floor(s + 0.5);
    double q_error = fabs(whole_q - q), r_error = fabs(whole_r - r), s_error = fabs(whole_s - s);
    if (q_error > r_error && q_error > s_error)
        whole_q = -whole_r - whole_s;
    else if (r_error > s_error)
        whole_r = -whole_q - whole_s;
    return HEX((int32_t)whole_q, (int32_t)whole_r);
}

/* Also shows that a batch agrees. */
static grid_hex pick(const grid_hex_layout *layout, grid_point point)
{
    enum { COUNT = 8 };
    grid_point points[COUNT] = {point, point, point, point, point, point, point, point};
    grid_hex hexes[COUNT], hex = grid_hex_from_pixel(layout, point);
    grid_hex_from_pixels(layout, points, COUNT, hexes);
    assert_int_equal(occurrences(hex, hexes, COUNT), COUNT);
    return hex;
}

/* Lanes 1 apart and hexes 1 wide, so that fractional axial positions are exact. */
static grid_hex pick_axial(grid_hex_orientation orientation, double q, double r)
{
    bool flat = orientation == GRID_HEX_FLAT;
    grid_hex_layout layout =
        grid_hex_layout_from_sprite(orientation, flat ? 4.0 / 3 : 1, flat ? 1 : 4.0 / 3, POINT(0, 0));
    return pick(&layout, flat ? POINT(q, r + q / 2) : POINT(q + r / 2, r));
}

static void rounding_gives_the_known_values(void **state)
{
    (void)state;
    assert_hex(grid_hex_round(0.5, 0), HEX(1, 0));
    assert_hex(grid_hex_round(-0.5, 0), HEX(0, 0));
    assert_hex(grid_hex_round(0.4, 0.35), HEX(1, 0));
    assert_hex(grid_hex_round(16777217, 0), HEX(16777217, 0));
}

static void rounding_and_picking_follow_the_tie_rule(void **state)
{
    (void)state;
    FOR_HEXES (step, 60) {
        double q = step.q / 32.0, r = step.r / 32.0;
        assert_hex(grid_hex_round(q, r), reference_round(q, r));
        assert_hex(pick_axial(GRID_HEX_POINTY, q, r), reference_round(q, r));
        assert_hex(pick_axial(GRID_HEX_FLAT, q, r), reference_round(q, r));
        q = step.q / 30.0, r = step.r / 30.0;
        assert_hex(grid_hex_round(q, r), reference_round(q, r));
    }
}

static void a_stretched_sprite_is_picked_by_its_outline(void **state)
{
    (void)state;
    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 100, 58, POINT(0, 0));
    assert_hex(pick(&layout, POINT(2, 33)), HEX(0, 1));
}

static void the_picked_polygon_holds_the_point(void **state)
{
    (void)state;
    test_random random = {1};
    for (int i = 0; i < 50000; i++) {
        grid_hex_layout layout = any_layout(&random);
        grid_point point = any_point(&random, 300);
        assert_true(reference_holds(&layout, pick(&layout, point), point));
    }
}

static void a_point_on_a_border_picks_a_hex_that_has_it(void **state)
{
    (void)state;
    for (int kind = GRID_HEX_ODD_R; kind <= GRID_HEX_EVEN_Q; kind++) {
        for (int side = 0; side <= 16; side++) {
            grid_hex_layout layout = grid_hex_layout_from_tiled((grid_hex_offset_kind)kind, 16, 16, side);
            FOR_HEXES (pixel, 17) {
                grid_point point = {pixel.q, pixel.r};
                assert_true(reference_holds(&layout, pick(&layout, point), point));
            }
        }
    }
}

static void centers_pick_their_hexes_to_the_ends_of_the_range(void **state)
{
    (void)state;
    test_random random = {2};
    for (int i = 0; i < 20000; i++) {
        grid_hex_layout layout = any_layout(&random);
        grid_hex hex = any_hex(&random);
        assert_hex(pick(&layout, grid_hex_to_pixel(&layout, hex)), hex);
        assert_hex(grid_hex_round(hex.q, hex.r), hex);
    }
}

static void far_points_and_non_numbers_pick_the_invalid_hex(void **state)
{
    (void)state;
    static const grid_point just_outside[] = {
        {0x1p31, 0}, {-0x1p31, 0}, {-0x1p31 - 1, 0}, {0, 0x1p31}, {0, -0x1p31 - 1}};
    for (size_t i = 0; i < TEST_COUNT(just_outside); i++) {
        assert_false(grid_hex_is_valid(grid_hex_round(just_outside[i].x, just_outside[i].y)));
        assert_int_equal(pick_axial(GRID_HEX_POINTY, just_outside[i].x, just_outside[i].y).q, INT32_MIN);
    }
    test_random random = {3};
    for (size_t i = 0; i < 200 * TEST_COUNT(ODD_VALUES); i++) {
        grid_hex_layout layout = any_layout(&random);
        double odd = ODD_VALUES[i % TEST_COUNT(ODD_VALUES)];
        grid_point points[] = {{odd, 1}, {1, odd}, {odd, odd}, {odd, -odd}};
        for (size_t j = 0; j < TEST_COUNT(points); j++) {
            assert_false(grid_hex_is_valid(pick(&layout, points[j])));
            assert_false(grid_hex_is_valid(grid_hex_round(points[j].x, points[j].y)));
            assert_false(grid_hex_is_valid(grid_hex_edge_from_pixel(&layout, points[j]).hex));
            assert_false(grid_hex_is_valid(grid_hex_vertex_from_pixel(&layout, points[j]).hex));
        }
    }
}

static void a_bad_layout_is_explained_and_picks_nothing(void **state)
{
    (void)state;
    const struct {
        grid_hex_layout layout;
        const char *cause;
    } cases[] = {{{{0, 1}, {0, 0}, 0.5, GRID_HEX_POINTY}, "size"},
                 {{{1, 0}, {0, 0}, 0.5, GRID_HEX_POINTY}, "size"},
                 {{{NAN, 1}, {0, 0}, 0.5, GRID_HEX_FLAT}, "size"},
                 {{{1, INFINITY}, {0, 0}, 0.5, GRID_HEX_FLAT}, "size"},
                 {{{1, 1}, {INFINITY, 0}, 0.5, GRID_HEX_POINTY}, "origin"},
                 {{{1, 1}, {0, 0}, -0.01, GRID_HEX_POINTY}, "side ratio"},
                 {{{1, 1}, {0, 0}, NAN, GRID_HEX_POINTY}, "side ratio"},
                 {grid_hex_layout_from_tiled(GRID_HEX_ODD_R, 16, 16, 17), "side ratio"},
                 {grid_hex_layout_from_tiled((grid_hex_offset_kind)4, 16, 16, 8), "orientation"}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        const grid_hex_layout *layout = &cases[i].layout;
        grid_error error;
        assert_int_equal(grid_hex_layout_check(layout, &error), GRID_ERR_ARGUMENT);
        assert_non_null(strstr(error.message, cases[i].cause));
        FOR_HEXES (pixel, 1) assert_false(grid_hex_is_valid(pick(layout, POINT(pixel.q, pixel.r))));
        assert_int_equal(grid_hex_cover(layout, (grid_box){{0, 0}, {9, 9}}, NULL, 0), 0);
        bool zero_size = layout->size.x == 0 || layout->size.y == 0;
        assert_true(zero_size == !isnan(grid_hex_to_pixel(layout, HEX(1, 1)).x));
        assert_true(zero_size == !isnan(grid_hex_pixel_bounds(layout, &HEX(1, 1), 1).min.x));
    }
}

static void check_batch(test_random *random, size_t count, test_guard_side side)
{
    grid_hex_layout layout = any_layout(random);
    assert_ok(grid_hex_layout_check(&layout, NULL));
    grid_point *points = test_guarded_create(count * sizeof *points, side);
    grid_hex *hexes = test_guarded_create(count * sizeof *hexes, side);

    for (size_t i = 0; i < count; i++) points[i] = any_point(random, ldexp(1, test_random_between(random, 0, 42)));
    grid_hex_from_pixels(&layout, points, count, hexes);
    for (size_t i = 0; i < count; i++) assert_hex(hexes[i], grid_hex_from_pixel(&layout, points[i]));

    for (size_t i = 0; i < count; i++) hexes[i] = any_hex(random);
    grid_hex_to_pixels(&layout, hexes, count, points);
    for (size_t i = 0; i < count; i++) {
        grid_point single = grid_hex_to_pixel(&layout, hexes[i]);
        assert_memory_equal(&points[i], &single, sizeof single);
    }
    test_guarded_destroy(points, count * sizeof *points);
    test_guarded_destroy(hexes, count * sizeof *hexes);
}

static void batches_of_any_length_equal_single_calls(void **state)
{
    (void)state;
    test_random random = {4};
    for (size_t count = 0; count < 200; count++) {
        check_batch(&random, count, TEST_GUARD_AFTER);
        check_batch(&random, count, TEST_GUARD_BEFORE);
    }
    grid_hex_layout layout = any_layout(&random);
    grid_hex_from_pixels(&layout, NULL, 0, NULL);
    grid_hex_to_pixels(&layout, NULL, 0, NULL);
}

TEST_MAIN(cmocka_unit_test(rounding_gives_the_known_values), cmocka_unit_test(rounding_and_picking_follow_the_tie_rule),
          cmocka_unit_test(a_stretched_sprite_is_picked_by_its_outline),
          cmocka_unit_test(the_picked_polygon_holds_the_point),
          cmocka_unit_test(a_point_on_a_border_picks_a_hex_that_has_it),
          cmocka_unit_test(centers_pick_their_hexes_to_the_ends_of_the_range),
          cmocka_unit_test(far_points_and_non_numbers_pick_the_invalid_hex),
          cmocka_unit_test(a_bad_layout_is_explained_and_picks_nothing),
          cmocka_unit_test(batches_of_any_length_equal_single_calls))
