/* A window is a rectangle of cells that is copied into a layout made for speed, advanced there, and copied back.

   The circuits work on whole vectors, with one cell in each bit. They need each cell's eight neighbors in the same bit
   of eight other vectors. In a plain bitmap the neighbors to the west and east are in the next bit, and shifting them
   into place adds six operations to the seventeen of B3/S23. A window arranges the cells so that nothing is shifted.

   Across, a row of K words is dealt out like cards: cell x goes to bit x / K of word x % K. Its neighbors are then the
   same bit of the words on each side. The words with the same index in every row make a column. Only the first and
   last columns lack a neighbor, so each gets a seam: a copy of the column at the other end, rotated by one bit.

        column   -1      0      1      2      3      4
                seam | x = 0 | x = 1 | x = 2 | x = 3 | seam    bit 0      (K = 4)
                     | x = 4 | x = 5 | x = 6 | x = 7 |         bit 1 ...

   The seams make each row a ring of 64 K cells. For a ring of any other width, or for a wall, single bits are patched
   before each generation.

   Down, the rows are cut into one band for each vector lane. A vector holds the same row of every band, so the rows
   above and below are whole vectors too. Each band starts with a copy of the last two rows of the band above it. The
   same layout is used for numerical stencils, where it is called a dimension-lifted transposition.

   A column's vectors are next to each other in memory, and its next generation overwrites the column before it. So a
   generation is one sweep through one buffer.

   Row y of a generation is written to row y + 1 of the next, so a row depends only on itself and the two rows above
   it. A tall window can therefore be run a segment at a time, from the top down. Each segment goes through all its
   generations while it is in the cache, and leaves the history of its last two rows to the segment below. No cell is
   computed twice. This is time skewing, and its price is that every cell ends up one row lower for each generation.

   To advance part of a board, the caller adds a margin of its surroundings, one cell wide for each generation. The
   window's own edges give wrong cells, but those spread by one cell a generation and so never leave the margin. */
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
    /* Whether the first row follows the last, as the first cell of a row always follows its last. If so, the window is
       one segment and may run any number of generations. If not, it may run at most GRID_MAX_MARGIN, and each of them
       leaves two more rows at the top with wrong cells. */
    bool rows_wrap;
    /* The x of the cells that are at a board's dead edge, and so must see no live neighbor to their west, or to their
       east. Each is GRID_NO_WALL if the window has no such edge. */
    int32_t west_wall, east_wall;
    /* The rows that lie just past a board's dead top or bottom edge when the window is loaded, or GRID_NO_WALL. They
       are cleared before each generation, so that the board's outermost rows see only dead cells there, whatever was
       loaded or born beyond the edge. Like every row, they are one row lower after each generation. */
    int32_t dead_rows[2];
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

/* How many columns a segment has room for: its own, two seams, and one that it slides into. */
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

/* Enough words of scratch for any window up to this size. No window may be more than GRID_CHUNK_VECTORS words wide.
   The scratch holds two chunks, the segment, and the history. */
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
