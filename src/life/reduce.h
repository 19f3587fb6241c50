/* Reading a board at a reduced scale: each dot of a bitmap stands for a square of cells, and is set if any is alive. */
#ifndef GRID_LIFE_REDUCE_H
#define GRID_LIFE_REDUCE_H

#include "life/frame.h"

#include <grid/bitmap.h>

/* The cells under a bitmap at (x, y), each of whose dots is `scale` cells a side. It ends where int64_t does. */
grid_frame grid_frame_under(int64_t x, int64_t y, int64_t scale, const grid_bitmap *dots);

typedef struct grid_reduction {
    grid_frame view; /* from grid_frame_under() */
    uint64_t scale;
    grid_bitmap *dots;
} grid_reduction;

/* The dot for a column or a row of cells within the view, given the view's first. */
static inline int32_t grid_reduction_dot(const grid_reduction *reduction, int64_t cell, int64_t first)
{
    return (int32_t)(((uint64_t)cell - (uint64_t)first) / reduction->scale);
}

/* A grid_life_visit_fn that sets the dots for a block's live cells. */
grid_status grid_reduce_block(void *reduction, int64_t x, int64_t y, const grid_bitmap *cells);

#endif
