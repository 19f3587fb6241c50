/**
 * @file
 * Pixel-exact collision between masks: at rest, along a segment and in motion.
 *
 * Each mask has its top-left cell at the position given, and results are in those same coordinates. Any positions
 * are valid, and they never wrap. An empty mask hits nothing, and all that lies outside a mask is open, so a level
 * needs a border to keep things in.
 *
 * Nothing here allocates or changes a mask, so any number of threads may call at once. The rules in core.h apply.
 */
#ifndef GRID_COLLIDE_H
#define GRID_COLLIDE_H

#include "bitmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Returns whether two masks share a set cell. Reads only the words where their rectangles overlap.
 *
 * `first`, if not NULL, gets the shared cell with the least y, then the least x. A miss leaves it as it was.
 */
GRID_API bool grid_collide(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by,
                           grid_cell *first);

/** Returns how many set cells two masks share. Reads every word where their rectangles overlap. */
GRID_API uint64_t grid_collide_area(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx,
                                    int32_t by);

/**
 * Returns whether the segment from the center of cell (x0, y0) to the center of cell (x1, y1) hits the mask.
 *
 * It hits each set cell that it passes through, both ends included. Where it passes exactly through a corner, it
 * may graze one set cell, but cannot slip between two: that is a hit on the one that a step along x would reach.
 * Only the part of the segment inside the mask's rectangle takes time.
 *
 * `first`, if not NULL, gets the first cell hit on the way from (x0, y0). A miss leaves it as it was.
 */
GRID_API bool grid_collide_segment(const grid_bitmap *mask, int32_t mask_x, int32_t mask_y, int32_t x0, int32_t y0,
                                   int32_t x1, int32_t y1, grid_cell *first);

/** How a sweep ended. */
typedef enum grid_sweep {
    GRID_SWEEP_CLEAR = 0,            /**< The mask got all the way. */
    GRID_SWEEP_HIT,                  /**< It started free, and was stopped. */
    GRID_SWEEP_STUCK,                /**< It started in overlap. */
    GRID_SWEEP_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_sweep;

/** Where a sweep ended. Its two positions are on the way, so they fit an int32_t. */
typedef struct grid_contact {
    grid_cell last_free; /**< The last position before the overlap: the end if clear, and the start if stuck. */
    grid_cell blocked;   /**< The first position in overlap, one step on; the start if stuck, and the end if clear. */
    grid_cell cell;      /**< What grid_collide() gives at `blocked`; (0, 0) if clear. */
} grid_contact;

/**
 * Moves mask `a` in a straight line from (x0, y0) to (x1, y1), until it overlaps mask `b`.
 *
 * Its position takes every step that grid_collide_segment() takes, with the same rule at corners, so it tunnels
 * through nothing at any speed. Costs a grid_collide() for each step at which the masks' rectangles overlap, and
 * nothing for the rest. `contact` may be NULL.
 *
 * To slide along what was hit, sweep on from `last_free` along x alone, and then along y alone.
 */
GRID_API grid_sweep grid_collide_sweep(const grid_bitmap *a, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                                       const grid_bitmap *b, int32_t bx, int32_t by, grid_contact *contact);

#ifdef __cplusplus
}
#endif

#endif
