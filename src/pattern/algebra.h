/* The algebra of patterns, once for each form that their cells can have. */
#ifndef GRID_PATTERN_ALGEBRA_H
#define GRID_PATTERN_ALGEBRA_H

#include "bitmap/transpose.h"
#include "pattern/pattern.h"

/* The bits of the word that starts at column `x` which lie from column `left` to `right`. */
static inline uint64_t grid_columns_mask(int64_t x, int64_t left, int64_t right)
{
    return grid_low_bits(grid_min(grid_max(right, x - 1), x + 63) - x + 1) &
           ~grid_low_bits(grid_min(grid_max(left, x), x + 64) - x);
}

/* A grid_blit, or a comparison. */
typedef struct grid_mix_mode {
    grid_blit blit;
    bool compares; /* each layer gets the cells in which it differs, whatever `blit` is */
} grid_mix_mode;

/* One word of one layer of the result, given that word of each pattern and their live cells there. A live cell of
   `over` brings its state with it, unless it only masks or erases. */
static inline uint64_t grid_mix_words(uint64_t under, uint64_t over, uint64_t under_live, uint64_t over_live,
                                      grid_mix_mode mode)
{
    if (mode.compares) return under ^ over;
    switch (mode.blit) {
    case GRID_BLIT_OR: return (under & ~over_live) | over;
    case GRID_BLIT_AND: return under & over_live;
    case GRID_BLIT_XOR: return (under & ~over_live) | (over & ~under_live);
    case GRID_BLIT_ERASE: return under & ~over_live;
    default: return over;
    }
}

/* span_algebra.c. Each fills and finishes the empty set `to`, which the caller frees even after a failure. */

/* Where the result lies is not specified, but every layer of a pattern goes to the same place. */
grid_status grid_spans_transform(const grid_cells *from, grid_recipe steps, const grid_allocator *allocator,
                                 grid_cells *to);
grid_status grid_spans_crop(const grid_cells *from, grid_frame kept, const grid_allocator *allocator, grid_cells *to);

/* The result is in file coordinates. Neither pattern is a tree. Here `to` is a set for each layer. */
grid_status grid_spans_combine(const grid_pattern *under, const grid_pattern *over, grid_mix_mode mode, grid_cells *to);

/* tree_algebra.c. Each does the same, but makes a new tree, or stores NULL. */

grid_status grid_squares_transform(const grid_life *from, grid_recipe steps, const grid_allocator *allocator,
                                   grid_life **to);
grid_status grid_squares_crop(const grid_life *from, grid_frame kept, const grid_allocator *allocator, grid_life **to);

/* Either pattern may be in either form. A comparison gives the cells that differ, in state 1. */
grid_status grid_squares_combine(const grid_pattern *under, const grid_pattern *over, grid_mix_mode mode,
                                 grid_life **to);

#endif
