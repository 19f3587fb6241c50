#include "checks.h"

static int64_t best[MAX_CELLS]; /* -1 if not reached */
static int32_t listed[MAX_CELLS];

int32_t any_cost(test_random *random, int span)
{
    static const int32_t spans[COST_SPANS][2] = {{1, 1}, {1, 3}, {-1, 9}, {0, 700}, {60000, 65535}, {0, INT32_MAX}};
    return test_random_between(random, spans[span][0], spans[span][1]);
}

static int32_t any_cell(const graph *map, test_random *random)
{
    return test_random_between(random, 0, map->count - 1);
}

/* Bellman and Ford's algorithm, from the costs that `best` starts with. It revisits a cell whenever its cost falls. */
static void relax_all(const graph *map, bool toward)
{
    static int32_t ring[MAX_CELLS];
    static bool waiting[MAX_CELLS];
    size_t head = 0, tail = 0;
    for (int32_t i = 0; i < map->count; i++) {
        waiting[i] = best[i] >= 0;
        if (waiting[i]) ring[tail++] = i;
    }
    while (head < tail) {
        int32_t at = ring[head++ % MAX_CELLS];
        waiting[at] = false;
        for (int side = 0; side < map->sides; side++) {
            int32_t next = map->neighbors[at][side];
            if (next < 0 || map->blocked[next]) continue;
            int64_t price = toward ? map->prices[next][(side + map->sides / 2) % map->sides] : map->prices[at][side];
            if (price == 0 || (best[next] >= 0 && best[next] <= best[at] + price)) continue;
            best[next] = best[at] + price;
            if (!waiting[next]) ring[tail++ % MAX_CELLS] = next;
            waiting[next] = true;
        }
    }
}

static void forget_best(const graph *map)
{
    for (int32_t i = 0; i < map->count; i++) best[i] = -1;
}

/* The cheapest step between two cells, which on a tiny wrapped map may share several sides. Fails if there is none. */
static int64_t step_price(const graph *map, int32_t from, int32_t to)
{
    int64_t least = INT64_MAX;
    for (int side = 0; side < map->sides; side++)
        if (map->neighbors[from][side] == to && map->prices[from][side] > 0 && map->prices[from][side] < least)
            least = map->prices[from][side];
    assert_true(least < INT64_MAX);
    return least;
}

static int64_t walk(const graph *map, uint64_t length)
{
    int64_t total = 0;
    for (size_t i = 1; i < length; i++) total += step_price(map, listed[i - 1], listed[i]);
    return total;
}

/* The listed path must be a cheapest one, and each of its cells must be reached at its least cost. */
static void check_listed_path(const graph *map, const calls *library, int32_t from, uint64_t length)
{
    assert_true(length > 0);
    assert_int_equal(listed[0], from);
    int32_t end = listed[length - 1];
    assert_int_equal(walk(map, length), best[end]);
    for (size_t i = 0; i < length; i++) assert_int_equal(library->cost(listed[i]), best[listed[i]]);
    assert_int_equal(library->source(end), 0);
    int32_t middle = listed[length / 2];
    assert_int_equal(walk(map, library->route(middle, listed)), best[middle]);
}

static void check_approach(const graph *map, const calls *library, int32_t from, test_random *random)
{
    int32_t target = any_cell(map, random), within = test_random_between(random, -2, 6);
    if (within < 0) within = 0;
    int64_t budget = best[any_cell(map, random)], nearest = INT64_MAX, cheapest = 0;
    if (budget < 0 || test_random_chance(random, 50)) budget = INT64_MAX;
    for (int32_t i = 0; i < map->count; i++) {
        if (best[i] < 0 || best[i] > budget) continue;
        int64_t distance = library->distance(i, target);
        if (distance < within) distance = within;
        if (distance < nearest || (distance == nearest && best[i] < cheapest)) nearest = distance, cheapest = best[i];
    }
    uint64_t length = library->approach(from, target, within, budget, listed);
    assert_true(length > 0);
    assert_true(library->distance(listed[length - 1], target) <= nearest);
    assert_int_equal(best[listed[length - 1]], cheapest);
    check_listed_path(map, library, from, length);
}

void check_trips(const graph *map, const calls *library, int trips, test_random *random)
{
    int32_t from = any_cell(map, random);
    forget_best(map);
    best[from] = 0;
    relax_all(map, false);
    for (int trip = 0; trip < trips; trip++) {
        int32_t to = any_cell(map, random), other = any_cell(map, random);
        uint64_t length = library->path(from, to, listed);
        assert_int_equal(library->cost(to), best[to]);
        assert_true(library->cost(other) == -1 || library->cost(other) == best[other]);
        assert_int_equal(length > 0, best[to] >= 0);
        if (length > 0) {
            assert_int_equal(listed[length - 1], to);
            check_listed_path(map, library, from, length);
        }
        if (trip % 2) check_approach(map, library, from, random);
    }
}

/* With nothing changed since the flow, a unit steers as the flow goes, and from outside it by the cheapest way in. */
static void check_steering(const graph *map, const calls *library, int32_t cell)
{
    int steered = library->steer(cell);
    if (best[cell] >= 0) {
        assert_int_equal(steered, library->direction(cell));
        return;
    }
    int64_t least = INT64_MAX, chosen = INT64_MAX;
    for (int side = 0; side < map->sides; side++) {
        int32_t next = map->neighbors[cell][side];
        if (next < 0 || best[next] < 0 || map->prices[cell][side] == 0) continue;
        if (best[next] + map->prices[cell][side] < least) least = best[next] + map->prices[cell][side];
        if (side == steered) chosen = best[next] + map->prices[cell][side];
    }
    assert_int_equal(steered >= 0, least < INT64_MAX);
    assert_int_equal(chosen, least);
}

void check_spread(const graph *map, const calls *library, bool toward, test_random *random)
{
    int32_t sources[MAX_SOURCES];
    int64_t start_costs[MAX_SOURCES];
    size_t count = (size_t)test_random_between(random, 1, test_random_chance(random, 50) ? 3 : MAX_SOURCES);
    int span = test_random_between(random, 0, COST_SPANS - 1);
    forget_best(map);
    for (size_t i = 0; i < count; i++) {
        sources[i] = any_cell(map, random);
        start_costs[i] = any_cost(random, span);
        if (start_costs[i] >= 0 && (best[sources[i]] < 0 || start_costs[i] < best[sources[i]]))
            best[sources[i]] = start_costs[i];
    }
    relax_all(map, toward);
    int64_t budget = best[any_cell(map, random)];
    if (budget < 0 || test_random_chance(random, 50)) budget = INT64_MAX;
    uint64_t reached = 0;
    for (int32_t i = 0; i < map->count; i++) {
        if (best[i] > budget) best[i] = -1;
        reached += best[i] >= 0;
    }

    assert_int_equal(library->spread(sources, start_costs, count, toward, budget, listed), reached);
    for (size_t i = 0; i < reached; i++) assert_true(best[listed[i]] >= (i > 0 ? best[listed[i - 1]] : 0));
    for (int32_t i = 0; i < map->count; i++) assert_int_equal(library->cost(i), best[i]);
    for (int sample = 0; sample < 60; sample++) {
        int32_t cell = any_cell(map, random), source = library->source(cell);
        if (toward) check_steering(map, library, cell);
        uint64_t length = library->route(cell, listed);
        assert_int_equal(length > 0, best[cell] >= 0);
        assert_int_equal(source >= 0, best[cell] >= 0);
        if (source < 0) continue;
        assert_int_equal(listed[toward ? 0 : length - 1], cell);
        assert_int_equal(listed[toward ? length - 1 : 0], sources[source]);
        assert_int_equal(start_costs[source] + walk(map, length), best[cell]);
    }
}
