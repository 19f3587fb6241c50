/* A generation of the unbounded plane: bring the list of busy tiles up to date, then compute them. Only the first
   step can fail, and it changes no cell. */
#include "life/kernels.h"
#include "life/plane.h"

enum {
    JOB_TILES = 128,
    TILE_COST = 4 * GRID_TILE * GRID_TILE /* in a window's cell updates */
};

static grid_status wake_neighbors(grid_plane *plane, const grid_tile *tile)
{
    grid_status status = GRID_OK;
    while (status == GRID_OK && (tile->wakes & tile->idle)) {
        int side = grid_lowest_bit(tile->wakes & tile->idle);
        grid_tile_id id = tile->neighbors[side];
        if (id)
            grid_plane_make_busy(plane, id);
        else
            status = grid_plane_add_tile(plane, grid_tile_beside(tile, side), &id);
    }
    return status;
}

static bool is_woken_by_a_neighbor(const grid_plane *plane, const grid_tile *tile)
{
    unsigned woken = 0;
    for (int side = 0; side < GRID_TILE_SIDES; side++)
        woken |= (unsigned)grid_plane_tile(plane, tile->neighbors[side])->wakes >> grid_tile_opposite(side);
    return woken & 1;
}

static void put_to_sleep(grid_plane *plane, grid_tile_id index)
{
    grid_tile_id id = plane->tiles.list[index];
    grid_tile *tile = grid_plane_tile(plane, id);
    plane->tiles.list[index] = plane->tiles.list[--plane->busy_count];
    grid_tile_set_mark_busy(&plane->tiles, tile, false);
    if (!grid_tile_or_rows(tile->cells[0]) && !grid_tile_or_rows(tile->cells[1]))
        grid_tile_set_remove(&plane->tiles, id);
}

/* Most tiles stay busy among busy neighbors, and cost two tests here. */
static grid_status update_busy_list(grid_plane *plane)
{
    for (grid_tile_id i = plane->busy_count; i-- > 0;) {
        const grid_tile *tile = grid_plane_tile(plane, plane->tiles.list[i]);
        if (tile->wakes & tile->idle) {
            grid_status status = wake_neighbors(plane, tile);
            if (status != GRID_OK) return status;
        } else if (!tile->wakes && !is_woken_by_a_neighbor(plane, tile)) {
            put_to_sleep(plane, i);
        }
    }
    return GRID_OK;
}

static void step_job(void *context, size_t job, int worker)
{
    (void)worker;
    const grid_plane *plane = context;
    size_t first = job * JOB_TILES;
    grid_life_kernels_in_use()->step_tiles(&plane->life.rule.circuit, plane->tiles.by_id, plane->tiles.list + first,
                                           (size_t)grid_min(JOB_TILES, (int64_t)(plane->busy_count - first)),
                                           plane->present);
}

grid_status grid_plane_advance(grid_life *life, uint64_t generations)
{
    grid_plane *plane = (grid_plane *)life;
    for (; generations > 0 && plane->busy_count > 0; generations--) {
        grid_status status = update_busy_list(plane);
        if (status != GRID_OK) return status;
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
