/* A board's axes, and cutting a run of cells along one into the spans that lie on each tile. */
#ifndef GRID_LIFE_GENERAL_AXIS_H
#define GRID_LIFE_GENERAL_AXIS_H

#include "life/general/store.h"

/* The cells from `first` to `last`. An axis that wraps starts at 0. */
typedef struct grid_axis {
    int64_t first, last;
    bool wraps;
} grid_axis;

typedef struct grid_axes {
    grid_axis across, down;
} grid_axes;

/* A side of 0 is endless, and never wraps. */
static inline grid_axis grid_axis_make(int32_t side, bool wraps)
{
    return side ? (grid_axis){0, side - 1, wraps} : (grid_axis){GRID_PLANE_BOX.left, GRID_PLANE_BOX.right, false};
}

static inline grid_axes grid_axes_make(grid_topology topology, bool wraps)
{
    return (grid_axes){grid_axis_make(topology.width, wraps), grid_axis_make(topology.height, wraps)};
}

typedef struct grid_span {
    int64_t offset; /* from the start of the run */
    int64_t tile;
    int start, length; /* in that tile. A length of 0 means that the run has no more spans */
} grid_span;

static inline grid_span grid_span_at(const grid_axis *axis, int64_t cell, int64_t offset, int64_t length)
{
    int start = (int)((uint64_t)cell % GRID_TILE);
    int64_t room = grid_min(GRID_TILE - start, axis->last - cell + 1);
    return (grid_span){offset, (cell - start) / GRID_TILE, start, (int)grid_min(room, length - offset)};
}

/* The first span of `length` cells from `position`, which may be anywhere. Cells off the axis are in no span. */
static inline grid_span grid_first_span(const grid_axis *axis, int64_t position, int64_t length)
{
    if (position >= axis->first && position <= axis->last) return grid_span_at(axis, position, 0, length);
    if (axis->wraps) return grid_span_at(axis, grid_floor_mod(position, axis->last + 1), 0, length);
    if (position > axis->last || position <= axis->first - length) return (grid_span){0};
    return grid_span_at(axis, axis->first, axis->first - position, length);
}

static inline grid_span grid_next_span(const grid_axis *axis, grid_span span, int64_t length)
{
    int64_t cell = span.tile * GRID_TILE + span.start + span.length;
    return grid_span_at(axis, cell > axis->last && axis->wraps ? 0 : cell, span.offset + span.length, length);
}

#define GRID_EACH_SPAN(span, axis, position, cells)                                  \
    for (grid_span span = grid_first_span(axis, position, cells); (span).length > 0; \
         (span) = grid_next_span(axis, span, cells))

/* A bit for each of the span's cells in its tile. */
static inline uint64_t grid_span_mask(grid_span span)
{
    return UINT64_MAX >> (GRID_TILE - span.length) << span.start;
}

static inline grid_box grid_box_grown(grid_box box, int64_t margin)
{
    return (grid_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline grid_box grid_box_around_both(grid_box a, grid_box b)
{
    return (grid_box){grid_min(a.left, b.left), grid_min(a.top, b.top), grid_max(a.right, b.right),
                      grid_max(a.bottom, b.bottom)};
}

static inline int64_t grid_box_width(grid_box box)
{
    return box.right - box.left + 1;
}

static inline int64_t grid_box_height(grid_box box)
{
    return box.bottom - box.top + 1;
}

/* Whether a box lies on the board with no need to wrap. */
static inline bool grid_axes_hold(const grid_axes *axes, grid_box box)
{
    return box.left >= axes->across.first && box.right <= axes->across.last && box.top >= axes->down.first &&
           box.bottom <= axes->down.last;
}

#endif
