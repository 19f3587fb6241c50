/* Aging: how a two-state rule gets more states, in Generations and in Larger than Life.

   Only a cell in state 1, which is said to fire, counts as a neighbor. The two-state rule decides which empty cells are
   born and which firing cells survive. A firing cell that does not survive moves to state 2, and then on by one state
   each generation, until it passes the last and is empty again. Nothing is born where a cell is still aging.

   A step is three calls: grid_find_firing(), the two-state rule from those cells into layer 0 of `next`, and
   grid_age_cells(). Both calls here work on whole rows of layers that have no gaps, as a block's are. */
#ifndef GRID_RULE_AGING_H
#define GRID_RULE_AGING_H

#include "rule/layers.h"

/* Writes the cells in state 1, for the rows from `top` to before `bottom`. `firing` has the shape of one layer. */
void grid_find_firing(const grid_layers *cells, int64_t top, int64_t bottom, uint64_t *firing);

/* Turns those rows of `next` into the next generation of `cells`, given the two-state rule's verdict in its layer 0.
   Any bits there lead to states that the rule has. `states` is at least 3. */
void grid_age_cells(int states, const grid_layers *cells, int64_t top, int64_t bottom, const grid_layers *next);

#endif
