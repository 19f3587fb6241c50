/* The vector code that advances cells. kernels_template.h builds it for each path. */
#ifndef GRID_LIFE_KERNELS_H
#define GRID_LIFE_KERNELS_H

#include "core/simd.h"
#include "life/rule.h"
#include "life/tile.h"
#include "life/window.h"

/* One generation of part of a row-major bitmap. */
typedef struct grid_step {
    const grid_circuit *circuit;
    grid_edges edges;
    const grid_bitmap *from;
    grid_bitmap *to;
    int32_t first_word, end_word, top, bottom; /* the kernel may write more words of these rows */
} grid_step;

typedef struct grid_life_kernels {
    int lanes;
    /* The bitmaps must be at least `lanes` words wide. */
    void (*step)(const grid_step *step);
    /* `scratch` is grid_window_words() words, aligned to 64 bytes. */
    void (*advance_window)(const grid_window *window, const grid_circuit *circuit, uint64_t generations,
                           uint64_t *scratch);
    /* Computes each listed tile's other generation from the `present` one. */
    void (*step_tiles)(const grid_circuit *circuit, grid_tile *const *by_id, const grid_tile_id *list, size_t count,
                       int present);
} grid_life_kernels;

GRID_SIMD_DECLARE(grid_life_kernels, grid_life_kernels);

static inline const grid_life_kernels *grid_life_kernels_in_use(void)
{
    return GRID_SIMD_PICK(grid_life_kernels);
}

/* Runs a step on the widest path that fits the bitmap. */
void grid_run_step(const grid_step *step);

#endif
