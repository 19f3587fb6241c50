/* A window: a rectangle of cells, copied into a layout that needs no shifts, advanced there, and copied back.

   A row of K words is dealt out like cards, cell x going to bit x / K of word x % K. A cell's neighbors are then the
   same bit of the words on each side, and only the seam between the last word and the first needs a rotation. The
   rows are cut into one band for each vector lane, so the rows above and below are whole vectors too.

        column   -1      0      1      2      3      4
                seam | x = 0 | x = 1 | x = 2 | x = 3 | seam    bit 0      (K = 4)
                     | x = 4 | x = 5 | x = 6 | x = 7 |         bit 1 ...

   A column's vectors are next to each other in memory, so a generation is one run through it, in place.

   Row y of a generation is written to row y + 1, so a row depends only on rows above it. A tall window can then be
   done a segment at a time, all its generations while it is in cache, with no work done twice: each segment leaves
   the history of its last two rows to the next.

   To advance part of a board, the caller adds a margin of its surroundings, one cell for each generation. */
#ifndef GRID_LIFE_WINDOW_WINDOW_H
#define GRID_LIFE_WINDOW_WINDOW_H

#include "core/bits.h"
#include "core/simd.h"
#include "rule/rule.h"

#include <stdbool.h>
#include <stddef.h>

enum { GRID_NO_WALL = -1, GRID_MAX_MARGIN = 64 };

/* With its history, a segment fits a 512 KiB L2, or the 1 MiB that is usual with the widest vectors. */
static inline int64_t grid_segment_words(int lanes)
{
    return (lanes < 8 ? 24 : 48) * 1024;
}

/* Moves `count` rows, from row `y` of the window on, between the caller's cells and `words`, `stride` words a row. */
typedef void (*grid_window_rows_fn)(void *context, int32_t y, int32_t count, uint64_t *words, int32_t stride);

typedef struct grid_window {
    int32_t width, height;
    /* Each row is a ring. If this is set the rows are one too, and any number of generations may be run. If not,
       GRID_MAX_MARGIN may, and each spoils two more rows at the top. */
    bool rows_wrap;
    /* Cells that never see a live neighbor to their west, or east. Rows that stay dead as they move down. */
    int32_t west_wall, east_wall, dead_rows[2]; /* or GRID_NO_WALL */
    grid_window_rows_fn load, store;
    void *context;
} grid_window;

/* Where things lie in the scratch memory. Sizes are in vectors. */
typedef struct grid_window_layout {
    int32_t columns;    /* K: 1, or even */
    int32_t band_rows;  /* of a segment, in each lane */
    int32_t pitch;      /* from a column to the next: two rows of seam, its own rows, and padding */
    int32_t chunk_rows; /* that are converted at a time */
    int32_t chunk_size;
} grid_window_layout;

enum { GRID_CHUNK_VECTORS = 256 };

static inline int32_t grid_window_columns(int64_t width)
{
    return width <= 64 ? 1 : (int32_t)((width + 127) / 128 * 2);
}

/* A segment holds its own columns, two seams and one spare. */
static inline int32_t grid_window_slots(int32_t columns)
{
    return columns + 3;
}

static inline grid_window_layout grid_window_lay_out(int32_t width, int32_t height, bool rows_wrap, int lanes)
{
    int32_t columns = grid_window_columns(width);
    int64_t pairs = grid_ceil_div(height, 2 * lanes),
            most_pairs = grid_segment_words(lanes) / grid_window_slots(columns) / lanes / 2;
    if (!rows_wrap) pairs = grid_ceil_div(pairs, grid_ceil_div(pairs, most_pairs));
    grid_window_layout layout = {.columns = columns, .band_rows = 2 * (int32_t)pairs};
    layout.pitch = layout.band_rows + 3; /* odd, so that columns do not share cache sets */
    layout.chunk_rows = (int32_t)grid_min(GRID_CHUNK_VECTORS / columns, layout.band_rows);
    layout.chunk_size = (int32_t)grid_ceil_div(layout.chunk_rows * columns, lanes) * lanes;
    return layout;
}

/* Enough scratch for any window up to this size, which is at most GRID_CHUNK_VECTORS words wide. It holds two chunks,
   the segment, and the history. */
static inline size_t grid_window_words(int32_t width, int32_t height, bool rows_wrap, int lanes)
{
    int64_t columns = grid_window_columns(width), slots = grid_window_slots((int32_t)columns);
    int64_t rows = (int64_t)height + 2 * lanes, cells = slots * rows, history = 0;
    if (!rows_wrap) cells = grid_min(cells, grid_segment_words(lanes)), history = 2 * columns * GRID_MAX_MARGIN;
    int64_t chunk = grid_min(GRID_CHUNK_VECTORS * lanes, columns * rows + lanes * lanes);
    return (size_t)(2 * chunk + cells + 3 * slots * lanes + history);
}

typedef struct grid_window_kernels {
    int lanes;
    /* `scratch` is grid_window_words() words, aligned to 64 bytes. */
    void (*advance)(const grid_window *window, const grid_circuit *circuit, uint64_t generations, uint64_t *scratch);
} grid_window_kernels;

GRID_SIMD_DECLARE(grid_window_kernels, grid_window_kernels);

static inline const grid_window_kernels *grid_window_kernels_in_use(void)
{
    return GRID_SIMD_PICK(grid_window_kernels);
}

#endif
