/* The inside of a grid_life: a handle that owns an engine. */
#ifndef GRID_LIFE_LIFE_H
#define GRID_LIFE_LIFE_H

#include "life/engine.h"

struct grid_life {
    grid_allocator allocator;
    grid_engine *engine;
    grid_rule rule;
    uint64_t generation;
    grid_crew crew;
};

/* Makes a board around a new, empty engine. */
grid_status grid_life_create_with(grid_engine_create_fn create, grid_topology topology, const grid_allocator *allocator,
                                  grid_life **life);

#endif
