/* A board's life cycle and settings. */
#include "life/life.h"

#include "core/bits.h"
#include "core/error.h"
#include "core/memory.h"

enum { DEFAULT_CACHE_LIMIT = 256 << 20 };

grid_status grid_life_create_with(grid_engine_create_fn create, grid_topology topology, const grid_allocator *allocator,
                                  grid_life **life)
{
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_life *made = GRID_NEW(&source, grid_life, 1);
    *life = NULL;
    if (!made) return GRID_ERR_MEMORY;
    *made = (grid_life){.allocator = source};
    grid_status status = grid_rule_copy(grid_rule_or_life(NULL), &source, &made->rule);
    if (status == GRID_OK) status = create(topology, &source, &made->engine);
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
    grid_status status = grid_life_create_with(engine->ops->create, engine->topology, allocator, copy);
    if (status != GRID_OK) return status;
    (*copy)->generation = life->generation;
    (*copy)->advance = life->advance;
    (*copy)->engine->cache_limit = engine->cache_limit;
    status = grid_life_set_rule(*copy, &life->rule, NULL);
    if (status == GRID_OK) status = engine->ops->copy(engine, (*copy)->engine);
    if (status == GRID_OK) return GRID_OK;
    grid_life_destroy(*copy);
    *copy = NULL;
    return status;
}

grid_board grid_life_board(const grid_life *life)
{
    return grid_board_of(life->engine->topology);
}

grid_status grid_life_check_rule(grid_topology topology, const grid_rule *rule, grid_error *error)
{
    if (grid_topology_is_bounded(topology) || !grid_rule_has_b0(rule)) return GRID_OK;
    return grid_fail(
        error, GRID_ERR_UNSUPPORTED, 0, 0,
        "%s has B0, which would fill the unbounded plane: it needs a bounded board, such as a 256x256 torus",
        rule->text);
}

grid_status grid_life_set_rule(grid_life *life, const grid_rule *rule, grid_error *error)
{
    rule = grid_rule_or_life(rule);
    grid_status status = grid_life_check_rule(life->engine->topology, rule, error);
    if (status != GRID_OK || rule == &life->rule) return status;
    grid_rule copy;
    status = grid_rule_copy(rule, &life->allocator, &copy);
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    grid_rule_release(&life->rule);
    life->rule = copy; /* the copy moves here */
    life->ledger = (grid_ledger){0};
    if (life->engine->ops->forget_rule) life->engine->ops->forget_rule(life->engine);
    return GRID_OK;
}

const grid_rule *grid_life_rule(const grid_life *life)
{
    return &life->rule;
}

grid_status grid_life_set_threads(grid_life *life, int threads)
{
    if (threads < 0) return GRID_ERR_ARGUMENT;
    int size = (int)grid_min(grid_pool_size_for(threads), life->engine->max_workers);
    return grid_crew_resize(&life->crew, size, life->crew.scratch_words, &life->allocator);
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
