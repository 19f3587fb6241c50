/* Word-at-a-time access to a bitmap's rows.

   A shift by 64 - n is written as one by 1 and one by 63 - n, which is defined when n is 0. */
#ifndef GRID_BITMAP_ROWS_H
#define GRID_BITMAP_ROWS_H

#include "core/bits.h"

#include <grid/bitmap.h>

#include <string.h>

static inline bool grid_bitmap_is_empty(const grid_bitmap *bitmap)
{
    return bitmap->width <= 0 || bitmap->height <= 0;
}

/* Whether both coordinates fit an int32_t, as the positions that public calls take do. */
static inline bool grid_position_fits(int64_t x, int64_t y)
{
    return x >= INT32_MIN && x <= INT32_MAX && y >= INT32_MIN && y <= INT32_MAX;
}

/* How many words hold a row of `width` cells. */
static inline int32_t grid_row_words(int64_t width)
{
    return width > 0 ? (int32_t)((width + 63) / 64) : 0;
}

/* The bits of a row's last word that are cells, for a width above 0. */
static inline uint64_t grid_row_last_mask(int64_t width)
{
    return UINT64_MAX >> (-width & 63);
}

/* Whether the stride is too small for the width. */
static inline bool grid_bitmap_rows_overlap(const grid_bitmap *bitmap)
{
    return bitmap->height > 0 && bitmap->stride < (size_t)grid_row_words(bitmap->width);
}

static inline uint64_t *grid_bitmap_row(const grid_bitmap *bitmap, int64_t y)
{
    return bitmap->words + (size_t)y * bitmap->stride;
}

/* Whether `to` can be written while `from` is read: sound strides, and no memory in common. */
bool grid_bitmap_can_write(const grid_bitmap *to, const grid_bitmap *from);

/* The same, and whether `to` has the size of the result. */
bool grid_bitmap_can_receive(const grid_bitmap *to, int32_t width, int32_t height, const grid_bitmap *from);

/* `word` with the bits under `mask` taken from `cells`. */
static inline uint64_t grid_merge_bits(uint64_t word, uint64_t cells, uint64_t mask)
{
    return (word & ~mask) | (cells & mask);
}

/* `count` cells, 1 to 64, from cell `x` on, in the low bits. Touches only the words that hold them. */
static inline uint64_t grid_row_get(const uint64_t *row, int64_t x, int count)
{
    const uint64_t *word = row + (x >> 6);
    int shift = (int)(x & 63);
    uint64_t cells = word[0] >> shift;
    if (shift + count > 64) cells |= word[1] << 1 << (63 - shift);
    return cells & grid_row_last_mask(count);
}

/* Sets the cells from `x` on that are set in the low `count` bits of `cells`, which has no others. */
static inline void grid_row_add(uint64_t *row, int64_t x, int count, uint64_t cells)
{
    uint64_t *word = row + (x >> 6);
    int shift = (int)(x & 63);
    word[0] |= cells << shift;
    if (shift + count > 64) word[1] |= cells >> 1 >> (63 - shift);
}

/* Copies `count` cells between rows that share no word. */
static inline void grid_row_copy(uint64_t *to, int64_t to_x, const uint64_t *from, int64_t from_x, int64_t count)
{
    while (count > 0) {
        int shift = (int)(to_x & 63);
        int64_t done = grid_min(count, 64 - shift);
        uint64_t *word = to + (to_x >> 6);
        if (done == 64 && (from_x & 63) == 0) {
            done = count & ~(int64_t)63;
            memcpy(word, from + (from_x >> 6), (size_t)done / 8);
        } else {
            *word = (*word & ~(grid_low_bits(done) << shift)) | grid_row_get(from, from_x, (int)done) << shift;
        }
        to_x += done, from_x += done, count -= done;
    }
}

/* Sets or clears the cells from `begin` up to `end`, which is greater. */
static inline void grid_row_fill(uint64_t *row, int64_t begin, int64_t end, bool value)
{
    uint64_t *first = row + (begin >> 6), *last = row + ((end - 1) >> 6);
    uint64_t mask = UINT64_MAX << (begin & 63), cells = value ? UINT64_MAX : 0;
    if (first < last) {
        *first = grid_merge_bits(*first, cells, mask);
        memset(first + 1, value ? UINT8_MAX : 0, (size_t)(last - first - 1) * sizeof *row);
        mask = UINT64_MAX;
    }
    *last = grid_merge_bits(*last, cells, mask & grid_row_last_mask(end));
}

/* Sets or clears those cells of row `y`, from `begin` up to `end`, that are within the bitmap's width. */
static inline void grid_bitmap_fill_span(grid_bitmap *bitmap, int64_t y, int64_t begin, int64_t end, bool value)
{
    begin = grid_max(begin, 0), end = grid_min(end, bitmap->width);
    if (begin < end) grid_row_fill(grid_bitmap_row(bitmap, y), begin, end, value);
}

/* Counts the set bits of `count` words, on the vector path. */
uint64_t grid_count_words(const uint64_t *words, size_t count);

#endif
