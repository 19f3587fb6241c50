/* Thick lines and polygons, against a test of each cell in whole numbers. */
#include "bitmap/cases.h"

#include <math.h>

static int64_t cross(grid_cell a, grid_cell b, grid_cell p)
{
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static int64_t dot(grid_cell a, grid_cell b, grid_cell p)
{
    return (b.x - a.x) * (p.x - a.x) + (b.y - a.y) * (p.y - a.y);
}

/* Whether `p` is in the disc at either end, or in the rectangle between them. */
static bool is_near(grid_cell a, grid_cell b, grid_cell p, int64_t diameter)
{
    int64_t limit = diameter * diameter;
    if (4 * dot(a, p, p) <= limit || 4 * dot(b, p, p) <= limit) return true;
    return dot(a, b, p) > 0 && dot(b, a, p) > 0 && 4 * cross(a, b, p) * cross(a, b, p) <= limit * dot(a, b, b);
}

/* The ray runs upward, where the library's runs along a row. */
static bool is_in_polygon(const grid_cell *corners, size_t count, grid_cell p)
{
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        grid_cell a = corners[i], b = corners[(i + 1) % count];
        if (cross(a, b, p) == 0 && dot(p, a, b) <= 0) return true;
        if ((a.x <= p.x) != (b.x <= p.x) && (cross(a, b, p) > 0) == (a.x < b.x)) inside = !inside;
    }
    return inside;
}

static grid_cell any_corner(test_random *random, const grid_bitmap *bitmap)
{
    int32_t margin = test_random_chance(random, 15) ? 500 : 5;
    int32_t x = test_random_between(random, -margin, bitmap->width + margin);
    return (grid_cell){x, test_random_between(random, -margin, bitmap->height + margin)};
}

static void a_line_covers_the_cells_within_its_radius(void **state)
{
    (void)state;
    test_random random = {61};
    for (int i = 0; i < 1200; i++) {
        grid_bitmap actual = any_bitmap(&random, 30), expected = test_bitmap_clone(&actual);
        grid_cell a = any_corner(&random, &actual), b = any_corner(&random, &actual);
        if (i % 7 == 0) b.x = a.x;
        if (i % 5 == 0) b.y = a.y;
        int32_t diameter = test_random_between(&random, 0, i % 10 == 1 ? 400 : 12);
        FOR_EACH_CELL (expected, x, y)
            if (is_near(a, b, (grid_cell){x, y}, most(diameter, 1))) grid_bitmap_set(&expected, x, y, i % 2);
        grid_bitmap_fill_line(&actual, (int32_t)a.x, (int32_t)a.y, (int32_t)b.x, (int32_t)b.y, diameter / 2.0, i % 2);
        assert_same_and_destroy(&actual, &expected);
    }
}

static void the_thinnest_line_has_no_gaps(void **state)
{
    (void)state;
    uint64_t words[2][31] = {{0}};
    grid_bitmap line = grid_bitmap_wrap(words[0], 31, 31), reached = grid_bitmap_wrap(words[1], 31, 31);
    FOR_EACH_CELL (line, x, y) {
        grid_bitmap_fill(&line, false);
        grid_bitmap_fill_line(&line, 15, 15, x, y, 0, true);
        assert_ok(grid_bitmap_flood_fill(&line, 15, 15, GRID_NEIGHBORHOOD_MOORE, &reached));
        assert_true(grid_bitmap_get(&line, x, y) && grid_bitmap_get(&reached, x, y));
    }
}

static void a_polygon_covers_the_cells_inside_it_and_on_its_sides(void **state)
{
    (void)state;
    test_random random = {62};
    for (int i = 0; i < 600; i++) {
        grid_bitmap actual = i % 100 == 7 ? sized_bitmap(&random, 4200, 40) : any_bitmap(&random, 30);
        grid_bitmap expected = test_bitmap_clone(&actual);
        grid_cell corners[8];
        size_t count = (size_t)i % 9;
        for (size_t k = 0; k < count; k++) {
            corners[k] = any_corner(&random, &actual);
            if (k > 0 && test_random_chance(&random, 15)) corners[k].x = corners[k - 1].x;
            if (k > 0 && test_random_chance(&random, 15)) corners[k].y = corners[k - 1].y;
        }
        FOR_EACH_CELL (expected, x, y)
            if (is_in_polygon(corners, count, (grid_cell){x, y})) grid_bitmap_set(&expected, x, y, i % 2);
        assert_ok(grid_bitmap_fill_polygon(&actual, count ? corners : NULL, count, i % 2));
        assert_same_and_destroy(&actual, &expected);
    }
}

static void shapes_may_reach_the_ends_of_int32(void **state)
{
    (void)state;
    test_random random = {63};
    grid_bitmap bitmap = sized_bitmap(&random, 70, 70);
    grid_bitmap_fill(&bitmap, false);
    grid_bitmap_fill_line(&bitmap, INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX, 1, true);
    FOR_EACH_CELL (bitmap, x, y) assert_int_equal(grid_bitmap_get(&bitmap, x, y), abs(x - y) <= 1);

    grid_cell half[] = {{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MAX}};
    assert_ok(grid_bitmap_fill_polygon(&bitmap, half, 3, false));
    FOR_EACH_CELL (bitmap, x, y) assert_int_equal(grid_bitmap_get(&bitmap, x, y), x == y + 1);

    half[2].y++;
    assert_int_equal(grid_bitmap_fill_polygon(&bitmap, half, 3, true), GRID_ERR_LIMIT);
    grid_bitmap_fill_line(&bitmap, 0, 0, 9, 9, -1, true);
    grid_bitmap_fill_line(&bitmap, 0, 0, 9, 9, NAN, true);
    assert_int_equal(grid_bitmap_count(&bitmap), 69);
    grid_bitmap_fill_line(&bitmap, INT32_MIN, INT32_MIN, INT32_MIN, 0, INFINITY, true);
    assert_int_equal(grid_bitmap_count(&bitmap), 70 * 70);
    test_bitmap_destroy(&bitmap);
}

TEST_MAIN(cmocka_unit_test(a_line_covers_the_cells_within_its_radius), cmocka_unit_test(the_thinnest_line_has_no_gaps),
          cmocka_unit_test(a_polygon_covers_the_cells_inside_it_and_on_its_sides),
          cmocka_unit_test(shapes_may_reach_the_ends_of_int32))
