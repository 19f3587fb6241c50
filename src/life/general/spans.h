/* Cutting a run of cells along an axis into spans, each of which lies on one tile. */
#ifndef GRID_LIFE_GENERAL_SPANS_H
#define GRID_LIFE_GENERAL_SPANS_H

#include "life/axis.h"

typedef struct grid_tile_span {
    int64_t offset; /* from the start of the run */
    int64_t tile;
    int start, length; /* in that tile. A length of 0 means that the run has no more spans */
} grid_tile_span;

/* The part of a stretch that lies on the tile where it starts. */
static inline grid_tile_span grid_span_starting(grid_stretch stretch)
{
    int start = (int)((uint64_t)stretch.cell % GRID_TILE);
    return (grid_tile_span){stretch.offset, (stretch.cell - start) / GRID_TILE, start,
                            (int)grid_min(GRID_TILE - start, stretch.length)};
}

/* The first span of `length` cells from `position`, which may be anywhere. Cells off the axis are in no span. */
static inline grid_tile_span grid_first_span(const grid_axis *axis, int64_t position, int64_t length)
{
    return grid_span_starting(grid_first_stretch(axis, position, length));
}

static inline grid_tile_span grid_next_span(const grid_axis *axis, grid_tile_span span, int64_t length)
{
    grid_stretch done = {span.offset, span.tile * GRID_TILE + span.start, span.length};
    return grid_span_starting(grid_next_stretch(axis, done, length));
}

#define GRID_EACH_SPAN(span, axis, position, cells)                                       \
    for (grid_tile_span span = grid_first_span(axis, position, cells); (span).length > 0; \
         (span) = grid_next_span(axis, span, cells))

/* A bit for each of the span's cells in its tile. */
static inline uint64_t grid_span_mask(grid_tile_span span)
{
    return UINT64_MAX >> (GRID_TILE - span.length) << span.start;
}

#endif
