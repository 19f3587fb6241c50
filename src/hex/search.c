/* The public calls of a search on hexes. Apart from making the workspace and keeping its costs, each only passes its
   arguments to the code in src/search that squares share. That code takes positions by pointer, whatever their type. */
#include "hex/search.h"

#include "core/memory.h"

#include <string.h>

grid_status grid_hex_search_create(const grid_hex_map *map, const grid_allocator *allocator, grid_hex_search **search)
{
    *search = NULL;
    if (map->count > GRID_SEARCH_MAX_CELLS) return GRID_ERR_LIMIT;
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_hex_search *made = GRID_NEW(&source, grid_hex_search, 1);
    if (!made) return GRID_ERR_MEMORY;
    *made = (grid_hex_search){.map = *map, .traced = GRID_NEW(&source, uint8_t, (uint64_t)map->count)};
    if (!grid_search_init(&made->base, &grid_hex_lattice, &source, map->width, map->height, map->count) ||
        !grid_chart_init(&made->chart, map, &source) || !made->traced) {
        grid_hex_search_destroy(made);
        return GRID_ERR_MEMORY;
    }
    for (int64_t y = 0; y < map->height; y++) made->base.row_bases[y] = grid_map_index(map, (grid_cell){0, y});
    memset(made->traced, 0, (size_t)map->count);
    grid_hex_list_onward_moves(made);
    *search = made;
    return GRID_OK;
}

void grid_hex_search_destroy(grid_hex_search *search)
{
    if (!search) return;
    grid_search_release(&search->base);
    grid_chart_release(&search->chart, &search->base.allocator);
    GRID_DELETE(&search->base.allocator, uint8_t, search->traced, (uint64_t)search->map.count);
    GRID_DELETE(&search->base.allocator, grid_hex_search, search, 1);
}

void grid_hex_search_set_walls(grid_hex_search *search, const grid_bitmap *walls)
{
    grid_search_set_walls(&search->base, walls);
}

void grid_hex_search_set_costs(grid_hex_search *search, const int32_t *costs)
{
    search->base.costs = costs;
    search->cost_callback = NULL;
}

void grid_hex_search_set_cost_callback(grid_hex_search *search, grid_hex_cost_fn cost, void *context)
{
    search->base.costs = NULL;
    search->cost_callback = cost;
    search->context = context;
}

void grid_hex_search_set_edge_costs(grid_hex_search *search, const int32_t *costs)
{
    search->edge_costs = costs;
}

grid_status grid_hex_search_set_cost_floor(grid_hex_search *search, int32_t cost)
{
    return grid_search_set_cost_floor(&search->base, cost);
}

uint64_t grid_hex_search_path(grid_hex_search *search, grid_hex from, grid_hex to, grid_hex *out, size_t capacity)
{
    return grid_search_path(&search->base, &from, &to, out, capacity);
}

uint64_t grid_hex_search_approach(grid_hex_search *search, grid_hex from, grid_hex target, int32_t within,
                                  int64_t budget, grid_hex *out, size_t capacity)
{
    return grid_search_approach(&search->base, &from, &target, within, budget, out, capacity);
}

uint64_t grid_hex_search_range(grid_hex_search *search, const grid_hex *sources, size_t count, int64_t budget,
                               grid_hex *out, size_t capacity)
{
    return grid_search_spread(&search->base, sources, NULL, count, false, budget, out, capacity);
}

uint64_t grid_hex_search_flow(grid_hex_search *search, const grid_hex *goals, size_t count, int64_t budget,
                              grid_hex *out, size_t capacity)
{
    return grid_search_spread(&search->base, goals, NULL, count, true, budget, out, capacity);
}

uint64_t grid_hex_search_spread(grid_hex_search *search, const grid_hex *sources, const int64_t *start_costs,
                                size_t count, bool toward, int64_t budget, grid_hex *out, size_t capacity)
{
    return grid_search_spread(&search->base, sources, start_costs, count, toward, budget, out, capacity);
}

int64_t grid_hex_search_cost(const grid_hex_search *search, grid_hex hex)
{
    return grid_search_cost(&search->base, &hex);
}

int grid_hex_search_direction(const grid_hex_search *search, grid_hex hex)
{
    return grid_search_direction(&search->base, &hex);
}

int grid_hex_search_steer(const grid_hex_search *search, grid_hex hex)
{
    return grid_search_steer(&search->base, &hex);
}

int32_t grid_hex_search_source(const grid_hex_search *search, grid_hex hex)
{
    return grid_search_source(&search->base, &hex);
}

uint64_t grid_hex_search_route(const grid_hex_search *search, grid_hex hex, grid_hex *out, size_t capacity)
{
    return grid_search_route(&search->base, &hex, out, capacity);
}

void grid_hex_search_mark(const grid_hex_search *search, grid_bitmap *reached)
{
    grid_search_mark(&search->base, reached);
}
