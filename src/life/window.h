/* A window: a rectangle of cells, copied into a layout that needs no shifts, advanced there, and copied back.

   A row of K words is dealt out like cards, cell x going to bit x / K of word x % K. A cell's neighbors are then the
   same bit of the words on each side, and only the seam between the last word and the first needs a rotation. The
   rows are cut into one band for each vector lane, so the rows above and below are whole vectors too.

        column   -1      0      1      2      3      4
                seam | x = 0 | x = 1 | x = 2 | x = 3 | seam    bit 0      (K = 4)
                     | x = 4 | x = 5 | x = 6 | x = 7 |         bit 1 ...

   A column's vectors are next to each other in memory, so a generation is one run through it, in place.

   A window is a torus. To advance part of a board, the caller adds a margin of its surroundings: wrong cells spread
   from where the margins meet, one cell a generation. */
#ifndef GRID_LIFE_WINDOW_H
#define GRID_LIFE_WINDOW_H

#include "core/bits.h"

#include <stddef.h>

enum { GRID_NO_WALL = -1 };

typedef struct grid_window_axis {
    int32_t size; /* the torus's, in cells */
    /* The cell before `wall_before` and the cell after `wall_after` always count as dead. Or GRID_NO_WALL. */
    int32_t wall_before, wall_after;
} grid_window_axis;

/* Moves `count` rows, from row `y` of the window on, between the caller's cells and `words`, `stride` words a row. */
typedef void (*grid_window_rows_fn)(void *context, int32_t y, int32_t count, uint64_t *words, int32_t stride);

typedef struct grid_window {
    grid_window_axis x, y;
    grid_window_rows_fn load, store;
    void *context;
} grid_window;

/* Where things lie in the scratch memory. Sizes are in vectors. */
typedef struct grid_window_layout {
    int32_t columns;    /* K: 1, or even */
    int32_t band_rows;  /* in each lane */
    int32_t pitch;      /* from a column to the next: its rows, a seam above and below, and padding */
    int32_t chunk_rows; /* that are converted at a time */
    int32_t chunk_size;
} grid_window_layout;

static inline int32_t grid_window_columns(int64_t width)
{
    return width <= 64 ? 1 : (int32_t)((width + 127) / 128 * 2);
}

static inline grid_window_layout grid_window_lay_out(int32_t width, int32_t height, int lanes)
{
    enum { CHUNK_VECTORS = 256 };
    grid_window_layout layout = {.columns = grid_window_columns(width), .band_rows = (height + lanes - 1) / lanes};
    layout.pitch = (layout.band_rows + 3) | 1; /* odd, so that columns do not share cache sets */
    layout.chunk_rows = (int32_t)grid_min(grid_max(CHUNK_VECTORS / layout.columns, 2), layout.band_rows);
    layout.chunk_size = (layout.chunk_rows * layout.columns + lanes - 1) / lanes * lanes;
    return layout;
}

/* The scratch holds two chunks, then the columns: two seams and one spare besides the window's own. */
static inline size_t grid_window_words(int32_t width, int32_t height, int lanes)
{
    grid_window_layout layout = grid_window_lay_out(width, height, lanes);
    return (size_t)lanes * (2 * (size_t)layout.chunk_size + (size_t)(layout.columns + 3) * (size_t)layout.pitch);
}

#endif
