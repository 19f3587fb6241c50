/* Checking and filling a caller's bytemap. */
#include "life/bytemap.h"

static bool rows_overlap(const grid_bytemap *states)
{
    return states->width > 0 && states->height > 0 && states->stride < (size_t)states->width;
}

bool grid_bytemap_suits(const grid_bytemap *states, const grid_rule *rule)
{
    if (rows_overlap(states)) return false;
    uint8_t highest = 0;
    for (int32_t y = 0; y < states->height && states->width > 0; y++) {
        const uint8_t *row = states->bytes + (size_t)y * states->stride;
        for (int32_t x = 0; x < states->width; x++) highest = row[x] > highest ? row[x] : highest;
    }
    return highest < rule->states;
}

/* The layers pass through the stack a tile at a time. */
grid_status grid_bytemap_fill(grid_bytemap *states, int layers, grid_layers_source_fn read, const void *context)
{
    if (rows_overlap(states)) return GRID_ERR_ARGUMENT;
    uint64_t words[GRID_MOST_LAYERS * GRID_TILE] = {0};
    for (int64_t top = 0; top < states->height; top += GRID_TILE) {
        for (int64_t left = 0; left < states->width; left += GRID_TILE) {
            grid_layers tile = grid_layers_wrap(words, (int32_t)grid_min(GRID_TILE, states->width - left),
                                                (int32_t)grid_min(GRID_TILE, states->height - top), layers);
            read(context, left, top, &tile);
            for (int32_t row = 0; row < tile.live.height; row++)
                grid_layers_get_states(&tile, 0, row, tile.live.width,
                                       states->bytes + (size_t)(top + row) * states->stride + left);
        }
    }
    return GRID_OK;
}
