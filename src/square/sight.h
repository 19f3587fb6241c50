/* What the two ways of casting a field of view share. sight.c tells how shadowcasting works. */
#ifndef GRID_SQUARE_SIGHT_H
#define GRID_SQUARE_SIGHT_H

#include "core/bits.h"

#include <grid/square.h>

/* With a radius up to this, each row of the view fits in a word. */
enum { GRID_NEAR_RADIUS = 31 };

/* Cells of a row or a column, by their offsets from the eye, both ends included. Empty if `first` is past `last`. */
typedef struct grid_span {
    int64_t first, last;
} grid_span;

/* A caller's request, with an eye that is on the map and a radius that is not negative. */
typedef struct grid_sight {
    grid_bitmap walls; /* has the map's size, but no words if there are no walls */
    grid_bitmap *seen;
    grid_cell eye;
    int64_t radius;
    bool has_cone;
    grid_cell first, last;
} grid_sight;

/* Finds which of `cells` lie in the cone, which may leave two parts. The cells belong to the row, or the column, whose
   offset from the eye is `line`. */
void grid_sight_cut_to_cone(const grid_sight *sight, bool is_column, int64_t line, grid_span cells, grid_span parts[2]);

/* Casts a view whose radius is at most GRID_NEAR_RADIUS, and returns how many cells it newly marks. */
uint64_t grid_sight_cast_near(const grid_sight *sight);

#endif
