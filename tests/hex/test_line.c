/* Lines and supercovers, against their definitions in exact fractions. */
#include "hex/hexes.h"

enum { CAPACITY = 20000 };
static grid_hex line[CAPACITY], other[CAPACITY];
static const grid_hex origin = {0, 0};

/* Point i of the line, nudged by (1, 2, -3) / 16N, and rounded as the guide does. */
static grid_hex reference_point(grid_hex from, grid_hex to, int64_t i)
{
    int64_t unit = 16 * grid_hex_distance(from, to);
    if (unit == 0) return from;
    int64_t q = 16 * i * ((int64_t)to.q - from.q) + 1, r = 16 * i * ((int64_t)to.r - from.r) + 2;
    int64_t exact[3] = {q, r, -q - r}, rounded[3], error[3];
    for (int axis = 0; axis < 3; axis++) {
        rounded[axis] = (exact[axis] + (exact[axis] < 0 ? -unit : unit) / 2) / unit;
        error[axis] = llabs(rounded[axis] * unit - exact[axis]);
    }
    if (error[0] > error[1] && error[0] > error[2]) {
        rounded[0] = -rounded[1] - rounded[2];
    } else if (error[1] > error[2]) {
        rounded[1] = -rounded[0] - rounded[2];
    }
    return HEX((int32_t)(from.q + rounded[0]), (int32_t)(from.r + rounded[1]));
}

/* Checks as much of a line as `capacity` takes, from the list and from the iterator. */
static void check_line(grid_hex from, grid_hex to, size_t capacity)
{
    uint64_t count = grid_hex_line(from, to, line, capacity);
    assert_int_equal(count, grid_hex_distance(from, to) + 1);
    grid_hex_line_iterator iterator = grid_hex_line_start(from, to);
    grid_hex hex;
    for (size_t i = 0; i < count && i < capacity; i++) {
        assert_hex(line[i], reference_point(from, to, (int64_t)i));
        assert_true(grid_hex_line_next(&iterator, &hex));
        assert_hex(hex, line[i]);
    }
    assert_int_equal(grid_hex_line_next(&iterator, &hex), count > capacity);
}

/* Clips the segment from the origin to `to` by the hex's six sides, keeping its ends as fractions. */
static bool touches(grid_hex to, grid_hex hex)
{
    int64_t enter = 0, enter_unit = 1, leave = 1, leave_unit = 1;
    for (int direction = 0; direction < 6; direction++) {
        grid_hex normal = grid_hex_neighbor(origin, direction);
        int64_t speed = cube_dot(to.q, to.r, normal), limit = cube_dot(hex.q, hex.r, normal) + 1;
        if (speed == 0 && limit < 0) return false;
        if (speed > 0 && limit * leave_unit < leave * speed) leave = limit, leave_unit = speed;
        if (speed < 0 && -limit * enter_unit > enter * -speed) enter = -limit, enter_unit = -speed;
    }
    return enter * leave_unit <= leave * enter_unit;
}

static void lines_give_the_published_values(void **state)
{
    static const grid_hex expected[] = {{0, 0}, {0, -1}, {0, -2}, {1, -3}, {1, -4}, {1, -5}};
    static const grid_hex covered[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}, {2, 2}};
    (void)state;
    assert_int_equal(grid_hex_line(origin, HEX(1, -5), line, CAPACITY), 6);
    assert_memory_equal(line, expected, sizeof expected);
    grid_hex_line(HEX(16777217, 0), HEX(16777220, 1), line, CAPACITY);
    assert_hex(line[0], HEX(16777217, 0));
    assert_int_equal(grid_hex_supercover(origin, HEX(2, 2), line, CAPACITY), 7);
    for (size_t i = 0; i < 7; i++) assert_int_equal(occurrences(covered[i], line, 7), 1);
}

static void every_short_line_is_exact_and_the_same_reversed(void **state)
{
    (void)state;
    FOR_HEXES (from, 8)
        FOR_HEXES (to, 8) {
            check_line(from, to, CAPACITY);
            uint64_t count = grid_hex_line(to, from, other, CAPACITY);
            for (size_t i = 0; i < count; i++) assert_hex(other[count - 1 - i], line[i]);
        }
}

static void long_lines_are_exact_to_their_ends(void **state)
{
    test_random random = {1};
    (void)state;
    for (int i = 0; i < 120; i++) { /* on both sides of 2^14, where the method changes */
        int32_t length = 16384 + test_random_between(&random, -6, 2), part = test_random_between(&random, 0, length);
        check_line(origin, grid_hex_rotate(HEX(part, length - part), origin, i), CAPACITY);
    }
}

static void lines_are_exact_near_the_ends_of_int32(void **state)
{
    test_random random = {2};
    (void)state;
    for (int i = 0; i < 20000; i++) {
        grid_hex from = any_hex(&random);
        check_line(from, any_hex(&random), (size_t)i % 24);
    }
}

static void a_supercover_is_the_hexes_that_the_segment_touches_in_order(void **state)
{
    (void)state;
    FOR_HEXES (to, 14) {
        uint64_t count = grid_hex_supercover(origin, to, line, CAPACITY), touched = 0;
        FOR_HEXES (hex, 15) {
            assert_int_equal(occurrences(hex, line, count), touches(to, hex));
            touched += touches(to, hex);
        }
        assert_int_equal(count, touched);
        for (size_t i = 1; i < count; i++) {
            assert_int_equal(grid_hex_distance(line[i - 1], line[i]), 1);
            assert_true(cube_dot(line[i].q - line[i - 1].q, line[i].r - line[i - 1].r, to) >= 0);
        }
        grid_hex shift = {INT32_MAX - 14, INT32_MIN + 14};
        assert_int_equal(grid_hex_supercover(shift, grid_hex_add(shift, to), other, CAPACITY), count);
        for (size_t i = 0; i < count; i++) assert_hex(grid_hex_subtract(other[i], shift), line[i]);
    }
}

static void a_huge_supercover_is_counted_without_being_walked(void **state)
{
    test_random random = {3};
    (void)state;
    /* Three hexes for each diagonal step, and the start. */
    assert_int_equal(grid_hex_supercover(HEX(INT32_MIN, INT32_MIN), HEX(INT32_MAX, INT32_MAX), NULL, 0),
                     3 * 4294967295 + 1);
    for (int i = 0; i < 2000; i++) {
        grid_hex to = any_hex(&random);
        uint64_t count = grid_hex_supercover(origin, to, line, 20);
        assert_int_equal(grid_hex_supercover(to, origin, NULL, 0), count);
        for (size_t j = 0; j < count && j < 20; j++) assert_true(touches(to, line[j]));
    }
}

TEST_MAIN(cmocka_unit_test(lines_give_the_published_values),
          cmocka_unit_test(every_short_line_is_exact_and_the_same_reversed),
          cmocka_unit_test(long_lines_are_exact_to_their_ends),
          cmocka_unit_test(lines_are_exact_near_the_ends_of_int32),
          cmocka_unit_test(a_supercover_is_the_hexes_that_the_segment_touches_in_order),
          cmocka_unit_test(a_huge_supercover_is_counted_without_being_walked))
