/* A generation of the unbounded plane: make the tiles that are woken, list them, and compute them. Only the first
   step can fail, and it changes no cell. */
#include "life/kernels.h"
#include "life/plane.h"

enum {
    JOB_TILES = 128,
    TILE_COST = 2 * GRID_TILE * GRID_TILE /* in a window's cell updates */
};

static grid_status add_woken_tiles(grid_plane *plane)
{
    for (grid_tile_id i = 0; i < plane->busy_count; i++) {
        const grid_tile *tile = grid_plane_tile(plane, plane->tiles.lists[plane->busy_list][i]);
        while (tile->wakes & tile->missing) {
            grid_tile_id id = 0;
            grid_cell place = grid_tile_beside(tile, grid_lowest_bit(tile->wakes & tile->missing));
            grid_status status = grid_plane_add_tile(plane, place, &id);
            if (status != GRID_OK) return status;
        }
    }
    return GRID_OK;
}

/* Makes the woken tiles the busy ones, and removes the tiles that fall asleep empty. */
static void list_woken_tiles(grid_plane *plane)
{
    grid_tile *const *slabs = plane->tiles.slabs;
    const grid_tile_id *busy = plane->tiles.lists[plane->busy_list], busy_count = plane->busy_count;
    grid_tile_id *woken = plane->tiles.lists[!plane->busy_list], count = 0;
    uint8_t *marks = plane->tiles.marks;

    /* Most busy tiles stay busy. Listing them first keeps their order, and spares a look from each neighbor. */
    for (grid_tile_id i = 0; i < busy_count; i++) {
        uint8_t stays = grid_tile_at(slabs, busy[i])->wakes >> GRID_TILE_ITSELF & 1;
        woken[count] = busy[i];
        count += stays;
        marks[busy[i]] = stays;
    }
    for (grid_tile_id i = 0, stayed = count; i < stayed; i++) {
        const grid_tile *tile = grid_tile_at(slabs, woken[i]);
        unsigned wakes = tile->wakes;
        VEC_UNROLL
        for (int side = 0; side < GRID_TILE_SIDES; side++) {
            grid_tile_id id = tile->neighbors[side];
            if ((wakes >> side & 1) <= marks[id]) continue;
            marks[id] = 1;
            woken[count++] = id;
            grid_tile_at(slabs, id)->listed = true;
        }
    }
    for (grid_tile_id i = 0; i < busy_count; i++) {
        if (marks[busy[i]]) continue;
        grid_tile *tile = grid_tile_at(slabs, busy[i]);
        tile->listed = false;
        if (!tile->alive[0] && !tile->alive[1]) grid_tile_set_remove(&plane->tiles, busy[i]);
    }
    plane->busy_list = !plane->busy_list;
    plane->busy_count = count;
}

static void step_job(void *context, size_t job, int worker)
{
    (void)worker;
    const grid_plane *plane = context;
    size_t first = job * JOB_TILES;
    grid_life_kernels_in_use()->step_tiles(
        &plane->life.rule.circuit, plane->tiles.slabs, plane->tiles.lists[plane->busy_list] + first,
        (size_t)grid_min(JOB_TILES, (int64_t)(plane->busy_count - first)), plane->present);
}

grid_status grid_plane_advance(grid_life *life, uint64_t generations)
{
    grid_plane *plane = (grid_plane *)life;
    for (; generations > 0 && plane->busy_count > 0; generations--) {
        grid_status status = add_woken_tiles(plane);
        if (status != GRID_OK) return status;
        list_woken_tiles(plane);
        int workers = grid_workers_for((uint64_t)plane->busy_count * TILE_COST, life->crew.size);
        grid_pool_run(life->crew.pool, workers, (size_t)grid_ceil_div(plane->busy_count, JOB_TILES), step_job, plane);
        plane->present = !plane->present;
        life->generation++;
    }
    /* With every tile asleep, the two generations take turns forever. */
    plane->present ^= (int)(generations % 2);
    life->generation += generations;
    return GRID_OK;
}
