/* Setting a board's algorithm, and moving its cells between the two engines of the plane. */
#include "core/assert.h"
#include "core/error.h"
#include "core/memory.h"
#include "life/life.h"
#include "life/tree_engine.h"

bool grid_life_is_tree(const grid_life *life)
{
    return life->engine->ops->create == grid_tree_create;
}

grid_status grid_life_make_tree(const grid_life *life, grid_engine **tree)
{
    grid_status status = grid_tree_create(life->engine->topology, &life->allocator, tree);
    if (status != GRID_OK) return status;
    (*tree)->cache_limit = life->engine->cache_limit;
    status = grid_tree_take_cells(*tree, life->engine);
    if (status != GRID_OK) (*tree)->ops->destroy(*tree);
    return status;
}

void grid_life_adopt(grid_life *life, grid_engine *engine)
{
    GRID_ASSERT(engine->scratch_words <= life->crew.scratch_words && engine->max_workers >= life->crew.size);
    engine->cache_limit = life->engine->cache_limit;
    life->engine->ops->destroy(life->engine);
    life->engine = engine;
}

/* A small tree may stand for any number of tiles, so the allocator is asked for them all before one is made. */
grid_status grid_life_move_to_tiles(grid_life *life)
{
    grid_engine *tiles = NULL;
    grid_tree_drop_cache(life->engine);
    grid_status status = grid_probe_memory(&life->allocator, grid_life_tree_tiles(life), GRID_TILE_BYTES);
    if (status == GRID_OK) status = grid_tiles_create(life->engine->topology, &life->allocator, &tiles);
    if (status != GRID_OK) return status;
    if (grid_copy_by_visit(life->engine, tiles) != GRID_OK) {
        tiles->ops->destroy(tiles);
        return GRID_ERR_MEMORY; /* the tiles' own limit is on their number */
    }
    grid_life_adopt(life, tiles);
    return GRID_OK;
}

static grid_status move_to_tree(grid_life *life)
{
    grid_engine *tree = NULL;
    grid_status status = grid_life_make_tree(life, &tree);
    if (status == GRID_OK) grid_life_adopt(life, tree);
    return status;
}

grid_status grid_life_set_algorithm(grid_life *life, grid_algorithm algorithm, grid_error *error)
{
    if ((uint32_t)algorithm > GRID_ALGORITHM_HASHLIFE)
        return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "unknown algorithm");
    bool bounded = grid_topology_is_bounded(life->engine->topology);
    if (bounded && algorithm == GRID_ALGORITHM_HASHLIFE)
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0, "HashLife runs only on the unbounded plane");

    grid_status status = GRID_OK;
    if (algorithm == GRID_ALGORITHM_HASHLIFE && !grid_life_is_tree(life)) status = move_to_tree(life);
    if (algorithm == GRID_ALGORITHM_DIRECT && grid_life_is_tree(life)) status = grid_life_move_to_tiles(life);
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    life->advance = algorithm == GRID_ALGORITHM_AUTO && !bounded ? grid_auto_advance : NULL;
    life->ledger = (grid_ledger){0};
    return GRID_OK;
}
