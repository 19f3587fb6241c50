/* Finding the objects on a board, which is the plane, a torus or a rectangle. */
#ifndef GRID_OBJECT_BOARD_H
#define GRID_OBJECT_BOARD_H

#include "object/inventory.h"

/* Lists a board's cells. A torus is unrolled from `corner`, with a margin on each side. */
void grid_board_unroll(grid_work *work, grid_cell_list *cells, const grid_life *life, grid_cell corner, int64_t margin);

/* Surveys a board for which no window is known to serve. One that has settled is given longer windows. */
void grid_board_survey(grid_work *work, grid_survey *best, const grid_life *life, bool has_settled);

/* Fills an empty inventory with the objects in a survey of the board, in reading order, and finishes it. */
void grid_board_list_objects(grid_work *work, grid_inventory *inventory, const grid_survey *survey,
                             const grid_life *life);

#endif
