/* The calls that are the same for every kind of board. */
#include "life/board.h"

#include "bitmap/rows.h"
#include "core/error.h"

grid_status grid_life_finish_create(grid_life *made, grid_status status, int max_workers, size_t scratch_words,
                                    grid_life **life)
{
    made->rule = *grid_rule_or_life(NULL);
    made->max_workers = max_workers;
    if (status == GRID_OK) status = grid_crew_resize(&made->crew, 1, scratch_words, &made->allocator);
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
    life->kind->release(life);
}

static grid_status write_block(void *life, int64_t x, int64_t y, const grid_bitmap *cells)
{
    return grid_life_write(life, x, y, cells);
}

grid_status grid_life_create_shaped(grid_board shape, const grid_allocator *allocator, grid_life **life)
{
    return shape.width ? grid_life_create(shape.width, shape.height, shape.edges, allocator, life)
                       : grid_life_create_unbounded(allocator, life);
}

grid_status grid_life_copy(const grid_life *life, const grid_allocator *allocator, grid_life **copy)
{
    grid_status status = grid_life_create_shaped(life->board, allocator, copy);
    if (status != GRID_OK) return status;
    (*copy)->rule = life->rule;
    (*copy)->generation = life->generation;
    status = grid_life_visit(life, write_block, *copy);
    if (status == GRID_OK) return GRID_OK;
    grid_life_destroy(*copy);
    *copy = NULL;
    return status;
}

void grid_life_clear(grid_life *life)
{
    life->kind->clear(life);
    life->generation = 0;
}

grid_board grid_life_board(const grid_life *life)
{
    return life->board;
}

grid_status grid_life_set_rule(grid_life *life, const grid_rule *rule, grid_error *error)
{
    rule = grid_rule_or_life(rule);
    if (life->board.width == 0 && grid_rule_next_state(rule, 0))
        return grid_fail(
            error, GRID_ERR_UNSUPPORTED, 0, 0,
            "%s has B0, which would fill the unbounded plane: it needs a bounded board, such as a 256x256 torus",
            rule->text);
    if (rule == &life->rule) return GRID_OK;
    life->rule = *rule;
    if (life->kind->change_rule) life->kind->change_rule(life);
    return GRID_OK;
}

const grid_rule *grid_life_rule(const grid_life *life)
{
    return &life->rule;
}

grid_status grid_life_set_threads(grid_life *life, int threads)
{
    if (threads < 0) return GRID_ERR_ARGUMENT;
    int size = (int)grid_min(grid_pool_size_for(threads), life->max_workers);
    return grid_crew_resize(&life->crew, size, life->crew.scratch_words, &life->allocator);
}

grid_status grid_life_write(grid_life *life, int64_t x, int64_t y, const grid_bitmap *cells)
{
    if (grid_bitmap_is_empty(cells)) return GRID_OK;
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    return life->kind->write(life, x, y, cells);
}

grid_status grid_life_read(const grid_life *life, int64_t x, int64_t y, grid_bitmap *cells)
{
    if (grid_bitmap_is_empty(cells)) return GRID_OK;
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    life->kind->read(life, x, y, cells);
    return GRID_OK;
}

grid_status grid_life_advance(grid_life *life, uint64_t generations)
{
    if (generations > UINT64_MAX - life->generation) return GRID_ERR_LIMIT;
    return generations ? life->kind->advance(life, generations) : GRID_OK;
}

uint64_t grid_life_population(const grid_life *life)
{
    return life->kind->population(life);
}

uint64_t grid_life_generation(const grid_life *life)
{
    return life->generation;
}

void grid_life_set_generation(grid_life *life, uint64_t generation)
{
    life->generation = generation;
}

grid_status grid_life_visit(const grid_life *life, grid_life_visit_fn visit, void *context)
{
    return life->kind->visit(life, visit, context);
}

grid_status grid_life_scan(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context)
{
    return life->kind->scan(life, allocator, take, context);
}
