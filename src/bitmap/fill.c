/* Filling rectangles and discs, and inverting. */
#include "bitmap/rows.h"

void grid_bitmap_fill_rect(grid_bitmap *bitmap, int32_t x, int32_t y, int32_t width, int32_t height, bool value)
{
    if (grid_bitmap_is_empty(bitmap)) return;
    int64_t bottom = grid_min((int64_t)y + height, bitmap->height);
    for (int64_t row = grid_max(y, 0); row < bottom; row++)
        grid_bitmap_fill_span(bitmap, row, x, (int64_t)x + width, value);
}

void grid_bitmap_fill(grid_bitmap *bitmap, bool value)
{
    grid_bitmap_fill_rect(bitmap, 0, 0, bitmap->width, bitmap->height, value);
}

void grid_bitmap_fill_disc(grid_bitmap *bitmap, int32_t x, int32_t y, int32_t radius, bool value)
{
    if (grid_bitmap_is_empty(bitmap)) return;
    int64_t bottom = grid_min((int64_t)y + radius + 1, bitmap->height);
    for (int64_t row = grid_max((int64_t)y - radius, 0); row < bottom; row++) {
        int64_t reach = grid_floor_sqrt((uint64_t)((int64_t)radius * radius - (row - y) * (row - y)));
        grid_bitmap_fill_span(bitmap, row, x - reach, x + reach + 1, value);
    }
}

void grid_bitmap_invert(grid_bitmap *bitmap)
{
    if (grid_bitmap_is_empty(bitmap)) return;
    int32_t last = grid_row_words(bitmap->width) - 1;
    for (int32_t y = 0; y < bitmap->height; y++) {
        uint64_t *row = grid_bitmap_row(bitmap, y);
        for (int32_t i = 0; i < last; i++) row[i] = ~row[i];
        row[last] ^= grid_row_last_mask(bitmap->width);
    }
}
