/* Sight, against a reference that looks at one target at a time, and keeps its slopes as fractions. */
#include "squares.h"
#include "support/guard.h"

typedef struct fraction {
    int top, bottom;
} fraction;

static int compare(fraction a, fraction b)
{
    return a.top * b.bottom - b.top * a.bottom;
}

/* One quadrant, seen from the eye: cell k of the row at a depth is `depth * ahead + k * aside` away. */
typedef struct frame {
    const grid_bitmap *walls;
    grid_square eye, ahead, aside;
} frame;

static bool is_wall(const frame *f, int depth, int k)
{
    return grid_bitmap_get(f->walls, f->eye.x + depth * f->ahead.x + k * f->aside.x,
                           f->eye.y + depth * f->ahead.y + k * f->aside.y);
}

/* Starts with the slopes that meet the target, and takes away those that each wall before it covers. No wall is
   narrower than the target, so what is left is always one range. */
static bool sees_in_frame(const frame *f, int distance, int target)
{
    if (distance < 1 || abs(target) > distance) return false;
    fraction low = {2 * target - 1, 2 * distance}, high = {2 * target + 1, 2 * distance}, center = {target, distance};
    if (target == -distance) low = center;
    if (target == distance) high = center;
    for (int depth = 1; depth < distance && compare(low, high) < 0; depth++) {
        for (int k = depth * target / distance - 2; k <= depth * target / distance + 2; k++) {
            fraction left = {2 * k - 1, 2 * depth}, right = {2 * k + 1, 2 * depth};
            if (!is_wall(f, depth, k)) continue;
            if (compare(left, low) <= 0 && compare(low, right) < 0) low = right;
            if (compare(left, high) < 0 && compare(high, right) <= 0) high = left;
        }
    }
    if (compare(low, high) >= 0) return false;
    return is_wall(f, distance, target) || (compare(low, center) <= 0 && compare(center, high) <= 0);
}

static bool sees(const grid_bitmap *walls, grid_square eye, int x, int y)
{
    return (x == 0 && y == 0) || sees_in_frame(&(frame){walls, eye, {1, 0}, {0, 1}}, x, y) ||
           sees_in_frame(&(frame){walls, eye, {-1, 0}, {0, 1}}, -x, y) ||
           sees_in_frame(&(frame){walls, eye, {0, 1}, {1, 0}}, y, x) ||
           sees_in_frame(&(frame){walls, eye, {0, -1}, {1, 0}}, -y, x);
}

/* Orders offsets by how far counterclockwise of `first` they point, with y down. */
static bool turns_no_farther(grid_square first, grid_square a, grid_square b)
{
    int halves[2];
    for (int i = 0; i < 2; i++) {
        grid_square v = i ? b : a;
        int left = first.y * v.x - first.x * v.y, ahead = first.x * v.x + first.y * v.y;
        halves[i] = left < 0 || (left == 0 && ahead < 0);
    }
    return halves[0] != halves[1] ? halves[0] < halves[1] : a.y * b.x - a.x * b.y >= 0;
}

static bool is_in_cone(grid_square first, grid_square last, grid_square offset)
{
    bool is_full = (first.x == 0 && first.y == 0) || (last.x == 0 && last.y == 0);
    return is_full || (offset.x == 0 && offset.y == 0) || turns_no_farther(first, offset, last);
}

static grid_square any_square(test_random *random, int32_t low, int32_t width, int32_t height)
{
    int32_t x = test_random_between(random, low, width - 1);
    return SQUARE(x, test_random_between(random, low, height - 1));
}

static grid_bitmap any_walls(test_random *random, int32_t most, int round)
{
    static const double densities[] = {0, 0.004, 0.03, 0.1, 0.3};
    grid_square size = any_square(random, 1, most, most);
    grid_bitmap walls = test_bitmap_create(size.x, size.y, (size_t)round % 2, (test_guard_side)(round / 2 % 2), random);
    grid_bitmap_randomize(&walls, 0, 0, densities[round % 5], test_random_u64(random));
    if (round % 7 == 0) grid_bitmap_fill_rect(&walls, 3, size.y / 4, size.x - 9, 1, true);
    return walls;
}

/* `seen` starts with random bits, and is sometimes of another size than the map. */
static void check_view(const grid_bitmap *walls, int32_t radius, bool has_cone, test_random *random)
{
    int32_t extra = test_random_chance(random, 75) ? 0 : test_random_between(random, -30, 5);
    grid_bitmap seen =
        test_bitmap_create(walls->width + extra > 0 ? walls->width + extra : 1,
                           walls->height + extra > 0 ? walls->height + extra : 1, 1, TEST_GUARD_AFTER, random);
    grid_bitmap_randomize(&seen, 0, 0, 0.1, 1);
    grid_bitmap expected = test_bitmap_clone(&seen);
    uint64_t before = grid_bitmap_count(&seen);
    grid_square eye = any_square(random, 0, walls->width, walls->height), first = {0, 0}, last = {0, 0};
    if (has_cone) first = any_square(random, -2, 3, 3), last = any_square(random, -2, 3, 3);
    for (int32_t y = 0; y < walls->height; y++) {
        for (int32_t x = 0; x < walls->width; x++) {
            grid_square offset = {x - eye.x, y - eye.y};
            if (offset.x * offset.x + offset.y * offset.y <= (int64_t)radius * radius &&
                is_in_cone(first, last, offset) && sees(walls, eye, offset.x, offset.y))
                grid_bitmap_set(&expected, x, y, true);
        }
    }
    enum { HUGE_SCALE = INT32_MAX / 2 };
    uint64_t count = has_cone ? grid_square_cone_of_view(
                                    walls, eye, radius, SQUARE(first.x * HUGE_SCALE, first.y * HUGE_SCALE), last, &seen)
                              : grid_square_field_of_view(walls, eye, radius, &seen);
    assert_same_cells(&seen, &expected);
    assert_same_padding(&seen, &expected);
    assert_int_equal(count, grid_bitmap_count(&expected) - before);
    test_bitmap_destroy(&seen);
    test_bitmap_destroy(&expected);
}

static void fields_and_cones_of_view_equal_the_reference_at_every_radius(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < 300; round++) {
        grid_bitmap walls = any_walls(&random, round % 9 ? 70 : 170, round);
        int32_t radius = round % 9 ? test_random_between(&random, 0, 45) : INT32_MAX;
        check_view(&walls, round % 11 ? radius : 31, round % 4 >= 2, &random);
        test_bitmap_destroy(&walls);
    }
}

static void a_line_of_sight_equals_the_reference_and_is_mutual(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < 200; round++) {
        grid_bitmap walls = any_walls(&random, round % 3 ? 12 : 90, round);
        for (int i = 0; i < 200; i++) {
            grid_square a = any_square(&random, 0, walls.width, walls.height),
                        b = any_square(&random, 0, walls.width, walls.height);
            bool seen = grid_square_line_of_sight(&walls, a, b);
            assert_int_equal(seen, sees(&walls, a, b.x - a.x, b.y - a.y));
            if (!grid_bitmap_get(&walls, a.x, a.y) && !grid_bitmap_get(&walls, b.x, b.y))
                assert_int_equal(seen, grid_square_line_of_sight(&walls, b, a));
        }
        test_bitmap_destroy(&walls);
    }
}

/* The counts are those of Gauss's circle problem. */
static void with_no_walls_the_view_is_a_disc_and_off_the_map_it_is_nothing(void **state)
{
    (void)state;
    static uint64_t words[2][GRID_BITMAP_WORDS(201, 201)];
    grid_bitmap seen = grid_bitmap_wrap(words[0], 201, 201), walls = grid_bitmap_wrap(words[1], 201, 201), none = {0};
    assert_int_equal(grid_square_field_of_view(NULL, SQUARE(100, 100), -1, &seen), 0);
    assert_int_equal(grid_square_field_of_view(NULL, SQUARE(-1, 100), 9, &seen), 0);
    assert_int_equal(grid_square_field_of_view(&none, SQUARE(0, 0), 9, &seen), 0);
    assert_int_equal(grid_square_field_of_view(&walls, SQUARE(0, 0), 9, &none), 0);
    assert_int_equal(grid_square_field_of_view(&walls, SQUARE(0, 0), 99, &none), 0);
    assert_int_equal(grid_square_field_of_view(NULL, SQUARE(100, 100), 10, &seen), 317);
    assert_int_equal(grid_square_field_of_view(NULL, SQUARE(100, 100), 100, &seen), 31417 - 317);
    assert_true(grid_square_line_of_sight(NULL, SQUARE(INT32_MIN, 0), SQUARE(INT32_MAX, 5)));
    assert_false(grid_square_line_of_sight(&walls, SQUARE(0, 0), SQUARE(201, 0)));
    assert_false(grid_square_line_of_sight(&walls, SQUARE(0, INT32_MIN), SQUARE(0, 0)));
}

TEST_MAIN(cmocka_unit_test(fields_and_cones_of_view_equal_the_reference_at_every_radius),
          cmocka_unit_test(a_line_of_sight_equals_the_reference_and_is_mutual),
          cmocka_unit_test(with_no_walls_the_view_is_a_disc_and_off_the_map_it_is_nothing))
