/* The workspace for searches on hexes. search/search.h explains how a search works. */
#ifndef GRID_HEX_SEARCH_INTERNAL_H
#define GRID_HEX_SEARCH_INTERNAL_H

#include "hex/map.h"
#include "hex/search_chart.h"
#include "search/search.h"

#include <grid/hex_search.h>

/* If a step's cost depends only on the hex, and not on the edge or a callback, only three steps from a hex can improve
   a label: straight on, and one to either side. The other three lead to the previous hex and to the two that touch
   both, and the previous hex has already offered those a cheaper way. */
enum { GRID_HEX_ONWARD = 3 };

/* A step to a neighbor, as a change to each form of a position. */
typedef struct grid_hex_move {
    int16_t x, y, q, r;
    grid_place place;
    int back; /* the direction that undoes it */
} grid_hex_move;

struct grid_hex_search {
    grid_search base;
    grid_hex_map map;
    grid_hex_move onward[2][GRID_MAP_SIDES][GRID_HEX_ONWARD]; /* by grid_hex_parity(), then by direction back */

    const int32_t *edge_costs;
    grid_hex_cost_fn cost_callback;
    void *context;

    grid_axial goal_copies[GRID_MAP_MAX_SHIFTS]; /* the goal and, on a wrapped map, its copies across the seams */
    int goal_copy_count;

    grid_chart chart;
    uint8_t *traced; /* for outline.c: a bit for each side of each hex, all clear between outlines */
};

extern const grid_lattice grid_hex_lattice;

static inline const grid_hex_search *grid_hex_search_of(const grid_search *base)
{
    return (const grid_hex_search *)base;
}

/* Returns 1 for a cell in an odd row of a map with staggered rows, or in an odd column of one with staggered columns.
   Otherwise it returns 0. The offsets from a cell to its neighbors depend only on this parity. */
static inline int64_t grid_hex_parity(const grid_hex_map *map, grid_cell cell)
{
    return ((cell.y & map->row_stagger) | (cell.x & map->column_stagger)) & 1;
}

/* A lower bound on the cost from a hex to the goal: the steps to the goal's nearest copy, each at the cost floor. */
static inline uint64_t grid_hex_estimate(const grid_hex_search *search, grid_axial hex)
{
    int64_t steps = grid_axial_distance(search->goal_copies[0], hex);
    for (int i = 1; i < search->goal_copy_count; i++)
        steps = grid_min(steps, grid_axial_distance(search->goal_copies[i], hex));
    return (uint64_t)(grid_max(steps - search->base.query.within, 0) * search->base.least_cost);
}

/* Fills in `onward`, for a new workspace. */
void grid_hex_list_onward_moves(grid_hex_search *search);

/* The lattice's `price`. */
uint64_t grid_hex_price(const grid_search *base, grid_cell from, int direction, grid_cell to, uint64_t so_far);

/* The lattice's `expand`. */
void grid_hex_expand(grid_search *base, const grid_batch *work);

/* The lattice's `shortcut`: a search from both ends. */
grid_outcome grid_hex_meet(grid_search *base, grid_cell start);

#endif
