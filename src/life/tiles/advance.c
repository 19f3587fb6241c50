/* A generation of the unbounded plane: bring the list of busy tiles up to date, then compute them. Only the first
   step can fail, and it changes no cell. */
#include "core/bits.h"
#include "life/tiles/tiles.h"

enum {
    JOB_TILES = 128,
    TILE_COST = 4 * GRID_TILE * GRID_TILE, /* in a window's cell updates */
    /* The work of a generation, in grid_run's unit: once, for each tile, and for each tile's circuit if it is B3/S23.
     */
    GENERATION_WORK = 15,
    TILE_WORK = 35,
    CIRCUIT_WORK = 25
};

static grid_status wake_neighbors(grid_tiles *tiles, const grid_tile *tile)
{
    grid_status status = GRID_OK;
    while (status == GRID_OK && (tile->wakes & tile->idle)) {
        int side = grid_lowest_bit(tile->wakes & tile->idle);
        grid_tile_id id = tile->neighbors[side];
        if (id)
            grid_tiles_make_busy(tiles, id);
        else
            status = grid_tiles_add_tile(tiles, grid_tile_beside(tile, side), &id);
    }
    return status;
}

static bool is_woken_by_a_neighbor(const grid_tiles *tiles, const grid_tile *tile)
{
    unsigned woken = 0;
    for (int side = 0; side < GRID_TILE_SIDES; side++)
        woken |= (unsigned)grid_tiles_get(tiles, tile->neighbors[side])->wakes >> grid_tile_opposite(side);
    return woken & 1;
}

static void put_to_sleep(grid_tiles *tiles, grid_tile_id index)
{
    grid_tile_id id = tiles->set.list[index];
    grid_tile *tile = grid_tiles_get(tiles, id);
    tiles->set.list[index] = tiles->set.list[--tiles->busy_count];
    grid_tile_set_mark_busy(&tiles->set, tile, false);
    if (!grid_tile_or_rows(tile->cells[0]) && !grid_tile_or_rows(tile->cells[1])) grid_tile_set_remove(&tiles->set, id);
}

/* Most tiles stay busy among busy neighbors, and cost two tests here. */
static grid_status update_busy_list(grid_tiles *tiles)
{
    for (grid_tile_id i = tiles->busy_count; i-- > 0;) {
        const grid_tile *tile = grid_tiles_get(tiles, tiles->set.list[i]);
        if (tile->wakes & tile->idle) {
            grid_status status = wake_neighbors(tiles, tile);
            if (status != GRID_OK) return status;
        } else if (!tile->wakes && !is_woken_by_a_neighbor(tiles, tile)) {
            put_to_sleep(tiles, i);
        }
    }
    return GRID_OK;
}

typedef struct step {
    const grid_tiles *tiles;
    const grid_circuit *circuit;
} step;

static void step_job(void *context, size_t job, int worker)
{
    (void)worker;
    const step *s = context;
    const grid_tiles *tiles = s->tiles;
    size_t first = job * JOB_TILES;
    grid_tile_kernels_in_use()->step_tiles(s->circuit, tiles->set.by_id, tiles->set.list + first,
                                           (size_t)grid_min(JOB_TILES, (int64_t)(tiles->busy_count - first)),
                                           tiles->present);
}

grid_status grid_tiles_advance(grid_engine *engine, grid_run *run)
{
    grid_tiles *tiles = (grid_tiles *)engine;
    uint64_t tile_work = TILE_WORK + CIRCUIT_WORK * grid_circuit_cost(&run->rule->circuit);
    while (run->left > 0 && tiles->busy_count > 0) {
        grid_status status = update_busy_list(tiles);
        if (status != GRID_OK) return status;
        int workers = grid_workers_for((uint64_t)tiles->busy_count * TILE_COST, run->crew->size);
        grid_pool_run(run->crew->pool, workers, (size_t)grid_ceil_div(tiles->busy_count, JOB_TILES), step_job,
                      &(step){tiles, &run->rule->circuit});
        tiles->present = !tiles->present;
        run->left--;
        run->work += GENERATION_WORK + tiles->busy_count * tile_work / (uint64_t)workers;
        if (run->work >= run->budget) return GRID_OK;
    }
    /* With every tile asleep, the two generations take turns forever. */
    tiles->present ^= (int)(run->left % 2);
    run->left = 0;
    return GRID_OK;
}
