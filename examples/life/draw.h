/* Drawing a board as text. */
#ifndef GRID_LIFE_DRAW_H
#define GRID_LIFE_DRAW_H

#include <grid/life.h>

#include <stdio.h>

/* A line for each row, with 'O' for a live cell and '.' for a dead one. Stops early if `out` fails. */
void draw_board(FILE *out, const grid_life *life);

#endif
