/* Edge indices, and names, directions and outlines across the seams of wrapped maps. */
#include "maps.h"

#include <grid/hex_layout.h>

enum { ROUNDS = 1400, MAX_EDGES = 6 * MAX_HEXES };

static int64_t side_index(const grid_hex_map *map, grid_hex hex, int side)
{
    return grid_hex_map_edge_index(map, (grid_hex_edge){hex, side});
}

static void each_edge_has_one_index_and_each_index_one_edge(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        bool taken[MAX_EDGES] = {false};
        int64_t edges = 0;
        for (int32_t i = 0; i < s.count; i++) {
            for (int side = 0; side < 6; side++) {
                int64_t index = side_index(s.map, s.hexes[i], side);
                int32_t other = grid_hex_map_neighbor(s.map, i, side);
                assert_in_range(index, 0, grid_hex_map_edge_count(s.map) - 1);
                if (side < 3) assert_int_equal(index, 3 * i + side);
                if (other >= 0) assert_int_equal(side_index(s.map, s.hexes[other], side + 3), index);
                if (other >= 0 && side >= 3) continue;
                assert_false(taken[index]);
                taken[index] = true;
                edges++;
            }
        }
        assert_int_equal(grid_hex_map_edge_count(s.map), edges);
        grid_hex_map_destroy(s.map);
    }
}

static void every_name_of_an_edge_gives_its_index(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        for (int trial = 0; trial < 60; trial++) {
            grid_hex hex = {test_random_between(&random, -20, 20), test_random_between(&random, -20, 20)};
            int side = test_random_between(&random, -12, 12);
            grid_hex home = grid_hex_map_normalize(s.map, hex);
            grid_hex other = grid_hex_map_normalize(s.map, grid_hex_neighbor(hex, side));
            int64_t expected = home.q != INT32_MIN ? side_index(s.map, home, side) : side_index(s.map, other, side + 3);
            assert_int_equal(expected >= 0, home.q != INT32_MIN || other.q != INT32_MIN);
            assert_int_equal(side_index(s.map, hex, side), expected);
            assert_int_equal(grid_hex_map_edge_index(s.map, grid_hex_edge_make(hex, side)), expected);
        }
        grid_hex_map_destroy(s.map);
    }
}

static void the_nearest_name_is_fewest_steps_away_and_then_straightest(void **state)
{
    (void)state;
    test_random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        grid_hex from = {test_random_between(&random, -20, 20), test_random_between(&random, -20, 20)};
        if (grid_hex_map_index(s.map, from) < 0) from = s.hexes[test_random_between(&random, 0, s.count - 1)];
        grid_hex names[MAX_HEXES];
        for (int32_t i = 0; i < s.count; i++) {
            names[i] = grid_hex_map_nearest(s.map, from, s.hexes[i]);
            assert_int_equal(grid_hex_map_index(s.map, names[i]), i);
            assert_int_equal(grid_hex_map_direction_to(s.map, from, s.hexes[i]), grid_hex_direction_to(from, names[i]));
        }
        FOR_HEXES (step, MAX_SIDE + 2) {
            int32_t index = grid_hex_map_index(s.map, grid_hex_add(from, step));
            if (index < 0) continue;
            grid_hex best = grid_hex_subtract(names[index], from);
            int64_t extra_steps = grid_hex_distance(step, HEX(0, 0)) - grid_hex_distance(best, HEX(0, 0));
            assert_true(extra_steps >= 0);
            if (extra_steps == 0) assert_true(cube_dot(step.q, step.r, step) >= cube_dot(best.q, best.r, best));
        }
        assert_int_equal(grid_hex_map_nearest(s.map, from, HEX(INT32_MIN, 0)).q, INT32_MIN);
        assert_int_equal(grid_hex_map_direction_to(s.map, HEX(INT32_MIN, 0), from), -1);
        grid_hex_map_destroy(s.map);
    }
}

static void the_largest_maps_and_farthest_names_do_not_overflow(void **state)
{
    (void)state;
    static const int32_t largest[][3] = {{HEXAGON, 2 * 26754, 0},
                                         {GRID_HEX_EVEN_Q, 46340, 46340},
                                         {GRID_HEX_ODD_R, 1, INT32_MAX - 1},
                                         {PARALLELOGRAM, INT32_MAX, 1}};
    test_random random = {4};
    for (size_t i = 0; i < TEST_COUNT(largest); i++) {
        grid_hex_map *map;
        assert_ok(create_shape(largest[i][0], largest[i][1], largest[i][2], NULL, &map));
        for (int wrap = 0; wrap <= GRID_HEX_WRAP_HEXAGONAL; wrap++) {
            if (grid_hex_map_set_wrap(map, (grid_hex_wrap)wrap, NULL) != GRID_OK) continue;
            assert_true(grid_hex_map_edge_count(map) >= 3 * (int64_t)grid_hex_map_count(map));
            for (int n = 0; n < 2000; n++) {
                grid_hex from = any_hex(&random), to = any_hex(&random), name = grid_hex_map_nearest(map, from, to);
                assert_true(side_index(map, from, any_coordinate(&random)) < grid_hex_map_edge_count(map));
                if (name.q == INT32_MIN) continue;
                assert_int_equal(grid_hex_distance(from, name), grid_hex_map_distance(map, from, to));
                assert_int_equal(grid_hex_map_direction_to(map, from, to), grid_hex_direction_to(from, name));
            }
        }
        grid_hex_map_destroy(map);
    }
}

static bool same_point(grid_point a, grid_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Returns whether the line closes. Each segment must be the listed side of some copy of the listed hex. */
static bool check_line(const sample *s, const grid_hex_layout *layout, const grid_hex_border *sides, size_t count,
                       const grid_point *line)
{
    for (size_t i = 0; i < count; i++) {
        grid_point from = line[i], to = line[i + 1];
        grid_point just_left = {(from.x + to.x) / 2 + (to.y - from.y) / 8, (from.y + to.y) / 2 - (to.x - from.x) / 8};
        grid_hex inside = grid_hex_from_pixel(layout, just_left);
        assert_hex(i == 0 ? inside : grid_hex_map_normalize(s->map, inside), sides[i].hex);
        assert_true(same_point(from, grid_hex_vertex_to_pixel(layout, (grid_hex_vertex){inside, sides[i].direction})));
        assert_true(
            same_point(to, grid_hex_vertex_to_pixel(layout, (grid_hex_vertex){inside, sides[i].direction + 1})));
    }
    return same_point(line[0], line[count]);
}

static void an_outline_is_drawn_unbroken_across_seams(void **state)
{
    (void)state;
    test_random random = {5};
    int open_lines = 0;
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        grid_hex_layout layout =
            grid_hex_layout_make(round % 2 ? GRID_HEX_FLAT : GRID_HEX_POINTY, (grid_point){9, 9}, (grid_point){3, 5});
        layer cells;
        scatter(&cells, s.map, &random, 0.2 * (1 + round % 4));
        grid_hex_search *search;
        assert_ok(grid_hex_search_create(s.map, NULL, &search));
        grid_hex_border sides[MAX_EDGES];
        grid_point line[MAX_EDGES + 1];
        size_t count = (size_t)grid_hex_search_outline(search, &cells.bits, sides, MAX_EDGES), done = 0;
        for (int32_t loop = 0; done < count; loop++) {
            assert_int_equal(sides[done].loop, loop);
            size_t points = (size_t)grid_hex_loop_to_pixels(&layout, sides + done, count - done, line, MAX_EDGES + 1);
            bool closes = check_line(&s, &layout, sides + done, points - 1, line);
            assert_true(closes || s.wrap != GRID_HEX_WRAP_NONE);
            open_lines += !closes;

            size_t capacity = (size_t)round % points;
            line[capacity] = (grid_point){-1, -1};
            assert_int_equal(grid_hex_loop_to_pixels(&layout, sides + done, count - done, line, capacity), points);
            assert_true(same_point(line[capacity], (grid_point){-1, -1}));
            done += points - 1;
        }
        assert_int_equal(grid_hex_loop_to_pixels(&layout, NULL, 0, NULL, 0), 0);
        grid_hex_search_destroy(search);
        grid_hex_map_destroy(s.map);
    }
    assert_true(open_lines > 0);
}

TEST_MAIN(cmocka_unit_test(an_outline_is_drawn_unbroken_across_seams),
          cmocka_unit_test(each_edge_has_one_index_and_each_index_one_edge),
          cmocka_unit_test(every_name_of_an_edge_gives_its_index),
          cmocka_unit_test(the_nearest_name_is_fewest_steps_away_and_then_straightest),
          cmocka_unit_test(the_largest_maps_and_farthest_names_do_not_overflow))
