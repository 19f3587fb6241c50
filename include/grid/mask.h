/**
 * @file
 * The shapes in a bitmap: their regions, centroids and outlines.
 *
 * As in bitmap.h, any position is valid, all that lies outside a bitmap is clear, and nothing here allocates. The
 * rules in core.h apply, as on lists.
 */
#ifndef GRID_MASK_H
#define GRID_MASK_H

#include "bitmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Cells of one value that are connected through their neighbors. */
typedef struct grid_region {
    grid_cell first;   /**< Its cell with the least y, then the least x. A flood fill from there gives all its cells. */
    grid_rect bounds;  /**< The least rectangle that holds it. */
    uint64_t area;     /**< How many cells it has. */
    double centroid_x; /**< The mean x of its cells. */
    double centroid_y; /**< The mean y of its cells. */
} grid_region;

/**
 * Lists the regions of the cells that equal `value`, in the order of their first cells.
 *
 * It follows each region as grid_bitmap_flood_fill() does, a word at a time and with about 8 KiB of stack.
 *
 * @param bitmap     The cells.
 * @param value      True for regions of set cells, such as islands; false for those of clear cells, such as rooms.
 * @param neighbors  Which cells are connected.
 * @param scratch    A bitmap of the same size, whose cells are overwritten.
 * @param[out] out   Gets the first `capacity` regions. May be NULL when `capacity` is 0.
 * @param capacity   How many regions `out` has room for.
 * @param[out] count Gets how many regions there are, which may be more than `capacity`; 0 on failure.
 * @return GRID_ERR_ARGUMENT for unknown neighbors, if the sizes differ, if a stride is too small for its width, or
 *         if the two bitmaps share a word.
 */
GRID_API grid_status grid_bitmap_regions(const grid_bitmap *bitmap, bool value, grid_neighborhood neighbors,
                                         grid_bitmap *scratch, grid_region *out, size_t capacity, uint64_t *count);

/**
 * Replaces `to` with the largest region of the cells of `from` that equal `value`.
 *
 * The region's cells are set in `to`, whatever `value` is, and all others are cleared. Of regions with the same area,
 * the first is taken. If no cell equals `value`, none is set.
 *
 * @return GRID_ERR_ARGUMENT as for grid_bitmap_regions().
 */
GRID_API grid_status grid_bitmap_largest_region(const grid_bitmap *from, bool value, grid_neighborhood neighbors,
                                                grid_bitmap *to);

/**
 * Returns whether any cell is set. `x` and `y` get the mean position of the set cells, or zeros if there are none.
 *
 * A lone cell (3, 4) gives exactly (3, 4), so add a half to each for a point measured from the bitmap's corner.
 */
GRID_API bool grid_bitmap_centroid(const grid_bitmap *bitmap, double *x, double *y);

#ifdef __cplusplus
}
#endif

#endif
