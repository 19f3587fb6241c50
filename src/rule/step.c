/* One generation on the caller's bitmaps. Nothing here may pull in the heap, stdio or threads. */
#include "rule/step.h"
#include "bitmap/rows.h"

void grid_run_step(const grid_step *step)
{
    /* Every path takes every width. But B3/S23 has so few gates that on rows of four to seven words, AVX2's columns
       cost less than gathering the rows for AVX-512. */
    int32_t words = grid_row_words(step->from->width);
    bool by_columns = step->circuit->kind == GRID_CIRCUIT_LIFE && words >= 4;
    grid_simd path = by_columns ? grid_simd_path_within(words) : grid_simd_path();
    const grid_step_kernels *kernels = GRID_SIMD_TABLE(grid_step_kernels, path);
    kernels->step(step);
}

grid_status grid_rule_step(const grid_rule *rule, grid_edges edges, const grid_bitmap *from, grid_bitmap *to)
{
    if (edges != GRID_EDGES_TORUS && edges != GRID_EDGES_DEAD && edges != GRID_EDGES_LIVE) return GRID_ERR_ARGUMENT;
    if (rule && rule->family) return GRID_ERR_UNSUPPORTED;
    if (!grid_bitmap_can_receive(to, from->width, from->height, from)) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(from)) return GRID_OK;
    grid_run_step(&(grid_step){&grid_rule_or_life(rule)->circuit, edges, from, to, 0, grid_row_words(from->width), 0,
                               from->height});
    return GRID_OK;
}
