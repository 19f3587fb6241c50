/* Reading and changing the states of a board's cells: one by one, as bytes, and as layers. */
#include "core/memory.h"
#include "life/bytemap.h"
#include "life/life.h"

int grid_life_get(const grid_life *life, int64_t x, int64_t y)
{
    uint64_t words[GRID_MOST_LAYERS] = {0};
    grid_layers cell = grid_layers_wrap(words, 1, 1, life->engine->layers);
    grid_engine_read_layers(life->engine, x, y, &cell);
    return cell.count == 1 ? (int)words[0] : grid_layers_highest_state(&cell);
}

grid_status grid_life_set(grid_life *life, int64_t x, int64_t y, int state)
{
    if (state < 0 || state >= life->rule.states) return GRID_ERR_ARGUMENT;
    uint64_t words[GRID_MOST_LAYERS];
    grid_layers cell = grid_layers_wrap(words, 1, 1, life->engine->layers);
    for (int i = 0; i < cell.count; i++) words[i] = grid_state_in_layer(state, i);
    return grid_engine_write_layers(life->engine, x, y, &cell);
}

grid_status grid_life_write_bytemap(grid_life *life, int64_t x, int64_t y, const grid_bytemap *states)
{
    if (states->width <= 0 || states->height <= 0) return GRID_OK;
    if (!grid_bytemap_suits(states, &life->rule)) return GRID_ERR_ARGUMENT;
    /* The engine takes all the cells in one call, so that a failure changes none. */
    uint64_t count = ((uint64_t)states->width + 63) / 64 * (uint64_t)states->height * (uint64_t)life->engine->layers;
    uint64_t *words = GRID_NEW(&life->allocator, uint64_t, count);
    if (!words) return GRID_ERR_MEMORY;
    grid_layers cells = grid_layers_wrap(words, states->width, states->height, life->engine->layers);
    for (int32_t row = 0; row < states->height; row++)
        grid_layers_set_states(&cells, 0, row, states->width, states->bytes + (size_t)row * states->stride);
    grid_status status = grid_engine_write_layers(life->engine, x, y, &cells);
    GRID_DELETE(&life->allocator, uint64_t, words, count);
    return status;
}

/* The coordinate `offset` cells on from `start`, along a side of this size. A sum past INT64_MAX is off every board but
   a torus, and reads as dead cells, which INT64_MAX does too. */
static int64_t further_on(int64_t start, int64_t offset, grid_surface surface, int32_t side)
{
    if (surface == GRID_SURFACE_TORUS) start = grid_floor_mod(start, side);
    return start > INT64_MAX - offset ? INT64_MAX : start + offset;
}

typedef struct board_view {
    const grid_engine *engine;
    grid_cell corner;
} board_view;

static void read_view(const void *context, int64_t x, int64_t y, const grid_layers *cells)
{
    const board_view *view = context;
    grid_topology board = view->engine->topology;
    grid_engine_read_layers(view->engine, further_on(view->corner.x, x, board.surface, board.width),
                            further_on(view->corner.y, y, board.surface, board.height), cells);
}

grid_status grid_life_read_bytemap(const grid_life *life, int64_t x, int64_t y, grid_bytemap *states)
{
    return grid_bytemap_fill(states, life->engine->layers, read_view, &(board_view){life->engine, {x, y}});
}

grid_status grid_life_write_layers(grid_life *life, int64_t x, int64_t y, const grid_layers *cells)
{
    return grid_engine_write_layers(life->engine, x, y, cells);
}

void grid_life_read_layers(const grid_life *life, int64_t x, int64_t y, const grid_layers *cells)
{
    grid_engine_read_layers(life->engine, x, y, cells);
}

grid_status grid_life_visit_layers(const grid_life *life, grid_layers_fn take, void *context)
{
    return grid_engine_visit_layers(life->engine, take, context);
}
