/* Reading a board at a reduced scale: each dot of a bitmap stands for a square of cells, and is set if any is alive. */
#ifndef GRID_LIFE_REDUCE_H
#define GRID_LIFE_REDUCE_H

#include "core/bits.h"

#include <grid/bitmap.h>

/* A rectangle by its first and last cells, which may be further apart than a grid_rect can say. */
typedef struct grid_box {
    int64_t left, top, right, bottom;
} grid_box;

static inline grid_box grid_box_overlap(grid_box a, grid_box b)
{
    return (grid_box){grid_max(a.left, b.left), grid_max(a.top, b.top), grid_min(a.right, b.right),
                      grid_min(a.bottom, b.bottom)};
}

static inline bool grid_box_is_empty(grid_box box)
{
    return box.left > box.right || box.top > box.bottom;
}

static inline bool grid_box_holds(grid_box outer, grid_box inner)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* The cells under a bitmap at (x, y), each of whose dots is `scale` cells a side. It ends where int64_t does. */
grid_box grid_box_under(int64_t x, int64_t y, int64_t scale, const grid_bitmap *dots);

typedef struct grid_reduction {
    grid_box view; /* from grid_box_under() */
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
