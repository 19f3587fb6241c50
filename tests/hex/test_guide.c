/* Runs the snippets of docs/hex.md. */
#include "hex/hexes.h"

#include <grid/grid.h>

static void coordinates_give_the_values_in_their_comments(void **state)
{
    (void)state;

    grid_hex unit = grid_hex_from_offset((grid_hex_offset){3, 2}, GRID_HEX_ODD_R); // axial (2, 2)
    grid_hex east = grid_hex_neighbor(unit, 0);                                    // (3, 2)
    grid_hex turned = grid_hex_rotate(east, unit, 1);                              // (3, 1): a turn left
    int64_t steps = grid_hex_distance(unit, grid_hex_make(5, 0));                  // 3

    assert_hex(unit, HEX(2, 2));
    assert_hex(east, HEX(3, 2));
    assert_hex(turned, HEX(3, 1));
    assert_int_equal(steps, 3);

    grid_hex blast[19];
    uint64_t count = grid_hex_spiral(unit, 2, blast, 19); // 19, nearest first

    grid_hex_line_iterator arrow = grid_hex_line_start(unit, grid_hex_make(8, -1));
    grid_hex hit = unit;
    while (grid_hex_line_next(&arrow, &hit)) {
        if (hit.q == 6) break; // stops at (6, 0)
    }

    assert_int_equal(count, 19);
    assert_hex(hit, HEX(6, 0));
}

static void pixels_give_the_values_in_their_comments(void **state)
{
    (void)state;

    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 56, 64, (grid_point){0, 0});
    grid_point center = grid_hex_to_pixel(&layout, grid_hex_make(2, 2));    // (168, 96)
    grid_hex picked = grid_hex_from_pixel(&layout, (grid_point){170, 100}); // (2, 2)

    grid_hex to_draw[512];
    uint64_t count = grid_hex_cover(&layout, (grid_box){{0, 0}, {800, 600}}, to_draw, 512);

    assert_true(center.x == 168 && center.y == 96);
    assert_hex(picked, HEX(2, 2));
    assert_int_equal(count, 8 * 15 + 6 * 16); /* rows 0 to 13; odd ones have 16, but only the tips of the last show */
}

enum { WIDTH = 5, HEIGHT = 3, COUNT = WIDTH * HEIGHT };
enum { GRASS = 1, FOREST, ROCK }; // the tileset's ids

// The text of <data encoding="csv">, in a map with staggeraxis="y" and staggerindex="odd".
static const char layer[] = "1,1,2,1,1,\n"
                            "1,3,3,2,1,\n"
                            "1,1,1,1,1\n";

static bool read_layer(const char *csv, int32_t costs[COUNT], grid_bitmap *walls)
{
    for (int32_t i = 0; i < COUNT; i++) {
        char *end = NULL;
        unsigned long tile = strtoul(csv, &end, 10) & 0x0FFFFFFF; // the top four bits flip and rotate
        if (tile < GRASS || tile > ROCK) return false;
        costs[i] = tile == GRASS ? 1 : 3;
        grid_bitmap_set(walls, i % WIDTH, i / WIDTH, tile == ROCK);
        csv = end + (*end == ',');
    }
    return true;
}

static grid_status play_a_turn(void)
{

    int32_t costs[COUNT];
    uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap walls = grid_bitmap_wrap(wall_words, WIDTH, HEIGHT);
    if (!read_layer(layer, costs, &walls)) return GRID_ERR_SYNTAX;

    grid_hex_map *map = NULL;
    grid_status status = grid_hex_map_create_rectangle(WIDTH, HEIGHT, GRID_HEX_ODD_R, NULL, &map);
    if (status != GRID_OK) return status;

    grid_hex_search *search = NULL;
    status = grid_hex_search_create(map, NULL, &search);
    if (status != GRID_OK) {
        grid_hex_map_destroy(map);
        return status;
    }
    grid_hex_search_set_costs(search, costs);
    grid_hex_search_set_walls(search, &walls);

    grid_hex unit = {0, 1}, goal = {4, 1}, path[COUNT];
    uint64_t length = grid_hex_search_path(search, unit, goal, path, COUNT); // 6 hexes; 0 if there is no path
    int64_t cost = grid_hex_search_cost(search, goal);                       // 5

    assert_int_equal(length, 6);
    assert_int_equal(cost, 5);

    grid_hex reachable[COUNT];
    uint64_t count = grid_hex_search_range(search, &unit, 1, 2, reachable, COUNT); // 6 hexes for a budget of 2
    length = grid_hex_search_route(search, grid_hex_make(1, 2), path, COUNT);      // 3, with no new search

    assert_int_equal(count, 6);
    assert_int_equal(length, 3);

    uint64_t seen_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap seen = grid_bitmap_wrap(seen_words, WIDTH, HEIGHT);
    grid_hex_field_of_view(map, &walls, unit, 8, &seen);
    bool goal_in_view = grid_hex_map_get_bit(map, &seen, goal); // false: behind the rocks

    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);

    assert_false(goal_in_view);
    assert_true(grid_bitmap_get(&seen, 1, 1));
    return GRID_OK;
}

static void searches_over_the_tiled_layer_give_the_values_in_their_comments(void **state)
{
    (void)state;
    assert_ok(play_a_turn());
}

TEST_MAIN(cmocka_unit_test(coordinates_give_the_values_in_their_comments),
          cmocka_unit_test(pixels_give_the_values_in_their_comments),
          cmocka_unit_test(searches_over_the_tiled_layer_give_the_values_in_their_comments))
