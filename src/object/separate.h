/* Cutting a periodic cluster into its objects. */
#ifndef GRID_OBJECT_SEPARATE_H
#define GRID_OBJECT_SEPARATE_H

#include "object/cell_list.h"

/* Reorders `cells`, which repeat with `period`, object by object. `ends` gets the index after each object. */
void grid_separate(grid_work *work, grid_cell_list *cells, uint64_t period, grid_numbers *ends);

#endif
