/* Sparse cells of any state: a grid_cells for each of the GRID_MOST_LAYERS layers that rule/layers.h describes. */
#ifndef GRID_PATTERN_LAYERED_H
#define GRID_PATTERN_LAYERED_H

#include "pattern/cells.h"
#include "rule/layers.h"

/* Each does for every layer what its namesake in cells.h does for one. */
grid_status grid_layered_add_run(grid_cells *layers, const grid_allocator *allocator, grid_cell start, int64_t length,
                                 int state);
grid_status grid_layered_add_block(grid_cells *layers, const grid_allocator *allocator, grid_cell corner,
                                   const grid_layers *block);
grid_status grid_layered_finish(grid_cells *layers, const grid_allocator *allocator);
void grid_layered_free(grid_cells *layers, const grid_allocator *allocator);

/* Makes each cell of an odd state 1, and each other cell 0. The layers are finished. */
grid_status grid_layered_keep_odd_states(grid_cells *layers, const grid_allocator *allocator);

/* One more than the last layer that has a cell, and at least 1. */
int grid_layered_count(const grid_cells *layers);

/* The highest state of any cell, or 0. The layers are finished. */
int grid_layered_highest_state(const grid_cells *layers);

#endif
