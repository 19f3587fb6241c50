/* Catagolue's soups, cell for cell as apgsearch lays them out. */
#ifndef GRID_CENSUS_SOUP_H
#define GRID_CENSUS_SOUP_H

#include <grid/bitmap.h>

enum { SOUP_SYMMETRY_COUNT = 16, SOUP_MAX_SIDE = 32 };

/* A symmetry is a number below SOUP_SYMMETRY_COUNT, and 0 is C1. */
const char *soup_symmetry_name(int symmetry);

/* Draws a soup in `words`, and returns a view of them. */
grid_bitmap soup_make(const char *seed, int symmetry, uint64_t number, uint64_t words[SOUP_MAX_SIDE]);

#endif
