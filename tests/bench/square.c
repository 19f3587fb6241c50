/* Paths and sight on squares, beside the textbook: A* on a binary heap, and shadowcasting a cell at a time. */
#include "bench/heap.h"
#include "bench/timing.h"
#include "support/random.h"

#include <grid/grid.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 512, CELLS = SIZE * SIZE, TRIPS = 16, ROUNDS = 5, STRAIGHT = 70, DIAGONAL = 99, ROOM = 16 };

typedef enum terrain { CAVES, ROOMS, SCATTER, HILLS, TERRAINS } terrain;
static const char *const terrain_names[TERRAINS] = {"caves", "rooms", "20% walls", "costs 1 to 9"};

static uint64_t words[2][GRID_BITMAP_WORDS(SIZE, SIZE)];
static grid_bitmap walls, seen;
static int32_t costs[CELLS], cost_so_far[CELLS], came_from[CELLS], radius;
static bench_heap_item heap_items[4 * CELLS];
static grid_square starts[TRIPS], goals[TRIPS], path[CELLS];

static int32_t heuristic(int32_t index, grid_square goal)
{
    int32_t x = abs(index % SIZE - goal.x), y = abs(index / SIZE - goal.y);
    return x > y ? STRAIGHT * (x - y) + DIAGONAL * y : STRAIGHT * (y - x) + DIAGONAL * x;
}

static void visit_neighbors(bench_heap *heap, int32_t index, grid_square goal)
{
    grid_square from = {index % SIZE, index / SIZE};
    for (int side = 0; side < 8; side++) {
        grid_square to = grid_square_neighbor(from, side);
        int32_t next = to.y * SIZE + to.x;
        if (to.x < 0 || to.y < 0 || to.x >= SIZE || to.y >= SIZE || !costs[next]) continue;
        if (side % 2 && (!costs[from.y * SIZE + to.x] || !costs[to.y * SIZE + from.x])) continue;
        int32_t cost = cost_so_far[index] + costs[next] * (side % 2 ? DIAGONAL : STRAIGHT);
        if (cost_so_far[next] >= 0 && cost >= cost_so_far[next]) continue;
        cost_so_far[next] = cost;
        came_from[next] = index;
        bench_heap_push(heap, (bench_heap_item){cost + heuristic(next, goal), next});
    }
}

/* Returns the cost, or -1. */
static int32_t textbook_path(grid_square start, grid_square goal)
{
    int32_t first = start.y * SIZE + start.x, last = goal.y * SIZE + goal.x;
    memset(cost_so_far, -1, sizeof cost_so_far);
    cost_so_far[first] = 0;
    bench_heap heap = {heap_items, 0};
    bench_heap_push(&heap, (bench_heap_item){0, first});
    while (heap.size > 0) {
        bench_heap_item top = bench_heap_pop(&heap);
        if (top.index == last) {
            for (int32_t at = last; at != first; at = came_from[at]) bench_keep((uint64_t)at);
            return cost_so_far[last];
        }
        if (top.priority <= cost_so_far[top.index] + heuristic(top.index, goal))
            visit_neighbors(&heap, top.index, goal);
    }
    return -1;
}

typedef struct slope {
    int32_t rise, run;
} slope;

/* Scans a row of a quadrant between two slopes, and the rows behind it. `ahead` is the quadrant's direction. */
static void textbook_scan(grid_square eye, grid_square ahead, int32_t depth, slope low, slope high)
{
    int32_t first = (2 * depth * (low.rise + low.run) + low.run) / (2 * low.run) - depth;
    int32_t last = (2 * depth * (high.rise + high.run) + high.run - 1) / (2 * high.run) - depth;
    bool in_gap = false;
    for (int32_t k = first; k <= last && depth <= radius; k++) {
        int32_t x = eye.x + depth * ahead.x + k * ahead.y, y = eye.y + depth * ahead.y + k * ahead.x;
        bool is_wall = grid_bitmap_get(&walls, x, y);
        if (k * k + depth * depth <= radius * radius &&
            (is_wall || (k * low.run >= depth * low.rise && k * high.run <= depth * high.rise)))
            grid_bitmap_set(&seen, x, y, true);
        if (is_wall && in_gap) textbook_scan(eye, ahead, depth + 1, low, (slope){2 * k - 1, 2 * depth});
        if (is_wall) low = (slope){2 * k + 1, 2 * depth};
        in_gap = !is_wall;
    }
    if (in_gap) textbook_scan(eye, ahead, depth + 1, low, high);
}

static void run_textbook_paths(void *context, uint64_t repeats)
{
    (void)context;
    for (uint64_t i = 0; i < repeats * TRIPS; i++)
        bench_keep((uint64_t)textbook_path(starts[i % TRIPS], goals[i % TRIPS]));
}

static void run_paths(void *search, uint64_t repeats)
{
    for (uint64_t i = 0; i < repeats * TRIPS; i++)
        bench_keep(grid_square_search_path(search, starts[i % TRIPS], goals[i % TRIPS], path, CELLS));
}

static void run_textbook_views(void *context, uint64_t repeats)
{
    (void)context;
    for (uint64_t i = 0; i < repeats * TRIPS; i++) {
        grid_square eye = starts[i % TRIPS];
        grid_bitmap_set(&seen, eye.x, eye.y, true);
        for (int side = 0; side < 8; side += 2)
            textbook_scan(eye, grid_square_neighbor(grid_square_make(0, 0), side), 1, (slope){-1, 1}, (slope){1, 1});
    }
}

static void run_views(void *context, uint64_t repeats)
{
    (void)context;
    for (uint64_t i = 0; i < repeats * TRIPS; i++)
        bench_keep(grid_square_field_of_view(&walls, starts[i % TRIPS], radius, &seen));
}

static bool grow_caves(void)
{
    grid_rule *rule = NULL;
    grid_status status = grid_rule_parse("B5678/S45678", NULL, &rule, NULL);
    for (int i = 0; i < 4 && status == GRID_OK; i++)
        status = grid_rule_step(rule, GRID_EDGES_TORUS, i % 2 ? &seen : &walls, i % 2 ? &walls : &seen);
    grid_rule_destroy(rule);
    return status == GRID_OK;
}

/* Each room has a door in its north wall and one in its west wall. */
static void build_rooms(test_random *random)
{
    for (int32_t y = 0; y < SIZE; y += ROOM) {
        for (int32_t x = 0; x < SIZE; x += ROOM) {
            grid_bitmap_fill_rect(&walls, x, y, ROOM, 1, true);
            grid_bitmap_fill_rect(&walls, x, y, 1, ROOM, true);
            grid_bitmap_set(&walls, x + test_random_between(random, 1, ROOM - 1), y, false);
            grid_bitmap_set(&walls, x, y + test_random_between(random, 1, ROOM - 1), false);
        }
    }
}

/* Makes the map, and picks trips within its largest region. */
static bool prepare(terrain kind)
{
    static const double densities[TERRAINS] = {[CAVES] = 0.45, [SCATTER] = 0.2};
    test_random random = {1};
    grid_bitmap_randomize(&walls, 0, 0, densities[kind], 1);
    if (kind == ROOMS) build_rooms(&random);
    if ((kind == CAVES && !grow_caves()) ||
        grid_bitmap_largest_region(&walls, false, GRID_NEIGHBORHOOD_VON_NEUMANN, &seen) != GRID_OK)
        return false;
    for (int32_t i = 0; i < CELLS; i++)
        costs[i] = kind == HILLS ? test_random_between(&random, 1, 9) : !grid_bitmap_get(&walls, i % SIZE, i / SIZE);
    for (int picked = 0; picked < 2 * TRIPS;) {
        int32_t index = test_random_between(&random, 0, CELLS - 1);
        (picked % 2 ? goals : starts)[picked / 2] = grid_square_make(index % SIZE, index / SIZE);
        picked += grid_bitmap_get(&seen, index % SIZE, index / SIZE);
    }
    return true;
}

static void race(const char *task, bench_entry library, bench_entry textbook)
{
    bench_entry entries[] = {library, textbook};
    bench_race(entries, 2, ROUNDS);
    printf("  %-16s %10.2f %10.2f %7.1f\n", task, entries[0].seconds * 1e6 / TRIPS, entries[1].seconds * 1e6 / TRIPS,
           entries[1].seconds / entries[0].seconds);
}

/* False if the two disagree on the cells in view. */
static bool measure_sight(const char *task, int32_t reach)
{
    radius = reach;
    grid_bitmap_fill(&seen, false);
    run_textbook_views(NULL, 1);
    uint64_t expected = grid_bitmap_count(&seen);
    grid_bitmap_fill(&seen, false);
    run_views(NULL, 1);
    if (grid_bitmap_count(&seen) != expected) return false;
    race(task, (bench_entry){.run = run_views}, (bench_entry){.run = run_textbook_views});
    return true;
}

/* False if the two disagree. */
static bool measure(grid_square_search *search, terrain kind)
{
    grid_square_search_set_costs(search, kind == HILLS ? costs : NULL);
    for (int i = 0; i < TRIPS; i++) {
        grid_square_search_path(search, starts[i], goals[i], NULL, 0);
        if (grid_square_search_cost(search, goals[i]) != textbook_path(starts[i], goals[i])) return false;
    }
    puts(terrain_names[kind]);
    race("path", (bench_entry){.run = run_paths, .context = search}, (bench_entry){.run = run_textbook_paths});
    return measure_sight("sight, radius 20", 20) && measure_sight("sight, radius 60", 60);
}

int main(void)
{
    walls = grid_bitmap_wrap(words[0], SIZE, SIZE);
    seen = grid_bitmap_wrap(words[1], SIZE, SIZE);
    grid_square_search *search = NULL;
    bool ok = grid_square_search_create(SIZE, SIZE, GRID_SQUARE_DIAGONAL_CLEAR, NULL, &search) == GRID_OK &&
              grid_square_search_set_step_costs(search, STRAIGHT, DIAGONAL) == GRID_OK;
    if (ok) {
        grid_square_search_set_walls(search, &walls);
        printf("Paths and fields of view from random cells of a %dx%d map, in microseconds each.\n\n", SIZE, SIZE);
        printf("%-18s %10s %10s %7s\n", "", "libgrid", "textbook", "ratio");
    }
    for (int kind = 0; kind < TERRAINS && ok; kind++) ok = prepare((terrain)kind) && measure(search, (terrain)kind);
    if (!ok) fprintf(stderr, "out of memory, or libgrid and the textbook disagree\n");
    grid_square_search_destroy(search);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
