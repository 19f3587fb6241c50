/* Writing the board to pattern files. */
#ifndef GRID_LIFE_SAVE_H
#define GRID_LIFE_SAVE_H

#include "arguments.h"

/* Saves the board, with the pattern's description, to each pattern file asked for. */
cli_status save(const arguments *args, const grid_pattern *pattern, const grid_life *life);

#endif
