/* The words and figures that describe a Life board, in the panel beside it. */
#ifndef GRID_WEB_LIFE_READINGS_H
#define GRID_WEB_LIFE_READINGS_H

#include "life_board.h"

/* Shows what running and drawing do not change: the rule, the shape and the description. */
void life_show_setup(const life_board *board);

/* Shows the generation and the population. */
void life_show_counts(const grid_life *life);

#endif
