/* Dilation and erosion, by the method of brush.h.

   A cell is in the dilation if the brush, turned half round, meets a set cell there. It is out of the erosion if the
   brush meets a clear cell. */
#include "bitmap/brush.h"

#include <grid/mask.h>

/* Sets each of `width` cells in `to` at which a run meets something, when the run starts `offset` cells on. */
static inline void mark_row(grid_endless_row from, int64_t offset, int length, uint64_t *to, int32_t width)
{
    int64_t word = grid_floor_div(offset, 64);
    int shift = (int)(offset - word * 64);
    uint64_t next = grid_endless_word(&from, word + 1);
    uint64_t low = grid_run_meets(grid_endless_word(&from, word), next, length);
    for (int64_t left = width; left > 0; left -= 64, word++) {
        uint64_t cells = next;
        next = grid_endless_word(&from, word + 2);
        uint64_t high = grid_run_meets(cells, next, length), met = grid_join_words(low, high, shift);
        *to++ |= left < 64 ? met & grid_row_last_mask(width) : met;
        low = high;
    }
}

/* Sets each cell of `to` at which a run meets a cell of this value. The run's position is relative to that cell. */
static void mark(const grid_bitmap *from, bool value, grid_run run, grid_bitmap *to)
{
    for (int64_t y = 0; y < to->height; y++) {
        if (y + run.y >= 0 && y + run.y < from->height && from->width > 0)
            mark_row(grid_endless_row_of(from, y + run.y, value ? 0 : UINT64_MAX), run.x, run.length,
                     grid_bitmap_row(to, y), to->width);
        else if (!value)
            grid_bitmap_fill_span(to, y, 0, to->width, true);
    }
}

grid_status grid_bitmap_dilate(const grid_bitmap *from, const grid_bitmap *brush, int32_t x, int32_t y, grid_bitmap *to)
{
    if (!grid_bitmap_can_write(to, from) || !grid_bitmap_can_write(to, brush)) return GRID_ERR_ARGUMENT;
    grid_bitmap_fill(to, false);
    for (grid_run run = {0}; !grid_bitmap_is_empty(to) && grid_run_next(brush, &run);)
        mark(from, true, (grid_run){x - (run.x + run.length - 1), y - run.y, run.length}, to);
    return GRID_OK;
}

grid_status grid_bitmap_erode(const grid_bitmap *from, const grid_bitmap *brush, int32_t x, int32_t y, grid_bitmap *to)
{
    if (!grid_bitmap_can_write(to, from) || !grid_bitmap_can_write(to, brush)) return GRID_ERR_ARGUMENT;
    grid_bitmap_fill(to, false);
    for (grid_run run = {0}; !grid_bitmap_is_empty(to) && grid_run_next(brush, &run);)
        mark(from, false, (grid_run){run.x - x, run.y - y, run.length}, to);
    grid_bitmap_invert(to);
    return GRID_OK;
}
