/* The workspace's lifetime and settings, and reading its result. */
#include "hex/search.h"

#include "core/memory.h"

#include <stdlib.h>

/* A pair of neighbors queues one entry at most, and a waiting source has no such entry. */
static uint64_t queue_capacity(const grid_hex_map *map)
{
    return (uint64_t)map->count * (GRID_MAP_SIDES / 2) + 1;
}

static bool allocate_arrays(grid_hex_search *search)
{
    const grid_allocator *allocator = &search->allocator;
    uint64_t count = (uint64_t)search->map.count;
    search->row_bases = GRID_NEW(allocator, int32_t, (uint64_t)search->map.height);
    search->labels = GRID_NEW(allocator, uint64_t, count);
    search->reached = GRID_NEW(allocator, grid_place, count);
    search->traced = GRID_NEW(allocator, uint8_t, count);
    search->queue.entries = GRID_NEW(allocator, grid_queue_entry, queue_capacity(&search->map));
    return search->row_bases && search->labels && search->reached && search->traced && search->queue.entries;
}

static grid_search_move make_move(const grid_hex_search *search, grid_cell from, int direction)
{
    grid_axial step = grid_axial_direction(direction);
    grid_cell to = grid_map_cell(&search->map, grid_axial_move(grid_map_axial(&search->map, from), step, 1));
    return (grid_search_move){.x = (int16_t)(to.x - from.x),
                              .y = (int16_t)(to.y - from.y),
                              .q = (int16_t)step.q,
                              .r = (int16_t)step.r,
                              .place = grid_search_place(search, to) - grid_search_place(search, from),
                              .back = grid_search_opposite(direction)};
}

/* A cell's neighbors lie at offsets that depend only on its parity, so cells (0, 0) and (1, 1) stand for all. */
static void fill_tables(grid_hex_search *search)
{
    const grid_hex_map *map = &search->map;
    search->x_bits = grid_highest_bit((uint64_t)map->width) + 1;
    for (int64_t y = 0; y < map->height; y++) search->row_bases[y] = grid_map_index(map, (grid_cell){0, y});
    for (int parity = 0; parity < 2; parity++) {
        grid_cell from = {parity, parity};
        for (int back = 0; back < GRID_MAP_SIDES; back++) {
            grid_search_move *move = search->onward[parity][back];
            for (int side = 0; side < GRID_MAP_SIDES; side++) /* straight on, and to either side of that */
                if (abs(abs(side - back) - GRID_MAP_SIDES / 2) <= 1) *move++ = make_move(search, from, side);
        }
    }
    for (int64_t i = 0; i < map->count; i++) search->labels[i] = GRID_LABEL_UNREACHED;
    memset(search->traced, 0, (size_t)map->count);
}

grid_status grid_hex_search_create(const grid_hex_map *map, const grid_allocator *allocator, grid_hex_search **search)
{
    *search = NULL;
    if (map->count > GRID_SEARCH_MAX_HEXES) return GRID_ERR_LIMIT;
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_hex_search *made = GRID_NEW(&source, grid_hex_search, 1);
    if (!made) return GRID_ERR_MEMORY;
    *made = (grid_hex_search){.allocator = source, .map = *map, .least_cost = 1};
    if (!allocate_arrays(made)) {
        grid_hex_search_destroy(made);
        return GRID_ERR_MEMORY;
    }
    fill_tables(made);
    *search = made;
    return GRID_OK;
}

void grid_hex_search_destroy(grid_hex_search *search)
{
    if (!search) return;
    const grid_allocator *allocator = &search->allocator;
    uint64_t count = (uint64_t)search->map.count;
    GRID_DELETE(allocator, int32_t, search->row_bases, (uint64_t)search->map.height);
    GRID_DELETE(allocator, uint64_t, search->labels, count);
    GRID_DELETE(allocator, grid_place, search->reached, count);
    GRID_DELETE(allocator, uint8_t, search->traced, count);
    GRID_DELETE(allocator, grid_queue_entry, search->queue.entries, queue_capacity(&search->map));
    GRID_DELETE(allocator, grid_hex_search, search, 1);
}

void grid_hex_search_set_walls(grid_hex_search *search, const grid_bitmap *walls)
{
    search->walls = walls ? *walls : (grid_bitmap){0};
}

void grid_hex_search_set_costs(grid_hex_search *search, const int32_t *costs)
{
    search->costs = costs;
    search->cost_callback = NULL;
}

void grid_hex_search_set_cost_callback(grid_hex_search *search, grid_hex_cost_fn cost, void *context)
{
    search->costs = NULL;
    search->cost_callback = cost;
    search->context = context;
}

grid_status grid_hex_search_set_cost_floor(grid_hex_search *search, int32_t cost)
{
    if (cost < 1) return GRID_ERR_ARGUMENT;
    search->least_cost = cost;
    return GRID_OK;
}

static uint64_t label_at(const grid_hex_search *search, grid_cell cell)
{
    return search->labels[grid_search_index(search, cell)];
}

static bool find_reached(const grid_hex_search *search, grid_hex hex, grid_cell *cell)
{
    return grid_map_find(&search->map, hex, cell) && label_at(search, *cell) != GRID_LABEL_UNREACHED;
}

static int direction_back(const grid_hex_search *search, grid_cell cell)
{
    int direction = (int)(label_at(search, cell) & GRID_LABEL_DIRECTION);
    return direction == GRID_LABEL_SOURCE ? -1 : direction;
}

/* Moves a reached cell one step toward its source. False once there. */
static bool step_back(const grid_hex_search *search, grid_cell *cell)
{
    int direction = direction_back(search, *cell);
    return direction >= 0 && grid_map_step(&search->map, *cell, direction, cell);
}

int64_t grid_hex_search_cost(const grid_hex_search *search, grid_hex hex)
{
    grid_cell cell;
    return find_reached(search, hex, &cell) ? (int64_t)grid_label_cost(label_at(search, cell)) : -1;
}

int grid_hex_search_direction(const grid_hex_search *search, grid_hex hex)
{
    grid_cell cell;
    return find_reached(search, hex, &cell) ? direction_back(search, cell) : -1;
}

uint64_t grid_hex_search_route(const grid_hex_search *search, grid_hex hex, grid_hex *out, size_t capacity)
{
    grid_cell cell;
    if (!find_reached(search, hex, &cell)) return 0;
    size_t length = 1;
    for (grid_cell walker = cell; step_back(search, &walker);) length++;
    for (size_t i = 0; i < length && capacity > 0; i++) {
        size_t slot = search->flowing ? i : length - 1 - i;
        if (slot < capacity) out[slot] = grid_map_hex(&search->map, cell);
        step_back(search, &cell);
    }
    return length;
}

void grid_hex_search_mark(const grid_hex_search *search, grid_bitmap *reached)
{
    for (size_t i = 0; i < search->reached_count; i++) {
        grid_cell cell = grid_search_cell(search, search->reached[i]);
        grid_bitmap_set(reached, (int32_t)cell.x, (int32_t)cell.y, true);
    }
}
