/* The kernels behind aging.h, which aging_template.h builds for each vector path. Each works on the words of a layer
   from `first` to before `end`, which must fill a vector. */
#ifndef GRID_RULE_AGING_KERNELS_H
#define GRID_RULE_AGING_KERNELS_H

#include "core/simd.h"
#include "rule/layers.h"

typedef struct grid_aging_kernels {
    void (*find_firing)(const grid_layers *cells, size_t first, size_t end, uint64_t *firing);
    void (*age)(int states, const grid_layers *cells, size_t first, size_t end, const grid_layers *next);
} grid_aging_kernels;

GRID_SIMD_DECLARE(grid_aging_kernels, grid_aging_kernels);

#endif
