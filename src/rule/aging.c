/* Picks the aging kernel for a range of rows. */
#include "rule/aging.h"

#include "core/assert.h"
#include "rule/aging_kernels.h"

static const grid_aging_kernels *kernels_for(size_t words)
{
    grid_simd path = grid_simd_path_within((int64_t)words);
    return GRID_SIMD_TABLE(grid_aging_kernels, path);
}

void grid_find_firing(const grid_layers *cells, int64_t top, int64_t bottom, uint64_t *firing)
{
    GRID_ASSERT(cells->count >= 2 && top >= 0 && top < bottom && bottom <= cells->live.height);
    size_t first = (size_t)top * cells->live.stride, end = (size_t)bottom * cells->live.stride;
    kernels_for(end - first)->find_firing(cells, first, end, firing);
}

void grid_age_cells(int states, const grid_layers *cells, int64_t top, int64_t bottom, const grid_layers *next)
{
    GRID_ASSERT(states >= 3 && cells->count == grid_layers_for(states) && next->pitch == cells->pitch);
    GRID_ASSERT(top >= 0 && top < bottom && bottom <= cells->live.height);
    size_t first = (size_t)top * cells->live.stride, end = (size_t)bottom * cells->live.stride;
    kernels_for(end - first)->age(states, cells, first, end, next);
}
