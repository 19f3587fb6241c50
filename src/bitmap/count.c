/* Counting set cells. */
#include "bitmap/count.h"

#include "bitmap/rows.h"

uint64_t grid_count_words(const uint64_t *words, size_t count)
{
    const grid_count_kernels *kernels = GRID_SIMD_PICK(grid_count_kernels);
    return kernels->count_words(words, count);
}

uint64_t grid_bitmap_count(const grid_bitmap *bitmap)
{
    if (grid_bitmap_is_empty(bitmap)) return 0;
    size_t words = (size_t)grid_row_words(bitmap->width);
    uint64_t count = 0, padding = ~grid_row_last_mask(bitmap->width);
    /* Whole words are counted, and any bits past the width are then taken off. */
    if (bitmap->stride == words) {
        count = grid_count_words(bitmap->words, words * (size_t)bitmap->height);
    } else {
        for (int32_t y = 0; y < bitmap->height; y++) count += grid_count_words(grid_bitmap_row(bitmap, y), words);
    }
    for (int32_t y = 0; padding && y < bitmap->height; y++)
        count -= (uint64_t)grid_count_bits(grid_bitmap_row(bitmap, y)[words - 1] & padding);
    return count;
}
