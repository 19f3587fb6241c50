/* The unbounded plane: tiles wherever there are cells.

   Each tile holds two generations, and the new one overwrites the older. If a tile and the cells around it are what
   they were two generations ago, its next generation is already there. So tiles that are empty, still or of period 2
   cost nothing, and only a difference wakes one. */
#ifndef GRID_LIFE_TILES_TILES_H
#define GRID_LIFE_TILES_TILES_H

#include "life/engine.h"
#include "life/tiles/tile.h"

typedef struct grid_tiles {
    grid_engine engine;
    grid_tile_set set;
    int present; /* which of each tile's generations it is */
    /* The set's list has the busy tiles: those just computed, woken or edited. No other has anyone to wake. */
    grid_tile_id busy_count;
} grid_tiles;

static inline grid_tile *grid_tiles_get(const grid_tiles *tiles, grid_tile_id id)
{
    return tiles->set.by_id[id];
}

void grid_tiles_make_busy(grid_tiles *tiles, grid_tile_id id);

/* Adds an empty, busy tile. It goes again at the next generation unless something wakes it. */
grid_status grid_tiles_add_tile(grid_tiles *tiles, grid_cell place, grid_tile_id *id);

grid_status grid_tiles_advance(grid_engine *engine, grid_run *run);
grid_status grid_tiles_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                            void *context);

#endif
