/* What holds of the general engine between passes. Without GRID_ASSERTS this checks nothing. */
#include "life/general/general.h"

static void validate_cells(const grid_general *general, const grid_layered_tile *tile)
{
    grid_tile_span across = grid_first_span(&general->axes.across, tile->x * GRID_TILE, GRID_TILE);
    grid_tile_span down = grid_first_span(&general->axes.down, tile->y * GRID_TILE, GRID_TILE);
    GRID_ASSERT(across.length > 0 && across.tile == tile->x && down.length > 0 && down.tile == tile->y);
    GRID_ASSERT(!(tile->changed.columns & ~grid_span_mask(across)) && !(tile->changed.rows & ~grid_span_mask(down)));
    for (int row = 0; row < GRID_TILE; row++) {
        GRID_ASSERT(!(tile->cells[row] & ~(row < down.length ? grid_span_mask(across) : 0)));
        for (int layer = 1; layer < general->store.layers; layer++)
            GRID_ASSERT(!(tile->cells[layer * GRID_TILE + row] & ~tile->cells[row]));
    }
}

void grid_general_validate(const grid_general *general)
{
    const grid_tile_store *store = &general->store;
    GRID_ASSERT(store->used.count <= store->capacity && store->due.count == 0 && store->windows.count == 0);
    size_t changed = 0;
    for (size_t i = 0; i < store->used.count; i++) {
        const grid_layered_tile *tile = store->used.tiles[i];
        GRID_ASSERT(tile->rank == i && grid_tile_store_find(store, tile->x, tile->y) == tile);
        GRID_ASSERT(!tile->due.rows && !tile->due.columns && !tile->has_window);
        GRID_ASSERT(!tile->changed.rows == !tile->changed.columns);
        GRID_ASSERT(tile->changed.rows || grid_layered_tile_is_alive(tile));
        validate_cells(general, tile);
        changed += tile->changed.rows != 0;
    }
    GRID_ASSERT(changed == store->changed.count);
    for (size_t i = 0; i < store->changed.count; i++) GRID_ASSERT(store->changed.tiles[i]->changed.rows);
}
