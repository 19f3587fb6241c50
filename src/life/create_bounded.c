/* Each way to make a board has a file to itself, so that a static program links only the engines that it can reach. */
#include "life/life.h"

grid_status grid_life_create(int32_t width, int32_t height, grid_edges edges, const grid_allocator *allocator,
                             grid_life **life)
{
    *life = NULL;
    if (width < 1 || height < 1 || !grid_edges_suit_a_board(edges)) return GRID_ERR_ARGUMENT;
    return grid_life_create_with(grid_dense_create, grid_topology_make(width, height, edges), grid_rule_or_life(NULL),
                                 allocator, life);
}
