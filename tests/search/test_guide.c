/* Runs the snippets of docs/hex-paths.md. */
#include "hex/hexes.h"

#include <grid/grid.h>

enum { WIDTH = 5, HEIGHT = 3, COUNT = WIDTH * HEIGHT };

static const int32_t costs[COUNT] = {
    1, 1, 3, 1, 1, // grass costs 1, and forest 3
    1, 0, 0, 3, 1, // 0 is GRID_HEX_BLOCKED
    1, 1, 1, 1, 1,
};

enum { MOVES_A_TURN = 4 };

// A unit that cannot afford a step with the moves that it has left loses them, and takes the step next turn.
static int32_t cost_in_turns(void *map, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)from;
    int32_t cost = costs[grid_hex_map_index(map, to)], left = MOVES_A_TURN - (int32_t)(so_far % MOVES_A_TURN);
    return cost > left ? left + cost : cost;
}

static void approach_an_enemy(const grid_hex_map *map, grid_hex_search *search, grid_hex unit)
{
    grid_hex path[COUNT];

    uint64_t unit_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap units = grid_bitmap_wrap(unit_words, WIDTH, HEIGHT);
    grid_hex enemy = {4, 1};
    grid_hex_map_set_bit(map, &units, enemy, true);
    grid_hex_search_set_walls(search, &units);

    uint64_t length = grid_hex_search_approach(search, unit, enemy, 1, 20, path, COUNT); // ends at (3, 2)
    bool can_attack = length > 0 && grid_hex_map_distance(map, path[length - 1], enemy) <= 1;

    assert_hex(path[length - 1], HEX(3, 2));
    assert_true(can_attack);

    grid_hex_search_flow(search, &unit, 1, GRID_HEX_UNLIMITED, NULL, 0);
    int from_open_ground = grid_hex_search_direction(search, grid_hex_make(3, 2)); // 3: west
    int from_the_enemy = grid_hex_search_steer(search, enemy);                     // 4, though the enemy is a wall

    assert_int_equal(from_open_ground, 3);
    assert_int_equal(from_the_enemy, 4);
    grid_hex_search_set_walls(search, NULL);
}

static void spread_and_flee(grid_hex_search *search, grid_hex unit)
{
    const grid_hex towns[2] = {{0, 0}, {4, 0}};
    const int64_t weakness[2] = {3, 0};
    grid_hex_search_spread(search, towns, weakness, 2, false, GRID_HEX_UNLIMITED, NULL, 0);
    int32_t owner = grid_hex_search_source(search, grid_hex_make(1, 2)); // 1, as the second town is the stronger

    assert_int_equal(owner, 1);

    grid_hex hexes[COUNT];
    int64_t danger[COUNT];
    size_t count = (size_t)grid_hex_search_range(search, &unit, 1, GRID_HEX_UNLIMITED, hexes, COUNT);
    int64_t farthest = grid_hex_search_cost(search, hexes[count - 1]);
    for (size_t i = 0; i < count; i++) danger[i] = (farthest - grid_hex_search_cost(search, hexes[i])) * 3 / 2;
    grid_hex_search_spread(search, hexes, danger, count, true, GRID_HEX_UNLIMITED, NULL, 0);
    int away = grid_hex_search_steer(search, grid_hex_make(0, 2)); // 0: east

    assert_int_equal(away, 0);
}

static grid_status cross_a_river(const grid_hex_map *map, grid_hex_search *search, grid_hex unit)
{
    int32_t *edges = calloc((size_t)grid_hex_map_edge_count(map), sizeof *edges);
    if (!edges) return GRID_ERR_MEMORY;
    edges[grid_hex_map_edge_index(map, grid_hex_edge_make(unit, 4))] = 2;                  // a river to the south-west
    edges[grid_hex_map_edge_index(map, grid_hex_edge_make(unit, 5))] = GRID_HEX_EDGE_WALL; // a wall to the south-east
    grid_hex_search_set_edge_costs(search, edges);

    grid_hex_search_path(search, unit, HEX(0, 2), NULL, 0);
    assert_int_equal(grid_hex_search_cost(search, HEX(0, 2)), 2 + 1 + 1);
    grid_hex_search_set_edge_costs(search, NULL);
    free(edges);
    return GRID_OK;
}

static void check_regions(const grid_hex_map *map, grid_hex unit, grid_hex goal)
{
    uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap walls = grid_bitmap_wrap(wall_words, WIDTH, HEIGHT);
    grid_bitmap_fill_rect(&walls, 2, 0, 1, HEIGHT, true);

    int32_t regions[COUNT];
    grid_hex_regions(map, &walls, false, regions);
    bool is_connected = regions[grid_hex_map_index(map, unit)] == regions[grid_hex_map_index(map, goal)];

    assert_false(is_connected);
}

static grid_status play_a_turn(grid_hex_map *map)
{

    grid_hex_search *search = NULL;
    grid_status status = grid_hex_search_create(map, NULL, &search);
    if (status != GRID_OK) return status;
    grid_hex_search_set_costs(search, costs);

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
    approach_an_enemy(map, search, unit);
    spread_and_flee(search, unit);
    status = cross_a_river(map, search, unit);
    check_regions(map, unit, goal);

    grid_hex_search_set_cost_callback(search, cost_in_turns, map);
    grid_hex_search_path(search, unit, grid_hex_make(3, 1), path, COUNT);
    int64_t turns = (grid_hex_search_cost(search, grid_hex_make(3, 1)) + MOVES_A_TURN - 1) / MOVES_A_TURN; // 2

    assert_int_equal(turns, 2);
    assert_int_equal(grid_hex_search_cost(search, HEX(3, 1)), 7); /* 3 on grass, 1 lost, and 3 in the forest */
    grid_hex_search_destroy(search);
    return status;
}

static void searches_give_the_values_in_their_comments(void **state)
{
    (void)state;
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_rectangle(WIDTH, HEIGHT, GRID_HEX_ODD_R, NULL, &map));
    assert_ok(play_a_turn(map));
    grid_hex_map_destroy(map);
}

TEST_MAIN(cmocka_unit_test(searches_give_the_values_in_their_comments))
