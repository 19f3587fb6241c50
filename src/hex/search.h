/* The search workspace. */
#ifndef GRID_HEX_SEARCH_INTERNAL_H
#define GRID_HEX_SEARCH_INTERNAL_H

#include "hex/map.h"
#include "hex/queue.h"

#include <grid/hex_search.h>

/* A hex's label holds all that a search knows of it:

       63          4      3      2                   0
       [ least cost | pending | direction back, or 6 ]

   A path has under 2^29 steps, each under 2^31, so its cost fits. Between searches no label is pending. */
enum { GRID_LABEL_COST_SHIFT = 4, GRID_LABEL_PENDING = 8, GRID_LABEL_DIRECTION = 7, GRID_LABEL_SOURCE = 6 };
#define GRID_LABEL_UNREACHED UINT64_MAX
#define GRID_SEARCH_MAX_HEXES (1 << 29)

static inline uint64_t grid_label_cost(uint64_t label)
{
    return label >> GRID_LABEL_COST_SHIFT;
}

/* A cell in 32 bits: y << x_bits | x. Unlike an index, it gives its hex without a division or a root. */
typedef uint32_t grid_place;

/* Where costs belong to hexes, only three steps from a hex can pay: the hex before it was a cheaper way to the two that
   both touch. */
enum { GRID_SEARCH_ONWARD = 3 };

/* A step to a neighbor, as a change to each form of a position. */
typedef struct grid_search_move {
    int16_t x, y, q, r;
    grid_place place;
    uint32_t back; /* the direction that undoes it */
} grid_search_move;

struct grid_hex_search {
    grid_allocator allocator;
    grid_hex_map map;
    int x_bits;
    int32_t *row_bases;                                             /* a cell's index is row_bases[y] + x */
    grid_search_move onward[2][GRID_MAP_SIDES][GRID_SEARCH_ONWARD]; /* by grid_search_parity(), then direction back */

    grid_bitmap walls;
    const int32_t *costs;
    grid_hex_cost_fn cost_callback;
    void *context;
    int32_t least_cost;

    uint64_t *labels;    /* by index */
    grid_place *reached; /* in the order that their costs became final */
    size_t reached_count;
    bool flowing; /* whether travel is toward the sources */

    uint8_t *traced; /* by index, a bit per side; all clear between outlines */
    grid_queue queue;
};

static inline grid_place grid_search_place(const grid_hex_search *search, grid_cell cell)
{
    return ((grid_place)cell.y << search->x_bits) + (grid_place)cell.x;
}

static inline grid_cell grid_search_cell(const grid_hex_search *search, grid_place place)
{
    grid_place y = place >> search->x_bits;
    return (grid_cell){place - (y << search->x_bits), y};
}

static inline size_t grid_search_index(const grid_hex_search *search, grid_cell cell)
{
    return (size_t)(search->row_bases[cell.y] + cell.x);
}

static inline size_t grid_search_index_at(const grid_hex_search *search, grid_place place)
{
    return grid_search_index(search, grid_search_cell(search, place));
}

static inline unsigned grid_search_opposite(int direction)
{
    return (unsigned)(direction + GRID_MAP_SIDES / 2) % GRID_MAP_SIDES;
}

/* 1 in the odd ones of the rows or columns that are staggered. */
static inline int64_t grid_search_parity(const grid_hex_search *search, grid_cell cell)
{
    return ((cell.y & search->map.row_stagger) | (cell.x & search->map.column_stagger)) & 1;
}

#endif
