/* Drawing a board as text. */
#ifndef GRID_LIFE_DRAW_H
#define GRID_LIFE_DRAW_H

#include "common/cli.h"

#include <grid/life.h>

#include <stdio.h>

/* A line for each row, with 'O' for a live cell and '.' for a dead one. Stops early if `out` fails.
   On the unbounded plane, draws the bounds, and refuses those that are too large. */
cli_status draw_board(FILE *out, const grid_life *life);

#endif
