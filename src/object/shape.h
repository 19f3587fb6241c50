/* Comparing a bounded board's cells wherever they have moved. */
#ifndef GRID_OBJECT_SHAPE_H
#define GRID_OBJECT_SHAPE_H

#include <grid/life.h>

typedef struct grid_shape {
    uint64_t hash;    /* of the cells, as seen from the anchor */
    grid_cell anchor; /* moves with the cells; (0, 0) between dead edges, where a move changes their future */
} grid_shape;

/* The words of scratch that grid_shape_of() needs. */
size_t grid_shape_scratch_words(grid_board board);

grid_shape grid_shape_of(const grid_life *life, uint64_t *scratch);

/* Whether `after` has exactly the cells of `before`, moved. */
bool grid_shape_is_moved(const grid_life *before, const grid_life *after, grid_cell move);

#endif
