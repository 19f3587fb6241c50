/* Reading tiles row by row, for the engines that keep their tiles in no order. */
#ifndef GRID_LIFE_TILE_SCAN_H
#define GRID_LIFE_TILE_SCAN_H

#include "life/exposed.h"

typedef struct grid_listed_tile {
    int64_t x, y;          /* in tiles */
    const uint64_t *words; /* one for each row of the live cells */
} grid_listed_tile;

typedef struct grid_tile_listing {
    const void *source;
    size_t count;
    grid_listed_tile (*tile_at)(const void *source, size_t index);
    uint8_t word_of_row[GRID_TILE]; /* where each row is among a tile's words */
} grid_tile_listing;

/* Does what grid_life_scan() promises. It borrows a grid_listed_tile for each tile, in order to sort them. */
grid_status grid_scan_tiles(const grid_tile_listing *listing, const grid_allocator *allocator, grid_words_fn take,
                            void *context);

#endif
