/* The unbounded plane: tiles wherever there are cells.

   Each tile holds two generations, and the new one overwrites the older. If a tile and the cells around it are what
   they were two generations ago, its next generation is already there. So tiles that are empty, still or of period 2
   cost nothing, and only a difference wakes one. */
#ifndef GRID_LIFE_PLANE_H
#define GRID_LIFE_PLANE_H

#include "life/board.h"
#include "life/tile.h"

typedef struct grid_plane {
    grid_life life;
    grid_tile_set tiles;
    int present; /* which of each tile's generations it is */
    /* The set's list has the busy tiles: those just computed, woken or edited. No other has anyone to wake. */
    grid_tile_id busy_count;
} grid_plane;

static inline grid_tile *grid_plane_tile(const grid_plane *plane, grid_tile_id id)
{
    return plane->tiles.by_id[id];
}

void grid_plane_make_busy(grid_plane *plane, grid_tile_id id);

/* Adds an empty, busy tile. It goes again at the next generation unless something wakes it. */
grid_status grid_plane_add_tile(grid_plane *plane, grid_cell place, grid_tile_id *id);

grid_status grid_plane_advance(grid_life *life, uint64_t generations);
grid_status grid_plane_scan(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context);

#endif
