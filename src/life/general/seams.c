/* Which cell lies past each edge. docs/boards.md draws them. */
#include "life/general/seams.h"

static grid_cell transposed(grid_cell cell)
{
    return (grid_cell){cell.y, cell.x};
}

/* Does the work of source_of() for a shifted torus or a Klein bottle whose shift or twist is at the top and bottom. */
static grid_cell across_marked_edges(grid_topology topology, int64_t width, int64_t height, grid_cell cell)
{
    int64_t x = cell.x;
    if (cell.y < 0 || cell.y == height) {
        if (topology.surface == GRID_SURFACE_SHIFTED_TORUS)
            x += cell.y < 0 ? -(int64_t)topology.shift : topology.shift;
        else
            x = width - 1 - x - (topology.shift != 0 && width % 2 == 0);
    }
    return (grid_cell){grid_floor_mod(x, width), grid_floor_mod(cell.y, height)};
}

/* The cell of the board that a cell of the ring stands for. */
static grid_cell source_of(grid_topology topology, grid_cell cell)
{
    int64_t width = topology.width, height = topology.height;
    if (topology.surface == GRID_SURFACE_SHIFTED_TORUS || topology.surface == GRID_SURFACE_KLEIN_BOTTLE)
        return topology.marks_sides ? transposed(across_marked_edges(topology, height, width, transposed(cell)))
                                    : across_marked_edges(topology, width, height, cell);
    grid_cell nearest = {grid_min(grid_max(cell.x, 0), width - 1), grid_min(grid_max(cell.y, 0), height - 1)};
    if (nearest.x != cell.x && nearest.y != cell.y) return nearest; /* a corner is its own neighbor */
    if (topology.surface == GRID_SURFACE_SPHERE) return transposed(nearest);
    return (grid_cell){width - 1 - nearest.x, height - 1 - nearest.y};
}

/* Which way the source moves as a cell moves along the ring. */
static grid_cell source_step_for(grid_topology topology, grid_cell ring_step)
{
    if (topology.surface == GRID_SURFACE_SPHERE) return transposed(ring_step);
    bool is_twisted = topology.surface == GRID_SURFACE_CROSS ||
                      (topology.surface == GRID_SURFACE_KLEIN_BOTTLE && topology.marks_sides == (ring_step.y != 0));
    return is_twisted ? (grid_cell){-ring_step.x, -ring_step.y} : ring_step;
}

/* How many cells there are from `cell` to the end of its tile or of the board, by steps of 1 or -1. */
static int64_t cells_ahead(int64_t cell, int64_t step, int32_t side)
{
    return step < 0 ? cell % GRID_TILE + 1 : grid_min(GRID_TILE - cell % GRID_TILE, side - cell);
}

static void stitch_line(grid_topology topology, grid_cell start, grid_cell step, int64_t length, grid_stitch_fn take,
                        void *context)
{
    grid_stitch stitch = {.ring_step = step, .source_step = source_step_for(topology, step)};
    for (int64_t done = 0; done < length; done += stitch.length) {
        stitch.ring = (grid_cell){start.x + done * step.x, start.y + done * step.y};
        stitch.source = source_of(topology, stitch.ring);
        int64_t ahead = stitch.source_step.x ? cells_ahead(stitch.source.x, stitch.source_step.x, topology.width)
                                             : cells_ahead(stitch.source.y, stitch.source_step.y, topology.height);
        stitch.length = (int)grid_min(ahead, length - done);
        take(context, &stitch);
    }
}

void grid_each_stitch(grid_topology topology, grid_frame frame, grid_stitch_fn take, void *context)
{
    const grid_cell across = {1, 0}, down = {0, 1};
    const int64_t columns[2] = {-1, topology.width}, rows[2] = {-1, topology.height};
    const bool has_column[2] = {frame.left < 0, frame.right >= topology.width};
    const bool has_row[2] = {frame.top < 0, frame.bottom >= topology.height};
    grid_frame within = {grid_max(frame.left, 0), grid_max(frame.top, 0), grid_min(frame.right, topology.width - 1),
                         grid_min(frame.bottom, topology.height - 1)};
    for (int i = 0; i < 2; i++) {
        if (has_row[i])
            stitch_line(topology, (grid_cell){within.left, rows[i]}, across, grid_frame_width(within), take, context);
        if (has_column[i])
            stitch_line(topology, (grid_cell){columns[i], within.top}, down, grid_frame_height(within), take, context);
        for (int j = 0; j < 2; j++)
            if (has_row[i] && has_column[j])
                stitch_line(topology, (grid_cell){columns[j], rows[i]}, across, 1, take, context);
    }
}
