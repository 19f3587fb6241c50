#include "maps.h"

#include <math.h>

enum { ROUNDS = 140 };

static uint64_t look(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, int32_t radius, layer *seen)
{
    clear_layer(seen, map);
    return grid_hex_field_of_view(map, walls, eye, radius, &seen->bits);
}

static void sight_is_mutual_and_agrees_with_line_of_sight(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        layer walls, views[MAX_HEXES];
        scatter(&walls, s.map, &random, 0.1 * (1 + round % 4));
        for (int32_t a = 0; a < s.count; a++) {
            look(s.map, &walls.bits, s.hexes[a], INT32_MAX, &views[a]);
            for (int32_t b = 0; b < s.count; b++) {
                bool sees = grid_hex_map_get_bit(s.map, &views[a].bits, s.hexes[b]);
                assert_int_equal(grid_hex_line_of_sight(s.map, &walls.bits, s.hexes[a], s.hexes[b]), sees);
                if (b <= a && !grid_hex_map_get_bit(s.map, &walls.bits, s.hexes[a]) &&
                    !grid_hex_map_get_bit(s.map, &walls.bits, s.hexes[b]))
                    assert_int_equal(grid_hex_map_get_bit(s.map, &views[b].bits, s.hexes[a]), sees);
            }
        }
        grid_hex_map_destroy(s.map);
    }
}

static void an_empty_map_shows_all_within_the_radius_once(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < 10 * ROUNDS; round++) {
        sample s = any_sample(&random, round);
        grid_hex eye = s.hexes[test_random_between(&random, 0, s.count - 1)];
        int32_t radius = test_random_between(&random, -1, 2 * MAX_SIDE);
        layer seen;
        uint64_t count = look(s.map, NULL, eye, radius, &seen);
        assert_int_equal(grid_bitmap_count(&seen.bits), count);
        for (int32_t i = 0; i < s.count; i++)
            assert_int_equal(grid_hex_map_get_bit(s.map, &seen.bits, s.hexes[i]),
                             grid_hex_map_distance(s.map, eye, s.hexes[i]) <= radius);
        grid_hex_map_destroy(s.map);
    }
}

/* Tries grid_hex_line(), and the same line drawn in a mirror, which breaks its ties the other way. */
static bool has_clear_line(const grid_hex_map *map, const grid_bitmap *walls, grid_hex from, grid_hex to)
{
    grid_hex line[64], mirrored[64];
    uint64_t length = grid_hex_line(from, to, line, TEST_COUNT(line));
    grid_hex_line(HEX(-from.q, -from.r), HEX(-to.q, -to.r), mirrored, TEST_COUNT(mirrored));
    bool one = true, other = true;
    for (size_t i = 1; i + 1 < length; i++) {
        one &= !grid_hex_map_get_bit(map, walls, line[i]);
        other &= !grid_hex_map_get_bit(map, walls, HEX(-mirrored[i].q, -mirrored[i].r));
    }
    return one || other;
}

static void an_open_hex_is_seen_just_when_its_line_is_clear(void **state)
{
    (void)state;
    enum { RADIUS = 30, ACROSS = 2 * RADIUS + 1 };
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_hexagon(RADIUS, NULL, &map));
    for (int32_t round = 0; round < 40; round++) {
        uint64_t words[2][GRID_BITMAP_WORDS(ACROSS, ACROSS)] = {{0}};
        grid_bitmap walls = grid_bitmap_wrap(words[0], ACROSS, ACROSS),
                    seen = grid_bitmap_wrap(words[1], ACROSS, ACROSS);
        grid_bitmap_randomize(&walls, 0, 0, 0.005 * round, (uint64_t)round);
        grid_hex eye = {round % 7, -round % 5};
        grid_hex_field_of_view(map, &walls, eye, ACROSS, &seen);
        for (int32_t i = 0; i < grid_hex_map_count(map); i++) {
            grid_hex hex = grid_hex_map_hex(map, i);
            bool clear = has_clear_line(map, &walls, eye, hex);
            if (clear || !grid_hex_map_get_bit(map, &walls, hex))
                assert_int_equal(grid_hex_map_get_bit(map, &seen, hex), clear);
        }
    }
    grid_hex_map_destroy(map);
}

static void one_wall_beside_a_line_hides_neither_end_and_two_hide_both(void **state)
{
    (void)state;
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_hexagon(3, NULL, &map));
    layer walls;
    clear_layer(&walls, map);
    for (int32_t count = 1; count <= 2; count++) {
        grid_hex_map_set_bit(map, &walls.bits, count == 1 ? HEX(1, 0) : HEX(0, 1), true);
        assert_int_equal(grid_hex_line_of_sight(map, &walls.bits, HEX(0, 0), HEX(1, 1)), count == 1);
        assert_int_equal(grid_hex_line_of_sight(map, &walls.bits, HEX(1, 1), HEX(0, 0)), count == 1);
    }
    assert_false(grid_hex_line_of_sight(map, NULL, HEX(0, 0), HEX(4, 0)));
    grid_hex_map_destroy(map);
}

static void a_corridor_shows_its_walls_and_nothing_behind(void **state)
{
    (void)state;
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_rectangle(12, 5, GRID_HEX_ODD_R, NULL, &map));
    layer walls, seen;
    clear_layer(&walls, map);
    walls.words[1] = walls.words[3] = 0xFFF;
    assert_int_equal(look(map, &walls.bits, HEX(4, 2), 20, &seen), 3 * 12);
    assert_int_equal(seen.words[0] | seen.words[4], 0);
    grid_hex_map_destroy(map);
}

static void views_add_up_and_count_only_what_is_new(void **state)
{
    (void)state;
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_hexagon(6, NULL, &map));
    layer seen;
    assert_int_equal(look(map, NULL, HEX(7, 0), 2, &seen), 0);
    assert_int_equal(look(map, NULL, HEX(0, 0), 2, &seen), 19);
    assert_int_equal(grid_hex_field_of_view(map, NULL, HEX(1, 0), 2, &seen.bits), 5);
    assert_int_equal(grid_bitmap_count(&seen.bits), 24);
    grid_hex_map_destroy(map);
}

static void a_cone_on_the_axes_shows_a_wedge(void **state)
{
    (void)state;
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_hexagon(6, NULL, &map));
    grid_hex eye = {1, -1}, wedge[MAX_HEXES];
    for (int direction = 0; direction < 6; direction++) {
        for (int turns = 0; turns < 6; turns++) {
            grid_hex first = grid_hex_scale(grid_hex_neighbor(HEX(0, 0), direction), INT32_MAX);
            grid_hex last = grid_hex_rotate(first, HEX(0, 0), turns);
            layer seen;
            clear_layer(&seen, map);
            uint64_t count = grid_hex_wedge(eye, 4, direction, turns, wedge, MAX_HEXES);
            assert_int_equal(grid_hex_cone_of_view(map, NULL, eye, 4, first, last, &seen.bits), count);
            for (size_t i = 0; i < count; i++) assert_true(grid_hex_map_get_bit(map, &seen.bits, wedge[i]));
        }
    }
    grid_hex_map_destroy(map);
}

/* The same walls on a far larger map, whose edges no ray reaches, give the expected view. */
static void the_edge_of_a_map_hides_nothing(void **state)
{
    (void)state;
    enum { RADIUS = 5 * MAX_SIDE, ACROSS = 2 * RADIUS + 1 };
    grid_hex_map *field;
    assert_ok(grid_hex_map_create_hexagon(RADIUS, NULL, &field));
    test_random random = {3};
    for (int round = 0; round < 10 * ROUNDS; round++) {
        sample s = any_sample(&random, round % SHAPES);
        layer walls, seen;
        scatter(&walls, s.map, &random, 0.1 * (round % 5));
        uint64_t words[2][GRID_BITMAP_WORDS(ACROSS, ACROSS)] = {{0}};
        grid_bitmap field_walls = grid_bitmap_wrap(words[0], ACROSS, ACROSS);
        grid_bitmap expected = grid_bitmap_wrap(words[1], ACROSS, ACROSS);
        for (int32_t i = 0; i < s.count; i++)
            grid_hex_map_set_bit(field, &field_walls, s.hexes[i], grid_hex_map_get_bit(s.map, &walls.bits, s.hexes[i]));
        grid_hex eye = s.hexes[test_random_between(&random, 0, s.count - 1)];
        grid_hex_field_of_view(field, &field_walls, eye, 2 * MAX_SIDE, &expected);
        look(s.map, &walls.bits, eye, INT32_MAX, &seen);
        for (int32_t i = 0; i < s.count; i++)
            assert_int_equal(grid_hex_map_get_bit(s.map, &seen.bits, s.hexes[i]),
                             grid_hex_map_get_bit(field, &expected, s.hexes[i]));
        grid_hex_map_destroy(s.map);
    }
    grid_hex_map_destroy(field);
}

/* Rays that went on past the map's edge would cross over 10^11 hexes here. */
static void a_long_thin_map_is_seen_from_end_to_end(void **state)
{
    (void)state;
    enum { LENGTH = 500000, BREADTH = 3 };
    static uint64_t words[GRID_BITMAP_WORDS(LENGTH, BREADTH)];
    grid_bitmap seen = grid_bitmap_wrap(words, LENGTH, BREADTH);
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_rectangle(LENGTH, BREADTH, GRID_HEX_ODD_Q, NULL, &map));
    assert_int_equal(grid_hex_field_of_view(map, NULL, HEX(0, 0), INT32_MAX, &seen), LENGTH * BREADTH);
    grid_hex_map_destroy(map);
}

enum { LONG_SIDE = 48, FIELD_RADIUS = LONG_SIDE + 6, FIELD_ACROSS = 2 * FIELD_RADIUS + 1 };

/* Whether an offset lies in a cone, by angles. The shear from axial coordinates keeps their order. */
static bool is_between(grid_hex first, grid_hex last, grid_hex offset)
{
    const double turn = 2 * acos(-1), slack = 1e-9;
    double start = atan2(-first.r, first.q) - slack;
    if ((!first.q && !first.r) || (!last.q && !last.r) || (!offset.q && !offset.r)) return true;
    return fmod(atan2(-offset.r, offset.q) - start + 2 * turn, turn) <=
           fmod(atan2(-last.r, last.q) - start + 2 * turn, turn) + slack;
}

/* Unrolls a wrapped map onto `field` around the eye, and marks the hexes that are seen there under a nearest name. */
static void look_unrolled(const grid_hex_map *map, const grid_hex_map *field, const grid_bitmap *walls, grid_hex eye,
                          const grid_hex cone[2], grid_bitmap *seen)
{
    uint64_t words[2][GRID_BITMAP_WORDS(FIELD_ACROSS, FIELD_ACROSS)] = {{0}};
    grid_bitmap field_walls = grid_bitmap_wrap(words[0], FIELD_ACROSS, FIELD_ACROSS);
    grid_bitmap field_seen = grid_bitmap_wrap(words[1], FIELD_ACROSS, FIELD_ACROSS);
    FOR_HEXES (step, FIELD_RADIUS)
        if (grid_hex_map_get_bit(map, walls, grid_hex_add(eye, step)))
            grid_hex_map_set_bit(field, &field_walls, step, true);
    grid_hex_field_of_view(field, &field_walls, HEX(0, 0), FIELD_RADIUS, &field_seen);
    for (grid_cell cell = {0, 0}; grid_bitmap_find(&field_seen, &cell); cell.x++) {
        grid_hex step = grid_hex_map_from_cell(field, cell), hex = grid_hex_add(eye, step);
        if (grid_hex_map_distance(map, eye, hex) == grid_hex_distance(eye, hex) && is_between(cone[0], cone[1], step))
            grid_hex_map_set_bit(map, seen, hex, true);
    }
}

static void a_thin_wrapped_map_shows_what_its_unrolled_plane_does(void **state)
{
    (void)state;
    grid_hex_map *field, *map;
    assert_ok(grid_hex_map_create_hexagon(FIELD_RADIUS, NULL, &field));
    test_random random = {4};
    for (int round = 0; round < 900; round++) {
        int32_t sizes[2] = {test_random_between(&random, 1, 6), test_random_between(&random, 20, LONG_SIDE)};
        int32_t width = sizes[round % 2], height = sizes[1 - round % 2];
        assert_ok(create_shape(round % (PARALLELOGRAM + 1), width, height, NULL, &map));
        if (grid_hex_map_set_wrap(map, (grid_hex_wrap)(1 + round % 3), NULL) == GRID_OK) {
            uint64_t words[3][LONG_SIDE] = {{0}};
            grid_bitmap walls = grid_bitmap_wrap(words[0], width, height);
            grid_bitmap seen = grid_bitmap_wrap(words[1], width, height);
            grid_bitmap expected = grid_bitmap_wrap(words[2], width, height);
            grid_bitmap_randomize(&walls, 0, 0, 0.015 * (round % 7), (uint64_t)round);
            grid_hex eye = grid_hex_map_hex(map, test_random_between(&random, 0, width * height - 1));
            grid_hex cone[2] = {{0, 0}, {0, 0}};
            bool has_cone = test_random_chance(&random, 50);
            for (int i = 0; has_cone && i < 2; i++)
                cone[i] = grid_hex_from_spiral((uint64_t)test_random_between(&random, 1, 90), HEX(0, 0));

            look_unrolled(map, field, &walls, eye, cone, &expected);
            assert_int_equal(grid_hex_cone_of_view(map, &walls, eye, INT32_MAX, cone[0], cone[1], &seen),
                             grid_bitmap_count(&expected));
            assert_memory_equal(words[1], words[2], sizeof words[1]);
            for (int32_t i = 0; !has_cone && i < width * height; i++)
                assert_int_equal(grid_hex_line_of_sight(map, &walls, eye, grid_hex_map_hex(map, i)),
                                 grid_hex_map_get_bit(map, &expected, grid_hex_map_hex(map, i)));
        }
        grid_hex_map_destroy(map);
    }
    grid_hex_map_destroy(field);
}

/* Casting every name of every hex would visit over 10^9 hexes in each of these views. */
static void a_long_thin_map_is_seen_however_it_wraps(void **state)
{
    (void)state;
    enum { LENGTH = 100000, BREADTH = 4 };
    static uint64_t words[2][GRID_BITMAP_WORDS(LENGTH, BREADTH)];
    for (int round = 0; round < 4; round++) {
        grid_bitmap walls = grid_bitmap_wrap(words[0], LENGTH, BREADTH);
        grid_bitmap seen = grid_bitmap_wrap(words[1], LENGTH, BREADTH);
        memset(words, 0, sizeof words);
        grid_hex_map *map;
        assert_ok(create_shape(round / 2 ? GRID_HEX_ODD_Q : GRID_HEX_ODD_R, LENGTH, BREADTH, NULL, &map));
        assert_ok(grid_hex_map_set_wrap(map, round % 2 ? GRID_HEX_WRAP_TORUS : GRID_HEX_WRAP_Y, NULL));
        grid_hex walled_in = grid_hex_map_from_cell(map, (grid_cell){LENGTH / 3, 1});
        for (int side = 0; side < 6; side++)
            grid_hex_map_set_bit(map, &walls, grid_hex_neighbor(walled_in, side), true);

        assert_true(grid_hex_field_of_view(map, &walls, HEX(0, 0), INT32_MAX, &seen) > (LENGTH / 3 - 1) * BREADTH);
        assert_false(grid_hex_map_get_bit(map, &seen, walled_in));
        assert_false(grid_hex_line_of_sight(map, &walls, HEX(0, 0), walled_in));
        grid_hex_map_destroy(map);
    }
}

TEST_MAIN(cmocka_unit_test(a_thin_wrapped_map_shows_what_its_unrolled_plane_does),
          cmocka_unit_test(a_long_thin_map_is_seen_however_it_wraps), cmocka_unit_test(the_edge_of_a_map_hides_nothing),
          cmocka_unit_test(a_long_thin_map_is_seen_from_end_to_end),
          cmocka_unit_test(sight_is_mutual_and_agrees_with_line_of_sight),
          cmocka_unit_test(an_empty_map_shows_all_within_the_radius_once),
          cmocka_unit_test(an_open_hex_is_seen_just_when_its_line_is_clear),
          cmocka_unit_test(one_wall_beside_a_line_hides_neither_end_and_two_hide_both),
          cmocka_unit_test(a_corridor_shows_its_walls_and_nothing_behind),
          cmocka_unit_test(views_add_up_and_count_only_what_is_new), cmocka_unit_test(a_cone_on_the_axes_shows_a_wedge))
