/* Writing a haul as JSON. docs/census.md gives the format. */
#ifndef GRID_CENSUS_SAVE_H
#define GRID_CENSUS_SAVE_H

#include "haul.h"

#define SAVE_FORMAT "grid-census"

enum { SAVE_VERSION = 1 };

/* Replaces the file whole, or leaves it as it was. "-" is standard output. */
cli_status save_haul(const haul *sum, const char *path);

#endif
