/**
 * @file
 * The shapes in a bitmap: their regions, centroids and outlines, and growing, shrinking, rotating and scaling them.
 *
 * A *mask* is a bitmap whose set cells make a shape, such as the solid pixels of a sprite. As in bitmap.h, any position
 * is valid, all that lies outside a bitmap is clear, and nothing here allocates. The rules in core.h apply, as on
 * lists.
 */
#ifndef GRID_MASK_H
#define GRID_MASK_H

#include "bitmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Cells of one value that are connected through their neighbors. */
typedef struct grid_region {
    grid_cell first;  /**< Its cell with the least y, then the least x. A flood fill from there gives all its cells. */
    grid_rect bounds; /**< The least rectangle that holds it. */
    uint64_t area;    /**< How many cells it has. */
    grid_point centroid; /**< The mean position of its cells. */
} grid_region;

/**
 * Lists the regions of the cells that equal `value`, in the order of their first cells.
 *
 * It follows each region as grid_bitmap_flood_fill() does, and takes a small, fixed amount of stack at any size.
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
 * Returns whether any cell is set. `centroid` gets the mean position of the set cells, or (0, 0) if there are none.
 *
 * A lone cell (3, 4) gives exactly (3, 4), so add a half to x and y for a point measured from the bitmap's corner.
 */
GRID_API bool grid_bitmap_centroid(const grid_bitmap *bitmap, grid_point *centroid);

/**
 * Lists the cells along the border of the region of (x, y), in order, each a neighbor of the one before.
 *
 * The region is the one that grid_bitmap_flood_fill() gives. To find a border, the call walks left from (x, y) for as
 * long as it stays in the region. The list starts at the cell where that walk ends, and follows the border with the
 * region on its right. So starting at the `first` cell of a grid_region gives the outer border, clockwise, and starting
 * just right of a hole gives the border around that hole.
 *
 * The list ends with its first cell again, unless the region has only one cell. A part that is one cell thick is listed
 * twice, once from each side. Takes time linear in the list and in the walk to the left.
 *
 * @return How long the list is, which may be more than `capacity`; 0 for unknown neighbors or a cell outside.
 */
GRID_API uint64_t grid_bitmap_outline(const grid_bitmap *bitmap, int32_t x, int32_t y, grid_neighborhood neighbors,
                                      grid_cell *out, size_t capacity);

/**
 * Replaces `to` with `from`, grown: a copy of `brush` is drawn at each set cell, with the brush's cell (x, y) on it.
 *
 * A brush that is a disc centered on (x, y) adds a round margin, and a full 3x3 brush with (1, 1) for (x, y) adds each
 * cell's eight neighbors. `to` may have any size, and shares its top-left corner with `from`. To lose nothing at the
 * edges, give (0, 0) for (x, y), and make `to` larger than `from` by the brush's size less one.
 *
 * At present it takes one pass over the words of `to` for each horizontal run of up to 64 set cells in the brush.
 *
 * @return GRID_ERR_ARGUMENT if a stride is too small for its width, or if `to` shares a word with another bitmap.
 */
GRID_API grid_status grid_bitmap_dilate(const grid_bitmap *from, const grid_bitmap *brush, int32_t x, int32_t y,
                                        grid_bitmap *to);

/**
 * Replaces `to` with `from`, shrunk: a cell is set if `brush`, with its cell (x, y) there, covers only set cells.
 *
 * All that lies outside `from` is clear, so shapes shrink from its edges too. A brush with no set cell fits anywhere.
 * Sizes, cost and errors are as for grid_bitmap_dilate().
 */
GRID_API grid_status grid_bitmap_erode(const grid_bitmap *from, const grid_bitmap *brush, int32_t x, int32_t y,
                                       grid_bitmap *to);

/**
 * An affine map, which takes the point (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy).
 *
 * Points are measured in cells from the middle of a bitmap's rectangle, with y pointing down. So {c, -s, 0, s, c, 0}
 * turns a mask clockwise about its middle, by the angle whose cosine and sine are c and s.
 */
typedef struct grid_matrix {
    double xx; /**< How far x moves for each unit of x. */
    double xy; /**< How far x moves for each unit of y. */
    double dx; /**< How far to move right, after the rest. */
    double yx; /**< How far y moves for each unit of x. */
    double yy; /**< How far y moves for each unit of y. */
    double dy; /**< How far to move down, after the rest. */
} grid_matrix;

/**
 * Replaces `to` with `from`, rotated, scaled, sheared or moved by a matrix that takes points of `from` to `to`.
 *
 * `to` may have any size; unless the matrix moves it, the middle of `from` lands on the middle of `to`. Each cell of
 * `to` copies the cell of `from` that lands on its center, so a solid shape gets no holes. If the border between two
 * cells of `from` lands on that center, to within 2^-24 of a cell, the one with the greater x or y is copied. A matrix
 * that flattens everything to a line sets no cell.
 *
 * Takes time linear in the cells of `to`. At present it is much faster if `xy` and `yx` are both 0, as it then works a
 * word at a time.
 *
 * @return GRID_ERR_ARGUMENT if the matrix holds an infinity or a NaN, if a stride is too small for its width, or if the
 *         two bitmaps share a word.
 */
GRID_API grid_status grid_bitmap_warp(const grid_bitmap *from, const grid_matrix *matrix, grid_bitmap *to);

#ifdef __cplusplus
}
#endif

#endif
