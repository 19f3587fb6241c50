/* What other modules may know of this one, beyond its public headers. */
#ifndef GRID_LIFE_EXPOSED_H
#define GRID_LIFE_EXPOSED_H

#include <grid/life.h>

/* The unbounded plane takes a tile of GRID_TILE_BYTES for each aligned square of GRID_TILE cells a side in use. */
enum { GRID_TILE = 64, GRID_TILE_BYTES = 1088 };

static inline bool grid_edges_are_known(grid_edges edges)
{
    return edges == GRID_EDGES_TORUS || edges == GRID_EDGES_DEAD;
}

/* `rule`, or B3/S23 if it is NULL. */
const grid_rule *grid_rule_or_life(const grid_rule *rule);

/* Makes an empty board, bounded or not. */
grid_status grid_life_create_shaped(grid_board shape, const grid_allocator *allocator, grid_life **life);

/* Takes `count` words of row `y`, from column `x` on, a multiple of 64. Some of them may be 0. */
typedef grid_status (*grid_words_fn)(void *context, int64_t x, int64_t y, const uint64_t *words, size_t count);

/* Passes every live cell to `take` in reading order, and stops at any status but GRID_OK. It may borrow a small part
   of the board's size from `allocator`, and give GRID_ERR_MEMORY. */
grid_status grid_life_scan(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context);

#endif
