/* Making views of memory, and checking that two of them keep apart. */
#include "bitmap/rows.h"

size_t grid_bitmap_word_count(int32_t width, int32_t height)
{
    uint64_t count = height > 0 ? (uint64_t)grid_row_words(width) * (uint64_t)height : 0;
    return (size_t)count == count ? (size_t)count : SIZE_MAX;
}

grid_bitmap grid_bitmap_wrap_const(const uint64_t *words, int32_t width, int32_t height)
{
    return grid_bitmap_wrap((uint64_t *)words, width, height);
}

static uintptr_t row_start(const grid_bitmap *bitmap, int32_t y)
{
    return (uintptr_t)grid_bitmap_row(bitmap, y);
}

static uintptr_t row_end(const grid_bitmap *bitmap, int32_t y)
{
    return (uintptr_t)(grid_bitmap_row(bitmap, y) + grid_row_words(bitmap->width));
}

/* Two views may interleave, as the halves of one wide bitmap do, so their rows are compared in address order. */
static bool share_a_word(const grid_bitmap *a, const grid_bitmap *b)
{
    if (row_end(a, a->height - 1) <= row_start(b, 0) || row_end(b, b->height - 1) <= row_start(a, 0)) return false;
    for (int32_t ay = 0, by = 0; ay < a->height && by < b->height;) {
        if (row_end(a, ay) <= row_start(b, by))
            ay++;
        else if (row_end(b, by) <= row_start(a, ay))
            by++;
        else
            return true;
    }
    return false;
}

bool grid_bitmap_can_write(const grid_bitmap *to, const grid_bitmap *from)
{
    if (grid_bitmap_rows_overlap(to) || grid_bitmap_rows_overlap(from)) return false;
    return grid_bitmap_is_empty(to) || grid_bitmap_is_empty(from) || !share_a_word(to, from);
}

bool grid_bitmap_can_receive(const grid_bitmap *to, int32_t width, int32_t height, const grid_bitmap *from)
{
    if (width <= 0 || height <= 0) return grid_bitmap_is_empty(to);
    if (to->width != width || to->height != height) return false;
    return grid_bitmap_can_write(to, from);
}
