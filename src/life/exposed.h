/* What the modules above this one may know of it, beyond its public header. */
#ifndef GRID_LIFE_EXPOSED_H
#define GRID_LIFE_EXPOSED_H

#include "rule/rule.h"
#include "rule/topology.h"

#include <grid/life.h>

/* A tile is an aligned square of GRID_TILE cells a side. The unbounded plane takes GRID_TILE_BYTES for each in use. */
enum { GRID_TILE = 64, GRID_TILE_BYTES = 1088 };

static inline grid_topology grid_topology_of(grid_board board)
{
    return grid_topology_make(board.width, board.height, board.edges);
}

static inline grid_board grid_board_of(grid_topology topology)
{
    return (grid_board){topology.width, topology.height, grid_topology_edges(topology)};
}

/* Makes an empty board. */
static inline grid_status grid_life_create_on(grid_topology topology, const grid_allocator *allocator, grid_life **life)
{
    if (!grid_topology_is_bounded(topology)) return grid_life_create_unbounded(allocator, life);
    return grid_life_create(topology.width, topology.height, grid_topology_edges(topology), allocator, life);
}

/* Takes `count` words of row `y`, from column `x` on, a multiple of 64. Some of them may be 0. */
typedef grid_status (*grid_words_fn)(void *context, int64_t x, int64_t y, const uint64_t *words, size_t count);

/* Passes every live cell to `take` in reading order, and stops at any status but GRID_OK. It may borrow a small part
   of the board's size from `allocator`, and give GRID_ERR_MEMORY. */
grid_status grid_life_scan(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context);

#endif
