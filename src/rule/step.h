/* One generation on row-major bitmaps. step_template.h builds the kernel for each vector path. */
#ifndef GRID_RULE_STEP_H
#define GRID_RULE_STEP_H

#include "core/simd.h"
#include "rule/rule.h"

/* One generation of part of a bitmap. */
typedef struct grid_step {
    const grid_circuit *circuit;
    grid_edges edges;
    const grid_bitmap *from;
    grid_bitmap *to;
    int32_t first_word, end_word, top, bottom; /* the kernel may write more words of these rows */
} grid_step;

typedef struct grid_step_kernels {
    void (*step)(const grid_step *step);
} grid_step_kernels;

GRID_SIMD_DECLARE(grid_step_kernels, grid_step_kernels);

/* Runs a step on bitmaps that are not empty. */
void grid_run_step(const grid_step *step);

#endif
