/* Finding the next set cell, and the bounds of all the set cells. */
#include "bitmap/rows.h"

/* Returns the first set cell from `begin` up to `end`, or `end` if there is none. */
static int64_t first_set(const uint64_t *row, int64_t begin, int64_t end)
{
    for (int64_t x = begin; x < end; x = (x | 63) + 1) {
        uint64_t cells = row[x >> 6] >> (x & 63);
        if (cells) return grid_min(x + grid_lowest_bit(cells), end);
    }
    return end;
}

/* Returns one past the last set cell from `begin` up to `end`, or `begin` if there is none. */
static int64_t past_last_set(const uint64_t *row, int64_t begin, int64_t end)
{
    for (int64_t x = end; x > begin; x = (x - 1) & ~(int64_t)63) {
        uint64_t cells = row[(x - 1) >> 6] << (-x & 63);
        if (cells) return grid_max(x - 63 + grid_highest_bit(cells), begin);
    }
    return begin;
}

bool grid_bitmap_find(const grid_bitmap *bitmap, grid_cell *cell)
{
    if (grid_bitmap_is_empty(bitmap)) return false;
    for (int64_t y = grid_max(cell->y, 0); y < bitmap->height; y++) {
        int64_t x = first_set(grid_bitmap_row(bitmap, y), y == cell->y ? grid_max(cell->x, 0) : 0, bitmap->width);
        if (x == bitmap->width) continue;
        *cell = (grid_cell){x, y};
        return true;
    }
    return false;
}

bool grid_bitmap_bounds(const grid_bitmap *bitmap, grid_rect *bounds)
{
    grid_cell first = {0, 0};
    *bounds = (grid_rect){0, 0, 0, 0};
    if (!grid_bitmap_find(bitmap, &first)) return false;
    int64_t left = first.x, right = first.x, bottom = bitmap->height;
    while (first_set(grid_bitmap_row(bitmap, bottom - 1), 0, bitmap->width) == bitmap->width) bottom--;
    for (int64_t y = first.y; y < bottom; y++) {
        left = first_set(grid_bitmap_row(bitmap, y), 0, left);
        right = past_last_set(grid_bitmap_row(bitmap, y), right, bitmap->width);
    }
    *bounds = (grid_rect){left, first.y, right - left, bottom - first.y};
    return true;
}
