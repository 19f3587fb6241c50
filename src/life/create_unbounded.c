/* Making the unbounded plane. create_bounded.c says why this is a file of its own. */
#include "life/life.h"

grid_status grid_life_create_unbounded(const grid_allocator *allocator, grid_life **life)
{
    return grid_life_create_with(grid_tiles_create, (grid_topology){.surface = GRID_SURFACE_PLANE},
                                 grid_rule_or_life(NULL), allocator, life);
}
