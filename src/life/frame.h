/* A frame is a rectangle that is given by its outermost cells. They may be further apart than a grid_rect can say. */
#ifndef GRID_LIFE_FRAME_H
#define GRID_LIFE_FRAME_H

#include "core/bits.h"

#include <grid/core.h>

typedef struct grid_frame {
    int64_t left, top, right, bottom;
} grid_frame;

static inline bool grid_frame_is_empty(grid_frame frame)
{
    return frame.left > frame.right || frame.top > frame.bottom;
}

static inline bool grid_frame_holds(grid_frame outer, grid_frame inner)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static inline grid_frame grid_frame_overlap(grid_frame a, grid_frame b)
{
    return (grid_frame){grid_max(a.left, b.left), grid_max(a.top, b.top), grid_min(a.right, b.right),
                        grid_min(a.bottom, b.bottom)};
}

static inline grid_frame grid_frame_union(grid_frame a, grid_frame b)
{
    return (grid_frame){grid_min(a.left, b.left), grid_min(a.top, b.top), grid_max(a.right, b.right),
                        grid_max(a.bottom, b.bottom)};
}

/* In the functions below, the caller sees to it that the result fits in an int64_t. */

static inline grid_frame grid_frame_grown(grid_frame frame, int64_t margin)
{
    return (grid_frame){frame.left - margin, frame.top - margin, frame.right + margin, frame.bottom + margin};
}

static inline int64_t grid_frame_width(grid_frame frame)
{
    return frame.right - frame.left + 1;
}

static inline int64_t grid_frame_height(grid_frame frame)
{
    return frame.bottom - frame.top + 1;
}

static inline grid_rect grid_frame_to_rect(grid_frame frame)
{
    return (grid_rect){frame.left, frame.top, grid_frame_width(frame), grid_frame_height(frame)};
}

static inline grid_frame grid_frame_of_rect(grid_rect rect)
{
    return (grid_frame){rect.x, rect.y, rect.x + (rect.width - 1), rect.y + (rect.height - 1)};
}

#endif
