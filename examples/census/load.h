/* Reading saved hauls, and adding them up. */
#ifndef GRID_CENSUS_LOAD_H
#define GRID_CENSUS_LOAD_H

#include "haul.h"

/* Starts `sum` as the sum of the files, whose list is not empty and ends with NULL. Reports a file that is damaged,
   that disagrees with the first, or that shares a soup with another. */
cli_status load_hauls(char *const *paths, haul *sum);

#endif
