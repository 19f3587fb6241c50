/* A step: bring the list of busy tiles up to date, then compute them for one generation. */
#include "core/assert.h"
#include "life/tiles/tiles.h"

#include <string.h>

enum {
    /* In grid_run's unit: for the pass, for each tile, and for each tile's circuit if it is B3/S23. */
    PASS_WORK = 45,
    TILE_WORK = 42,
    CIRCUIT_WORK = 28,
    /* An edit puts off the next review, which would not repay a caller who soon edits again. */
    STEPS_AFTER_AN_EDIT = 8
};

void grid_tiles_mark_edited(grid_tiles *tiles, grid_tile_id id, unsigned wakes)
{
    GRID_ASSERT(!tiles->zoned);
    grid_tile *tile = grid_tiles_get(tiles, id);
    tile->wakes |= (uint16_t)(wakes | 1U << GRID_TILE_ITSELF);
    tile->edited = true;
    grid_tile_set_wake(&tiles->set, id);
    tiles->until_review = STEPS_AFTER_AN_EDIT;
}

void grid_tiles_unsettle(grid_tiles *tiles, grid_tile_id id)
{
    grid_tiles_mark_edited(tiles, id, grid_tile_live_reach(grid_tiles_get(tiles, id)->cells[tiles->present]));
}

static bool is_woken_by_a_neighbor(const grid_tiles *tiles, const grid_tile *tile)
{
    unsigned woken = 0;
    for (int side = 0; side < GRID_TILE_SIDES; side++)
        woken |= (unsigned)grid_tiles_get(tiles, tile->neighbors[side])->wakes >> grid_tile_opposite(side);
    return woken & 1;
}

/* Most tiles stay busy among busy neighbors, and cost two tests here. */
static grid_status update_busy_list(grid_tiles *tiles)
{
    for (uint32_t i = tiles->set.busy; i-- > 0;) {
        const grid_tile *tile = grid_tile_set_listed(&tiles->set, i);
        while (tile->wakes & tile->idle) {
            grid_status status = grid_tiles_wake_beside(tiles, tile, grid_lowest_bit(tile->wakes & tile->idle));
            if (status != GRID_OK) return status;
        }
        if (!tile->wakes && !is_woken_by_a_neighbor(tiles, tile))
            grid_tile_set_put_to_sleep(&tiles->set, tiles->set.list[i]);
    }
    return GRID_OK;
}

static void step_and_measure(const grid_tile_pass *pass, size_t first, size_t end)
{
    const grid_tile_kernel *kernel = GRID_SIMD_PICK(grid_tile_step);
    for (size_t i = first; i < end; i++) {
        grid_tile *tile = grid_tile_set_listed(pass->set, i);
        GRID_ASSERT(!tile->edited);
        uint64_t before[GRID_TILE], columns = 0, rows = 0;
        const uint64_t *after = tile->cells[!pass->present];
        memcpy(before, after, sizeof before);
        kernel->run(pass, i, i + 1);
        for (int y = GRID_TILE; y-- > 0;) {
            int word = grid_tile_word(y, kernel->lanes);
            columns |= before[word] ^ after[word];
            rows = rows << 1 | (before[word] != after[word]);
        }
        tile->changes = grid_tile_box_around(columns, rows);
    }
}

static uint64_t work_for(uint64_t tile_count, const grid_circuit *circuit)
{
    return PASS_WORK + tile_count * (TILE_WORK + CIRCUIT_WORK * grid_circuit_cost(circuit));
}

uint64_t grid_tiles_step_work(const grid_tiles *tiles, const grid_circuit *circuit)
{
    uint64_t changing = 0;
    for (uint32_t i = 0; i < tiles->set.busy; i++)
        changing += !grid_tile_box_is_empty(grid_tile_set_listed(&tiles->set, i)->changes);
    return work_for(changing, circuit);
}

grid_status grid_tiles_step(grid_tiles *tiles, grid_run *run, bool measures)
{
    GRID_ASSERT(!tiles->zoned);
    grid_status status = update_busy_list(tiles);
    if (status != GRID_OK) return status;
    const grid_tile_kernel *kernel = GRID_SIMD_PICK(grid_tile_step);
    uint64_t work = work_for(tiles->set.busy, &run->rule->circuit);
    grid_tiles_run_pass(tiles, run, measures ? step_and_measure : kernel->run, 1, work);
    return GRID_OK;
}
