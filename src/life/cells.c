/* Reading and changing a board's cells. Each call checks its arguments, and hands the rest to the engine. */
#include "bitmap/rows.h"
#include "life/life.h"

void grid_life_clear(grid_life *life)
{
    life->engine->ops->clear(life->engine);
    life->generation = 0;
    life->ledger = (grid_ledger){0};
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

grid_status grid_life_read_reduced(const grid_life *life, int64_t x, int64_t y, int64_t scale, grid_bitmap *dots)
{
    if (scale < 1) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(dots)) return GRID_OK;
    if (grid_bitmap_rows_overlap(dots)) return GRID_ERR_ARGUMENT;
    const grid_engine *engine = life->engine;
    grid_reduction reduction = {grid_frame_under(x, y, scale, dots), (uint64_t)scale, dots};
    grid_bitmap_fill(dots, false);
    if (!engine->ops->reduce) return engine->ops->visit(engine, grid_reduce_block, &reduction);
    engine->ops->reduce(engine, &reduction);
    return GRID_OK;
}

uint64_t grid_life_population(const grid_life *life)
{
    return life->engine->ops->population(life->engine);
}

/* Divides a 128-bit number by 10, 32 bits at a time, and returns the remainder. */
static int take_last_digit(uint64_t *low, uint64_t *high)
{
    uint64_t middle = *high % 10 << 32 | *low >> 32, bottom = middle % 10 << 32 | (*low & UINT32_MAX);
    *high /= 10;
    *low = middle / 10 << 32 | bottom / 10;
    return (int)(bottom % 10);
}

void grid_life_population_text(const grid_life *life, char text[GRID_POPULATION_TEXT_SIZE])
{
    const grid_engine *engine = life->engine;
    uint64_t low = 0, high = 0;
    if (engine->ops->exact_population)
        engine->ops->exact_population(engine, &low, &high);
    else
        low = engine->ops->population(engine);
    size_t first = GRID_POPULATION_TEXT_SIZE - 1;
    text[first] = '\0';
    do text[--first] = (char)('0' + take_last_digit(&low, &high));
    while (low || high);
    memmove(text, text + first, GRID_POPULATION_TEXT_SIZE - first);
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
