/* The operations that any engine can do through its others, and mostly through its visit. */
#include "bitmap/rows.h"
#include "life/engine.h"
#include "life/hash.h"

grid_status grid_engine_write_layers(grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    if (engine->ops->write_layers) return engine->ops->write_layers(engine, x, y, cells);
    return engine->ops->write(engine, x, y, &cells->live);
}

void grid_engine_read_layers(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    if (engine->ops->read_layers) {
        engine->ops->read_layers(engine, x, y, cells);
        return;
    }
    for (int i = 0; i < cells->count; i++) {
        grid_bitmap layer = grid_layer(cells, i);
        if (i == 0)
            engine->ops->read(engine, x, y, &layer);
        else
            grid_bitmap_fill(&layer, false);
    }
}

typedef struct layered_visit {
    const grid_engine *engine;
    grid_layers_fn take;
    void *context;
} layered_visit;

static grid_status add_other_layers(void *context, int64_t x, int64_t y, const grid_bitmap *live)
{
    const layered_visit *visit = context;
    uint64_t words[GRID_MOST_LAYERS * GRID_TILE];
    grid_layers cells = grid_layers_of_bitmap(live);
    if (visit->engine->layers > 1) {
        GRID_ASSERT(live->width <= GRID_TILE && live->height <= GRID_TILE);
        memset(words, 0, sizeof *words * GRID_TILE * (size_t)visit->engine->layers);
        cells = grid_layers_wrap(words, live->width, live->height, visit->engine->layers);
        visit->engine->ops->read_layers(visit->engine, x, y, &cells);
    }
    return visit->take(visit->context, x, y, &cells);
}

grid_status grid_engine_visit_layers(const grid_engine *engine, grid_layers_fn take, void *context)
{
    return engine->ops->visit(engine, add_other_layers, &(layered_visit){engine, take, context});
}

static grid_status write_block(void *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    return grid_engine_write_layers(engine, x, y, cells);
}

grid_status grid_copy_by_visit(const grid_engine *engine, grid_engine *empty)
{
    return grid_engine_visit_layers(engine, write_block, empty);
}

static grid_status raise_highest_state(void *context, int64_t x, int64_t y, const grid_layers *cells)
{
    (void)x, (void)y;
    int *state = context;
    *state = (int)grid_max(*state, grid_layers_highest_state(cells));
    return GRID_OK;
}

grid_status grid_highest_state_by_visit(const grid_engine *engine, int *state)
{
    *state = 0;
    return grid_engine_visit_layers(engine, raise_highest_state, state);
}

static grid_status grow_extent(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    grid_frame *extent = context;
    if (grid_frame_holds(*extent, grid_frame_of_rect((grid_rect){x, y, cells->width, cells->height}))) return GRID_OK;
    grid_rect live;
    grid_bitmap_bounds(cells, &live); /* a block is never all dead */
    *extent =
        grid_frame_union(*extent, grid_frame_of_rect((grid_rect){x + live.x, y + live.y, live.width, live.height}));
    return GRID_OK;
}

bool grid_bounds_by_visit(const grid_engine *engine, grid_rect *bounds)
{
    grid_frame extent = {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    (void)engine->ops->visit(engine, grow_extent, &extent);
    bool any = !grid_frame_is_empty(extent);
    *bounds = any ? grid_frame_to_rect(extent) : (grid_rect){0, 0, 0, 0};
    return any;
}

static grid_status add_to_hash(void *context, int64_t x, int64_t y, const grid_layers *cells)
{
    uint64_t *hash = context;
    *hash = grid_hash_add(*hash, grid_hash_block(x, y, cells));
    return GRID_OK;
}

uint64_t grid_hash_by_visit(const grid_engine *engine)
{
    uint64_t hash = 0;
    (void)grid_engine_visit_layers(engine, add_to_hash, &hash);
    return hash;
}

typedef struct cell_list {
    grid_cell *out;
    size_t room;
} cell_list;

static grid_status list_block(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    cell_list *list = context;
    for (grid_cell cell = {0, 0}; list->room > 0 && grid_bitmap_find(cells, &cell); cell.x++, list->room--)
        *list->out++ = (grid_cell){x + cell.x, y + cell.y};
    return list->room > 0 ? GRID_OK : GRID_ERR_LIMIT; /* which only ends the visit */
}

uint64_t grid_cells_by_visit(const grid_engine *engine, grid_cell *out, size_t capacity)
{
    cell_list list = {out, capacity};
    (void)engine->ops->visit(engine, list_block, &list);
    return engine->ops->population(engine);
}
