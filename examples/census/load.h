/* Reading saved hauls, and adding them up. */
#ifndef GRID_CENSUS_LOAD_H
#define GRID_CENSUS_LOAD_H

#include "haul.h"

/* Starts `sum` as the sum of the files, whose list is not empty and ends with NULL. Reports a file that is damaged,
   that disagrees with the first, or that shares a soup with another. */
cli_status load_hauls(char *const *paths, haul *sum);

/* Reports how the terms of `source` differ from those of `sum`, which came from `origin`. */
cli_status load_check_terms(const haul *sum, const char *origin, haul_terms terms, const char *source);

#endif
