/* Turning blocks of cells into dots. */
#include "life/reduce.h"

#include "bitmap/rows.h"

static int64_t last_cell(int64_t first, int64_t scale, int32_t dots)
{
    uint64_t room = (uint64_t)INT64_MAX - (uint64_t)first;
    if ((uint64_t)scale > room / (uint64_t)dots) return INT64_MAX;
    uint64_t span = (uint64_t)scale * (uint64_t)dots - 1;
    return first + (int64_t)(span / 2) + (int64_t)(span - span / 2); /* in halves, which int64_t holds */
}

grid_frame grid_frame_under(int64_t x, int64_t y, int64_t scale, const grid_bitmap *dots)
{
    return (grid_frame){x, y, last_cell(x, scale, dots->width), last_cell(y, scale, dots->height)};
}

/* How many cells, from this one on, fall in the same dot. */
static int64_t rest_of_dot(const grid_reduction *reduction, int64_t cell, int64_t first)
{
    return (int64_t)(reduction->scale - ((uint64_t)cell - (uint64_t)first) % reduction->scale);
}

/* Sets the dots for one word of cells, whose lowest bit is in column `x`. */
static void reduce_word(const grid_reduction *reduction, int64_t x, uint64_t word, uint64_t *dots)
{
    while (word) {
        int bit = grid_lowest_bit(word);
        grid_row_add(dots, grid_reduction_dot(reduction, x + bit, reduction->view.left), 1, 1);
        word &= ~grid_low_bits(bit + grid_min(rest_of_dot(reduction, x + bit, reduction->view.left), 64));
    }
}

grid_status grid_reduce_block(void *reduction, int64_t x, int64_t y, const grid_bitmap *cells)
{
    const grid_reduction *to = reduction;
    grid_frame part = grid_frame_overlap(to->view, (grid_frame){x, y, x + cells->width - 1, y + cells->height - 1});
    if (grid_frame_is_empty(part)) return GRID_OK;
    for (int64_t top = part.top, rows = 0; top <= part.bottom; top += rows) {
        rows = grid_min(rest_of_dot(to, top, to->view.top), part.bottom - top + 1);
        uint64_t *dots = grid_bitmap_row(to->dots, grid_reduction_dot(to, top, to->view.top));
        for (int64_t left = part.left; left <= part.right; left += 64) {
            int count = (int)grid_min(64, part.right - left + 1);
            uint64_t word = 0;
            for (int64_t row = top - y; row < top - y + rows; row++)
                word |= grid_row_get(grid_bitmap_row(cells, row), left - x, count);
            if (to->scale == 1)
                grid_row_add(dots, left - to->view.left, count, word);
            else
                reduce_word(to, left, word, dots);
        }
    }
    return GRID_OK;
}
