/* The public calls of a search on squares. Apart from making the workspace and keeping its costs, each only passes its
   arguments to the code in src/search that hexes share. That code takes positions by pointer, whatever their type. */
#include "square/search.h"

#include "core/memory.h"

grid_status grid_square_search_create(int32_t width, int32_t height, grid_square_moves moves,
                                      const grid_allocator *allocator, grid_square_search **search)
{
    *search = NULL;
    if (width < 1 || height < 1 || (uint32_t)moves > GRID_SQUARE_DIAGONAL_ANY) return GRID_ERR_ARGUMENT;
    int64_t count = (int64_t)width * height;
    if (count > GRID_SEARCH_MAX_CELLS) return GRID_ERR_LIMIT;
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_square_search *made = GRID_NEW(&source, grid_square_search, 1);
    if (!made) return GRID_ERR_MEMORY;
    *made = (grid_square_search){.width = width, .moves = moves, .multipliers = {{1, 1}}};
    if (!grid_search_init(&made->base, &grid_square_lattice, &source, width, height, count) ||
        !grid_wall_lines_init(&made->lines, width, height, &source)) {
        grid_square_search_destroy(made);
        return GRID_ERR_MEMORY;
    }
    for (int32_t y = 0; y < height; y++) made->base.row_bases[y] = y * width;
    *search = made;
    return GRID_OK;
}

void grid_square_search_destroy(grid_square_search *search)
{
    if (!search) return;
    grid_search_release(&search->base);
    grid_wall_lines_release(&search->lines, &search->base.allocator);
    GRID_DELETE(&search->base.allocator, grid_square_search, search, 1);
}

void grid_square_search_set_walls(grid_square_search *search, const grid_bitmap *walls)
{
    grid_search_set_walls(&search->base, walls);
}

void grid_square_search_set_costs(grid_square_search *search, const int32_t *costs)
{
    search->base.costs = costs;
    search->cost_callback = NULL;
}

void grid_square_search_set_cost_callback(grid_square_search *search, grid_square_cost_fn cost, void *context)
{
    search->base.costs = NULL;
    search->cost_callback = cost;
    search->context = context;
}

grid_status grid_square_search_set_step_costs(grid_square_search *search, int32_t straight, int32_t diagonal)
{
    if (straight < 1 || diagonal < 1) return GRID_ERR_ARGUMENT;
    search->multipliers = (grid_step_costs){{(uint64_t)straight, (uint64_t)diagonal}};
    return GRID_OK;
}

grid_status grid_square_search_set_cost_floor(grid_square_search *search, int32_t cost)
{
    return grid_search_set_cost_floor(&search->base, cost);
}

uint64_t grid_square_search_path(grid_square_search *search, grid_square from, grid_square to, grid_square *out,
                                 size_t capacity)
{
    return grid_search_path(&search->base, &from, &to, out, capacity);
}

uint64_t grid_square_search_approach(grid_square_search *search, grid_square from, grid_square target, int32_t within,
                                     int64_t budget, grid_square *out, size_t capacity)
{
    return grid_search_approach(&search->base, &from, &target, within, budget, out, capacity);
}

uint64_t grid_square_search_range(grid_square_search *search, const grid_square *sources, size_t count, int64_t budget,
                                  grid_square *out, size_t capacity)
{
    return grid_search_spread(&search->base, sources, NULL, count, false, budget, out, capacity);
}

uint64_t grid_square_search_flow(grid_square_search *search, const grid_square *goals, size_t count, int64_t budget,
                                 grid_square *out, size_t capacity)
{
    return grid_search_spread(&search->base, goals, NULL, count, true, budget, out, capacity);
}

uint64_t grid_square_search_spread(grid_square_search *search, const grid_square *sources, const int64_t *start_costs,
                                   size_t count, bool toward, int64_t budget, grid_square *out, size_t capacity)
{
    return grid_search_spread(&search->base, sources, start_costs, count, toward, budget, out, capacity);
}

int64_t grid_square_search_cost(const grid_square_search *search, grid_square square)
{
    return grid_search_cost(&search->base, &square);
}

int grid_square_search_direction(const grid_square_search *search, grid_square square)
{
    return grid_search_direction(&search->base, &square);
}

int grid_square_search_steer(const grid_square_search *search, grid_square square)
{
    return grid_search_steer(&search->base, &square);
}

int32_t grid_square_search_source(const grid_square_search *search, grid_square square)
{
    return grid_search_source(&search->base, &square);
}

uint64_t grid_square_search_route(const grid_square_search *search, grid_square square, grid_square *out,
                                  size_t capacity)
{
    return grid_search_route(&search->base, &square, out, capacity);
}

void grid_square_search_mark(const grid_square_search *search, grid_bitmap *reached)
{
    grid_search_mark(&search->base, reached);
}
