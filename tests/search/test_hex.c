/* Searches on hex maps that are large enough for batches, and for the search from both ends. */
#include "checks.h"
#include "hex/maps.h"

enum { MAX_WIDTH = 130 };

typedef enum pricing { BY_STEP, BY_ARRAY, BY_CALLBACK, PRICINGS } pricing;

static grid_hex_map *map;
static grid_hex_search *search;
static graph rules;
static grid_hex hexes[MAX_CELLS], listed[MAX_CELLS];
static int32_t costs[MAX_CELLS], edge_costs[4 * MAX_CELLS];
static uint64_t wall_words[GRID_BITMAP_WORDS(MAX_WIDTH + 1, MAX_WIDTH + 1)];
static grid_bitmap walls;

static uint64_t to_indices(uint64_t count, int32_t *out)
{
    for (size_t i = 0; i < count; i++) out[i] = grid_hex_map_index(map, listed[i]);
    return count;
}

static int64_t distance(int32_t a, int32_t b)
{
    return grid_hex_map_distance(map, hexes[a], hexes[b]);
}

static uint64_t path(int32_t from, int32_t to, int32_t *out)
{
    return to_indices(grid_hex_search_path(search, hexes[from], hexes[to], listed, MAX_CELLS), out);
}

static uint64_t approach(int32_t from, int32_t target, int32_t within, int64_t budget, int32_t *out)
{
    return to_indices(grid_hex_search_approach(search, hexes[from], hexes[target], within, budget, listed, MAX_CELLS),
                      out);
}

static uint64_t spread(const int32_t *sources, const int64_t *start_costs, size_t count, bool toward, int64_t budget,
                       int32_t *out)
{
    grid_hex named[MAX_SOURCES];
    for (size_t i = 0; i < count; i++) named[i] = hexes[sources[i]];
    return to_indices(grid_hex_search_spread(search, named, start_costs, count, toward, budget, listed, MAX_CELLS),
                      out);
}

static uint64_t route(int32_t cell, int32_t *out)
{
    return to_indices(grid_hex_search_route(search, hexes[cell], listed, MAX_CELLS), out);
}

static int64_t cost(int32_t cell)
{
    return grid_hex_search_cost(search, hexes[cell]);
}

static int direction(int32_t cell)
{
    return grid_hex_search_direction(search, hexes[cell]);
}

static int steer(int32_t cell)
{
    return grid_hex_search_steer(search, hexes[cell]);
}

static int32_t source(int32_t cell)
{
    return grid_hex_search_source(search, hexes[cell]);
}

static const calls library = {distance, path, approach, spread, route, cost, direction, steer, source};

/* A map that cannot wrap as asked stays unwrapped. */
static void open_map(int shape, int32_t width, int32_t height, grid_hex_wrap wrap)
{
    assert_ok(create_shape(shape, width, height, NULL, &map));
    (void)grid_hex_map_set_wrap(map, wrap, NULL);
    assert_ok(grid_hex_search_create(map, NULL, &search));
    rules.count = grid_hex_map_count(map);
    rules.sides = 6;
    for (int32_t i = 0; i < rules.count; i++) {
        hexes[i] = grid_hex_map_hex(map, i);
        for (int side = 0; side < 6; side++) rules.neighbors[i][side] = grid_hex_map_neighbor(map, i, side);
    }
    walls = grid_bitmap_wrap(wall_words, grid_hex_map_width(map), grid_hex_map_height(map));
    grid_bitmap_fill(&walls, false);
    grid_hex_search_set_walls(search, &walls);
}

static void close_map(void)
{
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
}

/* Differs with the direction of travel. */
static int32_t slope_cost(void *context, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)context, (void)so_far;
    return costs[(3 * grid_hex_map_index(map, from) + grid_hex_map_index(map, to)) % rules.count];
}

static int64_t price(pricing by, int32_t least, bool has_edges, int32_t from, int side)
{
    int32_t to = rules.neighbors[from][side];
    if (to < 0 || rules.blocked[to]) return 0;
    int64_t entry = by == BY_STEP ? 1 : costs[to];
    if (by == BY_CALLBACK) entry = slope_cost(NULL, hexes[from], hexes[to], 0);
    int64_t toll = has_edges ? edge_costs[grid_hex_map_edge_index(map, grid_hex_edge_make(hexes[from], side))] : 0;
    if (entry < 1 || toll < 0) return 0;
    return (entry < least ? least : entry) + toll;
}

static void tabulate(pricing by, int32_t least, bool has_edges)
{
    for (int32_t i = 0; i < rules.count; i++)
        rules.blocked[i] = grid_hex_map_get_bit(map, &walls, hexes[i]) || (by == BY_ARRAY && costs[i] < 1);
    for (int32_t i = 0; i < rules.count; i++)
        for (int side = 0; side < 6; side++) rules.prices[i][side] = price(by, least, has_edges, i, side);
}

/* Gives the workspace new walls and costs. The walls may cover only part of the map. */
static void shuffle_rules(pricing by, bool has_edges, test_random *random)
{
    int span = test_random_between(random, 0, COST_SPANS - 1);
    int32_t least = test_random_chance(random, 70) ? 1 : any_cost(random, span);
    if (least < 1) least = 1;
    for (int32_t i = 0; i < rules.count; i++) costs[i] = any_cost(random, span);
    for (int64_t i = 0; has_edges && i < grid_hex_map_edge_count(map); i++)
        edge_costs[i] = test_random_chance(random, 60)   ? 0
                        : test_random_chance(random, 50) ? -1
                                                         : any_cost(random, span);
    if (test_random_chance(random, 15)) walls.width -= walls.width / 3, walls.height -= walls.height / 3;
    grid_bitmap_randomize(&walls, 0, 0, 0.11 * test_random_between(random, 0, 4), test_random_u64(random));
    grid_bitmap_fill_disc(&walls, test_random_between(random, 0, walls.width), walls.height / 2, walls.width / 8, true);

    grid_hex_search_set_walls(search, &walls);
    grid_hex_search_set_costs(search, by == BY_ARRAY ? costs : NULL);
    if (by == BY_CALLBACK) grid_hex_search_set_cost_callback(search, slope_cost, NULL);
    grid_hex_search_set_edge_costs(search, has_edges ? edge_costs : NULL);
    assert_ok(grid_hex_search_set_cost_floor(search, least));
    tabulate(by, least, has_edges);
}

static void paths_from_both_ends_are_the_cheapest_on_every_shape(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < 6 * SHAPES; round++) {
        int32_t most = round < SHAPES ? MAX_WIDTH : 50;
        open_map(round % SHAPES, test_random_between(&random, most / 3, most), test_random_between(&random, 1, most),
                 GRID_HEX_WRAP_NONE);
        for (int turn = 0; turn < 3; turn++) {
            shuffle_rules(turn ? BY_ARRAY : BY_STEP, false, &random);
            check_trips(&rules, &library, 10, &random);
        }
        close_map();
    }
}

static void every_search_is_right_with_wraps_callbacks_and_edge_costs(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < 15 * SHAPES; round++) {
        int32_t most = round % 11 ? 12 : 40;
        open_map(round % SHAPES, 2 * test_random_between(&random, 1, most), 2 * test_random_between(&random, 1, most),
                 (grid_hex_wrap)(round / SHAPES % (GRID_HEX_WRAP_HEXAGONAL + 1)));
        shuffle_rules((pricing)(round % PRICINGS), round % 2, &random);
        check_trips(&rules, &library, 8, &random);
        check_spread(&rules, &library, true, &random);
        check_spread(&rules, &library, false, &random);
        close_map();
    }
}

/* The longest of these paths costs more than the search from both ends can count. */
static void a_long_dear_path_is_exact(void **state)
{
    (void)state;
    enum { WIDTH = 5000, HEIGHT = 2, DEAR = 65535 };
    assert_ok(grid_hex_map_create_parallelogram(WIDTH, HEIGHT, NULL, &map));
    assert_ok(grid_hex_search_create(map, NULL, &search));
    for (int i = 0; i < WIDTH * HEIGHT; i++) costs[i] = DEAR;
    grid_hex_search_set_costs(search, costs);
    for (int32_t far = WIDTH - 1; far > 0; far -= 2000) {
        assert_int_equal(grid_hex_search_path(search, HEX(0, 0), HEX(far, 1), NULL, 0), far + 2);
        assert_int_equal(grid_hex_search_cost(search, HEX(far, 1)), (int64_t)DEAR * (far + 1));
    }
    close_map();
}

static void on_open_ground_a_path_keeps_within_a_hex_of_the_line(void **state)
{
    (void)state;
    static grid_hex line[2 * MAX_WIDTH];
    test_random random = {3};
    for (int round = 0; round < 10 * SHAPES; round++) {
        open_map(round % SHAPES, 24, 30, (grid_hex_wrap)(round / SHAPES % (GRID_HEX_WRAP_HEXAGONAL + 1)));
        for (int32_t i = 0; i < rules.count; i++) costs[i] = 3;
        if (round % PRICINGS == BY_ARRAY) grid_hex_search_set_costs(search, costs);
        if (round % PRICINGS == BY_CALLBACK) grid_hex_search_set_cost_callback(search, slope_cost, NULL);
        for (int trip = 0; trip < 20; trip++) {
            /* The first trips run along the rim, where the line leaves a map with staggered rows or columns. */
            grid_hex from = hexes[trip < 4 ? 0 : test_random_between(&random, 0, rules.count - 1)];
            grid_hex to = hexes[trip < 4 ? (trip % 2 ? 10 : 240) : test_random_between(&random, 0, rules.count - 1)];
            uint64_t length = grid_hex_search_path(search, from, to, listed, MAX_CELLS);
            assert_int_equal(length, grid_hex_map_distance(map, from, to) + 1);
            /* On a wrapped map there may be several shortest ways, so the path is unwrapped to see which it took. */
            for (size_t i = 1; i < length; i++) listed[i] = grid_hex_map_nearest(map, listed[i - 1], listed[i]);
            assert_int_equal(grid_hex_line(from, listed[length - 1], line, TEST_COUNT(line)), length);
            for (size_t i = 0; i < length; i++) assert_true(grid_hex_distance(listed[i], line[i]) <= 1);
        }
        close_map();
    }
}

static int32_t count_calls(void *calls_made, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)from, (void)to, (void)so_far;
    ++*(int *)calls_made;
    return 1;
}

static void closing_on_a_surrounded_unit_does_not_flood_the_map(void **state)
{
    (void)state;
    open_map(HEXAGON, MAX_WIDTH, 0, GRID_HEX_WRAP_NONE);
    FOR_HEXES (hex, 1) grid_hex_map_set_bit(map, &walls, hex, grid_hex_distance(hex, HEX(0, 0)) <= 1);
    int calls_made = 0;
    grid_hex_search_set_cost_callback(search, count_calls, &calls_made);
    assert_int_equal(grid_hex_search_approach(search, HEX(9, 0), HEX(0, 0), 1, GRID_HEX_UNLIMITED, listed, 8), 8);
    assert_hex(listed[7], HEX(2, 0));
    assert_int_equal(grid_hex_search_path(search, HEX(9, 0), HEX(0, 0), NULL, 0), 0);
    assert_in_range(calls_made, 7, 50);

    assert_int_equal(grid_hex_search_approach(search, HEX(9, 0), HEX(0, 0), -1, 9, NULL, 0), 0);
    assert_int_equal(grid_hex_search_approach(search, HEX(9, 0), HEX(0, 0), 1, -1, NULL, 0), 0);
    assert_int_equal(grid_hex_search_approach(search, HEX(9, 0), HEX(99, 0), 1, 9, NULL, 0), 0);
    assert_int_equal(grid_hex_search_approach(search, HEX(9, 0), HEX(0, 0), INT32_MAX, 0, NULL, 0), 1);
    assert_int_equal(grid_hex_search_steer(search, HEX(99, 0)), -1);
    close_map();
}

/* Entering (1, 0) costs 3, and any step onto (3, 0) waits until time 9. */
static int32_t wait_for_the_ferry(void *context, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)context, (void)from;
    if (grid_hex_equal(to, HEX(3, 0))) return so_far < 9 ? (int32_t)(9 - so_far) : 1;
    return grid_hex_equal(to, HEX(1, 0)) ? 3 : 1;
}

static void a_line_that_only_catches_up_by_waiting_is_not_taken(void **state)
{
    (void)state;
    open_map(HEXAGON, 12, 0, GRID_HEX_WRAP_NONE);
    grid_hex_search_set_cost_callback(search, wait_for_the_ferry, NULL);
    grid_hex_search_path(search, HEX(0, 0), HEX(3, 0), NULL, 0);
    assert_int_equal(grid_hex_search_cost(search, HEX(3, 0)), 9);
    assert_int_equal(grid_hex_search_cost(search, HEX(2, 0)), 3); /* around (1, 0), where the line would take 4 */
    close_map();
}

TEST_MAIN(cmocka_unit_test(paths_from_both_ends_are_the_cheapest_on_every_shape),
          cmocka_unit_test(every_search_is_right_with_wraps_callbacks_and_edge_costs),
          cmocka_unit_test(a_long_dear_path_is_exact),
          cmocka_unit_test(on_open_ground_a_path_keeps_within_a_hex_of_the_line),
          cmocka_unit_test(closing_on_a_surrounded_unit_does_not_flood_the_map),
          cmocka_unit_test(a_line_that_only_catches_up_by_waiting_is_not_taken))
