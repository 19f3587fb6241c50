/* Making and ending the general engine, and its table of operations. */
#include "life/general/general.h"

#include "bitmap/rows.h"
#include "core/memory.h"

static void destroy(grid_engine *engine)
{
    grid_general *general = (grid_general *)engine;
    grid_tile_store_release(&general->store, &engine->allocator);
    GRID_DELETE(&engine->allocator, grid_general, general, 1);
}

static void clear_cells(grid_engine *engine)
{
    grid_general *general = (grid_general *)engine;
    grid_tile_store_clear(&general->store);
    general->period = 0;
}

static grid_status write_bitmap(grid_engine *engine, int64_t x, int64_t y, const grid_bitmap *cells)
{
    grid_layers layers = grid_layers_of_bitmap(cells);
    return grid_general_write(engine, x, y, &layers);
}

static void read_bitmap(const grid_engine *engine, int64_t x, int64_t y, grid_bitmap *cells)
{
    grid_layers layers = grid_layers_of_bitmap(cells);
    grid_general_read(engine, x, y, &layers);
}

static uint64_t count_cells(const grid_engine *engine)
{
    const grid_tile_list *used = &((const grid_general *)engine)->store.used;
    uint64_t count = 0;
    for (size_t i = 0; i < used->count; i++) count += grid_count_words(used->tiles[i]->cells, GRID_TILE);
    return count;
}

static const grid_engine_ops GENERAL = {.create = grid_general_create,
                                        .destroy = destroy,
                                        .clear = clear_cells,
                                        .write = write_bitmap,
                                        .read = read_bitmap,
                                        .advance = grid_general_advance,
                                        .population = count_cells,
                                        .visit = grid_general_visit,
                                        .scan = grid_general_scan,
                                        .copy = grid_copy_by_visit,
                                        .bounds = grid_bounds_by_visit,
                                        .hash = grid_hash_by_visit,
                                        .cells = grid_cells_by_visit,
                                        .write_layers = grid_general_write,
                                        .read_layers = grid_general_read,
                                        .highest_state = grid_highest_state_by_visit};

grid_status grid_general_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                                grid_engine **engine)
{
    enum { FIRST_TILES = 15 };
    GRID_ASSERT(rule->reach == 1 || grid_topology_is_plain(topology));
    *engine = NULL;
    grid_general *general = GRID_NEW(allocator, grid_general, 1);
    if (!general) return GRID_ERR_MEMORY;
    *general = (grid_general){
        .engine = {&GENERAL, *allocator, topology, .layers = grid_rule_layers(rule), .max_workers = INT32_MAX},
        .axes = grid_axes_make(topology, grid_topology_wraps(topology))};
    int64_t tiles = FIRST_TILES;
    if (grid_topology_is_bounded(topology)) {
        tiles = grid_ceil_div(topology.width, GRID_TILE) * grid_ceil_div(topology.height, GRID_TILE);
        general->engine.max_workers = (int)grid_min(tiles, INT32_MAX);
    }
    grid_general_plan_for(general, rule);
    grid_status status = grid_tile_store_init(&general->store, general->engine.layers, (uint64_t)tiles, allocator);
    if (status == GRID_OK)
        *engine = &general->engine;
    else
        destroy(&general->engine);
    return status;
}
