/* The parts of a search in progress: Dijkstra's algorithm, which becomes A* when given a goal.

   Hexes with equal keys may be settled in any order, so they go in batches. A search adds its sources, then settles
   and expands a batch at a time, and at last forgets what is still pending. */
#ifndef GRID_HEX_SEARCH_RUN_H
#define GRID_HEX_SEARCH_RUN_H

#include "hex/search.h"

#define GRID_NO_GOAL SIZE_MAX

/* The flow from the goal counts its costs from here, so that to the search from the start its hexes look unreached. */
#define GRID_FAR_SIDE ((uint64_t)1 << 59)

enum { GRID_MAX_BATCH = 32 };

/* Hexes with one key, whose costs have just become final. */
typedef struct grid_batch {
    size_t count;
    grid_place places[GRID_MAX_BATCH];
    uint64_t labels[GRID_MAX_BATCH];
} grid_batch;

/* What a search is after. */
typedef struct grid_query {
    uint64_t budget;
    size_t goal;                                 /* its index */
    grid_axial goal_copies[GRID_MAP_MAX_SHIFTS]; /* on a wrapped map, those that may be the nearest */
    int goal_copy_count;

    /* The rest serves search_path.c's search from both ends, where `goal` becomes the hex at which they meet. */
    grid_axial origin;   /* the end that this half starts from */
    int64_t span;        /* the distance between the ends, plus 1 in the half that rounds up; else 0 */
    uint64_t far_label;  /* the flow's labels are those from here up, short of GRID_LABEL_UNREACHED */
    uint64_t far_excess; /* how far the flow's keys rose */
    uint64_t best_total; /* of the cheapest whole path so far */
    uint64_t best_label; /* what that path would make of the label of `goal` */
    grid_place meeting;  /* the place of `goal` */
} grid_query;

/* The distance left, at the least cost of a step. It falls by no more than a step costs, so keys never fall. */
static inline uint64_t grid_search_estimate(const grid_hex_search *search, const grid_query *ask, grid_axial hex)
{
    if (ask->goal == GRID_NO_GOAL) return 0;
    int64_t steps = grid_axial_distance(ask->goal_copies[0], hex);
    if (ask->span) {
        steps = (steps - grid_axial_distance(ask->origin, hex) + ask->span) >> 1;
    } else {
        for (int i = 1; i < ask->goal_copy_count; i++)
            steps = grid_min(steps, grid_axial_distance(ask->goal_copies[i], hex));
    }
    return (uint64_t)(steps * search->least_cost);
}

static inline int32_t grid_search_array_cost(const grid_hex_search *search, size_t index)
{
    return search->costs ? search->costs[index] : 1;
}

/* The cost of entering a cell, as far as the walls and the array tell. */
static inline int32_t grid_search_entry_cost(const grid_hex_search *search, grid_cell cell)
{
    if (grid_map_bit(&search->walls, cell)) return GRID_HEX_BLOCKED;
    return grid_search_array_cost(search, grid_search_index(search, cell));
}

void grid_search_forget_result(grid_hex_search *search);

/* Ignores a hex that is off the map, or already has a label. */
void grid_search_add_source(grid_hex_search *search, const grid_query *ask, grid_hex hex, uint64_t cost);

/* Takes a batch from the queue, and makes its costs final. False once the goal is among them, or nothing is left. */
bool grid_search_settle(grid_hex_search *search, const grid_query *ask, grid_batch *work);

/* Queues each hex to which a step from the batch is the cheapest way so far. */
void grid_search_expand(grid_hex_search *search, grid_query *ask, const grid_batch *work);

/* Hexes still queued when a search stops have no final cost, so they count as not reached. */
void grid_search_forget_pending(grid_hex_search *search);

/* A whole search, from sources that cost nothing. */
void grid_search_run(grid_hex_search *search, grid_query *ask, const grid_hex *sources, size_t count);

#endif
