/* One generation on the caller's bitmaps. Nothing here may pull in the heap, stdio or threads. */
#include "rule/step.h"
#include "bitmap/rows.h"
#include "rule/topology.h"

void grid_run_step(const grid_step *step)
{
    grid_simd path = grid_simd_path_within(grid_row_words(step->from->width));
    const grid_step_kernels *kernels = GRID_SIMD_TABLE(grid_step_kernels, path);
    kernels->step(step);
}

grid_status grid_rule_step(const grid_rule *rule, grid_edges edges, const grid_bitmap *from, grid_bitmap *to)
{
    if (!grid_edges_suit_a_board(edges) || !grid_bitmap_can_receive(to, from->width, from->height, from))
        return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(from)) return GRID_OK;
    grid_run_step(&(grid_step){&grid_rule_or_life(rule)->circuit, edges, from, to, 0, grid_row_words(from->width), 0,
                               from->height});
    return GRID_OK;
}
