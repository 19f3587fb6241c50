/* What holds of the plane's tiles between passes. Without GRID_ASSERTS this checks nothing. */
#include "core/assert.h"
#include "life/tiles/tiles.h"

static void validate_links(const grid_tile_set *set, grid_tile_id id)
{
    const grid_tile *tile = grid_tile_set_get(set, id);
    GRID_ASSERT(grid_tile_set_find(set, tile->x, tile->y) == id);
    for (int side = 0; side < GRID_TILE_SIDES; side++) {
        grid_cell place = grid_tile_beside(tile, side);
        GRID_ASSERT(tile->neighbors[side] == grid_tile_set_find(set, place.x, place.y));
        GRID_ASSERT((tile->idle >> side & 1) == !grid_tile_set_is_busy(set, tile->neighbors[side]));
    }
}

static bool is_settled(const grid_tile *tile)
{
    return !tile->wakes && grid_tile_box_is_empty(tile->changes);
}

void grid_tiles_validate(const grid_tiles *tiles)
{
    const grid_tile_set *set = &tiles->set;
    GRID_ASSERT(set->busy <= set->used && set->used < set->count && set->count <= set->capacity);
    const grid_tile *missing = grid_tile_set_get(set, 0);
    bool missing_is_blank = grid_tile_is_empty(missing) && is_settled(missing);
    GRID_ASSERT(missing_is_blank);
    for (uint32_t i = 0; i < set->used; i++) {
        const grid_tile *tile = grid_tile_set_listed(set, i);
        GRID_ASSERT(set->ranks[set->list[i]] == i);
        validate_links(set, set->list[i]);
        GRID_ASSERT(grid_tile_box_is_empty(tile->zone));
        GRID_ASSERT(!tile->edited || (!tiles->zoned && tiles->until_review > 0 && tile->wakes >> GRID_TILE_ITSELF));
        bool may_sleep = is_settled(tile) && !grid_tile_is_empty(tile);
        GRID_ASSERT(i < set->busy || may_sleep);
    }
}
