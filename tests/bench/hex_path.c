/* A* beside the textbook one: a binary heap, arrays over the map, and a table of neighbor offsets. */
#include "bench/heap.h"
#include "bench/timing.h"
#include "support/random.h"

#include <grid/hex_search.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 512, HEXES = SIZE * SIZE, TRIPS = 16, ROUNDS = 5 };

static int32_t costs[HEXES], cost_so_far[HEXES], came_from[HEXES];
static bench_heap_item heap_items[3 * HEXES];
static grid_hex starts[TRIPS], goals[TRIPS], path[HEXES];

static int32_t heuristic(int32_t index, grid_hex goal)
{
    int32_t r = index / SIZE, dq = index % SIZE - r / 2 - goal.q, dr = r - goal.r;
    return (abs(dq) + abs(dr) + abs(dq + dr)) / 2;
}

static int32_t index_of(grid_hex hex)
{
    return hex.r * SIZE + hex.q + hex.r / 2;
}

static void visit_neighbors(bench_heap *heap, int32_t index, grid_hex goal)
{
    static const int32_t offsets[2][6][2] = {{{1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}},
                                             {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {0, 1}, {1, 1}}};
    for (int side = 0; side < 6; side++) {
        const int32_t *offset = offsets[index / SIZE & 1][side];
        int32_t col = index % SIZE + offset[0], row = index / SIZE + offset[1], next = row * SIZE + col;
        if (col < 0 || row < 0 || col >= SIZE || row >= SIZE || costs[next] == GRID_HEX_BLOCKED) continue;
        int32_t cost = cost_so_far[index] + costs[next];
        if (cost_so_far[next] >= 0 && cost >= cost_so_far[next]) continue;
        cost_so_far[next] = cost;
        came_from[next] = index;
        bench_heap_push(heap, (bench_heap_item){cost + heuristic(next, goal), next});
    }
}

/* Returns the cost, or -1. */
static int32_t textbook_path(grid_hex start, grid_hex goal)
{
    memset(cost_so_far, -1, sizeof cost_so_far);
    cost_so_far[index_of(start)] = 0;
    bench_heap heap = {heap_items, 0};
    bench_heap_push(&heap, (bench_heap_item){0, index_of(start)});
    while (heap.size > 0) {
        bench_heap_item top = bench_heap_pop(&heap);
        if (top.index == index_of(goal)) {
            for (int32_t at = top.index; at != index_of(start); at = came_from[at]) bench_keep((uint64_t)at);
            return cost_so_far[top.index];
        }
        if (top.priority <= cost_so_far[top.index] + heuristic(top.index, goal))
            visit_neighbors(&heap, top.index, goal);
    }
    return -1;
}

static void run_textbook(void *context, uint64_t repeats)
{
    (void)context;
    for (uint64_t i = 0; i < repeats * TRIPS; i++)
        bench_keep((uint64_t)textbook_path(starts[i % TRIPS], goals[i % TRIPS]));
}

static void run_library(void *search, uint64_t repeats)
{
    for (uint64_t i = 0; i < repeats * TRIPS; i++)
        bench_keep(grid_hex_search_path(search, starts[i % TRIPS], goals[i % TRIPS], path, HEXES));
}

static grid_hex pick_open_hex(const grid_hex_map *map, test_random *random)
{
    int32_t index = test_random_between(random, 0, HEXES - 1);
    costs[index] = 1;
    return grid_hex_map_hex(map, index);
}

/* False if the two disagree on a cost. */
static bool measure(const grid_hex_map *map, grid_hex_search *search, int32_t greatest_cost, int wall_percent)
{
    test_random random = {1};
    for (int32_t i = 0; i < HEXES; i++)
        costs[i] = test_random_chance(&random, wall_percent) ? GRID_HEX_BLOCKED
                                                             : test_random_between(&random, 1, greatest_cost);
    for (int i = 0; i < TRIPS; i++) {
        starts[i] = pick_open_hex(map, &random);
        goals[i] = pick_open_hex(map, &random);
        grid_hex_search_path(search, starts[i], goals[i], NULL, 0);
        if (grid_hex_search_cost(search, goals[i]) != textbook_path(starts[i], goals[i])) return false;
    }
    bench_entry entries[] = {{.run = run_library, .context = search}, {.run = run_textbook}};
    bench_race(entries, 2, ROUNDS);
    printf("1 to %-4d %4d%% %10.3f %10.3f %7.1f\n", (int)greatest_cost, wall_percent, entries[0].seconds * 1e3 / TRIPS,
           entries[1].seconds * 1e3 / TRIPS, entries[1].seconds / entries[0].seconds);
    return true;
}

int main(void)
{
    grid_hex_map *map = NULL;
    grid_hex_search *search = NULL;
    bool ok = grid_hex_map_create_rectangle(SIZE, SIZE, GRID_HEX_ODD_R, NULL, &map) == GRID_OK &&
              grid_hex_search_create(map, NULL, &search) == GRID_OK;
    if (ok) {
        grid_hex_search_set_costs(search, costs);
        printf("A* between random hexes of a %dx%d map, in milliseconds a path.\n\n", SIZE, SIZE);
        printf("%-9s %5s %10s %10s %7s\n", "costs", "walls", "libgrid", "heap", "ratio");
        ok = measure(map, search, 1, 0) && measure(map, search, 1, 30) && measure(map, search, 5, 20) &&
             measure(map, search, 9, 0) && measure(map, search, 100, 10);
    }
    if (!ok) fprintf(stderr, "out of memory, or the two searches disagree\n");
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
