/* Drawing a board as text. */
#ifndef GRID_LIFE_DRAW_H
#define GRID_LIFE_DRAW_H

#include "common/cli.h"

#include <grid/life.h>

#include <stdio.h>

/* Draws `view`, in file coordinates: a line for each row, with 'O' for a live cell and '.' for a dead one.
   Refuses a view of the plane that is too large. Stops early if `out` fails, or on an interrupt. */
cli_status draw_view(FILE *out, const grid_life *life, grid_rect view);

#endif
