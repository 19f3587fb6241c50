/* Random cells. bitmap.h specifies the hash. It must never change, because users' seeds depend on it. */
#include "bitmap/rows.h"

#define CERTAIN ((uint64_t)1 << 32)

/* A cell is set if its random 32-bit number is below `threshold`. This compares the numbers of 64 cells at once,
   drawing one bit of each at a time from the top down, and stops as soon as all 64 are decided. */
static uint64_t soup_word(uint64_t row_key, uint64_t column, uint64_t threshold)
{
    if (threshold == CERTAIN) return UINT64_MAX;
    uint64_t key = grid_mix(row_key, column), below = 0, equal = UINT64_MAX;
    uint64_t draw = 0;
    for (uint32_t rest = (uint32_t)threshold; rest && equal; rest <<= 1) {
        uint64_t bits = grid_mix(key, draw++);
        if (rest >> 31) {
            below |= equal & ~bits;
            equal &= bits;
        } else {
            equal &= ~bits;
        }
    }
    return below;
}

void grid_bitmap_randomize(grid_bitmap *bitmap, int64_t x, int64_t y, double density, uint64_t seed)
{
    if (grid_bitmap_is_empty(bitmap)) return;
    uint64_t threshold = 0;
    if (density > 0) threshold = density < 1 ? (uint64_t)(density * (double)CERTAIN) : CERTAIN;
    int shift = (int)grid_floor_mod(x, 64);
    for (int32_t row = 0; row < bitmap->height; row++) {
        uint64_t row_key = grid_mix(grid_mix(0, seed), (uint64_t)y + (uint64_t)row);
        uint64_t column = (uint64_t)grid_floor_div(x, 64), *word = grid_bitmap_row(bitmap, row);
        uint64_t next = soup_word(row_key, column, threshold);
        for (int64_t left = bitmap->width; left > 0; left -= 64, word++) {
            uint64_t cells = next >> shift;
            if (shift + left > 64) next = soup_word(row_key, ++column, threshold);
            cells |= next << 1 << (63 - shift);
            *word = left >= 64 ? cells : grid_merge_bits(*word, cells, grid_low_bits(left));
        }
    }
}
