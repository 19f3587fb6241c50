/* From the boxes of unsettled cells to the zones that a hop or a leap computes, and back to what steps need. */
#include "core/assert.h"
#include "life/tiles/tiles.h"

static void widen_zone(grid_tile *tile, grid_tile_box changes, int generations, grid_cell offset)
{
    tile->zone =
        grid_tile_box_union(tile->zone, grid_tile_box_spread(changes, generations, (int)offset.x, (int)offset.y));
}

static grid_status spread_changes(grid_tiles *tiles, grid_tile *tile, int generations)
{
    grid_tile_box changes = tile->changes;
    if (grid_tile_box_is_empty(changes)) return GRID_OK;
    widen_zone(tile, changes, generations, (grid_cell){0, 0});
    for (unsigned sides = grid_tile_sides_near(changes, generations); sides; sides &= sides - 1) {
        int side = grid_lowest_bit(sides);
        grid_status status = tile->idle >> side & 1 ? grid_tiles_wake_beside(tiles, tile, side) : GRID_OK;
        if (status != GRID_OK) return status;
        widen_zone(grid_tiles_get(tiles, tile->neighbors[side]), changes, generations, grid_tile_offset(side));
    }
    return GRID_OK;
}

grid_status grid_tiles_plan_zones(grid_tiles *tiles, int generations)
{
    GRID_ASSERT(tiles->zoned && generations % 2 == 1 && generations < GRID_TILE);
    grid_tile_set *set = &tiles->set;
    uint32_t were_busy = set->busy;
    for (uint32_t i = 0; i < were_busy; i++) {
        grid_status status = spread_changes(tiles, grid_tile_set_listed(set, i), generations);
        if (status != GRID_OK) return status;
    }
    for (uint32_t i = were_busy; i-- > 0;)
        if (grid_tile_box_is_empty(grid_tile_set_listed(set, i)->zone)) grid_tile_set_put_to_sleep(set, set->list[i]);
    return GRID_OK;
}

/* A step finds changes by comparing with the other generation, which is wrong inside the boxes. So it takes two steps
   to learn them again. In that time cells within 2 of a box may change, and any live cell beside one of those may
   give birth on a missing tile. Hence every tile within 3 of a box counts as edited. */
void grid_tiles_return_to_steps(grid_tiles *tiles)
{
    enum { DOUBTED = 3 };
    if (!tiles->zoned) return;
    tiles->zoned = false;
    grid_tile_set *set = &tiles->set;
    for (uint32_t i = set->busy; i-- > 0;) {
        grid_tile *tile = grid_tile_set_listed(set, i);
        tile->zone = GRID_TILE_NO_BOX;
        tile->wakes = 0;
        if (grid_tile_box_is_empty(tile->changes)) grid_tile_set_put_to_sleep(set, set->list[i]);
    }
    for (uint32_t i = set->busy; i-- > 0;) {
        const grid_tile *tile = grid_tile_set_listed(set, i);
        if (!tile->edited) grid_tiles_unsettle(tiles, set->list[i]);
        for (unsigned sides = grid_tile_sides_near(tile->changes, DOUBTED); sides; sides &= sides - 1) {
            grid_tile_id id = tile->neighbors[grid_lowest_bit(sides)];
            if (id && !grid_tiles_get(tiles, id)->edited) grid_tiles_unsettle(tiles, id);
        }
    }
}
