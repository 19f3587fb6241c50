#include "maps.h"

enum { ROUNDS = 700, MAX_BORDERS = 6 * MAX_HEXES };

static void regions_are_what_a_flood_reaches(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        layer cells;
        scatter(&cells, s.map, &random, 0.5);
        int32_t labels[MAX_HEXES], inverse[MAX_HEXES], steps[MAX_HEXES], found = 0;
        uint64_t count = grid_hex_regions(s.map, &cells.bits, true, labels);
        for (int32_t i = 0; i < s.count; i++) {
            assert_int_equal(labels[i] >= 0, grid_hex_map_get_bit(s.map, &cells.bits, s.hexes[i]));
            if (labels[i] < found) continue;
            count_steps(&s, &cells.bits, i, steps);
            for (int32_t j = 0; j < s.count; j++) assert_int_equal(labels[j] == found, steps[j] >= 0);
            found++;
        }
        assert_int_equal(count, found);
        for (int y = 0; y < MAX_SIDE; y++) cells.words[y] = ~cells.words[y];
        assert_int_equal(grid_hex_regions(s.map, &cells.bits, false, inverse), count);
        assert_memory_equal(inverse, labels, (size_t)s.count * sizeof labels[0]);
        grid_hex_map_destroy(s.map);
    }
}

/* A corner of a hex, named by the canonical vertex's hex as the map knows it. */
static grid_hex_vertex corner_on(const sample *s, grid_hex hex, int corner)
{
    grid_hex_vertex vertex = grid_hex_vertex_make(hex, corner);
    if (s->wrap == GRID_HEX_WRAP_TORUS || s->wrap == GRID_HEX_WRAP_HEXAGONAL)
        vertex.hex = grid_hex_map_normalize(s->map, vertex.hex);
    return vertex;
}

static void assert_loops_close(const sample *s, const grid_hex_border *borders, size_t count)
{
    for (size_t i = 0, start = 0; i < count; i++) {
        bool ends = i + 1 == count || borders[i + 1].loop != borders[i].loop;
        const grid_hex_border *next = &borders[ends ? start : i + 1];
        assert_true(grid_hex_vertex_equal(corner_on(s, borders[i].hex, borders[i].direction + 1),
                                          corner_on(s, next->hex, next->direction)));
        if (ends) start = i + 1;
    }
}

static void outlines_hold_each_border_once_in_closed_loops(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        grid_hex_search *search;
        assert_ok(grid_hex_search_create(s.map, NULL, &search));
        for (int use = 1; use <= 3; use++) {
            layer cells;
            scatter(&cells, s.map, &random, 0.3 * use);
            grid_hex_border borders[MAX_BORDERS];
            size_t count = (size_t)grid_hex_search_outline(search, &cells.bits, borders, MAX_BORDERS);
            int times[MAX_BORDERS] = {0};
            for (size_t i = 0; i < count; i++)
                times[6 * grid_hex_map_index(s.map, borders[i].hex) + borders[i].direction]++;
            for (int32_t i = 0; i < 6 * s.count; i++) {
                grid_hex hex = s.hexes[i / 6];
                assert_int_equal(times[i], grid_hex_map_get_bit(s.map, &cells.bits, hex) &&
                                               !grid_hex_map_get_bit(s.map, &cells.bits, grid_hex_neighbor(hex, i)));
            }
            /* Past a cylinder's rim, a vertex's hex has no normal name to compare by. */
            if (s.wrap != GRID_HEX_WRAP_X && s.wrap != GRID_HEX_WRAP_Y) assert_loops_close(&s, borders, count);
        }
        grid_hex_search_destroy(search);
        grid_hex_map_destroy(s.map);
    }
}

static void a_ring_has_an_outer_loop_and_a_hole(void **state)
{
    (void)state;
    grid_hex_map *map;
    grid_hex_search *search;
    assert_ok(grid_hex_map_create_hexagon(2, NULL, &map));
    assert_ok(grid_hex_search_create(map, NULL, &search));
    layer cells;
    clear_layer(&cells, map);
    for (int side = 0; side < 6; side++)
        grid_hex_map_set_bit(map, &cells.bits, grid_hex_neighbor(HEX(0, 0), side), true);
    grid_hex_border borders[18 + 6];
    assert_int_equal(grid_hex_search_outline(search, &cells.bits, borders, TEST_COUNT(borders)), 18 + 6);
    for (size_t i = 0; i < TEST_COUNT(borders); i++) {
        bool faces_center = grid_hex_equal(grid_hex_neighbor(borders[i].hex, borders[i].direction), HEX(0, 0));
        assert_int_equal(borders[i].loop, faces_center);
    }
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
}

TEST_MAIN(cmocka_unit_test(regions_are_what_a_flood_reaches),
          cmocka_unit_test(outlines_hold_each_border_once_in_closed_loops),
          cmocka_unit_test(a_ring_has_an_outer_loop_and_a_hole))
