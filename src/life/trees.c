/* Boards that are trees, for the module above: a pattern keeps a macrocell file as such a board. */
#include "life/life.h"
#include "life/tree_engine.h"

static grid_status keep_if(grid_status status, grid_life **life)
{
    if (status == GRID_OK) return GRID_OK;
    grid_life_destroy(*life);
    *life = NULL;
    return status;
}

grid_status grid_life_create_tree(grid_quadtree_source_fn source, const void *context, const grid_rule *rule,
                                  const grid_allocator *allocator, grid_life **life)
{
    grid_status status =
        grid_life_create_with(grid_tree_create, (grid_topology){.surface = GRID_SURFACE_PLANE}, rule, allocator, life);
    if (status != GRID_OK) return status;
    (*life)->create_plain = grid_tiles_create;
    return keep_if(grid_tree_take_squares((*life)->engine, source, context), life);
}

grid_status grid_life_copy_tree(const grid_life *life, grid_cell shift, const grid_allocator *allocator,
                                grid_life **copy)
{
    grid_status status = grid_life_copy(life, allocator, copy);
    return keep_if(status == GRID_OK ? grid_tree_move((*copy)->engine, shift) : status, copy);
}

grid_status grid_life_give_squares(const grid_life *life, const grid_allocator *allocator,
                                   const grid_quadtree_sink *sink, grid_root *root)
{
    return grid_tree_give_squares(life->engine, allocator, sink, root);
}

uint64_t grid_life_tree_tiles(const grid_life *life)
{
    return life->engine->ops->tiles(life->engine);
}
