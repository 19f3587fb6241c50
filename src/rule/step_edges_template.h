/* What both step kernels know about a bitmap's edges.

   A row's last word may end in padding, which holds anything and must be kept. So a kernel moves the cell from past
   each end of the row to where an ordinary shift finds it:

       west of the row    into bit 63 of the word before the first
       east of the row    into the lowest bit of padding, or bit 0 of the word after the last if there is no padding */
#ifndef GRID_RULE_STEP_EDGES_TEMPLATE_H
#define GRID_RULE_STEP_EDGES_TEMPLATE_H

#include "bitmap/rows.h"
#include "rule/circuit_template.h"
#include "rule/step.h"

typedef struct bitmap_edges {
    bool wraps;
    uint64_t outside; /* 64 of the cells past an edge that does not wrap */
    uint64_t padding; /* the bits of a row's last word that are not cells */
    int words;        /* in a row */
    int west_shift;   /* moves a row's last cell up to bit 63 */
    int east_shift;   /* moves a row's first cell up to the lowest bit of padding */
} bitmap_edges;

VEC_INLINE bitmap_edges find_edges(const grid_step *step)
{
    int32_t width = step->from->width;
    return (bitmap_edges){.wraps = step->edges == GRID_EDGES_TORUS,
                          .outside = step->edges == GRID_EDGES_LIVE ? UINT64_MAX : 0,
                          .padding = ~grid_row_last_mask(width),
                          .words = grid_row_words(width),
                          .west_shift = -width & 63,
                          .east_shift = width & 63};
}

/* The row that stands at `y`, which may be just above or below the bitmap. Returns -1 for a row of outside cells. */
VEC_INLINE int32_t row_at(const bitmap_edges *edges, int32_t height, int64_t y)
{
    if (y >= 0 && y < height) return (int32_t)y;
    if (!edges->wraps) return -1;
    return y < 0 ? height - 1 : 0;
}

/* `v` with the bits under `mask` taken from `other`. */
VEC_INLINE vec merge_bits(vec v, vec other, vec mask)
{
#ifdef VEC_TERNARY
    return VEC_TERNARY(v, other, mask, (VEC_A & ~VEC_C) | (VEC_B & VEC_C));
#else
    return vec_or(vec_and_not(v, mask), vec_and(other, mask));
#endif
}

#endif
