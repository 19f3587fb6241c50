/* Expands a batch of squares, for A* and for Dijkstra's algorithm.

   Few of a cell's eight steps improve a neighbor's label, and a processor cannot predict which. So for an inland cell,
   one that is away from the map's edges, all eight are first tested without a branch, at the costs in the array. The
   cost floor and a callback can only raise those costs, so no useful step is lost. The steps that pass are then priced
   in full, one by one. */
#include "square/search.h"

#include "bitmap/rows.h"

/* Whether the cell's neighbors are all on the map, and in the walls' bitmap if there is one. */
static inline bool is_inland(const grid_square_search *search, grid_cell cell)
{
    const grid_bitmap *walls = &search->base.walls;
    return cell.x > 0 && cell.y > 0 && cell.x < search->width - 1 && cell.y < search->base.height - 1 &&
           (!walls->words || (cell.x + 1 < walls->width && cell.y + 1 < walls->height));
}

/* A bit for each direction in which the walls, the array and the moves allow a step. */
static unsigned allowed_anywhere(const grid_square_search *search, grid_cell cell)
{
    const grid_search *base = &search->base;
    unsigned open = 0;
    for (int side = 0; side < GRID_SQUARE_SIDES; side++) {
        grid_cell next;
        if (base->lattice->step(base, cell, side, &next) && grid_search_entry_cost(base, next) > GRID_SQUARE_BLOCKED)
            open |= 1U << side;
    }
    return grid_square_allowed(search->moves, open);
}

/* Gives what allowed_anywhere() would for an inland cell, without the steps that cannot improve a label. */
static inline unsigned promising_inland(const grid_square_search *search, grid_cell cell, size_t here, uint64_t so_far)
{
    const grid_search *base = &search->base;
    const int32_t *costs = base->costs;
    unsigned open = 0, pays = 0;
    for (int side = 0; side < GRID_SQUARE_SIDES; side++) {
        size_t index = here + (size_t)(grid_square_offset(side).y * search->width + grid_square_offset(side).x);
        int32_t entry = costs ? costs[index] : 1, paid = costs && base->query.flowing ? costs[here] : entry;
        uint64_t total = so_far + (uint32_t)paid * search->multipliers.by_parity[side % 2];
        open |= (unsigned)(entry > GRID_SQUARE_BLOCKED) << side;
        pays |= (unsigned)(total < grid_label_cost(base->labels[index])) << side;
    }
    if (pays && base->walls.words) {
        const uint64_t *row = grid_bitmap_row(&base->walls, cell.y);
        open &= ~grid_square_sides_of(grid_row_get(row - base->walls.stride, cell.x - 1, 3),
                                      grid_row_get(row, cell.x - 1, 3),
                                      grid_row_get(row + base->walls.stride, cell.x - 1, 3));
    }
    return pays & grid_square_allowed(search->moves, open);
}

static inline void expand_cell(grid_square_search *search, grid_cell cell, uint64_t label)
{
    grid_search *base = &search->base;
    bool flowing = base->query.flowing;
    /* Only a source can be blocked, and nothing flows into one that is. */
    if (flowing && grid_label_direction(label) == GRID_LABEL_SOURCE &&
        grid_search_entry_cost(base, cell) <= GRID_SQUARE_BLOCKED)
        return;
    size_t here = grid_cell_index(base, cell);
    uint64_t so_far = grid_label_cost(label);
    unsigned ways =
        is_inland(search, cell) ? promising_inland(search, cell, here, so_far) : allowed_anywhere(search, cell);
    for (; ways; ways &= ways - 1) {
        int side = grid_lowest_bit(ways), back = grid_opposite(side, GRID_SQUARE_SIDES);
        grid_cell offset = grid_square_offset(side), next = {cell.x + offset.x, cell.y + offset.y};
        size_t index = grid_cell_index(base, next);
        int32_t entry = base->costs ? base->costs[flowing ? here : index] : 1;
        uint64_t price = flowing ? grid_square_allowed_price(search, next, back, cell, entry, so_far)
                                 : grid_square_allowed_price(search, cell, side, next, entry, so_far);
        if (price == GRID_NO_STEP || !grid_search_improves(base, index, so_far + price)) continue;
        uint64_t left = base->query.has_goal ? grid_square_open_cost(search, next, search->least) : 0;
        grid_search_offer(base, index, grid_cell_place(base, next), grid_label(so_far + price, back),
                          so_far + price + left);
        grid_search_inherit(base, index, here);
    }
}

void grid_square_expand(grid_search *base, const grid_batch *work)
{
    for (size_t i = 0; i < work->count; i++)
        expand_cell((grid_square_search *)base, grid_place_cell(base, work->places[i]), work->labels[i]);
}
