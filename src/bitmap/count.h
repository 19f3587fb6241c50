/* The vector code that counts bits. count_template.h builds it for each path. */
#ifndef GRID_BITMAP_COUNT_H
#define GRID_BITMAP_COUNT_H

#include "core/simd.h"

typedef struct grid_count_kernels {
    uint64_t (*count_words)(const uint64_t *words, size_t count);
} grid_count_kernels;

GRID_SIMD_DECLARE(grid_count_kernels, grid_count_kernels);

#endif
