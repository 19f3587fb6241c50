/**
 * @file
 * Pixel-exact collision between masks: at rest, along a segment and in motion, and how to respond to it.
 *
 * Each mask has its top-left cell at the position given, and results are in those same coordinates. Any positions
 * are valid, and they never wrap. An empty mask hits nothing, and all that lies outside a mask is open, so a level
 * needs a border to keep things in.
 *
 * Nothing here allocates or changes the masks that it tests, so any number of threads may call at once. The rules in
 * core.h apply.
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
 * Replaces `shared` with the set cells of `a` that overlap set cells of `b`. It has the size and position of `a`.
 *
 * @return GRID_ERR_ARGUMENT if `shared` is not the size of `a`, if a stride is too small for its width, or if `shared`
 *         has a word in common with either mask.
 */
GRID_API grid_status grid_collide_mask(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx,
                                       int32_t by, grid_bitmap *shared);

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
 */
GRID_API grid_sweep grid_collide_sweep(const grid_bitmap *a, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                                       const grid_bitmap *b, int32_t bx, int32_t by, grid_contact *contact);

/**
 * Moves mask `a` from (x0, y0) toward (x1, y1) as grid_collide_sweep() does, but slides along whatever it hits.
 *
 * If a step along x is blocked, the mask may take it one cell higher or lower, provided that another step along x could
 * follow from there. The same holds for a step along y, with one cell left or right. If that fails too, the step is
 * dropped, and the steps along the other axis go on. So a push along an axis follows any surface within 45 degrees of
 * that axis, and a steeper surface stops it. The mask tunnels through nothing, and ends free if it started free. While
 * it is in contact, each step costs a few calls of grid_collide().
 *
 * `end` gets the position reached, which fits an int32_t. If the mask is stuck, that is the start.
 *
 * @return What grid_collide_sweep() gives for the same move.
 */
GRID_API grid_sweep grid_collide_slide(const grid_bitmap *a, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                                       const grid_bitmap *b, int32_t bx, int32_t by, grid_cell *end);

/**
 * Finds the least move that frees mask `a` from mask `b`. Returns false if it takes a move longer than `reach` cells.
 *
 * `nearest` gets the free position that is closest to (ax, ay) in a straight line: (ax, ay) itself if that is free, or
 * if the result is false. Of equally close ones it gets that with the least y, then the least x. It fits an int32_t.
 * The way there is not tested, so a long reach can take a mask that is deep in a wall out by the far side.
 *
 * At present it tests 64 positions at a time, and skips the rows that are farther off than the result.
 */
GRID_API bool grid_collide_escape(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx,
                                  int32_t by, int32_t reach, grid_cell *nearest);

/**
 * Finds the contact normal: the unit vector that points away from mask `b`, where mask `a` touches it.
 *
 * The call adds up all the moves, up to `radius` cells long, that would leave `a` overlapping `b`, and the normal
 * points the opposite way. So it depends on both shapes: a box that rests on a spike is pushed straight up. Call it at
 * a sweep's `last_free`, or at any position that touches or slightly overlaps. For a bullet, let `a` be a single cell.
 *
 * A larger radius smooths the steps of a slope more, but also feels walls that are farther off; 4 to 8 suits most
 * games. A radius over 31 counts as 31.
 *
 * @return False, with (0, 0) in `normal`, if the moves cancel, as they do when nothing is near or `a` is buried.
 */
GRID_API bool grid_collide_normal(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx,
                                  int32_t by, int32_t radius, grid_point *normal);

#ifdef __cplusplus
}
#endif

#endif
