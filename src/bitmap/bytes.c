/* Converting between bitmaps and images that have a byte or more for each pixel. */
#include "bitmap/rows.h"

void grid_bitmap_from_bytes(grid_bitmap *bitmap, const uint8_t *bytes, size_t pixel_stride, ptrdiff_t row_pitch,
                            uint8_t threshold)
{
    if (grid_bitmap_is_empty(bitmap)) return;
    for (int32_t y = 0; y < bitmap->height; y++) {
        const uint8_t *pixels = bytes + y * row_pitch;
        uint64_t *word = grid_bitmap_row(bitmap, y);
        for (int64_t left = 0; left < bitmap->width; left += 64, word++) {
            int64_t count = grid_min(bitmap->width - left, 64);
            uint64_t cells = 0;
            for (int64_t x = left + count - 1; x >= left; x--)
                cells = 2 * cells + (pixels[(size_t)x * pixel_stride] >= threshold);
            *word = count == 64 ? cells : grid_merge_bits(*word, cells, grid_low_bits(count));
        }
    }
}

void grid_bitmap_to_bytes(const grid_bitmap *bitmap, uint8_t off, uint8_t on, uint8_t *bytes, size_t pixel_stride,
                          ptrdiff_t row_pitch)
{
    if (grid_bitmap_is_empty(bitmap)) return;
    const uint8_t shades[] = {off, on};
    for (int32_t y = 0; y < bitmap->height; y++) {
        uint8_t *pixels = bytes + y * row_pitch;
        const uint64_t *word = grid_bitmap_row(bitmap, y);
        for (int64_t left = 0; left < bitmap->width; left += 64) {
            uint64_t cells = *word++;
            for (int64_t x = left, end = grid_min(left + 64, bitmap->width); x < end; x++, cells >>= 1)
                pixels[(size_t)x * pixel_stride] = shades[cells & 1];
        }
    }
}
