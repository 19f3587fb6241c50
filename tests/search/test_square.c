/* Searches on square maps that are large enough for batches, for several words to a row, and for long jumps. */
#include "checks.h"
#include "support/guard.h"

#include <grid/square.h>

typedef enum pricing { BY_STEP, BY_ARRAY, BY_CALLBACK, PRICINGS } pricing;

enum { MOVES = GRID_SQUARE_DIAGONAL_ANY + 1 };

/* A diagonal step's cost at and around each end of the range where jump points serve. */
static const int32_t step_costs[][2] = {{1, 1}, {2, 3}, {70, 99}, {1, 2}, {2, 5}, {3, 2}, {5, 5}, {100000, 199999}};
static const grid_square offsets[8] = {{1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}};

static grid_square_search *search;
static grid_square_moves moves;
static int32_t width, height, costs[MAX_CELLS];
static graph rules;
static grid_square listed[MAX_CELLS];
static grid_bitmap walls;

static grid_square at(int32_t index)
{
    return (grid_square){index % width, index / width};
}

/* -1 off the map. */
static int32_t index_of(int32_t x, int32_t y)
{
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}

static uint64_t to_indices(uint64_t count, int32_t *out)
{
    for (size_t i = 0; i < count; i++) out[i] = index_of(listed[i].x, listed[i].y);
    return count;
}

static int64_t distance(int32_t a, int32_t b)
{
    return grid_square_distance(at(a), at(b), moves);
}

static uint64_t path(int32_t from, int32_t to, int32_t *out)
{
    return to_indices(grid_square_search_path(search, at(from), at(to), listed, MAX_CELLS), out);
}

static uint64_t approach(int32_t from, int32_t target, int32_t within, int64_t budget, int32_t *out)
{
    return to_indices(grid_square_search_approach(search, at(from), at(target), within, budget, listed, MAX_CELLS),
                      out);
}

static uint64_t spread(const int32_t *sources, const int64_t *start_costs, size_t count, bool toward, int64_t budget,
                       int32_t *out)
{
    grid_square named[MAX_SOURCES];
    for (size_t i = 0; i < count; i++) named[i] = at(sources[i]);
    return to_indices(grid_square_search_spread(search, named, start_costs, count, toward, budget, listed, MAX_CELLS),
                      out);
}

static uint64_t route(int32_t cell, int32_t *out)
{
    return to_indices(grid_square_search_route(search, at(cell), listed, MAX_CELLS), out);
}

static int64_t cost(int32_t cell)
{
    return grid_square_search_cost(search, at(cell));
}

static int direction(int32_t cell)
{
    return grid_square_search_direction(search, at(cell));
}

static int steer(int32_t cell)
{
    return grid_square_search_steer(search, at(cell));
}

static int32_t source(int32_t cell)
{
    return grid_square_search_source(search, at(cell));
}

static const calls library = {distance, path, approach, spread, route, cost, direction, steer, source};

/* The walls may be larger or smaller than the map, and have junk in their padding. */
static void open_map(int32_t map_width, int32_t map_height, int map_moves, test_random *random)
{
    width = map_width, height = map_height, moves = (grid_square_moves)map_moves;
    assert_ok(grid_square_search_create(width, height, moves, NULL, &search));
    int32_t extra = test_random_chance(random, 80) ? 0 : test_random_between(random, -9, 9);
    walls = test_bitmap_create(width + extra > 0 ? width + extra : 1, height + extra > 0 ? height + extra : 1,
                               (size_t)test_random_between(random, 0, 1), TEST_GUARD_AFTER, random);
    grid_bitmap_fill(&walls, false);
    grid_square_search_set_walls(search, &walls);
    rules.count = width * height;
    rules.sides = 8;
}

static void close_map(void)
{
    grid_square_search_destroy(search);
    test_bitmap_destroy(&walls);
}

/* Differs with the direction of travel. */
static int32_t slope_cost(void *context, grid_square from, grid_square to, int64_t so_far)
{
    (void)context, (void)so_far;
    return costs[(3 * index_of(from.x, from.y) + index_of(to.x, to.y)) % rules.count];
}

static bool moves_allow(grid_square from, grid_square to)
{
    if (from.x == to.x || from.y == to.y) return true;
    int open_beside = !rules.blocked[index_of(from.x, to.y)] + !rules.blocked[index_of(to.x, from.y)];
    const int needed[MOVES] = {3, 2, 1, 0};
    return open_beside >= needed[moves];
}

static void tabulate(pricing by, int32_t least, const int32_t multipliers[2])
{
    for (int32_t i = 0; i < rules.count; i++)
        rules.blocked[i] = grid_bitmap_get(&walls, at(i).x, at(i).y) || (by == BY_ARRAY && costs[i] < 1);
    for (int32_t i = 0; i < rules.count; i++) {
        grid_square from = at(i);
        for (int side = 0; side < 8; side++) {
            grid_square to = {from.x + offsets[side].x, from.y + offsets[side].y};
            int32_t next = rules.neighbors[i][side] = index_of(to.x, to.y);
            rules.prices[i][side] = 0;
            if (next < 0 || rules.blocked[next] || !moves_allow(from, to)) continue;
            int64_t entry = by == BY_STEP ? 1 : costs[next];
            if (by == BY_CALLBACK) entry = slope_cost(NULL, from, to, 0);
            if (entry >= 1) rules.prices[i][side] = (entry < least ? least : entry) * multipliers[side % 2];
        }
    }
}

/* Noise from none to dense, and long bars and blocks. */
static void shuffle_walls(test_random *random)
{
    static const double densities[] = {0, 0.003, 0.05, 0.2, 0.35, 0.5};
    grid_bitmap_randomize(&walls, 0, 0, densities[test_random_between(random, 0, 5)], test_random_u64(random));
    for (int blocks = test_random_between(random, 0, 6); blocks > 0; blocks--) {
        int32_t x = test_random_between(random, 0, width), y = test_random_between(random, 0, height);
        int32_t thickness = test_random_between(random, 1, 3);
        grid_bitmap_fill_rect(&walls, x, y, blocks % 2 ? width / 2 : thickness, blocks % 2 ? thickness : height / 2,
                              true);
    }
}

static void shuffle_rules(pricing by, const int32_t multipliers[2], test_random *random)
{
    int span = test_random_between(random, 0, COST_SPANS - 1);
    int32_t least = test_random_chance(random, 70) ? 1 : test_random_between(random, 2, 5);
    for (int32_t i = 0; by != BY_STEP && i < rules.count; i++) costs[i] = any_cost(random, span);
    shuffle_walls(random);
    grid_square_search_set_costs(search, by == BY_ARRAY ? costs : NULL);
    if (by == BY_CALLBACK) grid_square_search_set_cost_callback(search, slope_cost, NULL);
    assert_ok(grid_square_search_set_cost_floor(search, least));
    assert_ok(grid_square_search_set_step_costs(search, multipliers[0], multipliers[1]));
    tabulate(by, least, multipliers);
}

/* One workspace serves each set of walls in turn, so anything kept from an earlier search would show. */
static void jump_points_give_the_cheapest_paths_under_every_rule(void **state)
{
    (void)state;
    static const grid_square sizes[] = {{1, 9},   {7, 6},   {12, 12}, {20, 17}, {64, 20},
                                        {21, 65}, {75, 70}, {400, 5}, {4, 400}};
    test_random random = {1};
    for (size_t round = 0; round < MOVES * TEST_COUNT(sizes); round++) {
        open_map(sizes[round / MOVES].x, sizes[round / MOVES].y, (int)(round % MOVES), &random);
        for (size_t turn = 0; turn < TEST_COUNT(step_costs) * (rules.count < 500 ? 4 : 1); turn++) {
            shuffle_rules(BY_STEP, step_costs[turn % TEST_COUNT(step_costs)], &random);
            check_trips(&rules, &library, 8, &random);
        }
        close_map();
    }
}

static void every_search_is_right_with_arrays_and_callbacks(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < 10 * MOVES * PRICINGS; round++) {
        int32_t most = round % 13 ? 24 : 100;
        open_map(test_random_between(&random, 1, most), test_random_between(&random, 1, most), round % MOVES, &random);
        shuffle_rules((pricing)(round % PRICINGS), step_costs[test_random_between(&random, 0, 6)], &random);
        check_trips(&rules, &library, 6, &random);
        check_spread(&rules, &library, true, &random);
        check_spread(&rules, &library, false, &random);
        close_map();
    }
}

static bool is_beside_line(grid_square square, grid_square from, grid_square to)
{
    grid_square_line_iterator line = grid_square_line_start(from, to);
    for (grid_square on_line; grid_square_line_next(&line, &on_line);)
        if (abs(on_line.x - square.x) <= 1 && abs(on_line.y - square.y) <= 1) return true;
    return false;
}

static void on_open_ground_a_path_keeps_within_a_cell_of_the_line(void **state)
{
    (void)state;
    test_random random = {3};
    for (int round = 0; round < 5 * MOVES * PRICINGS; round++) {
        open_map(30, 24, round % MOVES, &random);
        for (int32_t i = 0; i < rules.count; i++) costs[i] = 3;
        if (round % PRICINGS == BY_ARRAY) grid_square_search_set_costs(search, costs);
        if (round % PRICINGS == BY_CALLBACK) grid_square_search_set_cost_callback(search, slope_cost, NULL);
        assert_ok(grid_square_search_set_step_costs(search, step_costs[round % 5][0], step_costs[round % 5][1]));
        for (int trip = 0; trip < 12; trip++) {
            grid_square from = at(test_random_between(&random, 0, rules.count - 1));
            grid_square to = at(test_random_between(&random, 0, rules.count - 1));
            uint64_t length = trip % 2 ? grid_square_search_path(search, from, to, listed, MAX_CELLS)
                                       : grid_square_search_approach(search, from, to, 2, 9999, listed, MAX_CELLS);
            assert_true(length > 0);
            for (size_t i = 0; i < length; i++) assert_true(is_beside_line(listed[i], from, listed[length - 1]));
        }
        close_map();
    }
}

TEST_MAIN(cmocka_unit_test(jump_points_give_the_cheapest_paths_under_every_rule),
          cmocka_unit_test(every_search_is_right_with_arrays_and_callbacks),
          cmocka_unit_test(on_open_ground_a_path_keeps_within_a_cell_of_the_line))
