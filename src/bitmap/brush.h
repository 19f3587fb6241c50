/* Testing a shape, the brush, against a bitmap at 64 positions at once.

   The brush is cut into horizontal runs. A run of n cells meets something at position x if any of the cells from x to
   x + n - 1 is set. For a whole word of positions, that is the row ORed with itself shifted by 1 to n - 1, and doubling
   the shift gets there in log n steps. The brush meets something wherever one of its runs does.

   Dilation, erosion, the contact normal and the search for a free position all read this one result. */
#ifndef GRID_BITMAP_BRUSH_H
#define GRID_BITMAP_BRUSH_H

#include "bitmap/rows.h"

/* From 1 to 64 set cells in a row. A longer run is taken as several. */
typedef struct grid_run {
    int64_t x, y;
    int length;
} grid_run;

/* Moves to the next run of the brush. To begin at row y, start with (grid_run){.y = y}. */
static inline bool grid_run_next(const grid_bitmap *brush, grid_run *run)
{
    grid_cell cell = {run->x + run->length, run->y};
    if (!grid_bitmap_find(brush, &cell)) return false;
    uint64_t clear = ~grid_row_get(grid_bitmap_row(brush, cell.y), cell.x, (int)grid_min(brush->width - cell.x, 64));
    *run = (grid_run){cell.x, cell.y, clear ? grid_lowest_bit(clear) : 64};
    return true;
}

/* A bitmap's row, read as if clear cells went on without end to its left and right. */
typedef struct grid_endless_row {
    const uint64_t *words;
    uint64_t last_word, last_mask;
    uint64_t opposite; /* all ones to read every cell inverted, those outside too */
} grid_endless_row;

/* The bitmap must have a row `y`, and a width above 0. */
static inline grid_endless_row grid_endless_row_of(const grid_bitmap *bitmap, int64_t y, uint64_t opposite)
{
    return (grid_endless_row){grid_bitmap_row(bitmap, y), (uint64_t)(bitmap->width - 1) / 64,
                              grid_row_last_mask(bitmap->width), opposite};
}

static inline uint64_t grid_endless_word(const grid_endless_row *row, int64_t word)
{
    if ((uint64_t)word < row->last_word) return row->words[word] ^ row->opposite;
    return ((uint64_t)word == row->last_word ? row->words[word] & row->last_mask : 0) ^ row->opposite;
}

/* The 64 cells that start `shift` cells into `low`, and go on in `high`. */
static inline uint64_t grid_join_words(uint64_t low, uint64_t high, int shift)
{
    return low >> shift | high << 1 << (63 - shift);
}

/* Returns the positions in the word `cells` at which a run of `length` cells would cover a set cell. The run may reach
   into the `next` word. */
static inline uint64_t grid_run_meets(uint64_t cells, uint64_t next, int length)
{
    if (cells != 0 && cells != UINT64_MAX) {
        int covered = 1;
        for (; 2 * covered < length; covered *= 2) cells |= cells >> covered;
        cells |= cells >> (length - covered);
    }
    /* Only the first set cell of the next word matters. Negating sets every bit from there up. */
    return cells | (next | (0 - next)) << 1 << (64 - length);
}

/* Bit i is set if `a` would overlap `b` with its top-left cell at (x + i, y) of `b`. Bits that are not `wanted` are
   clear, and the test stops once all that are wanted are set. */
uint64_t grid_overlapping_positions(const grid_bitmap *a, const grid_bitmap *b, int64_t x, int64_t y, uint64_t wanted);

#endif
