/* Reading the latest search's result. Each label points one step back toward a source, so no route is stored. */
#include "search/search.h"

static bool find_reached(const grid_search *search, const void *position, grid_cell *cell)
{
    return search->lattice->load(search, position, 0, cell) && grid_search_label(search, *cell) != GRID_LABEL_UNREACHED;
}

static int direction_back(const grid_search *search, grid_cell cell)
{
    int direction = grid_label_direction(grid_search_label(search, cell));
    return direction == GRID_LABEL_SOURCE ? -1 : direction;
}

/* Moves a reached cell one step toward its source. Returns false if it is the source. */
static bool step_back(const grid_search *search, grid_cell *cell)
{
    int direction = direction_back(search, *cell);
    return direction >= 0 && search->lattice->step(search, *cell, direction, cell);
}

int64_t grid_search_cost(const grid_search *search, const void *position)
{
    grid_cell cell;
    return find_reached(search, position, &cell) ? (int64_t)grid_label_cost(grid_search_label(search, cell)) : -1;
}

int grid_search_direction(const grid_search *search, const void *position)
{
    grid_cell cell;
    return find_reached(search, position, &cell) ? direction_back(search, cell) : -1;
}

int grid_search_steer(const grid_search *search, const void *position)
{
    const grid_lattice *lattice = search->lattice;
    grid_cell cell, next;
    if (!lattice->load(search, position, 0, &cell)) return -1;
    uint64_t label = grid_search_label(search, cell), least = UINT64_MAX;
    int usual = grid_label_direction(label), best = -1;
    if (usual == GRID_LABEL_SOURCE) return -1;
    for (int side = 0; side < lattice->sides; side++) {
        if (!lattice->step(search, cell, side, &next)) continue;
        uint64_t onward = grid_label_cost(grid_search_label(search, next));
        /* Only steps to cheaper cells count, so a unit cannot go in circles. A tie goes to the flow's own direction. */
        if (onward >= grid_label_cost(label)) continue;
        uint64_t price = lattice->price(search, cell, side, next, onward);
        if (price == GRID_NO_STEP || onward + price > least || (onward + price == least && side != usual)) continue;
        least = onward + price;
        best = side;
    }
    return best;
}

int32_t grid_search_source(const grid_search *search, const void *position)
{
    grid_cell cell;
    if (!find_reached(search, position, &cell)) return -1;
    return search->has_origins ? (int32_t)search->origins[grid_cell_index(search, cell)] : 0;
}

size_t grid_search_list_reached(const grid_search *search, void *out, size_t capacity)
{
    size_t count = search->reached_count;
    search->lattice->store(search, search->reached, count < capacity ? count : capacity, out, 0);
    return count;
}

size_t grid_search_list_route(const grid_search *search, grid_cell cell, void *out, size_t capacity)
{
    if (search->is_one_path && search->reached[search->reached_count - 1] == grid_cell_place(search, cell))
        return grid_search_list_reached(search, out, capacity);
    size_t length = 1;
    for (grid_cell walker = cell; step_back(search, &walker);) length++;
    for (size_t i = 0; i < length && capacity > 0; i++) {
        size_t slot = search->query.flowing ? i : length - 1 - i;
        grid_place place = grid_cell_place(search, cell);
        if (slot < capacity) search->lattice->store(search, &place, 1, out, slot);
        step_back(search, &cell);
    }
    return length;
}

uint64_t grid_search_route(const grid_search *search, const void *position, void *out, size_t capacity)
{
    grid_cell cell;
    return find_reached(search, position, &cell) ? grid_search_list_route(search, cell, out, capacity) : 0;
}

void grid_search_mark(const grid_search *search, grid_bitmap *reached)
{
    for (size_t i = 0; i < search->reached_count; i++) {
        grid_cell cell = grid_place_cell(search, search->reached[i]);
        grid_bitmap_set(reached, (int32_t)cell.x, (int32_t)cell.y, true);
    }
}
