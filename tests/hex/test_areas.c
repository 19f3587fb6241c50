/* Rings, spirals, ranges, wedges and chunks. */
#include "hex/hexes.h"

enum { CAPACITY = 1000 };
static grid_hex list[CAPACITY];
static const grid_hex origin = {0, 0};

static void rings_and_spirals_follow_the_guides_walk(void **state)
{
    const grid_hex center = {3, -5};
    grid_hex ring[72];
    size_t index = 1;
    (void)state;
    assert_int_equal(grid_hex_spiral(center, 12, list, CAPACITY), 469);
    assert_hex(list[0], center);
    for (int32_t radius = 1; radius <= 12; radius++) {
        assert_int_equal(grid_hex_ring(center, radius, ring, TEST_COUNT(ring)), 6 * radius);
        grid_hex hex = {center.q - radius, center.r + radius};
        for (int32_t i = 0; i < 6 * radius; hex = grid_hex_neighbor(hex, i++ / radius), index++) {
            assert_hex(ring[i], hex);
            assert_hex(list[index], hex);
            assert_hex(grid_hex_from_spiral(index, center), hex);
            assert_int_equal(grid_hex_to_spiral(hex, center), index);
        }
    }
}

static void spiral_indexes_round_trip_until_they_saturate(void **state)
{
    test_random random = {1};
    (void)state;
    for (int i = 0; i < 20000; i++) {
        grid_hex center = any_hex(&random), hex = any_hex(&random);
        uint64_t index = grid_hex_to_spiral(hex, center);
        double distance = (double)grid_hex_distance(center, hex);
        if (index != UINT64_MAX) assert_hex(grid_hex_from_spiral(index, center), hex);
        if (index == UINT64_MAX) assert_true(3 * distance * (distance + 1) > 0x1p64);
    }
    const grid_hex center = {INT32_MAX, INT32_MIN}; /* the last indexes lie to the south-west */
    assert_int_equal(grid_hex_to_spiral(HEX(INT32_MIN, INT32_MAX), center), UINT64_MAX);
    assert_int_equal(
        grid_hex_distance(grid_hex_from_spiral(UINT64_MAX, origin), grid_hex_from_spiral(UINT64_MAX - 1, origin)), 1);
}

static void counts_do_not_overflow(void **state)
{
    const uint64_t largest = 13835058048839712769U; /* 3n(n + 1) + 1 for n = 2^31 - 1 */
    (void)state;
    assert_int_equal(grid_hex_range(origin, 26755, NULL, 0), 2147570341);
    assert_int_equal(grid_hex_range(HEX(INT32_MIN, INT32_MAX), INT32_MAX, list, 3), largest);
    assert_int_equal(grid_hex_spiral(origin, INT32_MAX, list, 3), largest);
    assert_int_equal(grid_hex_ring(origin, INT32_MAX, list, 3), 12884901882);
    assert_int_equal(grid_hex_wedge(origin, INT32_MAX, INT32_MAX, 0, list, 3), 2147483648);
    assert_int_equal(grid_hex_range_intersection(HEX(-INT32_MAX, 0), INT32_MAX, HEX(INT32_MAX, 0), INT32_MAX, list, 3),
                     1);
    assert_hex(list[0], origin);
    assert_int_equal(grid_hex_range_intersection(HEX(INT32_MIN, INT32_MIN), INT32_MAX, HEX(INT32_MAX, INT32_MAX),
                                                 INT32_MAX, list, 3),
                     0);
}

static uint64_t list_kind(int kind, int32_t radius, grid_hex *out, size_t capacity)
{
    switch (kind) {
    case 0: return grid_hex_ring(origin, radius, out, capacity);
    case 1: return grid_hex_spiral(origin, radius, out, capacity);
    case 2: return grid_hex_range(origin, radius, out, capacity);
    case 3: return grid_hex_wedge(origin, radius, 1, 2, out, capacity);
    case 4: return grid_hex_line(origin, HEX(radius, radius), out, capacity);
    default: return grid_hex_supercover(origin, HEX(radius, radius), out, capacity);
    }
}

static void radius_0_gives_the_center_and_less_gives_nothing(void **state)
{
    (void)state;
    for (int kind = 0; kind < 4; kind++) {
        list[0] = HEX(9, 9);
        assert_int_equal(list_kind(kind, -1, list, CAPACITY) + list_kind(kind, INT32_MIN, list, CAPACITY), 0);
        assert_int_equal(list_kind(kind, 0, list, CAPACITY), 1);
        assert_hex(list[0], origin);
    }
}

static void a_small_buffer_gets_the_start_of_the_list_and_no_more(void **state)
{
    (void)state;
    for (int kind = 0; kind < 6; kind++) {
        uint64_t count = list_kind(kind, 3, list, CAPACITY);
        assert_int_equal(list_kind(kind, 3, NULL, 0), count);
        for (size_t capacity = 0; capacity < 40; capacity++) {
            grid_hex part[41];
            for (size_t i = 0; i < 41; i++) part[i] = HEX(99, 99);
            assert_int_equal(list_kind(kind, 3, part, capacity), count);
            for (size_t i = 0; i < 41; i++) assert_hex(part[i], i < capacity && i < count ? list[i] : HEX(99, 99));
        }
    }
}

static void an_intersection_is_the_hexes_near_both_centers_by_rows(void **state)
{
    (void)state;
    FOR_HEXES (b, 9)
        for (int32_t radii = 0; radii < 36; radii++) {
            int32_t a_radius = radii / 6 - 1, b_radius = radii % 6 - 1;
            uint64_t count = grid_hex_range_intersection(origin, a_radius, b, b_radius, list, CAPACITY), found = 0;
            FOR_HEXES (hex, 4) {
                if (grid_hex_distance(hex, origin) > a_radius || grid_hex_distance(hex, b) > b_radius) continue;
                assert_hex(list[found++], hex);
            }
            assert_int_equal(count, found);
        }
}

static void a_wedge_is_the_hexes_between_two_directions(void **state)
{
    (void)state;
    for (int direction = -6; direction < 6; direction++) {
        for (int turns = -1; turns < 8; turns++) {
            uint64_t count = grid_hex_wedge(origin, 5, direction, turns, list, CAPACITY), found = 0;
            FOR_HEXES (hex, 5) {
                grid_hex turned = grid_hex_rotate(hex, origin, -direction);
                bool inside = turns >= 0 && turned.r == 0 && turned.q >= 0;
                for (int i = 0; i < turns; i++, turned = grid_hex_rotate(turned, origin, -1)) {
                    inside = inside || (turned.r <= 0 && turned.q + turned.r >= 0);
                }
                inside = inside && grid_hex_distance(hex, origin) <= 5;
                assert_int_equal(occurrences(hex, list, count), inside);
                found += inside;
            }
            assert_int_equal(count, found);
        }
    }
}

static void chunks_are_ranges_around_the_mirror_centers(void **state)
{
    (void)state;
    for (int32_t radius = 0; radius < 7; radius++)
        FOR_HEXES (chunk, 3) {
            grid_hex mirror = {2 * radius + 1, -radius};
            grid_hex center = grid_hex_add(grid_hex_scale(mirror, chunk.q),
                                           grid_hex_scale(grid_hex_rotate(mirror, origin, -1), chunk.r));
            uint64_t count = grid_hex_range(origin, radius, list, CAPACITY);
            for (size_t i = 0; i < count; i++) {
                grid_hex_chunked chunked = grid_hex_to_chunk(grid_hex_add(center, list[i]), radius);
                assert_hex(chunked.chunk, chunk);
                assert_hex(chunked.local, list[i]);
            }
        }
}

static void chunks_of_any_radius_round_trip_everywhere(void **state)
{
    test_random random = {2};
    (void)state;
    for (int i = 0; i < 50000; i++) {
        grid_hex hex = any_hex(&random);
        int32_t radius = any_coordinate(&random) / (1 << i % 4);
        grid_hex_chunked chunked = grid_hex_to_chunk(hex, radius);
        assert_true(grid_hex_distance(chunked.local, origin) <= (radius > 0 ? radius : 0));
        assert_hex(grid_hex_from_chunk(chunked, radius), hex);
    }
}

TEST_MAIN(cmocka_unit_test(rings_and_spirals_follow_the_guides_walk),
          cmocka_unit_test(spiral_indexes_round_trip_until_they_saturate), cmocka_unit_test(counts_do_not_overflow),
          cmocka_unit_test(radius_0_gives_the_center_and_less_gives_nothing),
          cmocka_unit_test(a_small_buffer_gets_the_start_of_the_list_and_no_more),
          cmocka_unit_test(an_intersection_is_the_hexes_near_both_centers_by_rows),
          cmocka_unit_test(a_wedge_is_the_hexes_between_two_directions),
          cmocka_unit_test(chunks_are_ranges_around_the_mirror_centers),
          cmocka_unit_test(chunks_of_any_radius_round_trip_everywhere))
