#include "maps.h"
#include "support/allocator.h"

enum { ROUNDS = 1400 };

typedef enum pricing { BY_STEP, BY_ARRAY, BY_CALLBACK } pricing;

typedef struct world {
    sample s;
    grid_hex_search *search;
    layer walls;
    pricing pricing;
    int32_t least, costs[MAX_HEXES];
} world;

/* Differs with the direction of travel. */
static int32_t slope_cost(void *context, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)so_far;
    const world *w = context;
    return w->costs[(3 * grid_hex_map_index(w->s.map, from) + grid_hex_map_index(w->s.map, to)) % w->s.count];
}

static void create_world(world *w, test_random *random, int round)
{
    static const int32_t spans[][2] = {{1, 1}, {-1, 9}, {0, 5000}, {0, INT32_MAX}, {INT32_MAX - 3, INT32_MAX}};
    const int32_t *span = spans[test_random_between(random, 0, 4)];
    w->s = any_sample(random, round);
    w->pricing = (pricing)(round % 3);
    w->least = test_random_chance(random, 50) ? 1 : test_random_between(random, 1, span[1]);
    for (int32_t i = 0; i < w->s.count; i++) w->costs[i] = test_random_between(random, span[0], span[1]);
    scatter(&w->walls, w->s.map, random, 0.15 * test_random_between(random, 0, 3));

    assert_ok(grid_hex_search_create(w->s.map, NULL, &w->search));
    assert_ok(grid_hex_search_set_cost_floor(w->search, w->least));
    grid_hex_search_set_walls(w->search, grid_bitmap_count(&w->walls.bits) ? &w->walls.bits : NULL);
    if (w->pricing != BY_STEP) grid_hex_search_set_costs(w->search, w->costs);
    if (w->pricing == BY_CALLBACK) grid_hex_search_set_cost_callback(w->search, slope_cost, w);
}

static void destroy_world(world *w)
{
    grid_hex_search_destroy(w->search);
    grid_hex_map_destroy(w->s.map);
}

static bool is_blocked(const world *w, int32_t index)
{
    return grid_hex_map_get_bit(w->s.map, &w->walls.bits, w->s.hexes[index]) ||
           (w->pricing == BY_ARRAY && w->costs[index] < 1);
}

/* 0 if the step is blocked. */
static int64_t price(world *w, int32_t from, int32_t to)
{
    int32_t cost = w->pricing == BY_STEP ? 1 : w->costs[to];
    if (w->pricing == BY_CALLBACK) cost = slope_cost(w, w->s.hexes[from], w->s.hexes[to], 0);
    if (cost < 1 || is_blocked(w, to)) return 0;
    return cost < w->least ? w->least : cost;
}

static int32_t cheapest_open(const int64_t *best, const bool *done, int32_t count)
{
    int32_t at = -1;
    for (int32_t i = 0; i < count; i++)
        if (!done[i] && best[i] >= 0 && (at < 0 || best[i] < best[at])) at = i;
    return at;
}

/* Dijkstra's algorithm with no queue. -1 marks what is not reached. */
static void dijkstra(world *w, const grid_hex *sources, size_t count, bool toward, int64_t best[MAX_HEXES])
{
    bool done[MAX_HEXES] = {false};
    for (int32_t i = 0; i < MAX_HEXES; i++) best[i] = occurrences(w->s.hexes[i], sources, count) ? 0 : -1;
    for (int32_t at; (at = cheapest_open(best, done, w->s.count)) >= 0;) {
        done[at] = true;
        for (int side = 0; side < 6; side++) {
            int32_t next = grid_hex_map_neighbor(w->s.map, at, side);
            if (next < 0 || is_blocked(w, next)) continue;
            int64_t step = toward ? price(w, next, at) : price(w, at, next);
            if (step > 0 && (best[next] < 0 || best[at] + step < best[next])) best[next] = best[at] + step;
        }
    }
}

/* Fails unless every step is to a neighbor and allowed. -1 for no path. */
static int64_t walk(world *w, const grid_hex *path, uint64_t length)
{
    int64_t total = 0;
    for (size_t i = 1; i < length; i++) {
        assert_int_equal(grid_hex_map_distance(w->s.map, path[i - 1], path[i]), 1);
        int64_t step = price(w, grid_hex_map_index(w->s.map, path[i - 1]), grid_hex_map_index(w->s.map, path[i]));
        assert_true(step > 0);
        total += step;
    }
    return length ? total : -1;
}

static grid_hex pick(const world *w, test_random *random)
{
    return w->s.hexes[test_random_between(random, 0, w->s.count - 1)];
}

static void a_star_costs_what_dijkstra_does(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        world w;
        create_world(&w, &random, round);
        grid_hex from = pick(&w, &random), path[MAX_HEXES];
        int64_t best[MAX_HEXES];
        dijkstra(&w, &from, 1, false, best);
        for (int32_t to = 0; to < w.s.count; to += 3) {
            uint64_t length = grid_hex_search_path(w.search, from, w.s.hexes[to], path, MAX_HEXES);
            assert_int_equal(grid_hex_search_cost(w.search, w.s.hexes[to]), best[to]);
            assert_int_equal(walk(&w, path, length), best[to]);
            if (length == 0) continue;
            assert_hex(path[0], from);
            assert_hex(path[length - 1], w.s.hexes[to]);
            int32_t other = test_random_between(&random, 0, w.s.count - 1);
            int64_t cost = grid_hex_search_cost(w.search, w.s.hexes[other]);
            assert_true(cost == -1 || cost == best[other]);
        }
        destroy_world(&w);
    }
}

static void check_field(world *w, const grid_hex *sources, size_t count, bool toward, test_random *random)
{
    int64_t best[MAX_HEXES];
    dijkstra(w, sources, count, toward, best);
    int64_t budget = best[test_random_between(random, 0, w->s.count - 1)];
    if (test_random_chance(random, 50)) budget = GRID_HEX_UNLIMITED;
    grid_hex list[MAX_HEXES], path[MAX_HEXES];
    uint64_t listed =
        (toward ? grid_hex_search_flow : grid_hex_search_range)(w->search, sources, count, budget, list, MAX_HEXES);
    for (size_t i = 1; i < listed; i++)
        assert_true(grid_hex_search_cost(w->search, list[i - 1]) <= grid_hex_search_cost(w->search, list[i]));
    layer marks;
    clear_layer(&marks, w->s.map);
    grid_hex_search_mark(w->search, &marks.bits);

    for (int32_t i = 0; i < w->s.count; i++) {
        grid_hex hex = w->s.hexes[i];
        int64_t expected = best[i] <= budget ? best[i] : -1;
        assert_int_equal(grid_hex_search_cost(w->search, hex), expected);
        assert_int_equal(occurrences(hex, list, listed), expected >= 0);
        assert_int_equal(grid_hex_map_get_bit(w->s.map, &marks.bits, hex), expected >= 0);
        uint64_t length = grid_hex_search_route(w->search, hex, path, MAX_HEXES);
        assert_int_equal(walk(w, path, length), expected);
        int direction = grid_hex_search_direction(w->search, hex);
        assert_int_equal(direction >= 0, expected > 0);
        if (length < 2) continue;
        assert_hex(path[toward ? 0 : length - 1], hex);
        assert_hex(path[toward ? 1 : length - 2], grid_hex_map_normalize(w->s.map, grid_hex_neighbor(hex, direction)));
    }
}

static void ranges_and_flows_from_many_sources_equal_dijkstra(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < ROUNDS / 2; round++) {
        world w;
        create_world(&w, &random, round);
        grid_hex sources[MAX_HEXES];
        size_t count = (size_t)test_random_between(&random, 0, round % 4 ? 3 : MAX_HEXES);
        for (size_t i = 0; i < count; i++) sources[i] = pick(&w, &random);
        check_field(&w, sources, count, true, &random);
        check_field(&w, sources, count, false, &random);
        destroy_world(&w);
    }
}

/* An open hexagon of radius 6. The map is freed at once, as the workspace has a copy. */
static grid_hex_search *open_field(void)
{
    grid_hex_map *map;
    grid_hex_search *search;
    assert_ok(grid_hex_map_create_hexagon(6, NULL, &map));
    assert_ok(grid_hex_search_create(map, NULL, &search));
    grid_hex_map_destroy(map);
    return search;
}

static void two_moves_reach_nineteen_hexes(void **state)
{
    (void)state;
    grid_hex_search *search = open_field();
    assert_int_equal(grid_hex_search_set_cost_floor(search, 0), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_hex_search_range(search, &HEX(0, 0), 1, 2, NULL, 0), 19);
    grid_hex_search_destroy(search);
}

static int32_t uphill_to_the_east(void *context, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)context, (void)so_far;
    return to.q > from.q ? 3 : 1;
}

static int32_t tiring(void *context, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)context, (void)from, (void)to;
    return (int32_t)so_far + 1;
}

static void a_callback_knows_the_direction_and_the_cost_so_far(void **state)
{
    (void)state;
    grid_hex_search *search = open_field();
    grid_hex a = {0, 0}, b = {1, 0};
    grid_hex_search_set_cost_callback(search, uphill_to_the_east, NULL);
    grid_hex_search_path(search, a, b, NULL, 0);
    assert_int_equal(grid_hex_search_cost(search, b), 3);
    grid_hex_search_path(search, b, a, NULL, 0);
    assert_int_equal(grid_hex_search_cost(search, a), 1);
    grid_hex_search_set_cost_callback(search, tiring, NULL);
    grid_hex_search_path(search, a, HEX(4, 0), NULL, 0);
    assert_int_equal(grid_hex_search_cost(search, HEX(4, 0)), 1 + 2 + 4 + 8);
    grid_hex_search_destroy(search);
}

static void a_short_buffer_gets_the_start_and_off_the_map_is_no_path(void **state)
{
    (void)state;
    grid_hex_search *search = open_field();
    grid_hex path[3] = {[2] = {9, 9}};
    assert_int_equal(grid_hex_search_path(search, HEX(0, 0), HEX(5, 0), path, 2), 6);
    assert_hex(path[1], HEX(1, 0));
    assert_hex(path[2], HEX(9, 9));
    assert_int_equal(grid_hex_search_path(search, HEX(0, 0), HEX(7, 0), path, 2), 0);
    assert_int_equal(grid_hex_search_cost(search, HEX(5, 0)), -1);
    assert_int_equal(grid_hex_search_path(search, HEX(INT32_MAX, INT32_MIN), HEX(0, 0), path, 2), 0);
    assert_int_equal(grid_hex_search_range(search, (grid_hex[]){{7, 0}, {0, 0}}, 2, 1, NULL, 0), 7);
    grid_hex_search_destroy(search);
}

static void ties_do_not_depend_on_earlier_searches(void **state)
{
    (void)state;
    test_random random = {3};
    for (int round = 0; round < 100; round++) {
        world w;
        create_world(&w, &random, round);
        grid_hex from = pick(&w, &random), to = pick(&w, &random), first[MAX_HEXES], again[MAX_HEXES];
        uint64_t length = grid_hex_search_path(w.search, from, to, first, MAX_HEXES);
        grid_hex_search_flow(w.search, &to, 1, GRID_HEX_UNLIMITED, NULL, 0);
        grid_hex_search_path(w.search, to, pick(&w, &random), NULL, 0);
        assert_int_equal(grid_hex_search_path(w.search, from, to, again, MAX_HEXES), length);
        for (size_t i = 0; i < length; i++) assert_hex(again[i], first[i]);
        destroy_world(&w);
    }
}

static void a_turn_allocates_nothing_and_its_paths_survive_sight_and_outlines(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_hex_map *map;
    grid_hex_search *search;
    assert_ok(grid_hex_map_create_hexagon(6, &allocator, &map));
    assert_ok(grid_hex_search_create(map, &allocator, &search));
    uint64_t requests = heap.requests;
    layer seen;
    clear_layer(&seen, map);
    grid_hex unit = {0, 0}, path[4];
    assert_int_equal(grid_hex_search_flow(search, &unit, 1, GRID_HEX_UNLIMITED, NULL, 0), 127);
    assert_int_equal(grid_hex_search_path(search, unit, HEX(-6, 0), NULL, 0), 7);
    assert_int_equal(grid_hex_search_range(search, &unit, 1, 3, NULL, 0), 37);
    assert_int_equal(grid_hex_field_of_view(map, NULL, unit, 2, &seen.bits), 19);
    assert_int_equal(grid_hex_search_outline(search, &seen.bits, NULL, 0), 30);
    assert_int_equal(grid_hex_search_route(search, HEX(3, 0), path, 4), 4);
    for (int32_t i = 0; i < 4; i++) assert_hex(path[i], HEX(i, 0));
    assert_int_equal(heap.requests, requests);
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
    assert_no_leak(&heap);
}

static void too_large_a_map_is_refused(void **state)
{
    (void)state;
    grid_hex_map *map;
    grid_hex_search *search;
    assert_ok(grid_hex_map_create_triangle(1 << 15, NULL, &map));
    assert_int_equal(grid_hex_search_create(map, NULL, &search), GRID_ERR_LIMIT);
    grid_hex_map_destroy(map);
}

TEST_MAIN(cmocka_unit_test(a_star_costs_what_dijkstra_does),
          cmocka_unit_test(ranges_and_flows_from_many_sources_equal_dijkstra),
          cmocka_unit_test(two_moves_reach_nineteen_hexes),
          cmocka_unit_test(a_callback_knows_the_direction_and_the_cost_so_far),
          cmocka_unit_test(a_short_buffer_gets_the_start_and_off_the_map_is_no_path),
          cmocka_unit_test(ties_do_not_depend_on_earlier_searches),
          cmocka_unit_test(a_turn_allocates_nothing_and_its_paths_survive_sight_and_outlines),
          cmocka_unit_test(too_large_a_map_is_refused))
