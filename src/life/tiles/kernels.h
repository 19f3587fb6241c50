/* The plane's vector kernels. */
#ifndef GRID_LIFE_TILES_KERNELS_H
#define GRID_LIFE_TILES_KERNELS_H

#include "core/simd.h"
#include "life/tiles/tile.h"

enum { GRID_MAX_HOP = 7 };

/* A pass reads the present generation of any tile, and writes the other generation of the busy ones. */
typedef struct grid_tile_pass {
    const grid_tile_set *set;
    const grid_circuit *circuit;
    int present, generations;
} grid_tile_pass;

/* Does a pass's work for the busy tiles from rank `first` to just before `end`. */
typedef void (*grid_tile_pass_fn)(const grid_tile_pass *pass, size_t first, size_t end);

typedef struct grid_tile_kernel {
    int lanes;
    grid_tile_pass_fn run;
} grid_tile_kernel;

/* Computes whole tiles for one generation, and sets their `wakes`. */
GRID_SIMD_DECLARE(grid_tile_kernel, grid_tile_step);

/* Computes each tile's zone for 3 to GRID_MAX_HOP generations, sets its `changes`, and empties the zone. */
GRID_SIMD_DECLARE(grid_tile_kernel, grid_tile_hop);

/* How many bands a tile's rows are kept in. */
static inline int grid_tile_lanes(void)
{
    const grid_tile_kernel *kernel = GRID_SIMD_PICK(grid_tile_step);
    return kernel->lanes;
}

/* A hop computes a zone as one strip a word wide, or as two if a word cannot hold it and its margins. */
static inline int grid_hop_strips(grid_tile_box zone, int generations)
{
    return zone.right - zone.left + 2 * generations > 64 ? 2 : 1;
}

#endif
