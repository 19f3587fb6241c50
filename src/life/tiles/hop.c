/* A hop: a few generations of the zones alone. hop_template.h has the method. */
#include "life/tiles/tiles.h"

/* In grid_run's unit: for the pass, for each strip, to copy 16 rows in and out, and for a generation of 16 rows if the
   circuit is B3/S23. */
enum { PASS_WORK = 80, STRIP_WORK = 55, COPY_WORK = 36, CIRCUIT_WORK = 10 };

typedef struct hop_size {
    uint64_t strips, rows;
} hop_size;

static void add_zone(hop_size *size, grid_tile_box zone, int generations)
{
    int strips = grid_hop_strips(zone, generations);
    size->strips += (uint64_t)strips;
    size->rows += (uint64_t)(strips * (zone.bottom - zone.top + 2 * generations));
}

static uint64_t work_for(hop_size size, const grid_circuit *circuit, int generations)
{
    uint64_t row_work = COPY_WORK + CIRCUIT_WORK * grid_circuit_cost(circuit) * (uint64_t)generations;
    return PASS_WORK + size.strips * STRIP_WORK + size.rows * row_work / 16;
}

/* The zones are not planned, as that would add tiles. Where one spills on a tile that has changes of its own, this
   takes it to add nothing. */
uint64_t grid_tiles_hop_work(const grid_tiles *tiles, const grid_circuit *circuit, int generations)
{
    hop_size size = {0, 0};
    for (uint32_t i = 0; i < tiles->set.busy; i++) {
        const grid_tile *tile = grid_tile_set_listed(&tiles->set, i);
        if (grid_tile_box_is_empty(tile->changes)) continue;
        add_zone(&size, grid_tile_box_spread(tile->changes, generations, 0, 0), generations);
        for (unsigned sides = grid_tile_sides_near(tile->changes, generations); sides; sides &= sides - 1) {
            int side = grid_lowest_bit(sides);
            grid_cell offset = grid_tile_offset(side);
            if (grid_tile_box_is_empty(grid_tiles_get(tiles, tile->neighbors[side])->changes))
                add_zone(&size, grid_tile_box_spread(tile->changes, generations, (int)offset.x, (int)offset.y),
                         generations);
        }
    }
    return work_for(size, circuit, generations);
}

grid_status grid_tiles_hop(grid_tiles *tiles, grid_run *run, int generations)
{
    grid_status status = grid_tiles_plan_zones(tiles, generations);
    if (status != GRID_OK) return status;
    hop_size size = {0, 0};
    for (uint32_t i = 0; i < tiles->set.busy; i++)
        add_zone(&size, grid_tile_set_listed(&tiles->set, i)->zone, generations);
    const grid_tile_kernel *kernel = GRID_SIMD_PICK(grid_tile_hop);
    grid_tiles_run_pass(tiles, run, kernel->run, generations, work_for(size, &run->rule->circuit, generations));
    return GRID_OK;
}
