/* A board's life cycle and settings. */
#include "life/life.h"

#include "core/bits.h"
#include "core/memory.h"

enum { DEFAULT_CACHE_LIMIT = 256 << 20 };

grid_status grid_life_create_with(grid_engine_create_fn create, grid_topology topology, const grid_rule *rule,
                                  const grid_allocator *allocator, grid_life **life)
{
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_life *made = GRID_NEW(&source, grid_life, 1);
    *life = NULL;
    if (!made) return GRID_ERR_MEMORY;
    *made = (grid_life){.allocator = source, .threads = 1, .create_plain = create};
    grid_status status = grid_rule_copy(rule, &source, &made->rule);
    if (status == GRID_OK) status = create(topology, rule, &source, &made->engine);
    if (status == GRID_OK) made->engine->cache_limit = DEFAULT_CACHE_LIMIT;
    if (status == GRID_OK) status = grid_crew_resize(&made->crew, 1, made->engine->scratch_words, &source);
    if (status == GRID_OK)
        *life = made;
    else
        grid_life_destroy(made);
    return status;
}

void grid_life_destroy(grid_life *life)
{
    if (!life) return;
    grid_crew_release(&life->crew, &life->allocator);
    if (life->engine) life->engine->ops->destroy(life->engine);
    grid_rule_release(&life->rule);
    GRID_DELETE(&life->allocator, grid_life, life, 1);
}

grid_status grid_life_copy(const grid_life *life, const grid_allocator *allocator, grid_life **copy)
{
    const grid_engine *engine = life->engine;
    grid_status status = grid_life_create_with(engine->ops->create, engine->topology, &life->rule, allocator, copy);
    if (status != GRID_OK) return status;
    (*copy)->generation = life->generation;
    (*copy)->advance = life->advance;
    (*copy)->engine->cache_limit = engine->cache_limit;
    (*copy)->create_plain = life->create_plain;
    status = engine->ops->copy(engine, (*copy)->engine);
    if (status == GRID_OK) return GRID_OK;
    grid_life_destroy(*copy);
    *copy = NULL;
    return status;
}

grid_board grid_life_board(const grid_life *life)
{
    return grid_board_of(life->engine->topology);
}

grid_topology grid_life_topology(const grid_life *life)
{
    return life->engine->topology;
}

/* Only the tree has this operation. Naming one of its functions here would link it into every program. */
bool grid_life_is_tree(const grid_life *life)
{
    return life->engine->ops->tiles != NULL;
}

void grid_life_board_suffix(const grid_life *life, char suffix[GRID_BOARD_SUFFIX_SIZE])
{
    _Static_assert(GRID_BOARD_SUFFIX_SIZE == GRID_SUFFIX_SIZE, "the public size is the private one");
    grid_topology_spell(life->engine->topology, suffix);
}

const grid_rule *grid_life_rule(const grid_life *life)
{
    return &life->rule;
}

grid_status grid_life_set_threads(grid_life *life, int threads)
{
    if (threads < 0) return GRID_ERR_ARGUMENT;
    threads = grid_pool_size_for(threads);
    int size = (int)grid_min(threads, life->engine->max_workers);
    grid_status status = grid_crew_resize(&life->crew, size, life->crew.scratch_words, &life->allocator);
    if (status == GRID_OK) life->threads = threads;
    return status;
}

void grid_life_set_cache_limit(grid_life *life, uint64_t bytes)
{
    life->engine->cache_limit = bytes;
}

uint64_t grid_life_generation(const grid_life *life)
{
    return life->generation;
}

void grid_life_set_generation(grid_life *life, uint64_t generation)
{
    life->generation = generation;
}
