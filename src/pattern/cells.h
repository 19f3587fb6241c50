/* A sparse set of cells. */
#ifndef GRID_PATTERN_CELLS_H
#define GRID_PATTERN_CELLS_H

#include "core/bits.h"

#include <grid/bitmap.h>

/* Coordinates stay strictly within this, either way, so the difference of any two fits in int64_t. */
#define GRID_CELLS_LIMIT ((int64_t)1 << 62)

/* One word of a row, or a stretch of full words: a run of any length takes at most three spans. */
typedef struct grid_span {
    int64_t x; /* a multiple of 64 */
    int64_t y;
    uint64_t bits; /* never 0; bit i is cell x + i */
    int64_t words; /* above 1 only if every bit is set */
} grid_span;

/* Zeros make an empty set. Add to it, then call grid_cells_finish() before reading it. */
typedef struct grid_cells {
    grid_span *spans; /* in reading order, once finished */
    size_t count, capacity;
    uint64_t population;
    grid_rect bounds;
} grid_cells;

static inline int64_t grid_span_first(const grid_span *span)
{
    return span->x + grid_lowest_bit(span->bits);
}

static inline int64_t grid_span_last(const grid_span *span)
{
    return span->x + (span->words - 1) * 64 + grid_highest_bit(span->bits);
}

/* Whether `length` cells from `start` are all within the limit. */
static inline bool grid_cells_in_range(int64_t start, int64_t length)
{
    return start > -GRID_CELLS_LIMIT && start <= GRID_CELLS_LIMIT && length <= GRID_CELLS_LIMIT - start;
}

/* Makes room for this many spans in all. */
grid_status grid_cells_reserve(grid_cells *cells, const grid_allocator *allocator, uint64_t capacity);

/* Additions come in any order, and may overlap unless one is of several words. */
grid_status grid_cells_add(grid_cells *cells, const grid_allocator *allocator, grid_span span);
grid_status grid_cells_add_run(grid_cells *cells, const grid_allocator *allocator, grid_cell start, int64_t length);

/* The corner's x is a multiple of 64. */
grid_status grid_cells_add_bitmap(grid_cells *cells, const grid_allocator *allocator, grid_cell corner,
                                  const grid_bitmap *bitmap);

/* Sorts and merges the spans, and finds the population and bounds. */
grid_status grid_cells_finish(grid_cells *cells, const grid_allocator *allocator);

/* Leaves an empty set. */
void grid_cells_free(grid_cells *cells, const grid_allocator *allocator);

/* The index of the first span with a live cell at or after `cell`, in reading order. */
size_t grid_cells_find(const grid_cells *cells, grid_cell cell);

/* Sets the bits of `row` for the live cells among the `width` from `start`. */
void grid_cells_paint(const grid_cells *cells, grid_cell start, int64_t width, uint64_t *row);

#endif
