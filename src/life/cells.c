/* Reading and changing a board's cells. Each call checks its arguments, and hands the rest to the engine. */
#include "bitmap/rows.h"
#include "life/life.h"

void grid_life_clear(grid_life *life)
{
    life->engine->ops->clear(life->engine);
    life->generation = 0;
}

grid_status grid_life_write(grid_life *life, int64_t x, int64_t y, const grid_bitmap *cells)
{
    if (grid_bitmap_is_empty(cells)) return GRID_OK;
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    return life->engine->ops->write(life->engine, x, y, cells);
}

grid_status grid_life_read(const grid_life *life, int64_t x, int64_t y, grid_bitmap *cells)
{
    if (grid_bitmap_is_empty(cells)) return GRID_OK;
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    life->engine->ops->read(life->engine, x, y, cells);
    return GRID_OK;
}

int grid_life_get(const grid_life *life, int64_t x, int64_t y)
{
    uint64_t word = 0;
    grid_bitmap cell = grid_bitmap_wrap(&word, 1, 1);
    (void)grid_life_read(life, x, y, &cell); /* fails only for a bad stride */
    return (int)word;
}

grid_status grid_life_set(grid_life *life, int64_t x, int64_t y, int state)
{
    if (state != 0 && state != 1) return GRID_ERR_ARGUMENT;
    uint64_t word = (uint64_t)state;
    grid_bitmap cell = grid_bitmap_wrap(&word, 1, 1);
    return grid_life_write(life, x, y, &cell);
}

uint64_t grid_life_population(const grid_life *life)
{
    return life->engine->ops->population(life->engine);
}

bool grid_life_bounds(const grid_life *life, grid_rect *bounds)
{
    return life->engine->ops->bounds(life->engine, bounds);
}

uint64_t grid_life_hash(const grid_life *life)
{
    return life->engine->ops->hash(life->engine);
}

uint64_t grid_life_cells(const grid_life *life, grid_cell *out, size_t capacity)
{
    return life->engine->ops->cells(life->engine, out, capacity);
}

grid_status grid_life_visit(const grid_life *life, grid_life_visit_fn visit, void *context)
{
    return life->engine->ops->visit(life->engine, visit, context);
}

grid_status grid_life_scan(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context)
{
    return life->engine->ops->scan(life->engine, allocator, take, context);
}
