/* Reading and changing the states of a board's cells: one by one, as bytes, and as layers. */
#include "core/memory.h"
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

grid_status grid_life_write_states(grid_life *life, int64_t x, int64_t y, const grid_bytemap *states)
{
    if (states->width <= 0 || states->height <= 0) return GRID_OK;
    if (states->stride < (size_t)states->width || grid_bytemap_highest_state(states) >= life->rule.states)
        return GRID_ERR_ARGUMENT;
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

/* A const call may not allocate, so the layers pass through the stack a tile at a time. */
grid_status grid_life_read_states(const grid_life *life, int64_t x, int64_t y, grid_bytemap *states)
{
    if (states->width <= 0 || states->height <= 0) return GRID_OK;
    if (states->stride < (size_t)states->width) return GRID_ERR_ARGUMENT;
    grid_topology topology = life->engine->topology;
    uint64_t words[GRID_MOST_LAYERS * GRID_TILE] = {0};
    for (int64_t top = 0; top < states->height; top += GRID_TILE) {
        for (int64_t left = 0; left < states->width; left += GRID_TILE) {
            grid_layers tile =
                grid_layers_wrap(words, (int32_t)grid_min(GRID_TILE, states->width - left),
                                 (int32_t)grid_min(GRID_TILE, states->height - top), life->engine->layers);
            grid_engine_read_layers(life->engine, further_on(x, left, topology.surface, topology.width),
                                    further_on(y, top, topology.surface, topology.height), &tile);
            for (int32_t row = 0; row < tile.live.height; row++)
                grid_layers_get_states(&tile, 0, row, tile.live.width,
                                       states->bytes + (size_t)(top + row) * states->stride + left);
        }
    }
    return GRID_OK;
}

int grid_bytemap_highest_state(const grid_bytemap *states)
{
    uint8_t highest = 0;
    for (int32_t y = 0; y < states->height; y++) {
        const uint8_t *row = states->bytes + (size_t)y * states->stride;
        for (int32_t x = 0; x < states->width; x++) highest = row[x] > highest ? row[x] : highest;
    }
    return highest;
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
