/* Checking and filling a caller's bytemap, for boards and for patterns. */
#ifndef GRID_LIFE_BYTEMAP_H
#define GRID_LIFE_BYTEMAP_H

#include "life/exposed.h"

/* Whether its stride is sound, and the rule has every state in it. */
bool grid_bytemap_suits(const grid_bytemap *states, const grid_rule *rule);

/* Fills `cells` with the part of a rectangle that starts (x, y) from its corner. */
typedef void (*grid_layers_source_fn)(const void *context, int64_t x, int64_t y, const grid_layers *cells);

/* Fills a bytemap from so many layers, without allocating. GRID_ERR_ARGUMENT for a stride shorter than a row. */
grid_status grid_bytemap_fill(grid_bytemap *states, int layers, grid_layers_source_fn read, const void *context);

#endif
