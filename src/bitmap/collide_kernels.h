/* The vector code that finds the cells that two masks share. collide_template.h builds it for each path. */
#ifndef GRID_BITMAP_COLLIDE_KERNELS_H
#define GRID_BITMAP_COLLIDE_KERNELS_H

#include "core/simd.h"

/* The overlap of two masks. The mask that lies farther right starts in the overlap's first column, so its words are
   aligned with the overlap. Only the other mask's words need a shift. */
typedef struct grid_mask_pair {
    const uint64_t *aligned, *shifted; /* the word with the overlap's top-left cell */
    size_t aligned_stride, shifted_stride;
    int shift; /* that cell's bit in `shifted` */
    int64_t width, height;
} grid_mask_pair;

/* Whether both masks are one word wide, with no gap between rows. */
static inline bool grid_mask_pair_is_narrow(const grid_mask_pair *pair)
{
    return pair->aligned_stride == 1 && pair->shifted_stride == 1;
}

/* Each function starts at row `top`, above which no cell is shared. Unless the pair is narrow, its overlap must be at
   least a vector wide. */
typedef struct grid_collide_kernels {
    /* Returns a row at or a little above the first shared cell, or the height if no cell is shared. */
    int64_t (*skip_clear_rows)(const grid_mask_pair *pair, int64_t top);
    uint64_t (*count)(const grid_mask_pair *pair, int64_t top);
} grid_collide_kernels;

GRID_SIMD_DECLARE(grid_collide_kernels, grid_collide_kernels);

#endif
