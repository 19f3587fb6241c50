/* Drawing one bitmap on another, which may be a view of the same memory.

   The danger is that a cell is overwritten before it is read, and the cure is that of memmove(). Rows that move down in
   memory, to a lower address, are drawn first to last. Rows that move up are drawn last to first, and right to left.
   That is safe whatever the strides, because source and target both keep their cells in address order: a cell that
   moves down can overwrite only the source of an earlier cell that also moves down, and likewise upward. */
#include "bitmap/overlap.h"

/* Every mode is (target & (source & keep_if_set ^ keep)) ^ (source & toggle), so that one loop serves them all. */
typedef struct blend {
    uint64_t keep, keep_if_set, toggle;
} blend;

static const blend blends[] = {
    [GRID_BLIT_COPY] = {0, 0, UINT64_MAX},
    [GRID_BLIT_OR] = {UINT64_MAX, UINT64_MAX, UINT64_MAX},
    [GRID_BLIT_AND] = {0, UINT64_MAX, 0},
    [GRID_BLIT_XOR] = {UINT64_MAX, 0, UINT64_MAX},
    [GRID_BLIT_ERASE] = {UINT64_MAX, UINT64_MAX, 0},
};

static inline uint64_t blend_word(blend mode, uint64_t target, uint64_t source)
{
    return (target & ((source & mode.keep_if_set) ^ mode.keep)) ^ (source & mode.toggle);
}

/* One row of a blit. Both bit offsets are below 64. */
typedef struct row_pair {
    uint64_t *to;
    const uint64_t *from;
    int64_t to_bit, from_bit, width;
} row_pair;

static inline row_pair find_row(const grid_bitmap *to, const grid_bitmap *from, const grid_overlap *shared, int64_t y)
{
    return (row_pair){grid_bitmap_row(to, shared->in_a.y + y) + (shared->in_a.x >> 6),
                      grid_bitmap_row(from, shared->in_b.y + y) + (shared->in_b.x >> 6), shared->in_a.x & 63,
                      shared->in_b.x & 63, shared->width};
}

static inline bool moves_up(row_pair row)
{
    return row.to == row.from ? row.to_bit > row.from_bit : (uintptr_t)row.to > (uintptr_t)row.from;
}

/* Draws the first or last word of the target, which the source may cover in part. */
static inline void blit_end(row_pair row, int64_t word, blend mode)
{
    int64_t begin = grid_max(word * 64, row.to_bit);
    int count = (int)(grid_min(word * 64 + 64, row.to_bit + row.width) - begin), shift = (int)(begin & 63);
    uint64_t source = grid_row_get(row.from, row.from_bit + begin - row.to_bit, count) << shift;
    row.to[word] =
        grid_merge_bits(row.to[word], blend_word(mode, row.to[word], source), grid_row_last_mask(count) << shift);
}

static inline void blit_row(row_pair row, blend mode, bool backward)
{
    int64_t last = (row.to_bit + row.width - 1) >> 6, step = backward ? -1 : 1;
    blit_end(row, backward ? last : 0, mode);
    if (last == 0) return;
    for (int64_t left = last - 1, word = backward ? left : 1; left > 0; left--, word += step) {
        uint64_t source = grid_row_get(row.from, word * 64 + row.from_bit - row.to_bit, 64);
        row.to[word] = blend_word(mode, row.to[word], source);
    }
    blit_end(row, backward ? 0 : last, mode);
}

grid_status grid_bitmap_blit(grid_bitmap *to, int32_t x, int32_t y, const grid_bitmap *from, grid_blit mode)
{
    if ((uint32_t)mode > GRID_BLIT_ERASE || grid_bitmap_rows_overlap(to) || grid_bitmap_rows_overlap(from))
        return GRID_ERR_ARGUMENT;
    grid_overlap shared;
    if (!grid_overlap_find(to, from, x, y, &shared)) return GRID_OK;
    for (int64_t i = 0; i < shared.height; i++) {
        row_pair row = find_row(to, from, &shared, i);
        if (!moves_up(row)) blit_row(row, blends[mode], false);
    }
    for (int64_t i = shared.height - 1; i >= 0; i--) {
        row_pair row = find_row(to, from, &shared, i);
        if (moves_up(row)) blit_row(row, blends[mode], true);
    }
    return GRID_OK;
}
