/* Setting a board's algorithm, and moving its cells to and from the tree. */
#include "core/error.h"
#include "life/life.h"
#include "life/tree_engine.h"

grid_status grid_life_make_tree(const grid_life *life, grid_engine **tree)
{
    grid_status status = grid_tree_create(life->engine->topology, &life->rule, &life->allocator, tree);
    if (status != GRID_OK) return status;
    (*tree)->cache_limit = life->engine->cache_limit;
    status = grid_tree_take_cells(*tree, life->engine);
    if (status != GRID_OK) (*tree)->ops->destroy(*tree);
    return status;
}

grid_status grid_life_leave_tree(grid_life *life)
{
    grid_engine *direct = NULL;
    grid_tree_drop_cache(life->engine);
    grid_status status = grid_life_make_engine(life, grid_life_direct_engine(life, &life->rule), &life->rule, &direct);
    return status == GRID_OK ? grid_life_adopt(life, direct) : status;
}

static grid_status move_to_tree(grid_life *life)
{
    grid_engine *tree = NULL;
    grid_status status = grid_life_make_tree(life, &tree);
    return status == GRID_OK ? grid_life_adopt(life, tree) : status;
}

grid_status grid_life_set_algorithm(grid_life *life, grid_algorithm algorithm, grid_error *error)
{
    if ((uint32_t)algorithm > GRID_ALGORITHM_HASHLIFE)
        return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "unknown algorithm");
    grid_status status = algorithm == GRID_ALGORITHM_HASHLIFE ? grid_check_hashlife(life, &life->rule, error) : GRID_OK;
    if (status != GRID_OK) return status;

    if (algorithm == GRID_ALGORITHM_HASHLIFE && !grid_life_is_tree(life)) status = move_to_tree(life);
    if (algorithm == GRID_ALGORITHM_DIRECT && grid_life_is_tree(life)) status = grid_life_leave_tree(life);
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    life->advance =
        algorithm == GRID_ALGORITHM_AUTO && grid_topology_is_plane(life->engine->topology) ? grid_auto_advance : NULL;
    life->ledger = (grid_ledger){0};
    return GRID_OK;
}
