/* Drawing a board as text. */
#ifndef GRID_LIFE_DRAW_H
#define GRID_LIFE_DRAW_H

#include "common/cli.h"

#include <grid/life.h>

#include <stdio.h>

enum { STATE_LETTERS = 2 };

/* Writes a state as RLE spells it under a rule with more than two: `.`, `A` to `X`, and then `pA` to `yO`. A single
   character gets a space before it. */
void draw_state(uint8_t state, char letters[STATE_LETTERS]);

/* Draws `view`, in file coordinates, with a line for each row. Under a rule with two states, a live cell is 'O' and a
   dead one is '.'. Other rules use draw_state(), without the spaces if no state needs two letters. Refuses too large a
   view of an endless board. Stops early if `out` fails, or on an interrupt. */
cli_status draw_view(FILE *out, const grid_life *life, grid_rect view);

#endif
