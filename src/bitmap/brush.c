/* One word of the positions at which two masks overlap. brush.h gives the method. */
#include "bitmap/brush.h"

uint64_t grid_overlapping_positions(const grid_bitmap *a, const grid_bitmap *b, int64_t x, int64_t y, uint64_t wanted)
{
    if (grid_bitmap_is_empty(b)) return 0;
    uint64_t missing = wanted;
    for (grid_run run = {.y = grid_max(-y, 0)}; missing && grid_run_next(a, &run) && y + run.y < b->height;) {
        grid_endless_row row = grid_endless_row_of(b, y + run.y, 0);
        int64_t word = grid_floor_div(x + run.x, 64);
        int shift = (int)(x + run.x - word * 64);
        uint64_t middle = grid_endless_word(&row, word + 1);
        uint64_t cells = grid_join_words(grid_endless_word(&row, word), middle, shift);
        uint64_t next = grid_join_words(middle, grid_endless_word(&row, word + 2), shift);
        missing &= ~grid_run_meets(cells, next, run.length);
    }
    return wanted & ~missing;
}
