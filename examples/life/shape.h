/* Comparing a board's cells wherever they have moved. */
#ifndef GRID_LIFE_SHAPE_H
#define GRID_LIFE_SHAPE_H

#include <grid/life.h>

typedef struct shape {
    uint64_t hash;    /* of the cells, as seen from the anchor */
    grid_cell anchor; /* moves with the cells; (0, 0) between dead edges, where a move changes their future */
} shape;

/* The words of scratch that shape_of() needs. */
size_t shape_scratch_words(grid_board board);

shape shape_of(const grid_life *life, uint64_t *scratch);

/* Whether `after` has exactly the cells of `before`, moved. */
bool shape_is_moved(const grid_life *before, const grid_life *after, grid_cell move);

#endif
