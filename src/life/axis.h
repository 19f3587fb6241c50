/* A board's two axes: which cells each has, and where a run of cells lies when it crosses an edge. */
#ifndef GRID_LIFE_AXIS_H
#define GRID_LIFE_AXIS_H

#include "life/engine.h"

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
    return side ? (grid_axis){0, side - 1, wraps} : (grid_axis){GRID_PLANE_FRAME.left, GRID_PLANE_FRAME.right, false};
}

static inline grid_axes grid_axes_make(grid_topology topology, bool wraps)
{
    return (grid_axes){grid_axis_make(topology.width, wraps), grid_axis_make(topology.height, wraps)};
}

/* The axes along which a caller reads and writes cells. There only a torus wraps, and a tube does not. */
static inline grid_axes grid_axes_for_callers(grid_topology topology)
{
    return grid_axes_make(topology, topology.surface == GRID_SURFACE_TORUS);
}

/* Whether a frame lies on the board with no need to wrap. */
static inline bool grid_axes_hold(const grid_axes *axes, grid_frame frame)
{
    return grid_frame_holds((grid_frame){axes->across.first, axes->down.first, axes->across.last, axes->down.last},
                            frame);
}

/* A part of a run of cells that lies on an axis in one piece. */
typedef struct grid_stretch {
    int64_t offset; /* from the start of the run */
    int64_t cell;   /* the first, on the axis */
    int64_t length; /* 0 if the run has no more stretches */
} grid_stretch;

static inline grid_stretch grid_stretch_at(const grid_axis *axis, int64_t cell, int64_t offset, int64_t length)
{
    return (grid_stretch){offset, cell, grid_min(axis->last - cell + 1, length - offset)};
}

/* The first stretch of `length` cells from `position`, which may be anywhere. Cells off the axis are in no stretch. */
static inline grid_stretch grid_first_stretch(const grid_axis *axis, int64_t position, int64_t length)
{
    if (position >= axis->first && position <= axis->last) return grid_stretch_at(axis, position, 0, length);
    if (axis->wraps) return grid_stretch_at(axis, grid_floor_mod(position, axis->last + 1), 0, length);
    if (position > axis->last || position <= axis->first - length) return (grid_stretch){0};
    return grid_stretch_at(axis, axis->first, axis->first - position, length);
}

/* The stretch after `done`, which is a stretch of the same run or just the start of one. */
static inline grid_stretch grid_next_stretch(const grid_axis *axis, grid_stretch done, int64_t length)
{
    int64_t cell = done.cell + done.length;
    return grid_stretch_at(axis, cell > axis->last && axis->wraps ? 0 : cell, done.offset + done.length, length);
}

#define GRID_EACH_STRETCH(stretch, axis, position, cells)                                        \
    for (grid_stretch stretch = grid_first_stretch(axis, position, cells); (stretch).length > 0; \
         (stretch) = grid_next_stretch(axis, stretch, cells))

/* Whether the `length` cells that start `offset` on from `position` are all on an axis. */
static inline bool grid_axis_holds(const grid_axis *axis, int64_t position, int64_t offset, int64_t length)
{
    return position >= axis->first - offset && position <= axis->last - offset - (length - 1);
}

/* Checks that a bitmap may be written at (x, y). It gives GRID_ERR_ARGUMENT for a bitmap that is larger than a torus or
   has a live cell past an edge, and GRID_ERR_LIMIT for a live cell past the end of an endless side. */
static inline grid_status grid_check_place(grid_topology topology, int64_t x, int64_t y, const grid_bitmap *live)
{
    if (topology.surface == GRID_SURFACE_TORUS)
        return live->width > topology.width || live->height > topology.height ? GRID_ERR_ARGUMENT : GRID_OK;
    grid_axes axes = grid_axes_for_callers(topology);
    if (grid_axis_holds(&axes.across, x, 0, live->width) && grid_axis_holds(&axes.down, y, 0, live->height))
        return GRID_OK;
    grid_rect bounds;
    if (!grid_bitmap_bounds(live, &bounds)) return GRID_OK;
    bool fits_across = grid_axis_holds(&axes.across, x, bounds.x, bounds.width);
    bool fits_down = grid_axis_holds(&axes.down, y, bounds.y, bounds.height);
    if ((!fits_across && topology.width) || (!fits_down && topology.height)) return GRID_ERR_ARGUMENT;
    return fits_across && fits_down ? GRID_OK : GRID_ERR_LIMIT;
}

#endif
