/* Comparing a board's cells, with their states, wherever they have moved.

   A move counts only if it leaves the cells' future the same: around a torus or a tube, or along an endless side.
   Between dead, shifted or twisted edges, cells must repeat in place. */
#ifndef GRID_OBJECT_SHAPE_H
#define GRID_OBJECT_SHAPE_H

#include <grid/life.h>

typedef struct grid_shape {
    uint64_t hash;    /* of the cells, as seen from the anchor */
    grid_cell anchor; /* moves with the cells, and is 0 in a direction in which no move counts */
} grid_shape;

/* The words of scratch that the two calls below need. */
size_t grid_shape_scratch_words(const grid_life *life);

grid_cell grid_shape_anchor(const grid_life *life, uint64_t *scratch);
grid_shape grid_shape_of(const grid_life *life, uint64_t *scratch);

/* The move from one anchor to another. Around a torus or a tube, it is the shorter way. */
grid_cell grid_shape_move(const grid_life *life, grid_cell from, grid_cell to);

/* Whether `after` has exactly the cells of `before`, moved, and so has the same future. */
bool grid_shape_is_moved(const grid_life *before, const grid_life *after, grid_cell move);

#endif
