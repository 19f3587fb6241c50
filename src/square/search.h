/* The workspace for searches on squares. search/search.h explains how a search works.

   Directions run counterclockwise from east, so the even ones are straight and the odd ones are diagonal. A set of
   directions is a byte with a bit for each. */
#ifndef GRID_SQUARE_SEARCH_INTERNAL_H
#define GRID_SQUARE_SEARCH_INTERNAL_H

#include "search/search.h"
#include "square/wall_lines.h"

#include <grid/square.h>

#include <stdlib.h>

enum { GRID_SQUARE_SIDES = 8 };

/* What a straight step and a diagonal one cost. A direction's parity picks between them. */
typedef struct grid_step_costs {
    uint64_t by_parity[2];
} grid_step_costs;

struct grid_square_search {
    grid_search base;
    int64_t width;
    grid_square_moves moves;
    grid_step_costs multipliers;
    grid_square_cost_fn cost_callback;
    void *context;

    grid_step_costs least; /* lower bounds for estimates, with a diagonal worth one to two straight steps */
    grid_wall_lines lines;
};

extern const grid_lattice grid_square_lattice;

static inline grid_cell grid_square_offset(int direction)
{
    static const grid_cell offsets[GRID_SQUARE_SIDES] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                                         {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};
    return offsets[direction];
}

/* Returns the direction whose step has the same signs as (x, y). For (0, 0) it is 0. */
static inline int grid_square_heading(int64_t x, int64_t y)
{
    static const uint8_t directions[3][3] = {{3, 2, 1}, {4, 0, 0}, {5, 6, 7}};
    return directions[(y > 0) + (y >= 0)][(x > 0) + (x >= 0)];
}

/* Given the directions in which a cell's neighbors are open, returns those in which `moves` allows a step. A diagonal
   step depends on the two straight directions beside it. */
static inline unsigned grid_square_allowed(grid_square_moves moves, unsigned open)
{
    enum { STRAIGHT = 0x55 };
    unsigned before = open << 1, after = open >> 1 | open << (GRID_SQUARE_SIDES - 1);
    if (moves == GRID_SQUARE_ORTHOGONAL) return open & STRAIGHT;
    if (moves == GRID_SQUARE_DIAGONAL_CLEAR) return open & (STRAIGHT | (before & after));
    return moves == GRID_SQUARE_DIAGONAL_GRAZE ? open & (STRAIGHT | before | after) : open;
}

/* The cost across open ground from a cell to the nearest one that is near enough to the goal. A diagonal step must be
   worth from one to two straight ones. */
static inline uint64_t grid_square_open_cost(const grid_square_search *search, grid_cell cell, grid_step_costs costs)
{
    const grid_query *query = &search->base.query;
    int64_t x = llabs(cell.x - query->goal.x), y = llabs(cell.y - query->goal.y);
    if (search->moves == GRID_SQUARE_ORTHOGONAL)
        return (uint64_t)grid_max(x + y - query->within, 0) * costs.by_parity[0];
    uint64_t steps = (uint64_t)grid_max(grid_max(x, y) - query->within, 0);
    uint64_t diagonals = (uint64_t)grid_max(grid_min(x, y) - query->within, 0);
    return (steps - diagonals) * costs.by_parity[0] + diagonals * costs.by_parity[1];
}

static inline grid_square grid_square_of(grid_cell cell)
{
    return (grid_square){(int32_t)cell.x, (int32_t)cell.y};
}

/* A bit for each direction in which a cell's neighbor is set, given the rows above, through and below the cell. Each
   row has the cell's column in bit 1. */
static inline unsigned grid_square_sides_of(uint64_t above, uint64_t level, uint64_t below)
{
    static const uint8_t northern[8] = {0, 8,  4, 12,
                                        2, 10, 6, 14}; /* reverses the row, as directions 1 to 3 run westward */
    return (unsigned)((level >> 2 & 1) | northern[above & 7] | (level & 1) << 4 | (below & 7) << 5);
}

/* The price of a step that the walls and the moves allow, into a cell that costs `entry`. */
static inline uint64_t grid_square_allowed_price(const grid_square_search *search, grid_cell from, int direction,
                                                 grid_cell to, int32_t entry, uint64_t so_far)
{
    if (search->cost_callback)
        entry = search->cost_callback(search->context, grid_square_of(from), grid_square_of(to), (int64_t)so_far);
    if (entry <= GRID_SQUARE_BLOCKED) return GRID_NO_STEP;
    return grid_search_raised(&search->base, entry) * search->multipliers.by_parity[direction % 2];
}

/* The lattice's `expand`. */
void grid_square_expand(grid_search *base, const grid_batch *work);

/* The lattice's `shortcut`: jump point search. */
grid_outcome grid_square_jump(grid_search *base, grid_cell start);

#endif
