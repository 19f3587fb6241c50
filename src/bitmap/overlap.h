/* The rectangle that two bitmaps share. */
#ifndef GRID_BITMAP_OVERLAP_H
#define GRID_BITMAP_OVERLAP_H

#include "bitmap/rows.h"

typedef struct grid_overlap {
    grid_cell in_a, in_b; /* its top-left cell, in each bitmap's own coordinates */
    int64_t width, height;
} grid_overlap;

/* Returns whether `a` at the origin and `b` at (x, y) share any place. */
static inline bool grid_overlap_find(const grid_bitmap *a, const grid_bitmap *b, int64_t x, int64_t y,
                                     grid_overlap *overlap)
{
    overlap->in_a = (grid_cell){grid_max(x, 0), grid_max(y, 0)};
    overlap->in_b = (grid_cell){overlap->in_a.x - x, overlap->in_a.y - y};
    overlap->width = grid_min(a->width, x + b->width) - overlap->in_a.x;
    overlap->height = grid_min(a->height, y + b->height) - overlap->in_a.y;
    return overlap->width > 0 && overlap->height > 0;
}

#endif
