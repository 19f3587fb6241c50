/* Making a board of any topology and rule. create_bounded.c says why this is a file of its own. */
#include "life/life.h"

grid_status grid_life_create_on(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                                grid_life **life)
{
    grid_engine_create_fn plain = grid_topology_is_plane(topology) ? grid_tiles_create : grid_dense_create;
    grid_status status = grid_life_create_with(grid_runs_by_blocks(topology, rule) ? grid_general_create : plain,
                                               topology, rule, allocator, life);
    if (status == GRID_OK) (*life)->create_plain = plain;
    return status;
}
