/* How much memory cells will take on the unbounded plane. The plane grows a tile at a time, so without this a
   hopeless load would use all that it may before it failed. */
#ifndef GRID_LIFE_FOOTPRINT_H
#define GRID_LIFE_FOOTPRINT_H

#include <grid/pattern.h>

/* Each is true only if the cells surely need more than `limit` bytes. */
bool footprint_of_area_exceeds(grid_rect area, uint64_t limit);
bool footprint_of_pattern_exceeds(const grid_pattern *pattern, uint64_t limit);

#endif
