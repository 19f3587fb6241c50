/* Writing the result to a file. */
#ifndef GRID_LIFE_SAVE_H
#define GRID_LIFE_SAVE_H

#include "common/cli.h"

#include <grid/pattern.h>

/* Finds out before the run whether `path` names a known format and can be written. */
cli_status save_check(const char *path);

/* Saves the board with the pattern's description. The pattern takes the board's cells. */
cli_status save(const char *path, grid_pattern *pattern, const grid_life *life);

#endif
