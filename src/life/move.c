/* Moving a board's cells to another engine. */
#include "core/memory.h"
#include "life/life.h"

grid_status grid_life_make_engine(const grid_life *life, grid_engine_create_fn create, const grid_rule *rule,
                                  grid_engine **engine)
{
    const grid_engine *old = life->engine;
    bool same_kind = create == old->ops->create;
    *engine = NULL;
    /* A small tree may stand for any number of tiles, so the allocator is asked for them all before one is made. */
    uint64_t tiles = old->ops->tiles && !same_kind ? old->ops->tiles(old) : 0;
    grid_status status = grid_probe_memory(&life->allocator, tiles * (uint64_t)grid_rule_layers(rule), GRID_TILE_BYTES);
    if (status == GRID_OK) status = create(old->topology, rule, &life->allocator, engine);
    if (status != GRID_OK) return status;
    (*engine)->cache_limit = old->cache_limit;
    if ((same_kind ? old->ops->copy : grid_copy_by_visit)(old, *engine) == GRID_OK) return GRID_OK;
    (*engine)->ops->destroy(*engine);
    *engine = NULL;
    return GRID_ERR_MEMORY; /* the only other limit is on the number of tiles */
}

grid_status grid_life_adopt(grid_life *life, grid_engine *engine)
{
    int size = (int)grid_min(life->threads, engine->max_workers);
    bool crew_serves = size == life->crew.size && engine->scratch_words <= life->crew.scratch_words;
    if (!crew_serves && grid_crew_resize(&life->crew, size, engine->scratch_words, &life->allocator) != GRID_OK) {
        engine->ops->destroy(engine);
        return GRID_ERR_MEMORY;
    }
    life->engine->ops->destroy(life->engine);
    life->engine = engine;
    return GRID_OK;
}
