/* Applying a Life runner's options. */
#ifndef GRID_EXAMPLES_LIFE_SETUP_H
#define GRID_EXAMPLES_LIFE_SETUP_H

#include "common/life_options.h"

#include <grid/pattern.h>

/* Gives the pattern the rule of --rule and the torus of --size, where those were given. */
cli_status life_setup_pattern(grid_pattern *pattern, const life_options *options);

/* Fills `area` of the board with the part of the soup that starts at `source`, a small block at a time. */
cli_status life_setup_soup(grid_life *life, grid_rect area, grid_cell source, const life_options *options);

#endif
