/* One generation on the caller's bitmaps. Nothing here may pull in the heap, stdio or threads. */
#include "bitmap/rows.h"
#include "life/kernels.h"

#include <grid/life.h>

void grid_run_step(const grid_step *step)
{
    const grid_life_kernels *kernels = grid_life_kernels_in_use();
    if (grid_row_words(step->from->width) < kernels->lanes) kernels = &grid_life_kernels_portable;
    kernels->step(step);
}

/* For bitmaps of one size. Their rows may alternate in memory, as do the two halves of a wider bitmap. */
static bool share_a_word(const grid_bitmap *a, const grid_bitmap *b)
{
    uintptr_t row_bytes = (uintptr_t)grid_row_words(a->width) * sizeof(uint64_t);
    int32_t last = a->height - 1;
    if ((uintptr_t)grid_bitmap_row(a, last) + row_bytes <= (uintptr_t)b->words) return false;
    if ((uintptr_t)grid_bitmap_row(b, last) + row_bytes <= (uintptr_t)a->words) return false;
    for (int32_t ay = 0, by = 0; ay <= last && by <= last;) {
        uintptr_t a_row = (uintptr_t)grid_bitmap_row(a, ay), b_row = (uintptr_t)grid_bitmap_row(b, by);
        if (a_row + row_bytes <= b_row)
            ay++;
        else if (b_row + row_bytes <= a_row)
            by++;
        else
            return true;
    }
    return false;
}

grid_status grid_rule_step(const grid_rule *rule, grid_edges edges, const grid_bitmap *from, grid_bitmap *to)
{
    if (edges != GRID_EDGES_TORUS && edges != GRID_EDGES_DEAD) return GRID_ERR_ARGUMENT;
    if (from->width != to->width || from->height != to->height) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(from)) return GRID_OK;
    if (grid_bitmap_rows_overlap(from) || grid_bitmap_rows_overlap(to) || share_a_word(from, to))
        return GRID_ERR_ARGUMENT;
    grid_run_step(&(grid_step){&grid_rule_or_life(rule)->circuit, edges, from, to, 0, grid_row_words(from->width), 0,
                               from->height});
    return GRID_OK;
}

grid_status grid_life_step(const grid_bitmap *from, grid_bitmap *to)
{
    return grid_rule_step(NULL, GRID_EDGES_TORUS, from, to);
}
