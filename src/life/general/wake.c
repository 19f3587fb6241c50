/* Finding the cells that a pass must compute. */
#include "life/general/general.h"

/* Only an endless board can lack the memory for a tile. */
static grid_layered_tile *tile_at(grid_general *general, int64_t x, int64_t y)
{
    grid_layered_tile *tile = grid_tile_store_find(&general->store, x, y);
    if (!tile) tile = grid_tile_store_add(&general->store, x, y, &general->engine.allocator);
    GRID_ASSERT(tile || !grid_topology_is_bounded(general->engine.topology));
    return tile;
}

static grid_patch live_patch(const grid_layered_tile *tile)
{
    grid_patch live = {0, 0};
    for (int y = 0; y < GRID_TILE; y++)
        grid_patch_add(&live, (grid_patch){tile->cells[y], (uint64_t)(tile->cells[y] != 0) << y});
    return live;
}

void grid_general_unsettle(grid_general *general, const grid_rule *rule)
{
    grid_tile_store *store = &general->store;
    grid_topology topology = general->engine.topology;
    general->period = 1;
    if (!grid_rule_has_b0(rule) || !grid_topology_is_bounded(topology)) {
        for (size_t i = 0; i < store->used.count; i++)
            grid_tile_store_mark_changed(store, store->used.tiles[i], live_patch(store->used.tiles[i]));
        return;
    }
    GRID_EACH_SPAN (down, &general->axes.down, 0, topology.height) {
        GRID_EACH_SPAN (across, &general->axes.across, 0, topology.width) {
            grid_tile_store_mark_changed(store, tile_at(general, across.tile, down.tile),
                                         (grid_patch){grid_span_mask(across), grid_span_mask(down)});
        }
    }
}

static void mark_due(grid_tile_store *store, grid_layered_tile *tile, grid_patch patch)
{
    if (!tile->due.rows) grid_tile_list_add(&store->due, tile);
    grid_patch_add(&tile->due, patch);
}

/* On an axis that wraps, a run that is longer than the axis would only wake the same tiles again. */
static int64_t length_to_wake(const grid_axis *axis, int64_t length)
{
    return axis->wraps ? grid_min(length, axis->last + 1) : length;
}

static bool wake_frame(grid_general *general, grid_frame frame)
{
    const grid_axes *axes = &general->axes;
    int64_t width = length_to_wake(&axes->across, grid_frame_width(frame));
    int64_t height = length_to_wake(&axes->down, grid_frame_height(frame));
    GRID_EACH_SPAN (down, &axes->down, frame.top, height) {
        GRID_EACH_SPAN (across, &axes->across, frame.left, width) {
            grid_layered_tile *tile = tile_at(general, across.tile, down.tile);
            if (!tile) return false;
            mark_due(&general->store, tile, (grid_patch){grid_span_mask(across), grid_span_mask(down)});
        }
    }
    return true;
}

/* A board with seams is bounded, so this cannot fail. */
static void wake_stitch(void *general, const grid_stitch *stitch)
{
    grid_cell first = stitch->source, last = {first.x + (stitch->length - 1) * stitch->source_step.x,
                                              first.y + (stitch->length - 1) * stitch->source_step.y};
    (void)wake_frame(general, grid_frame_union((grid_frame){first.x, first.y, first.x, first.y},
                                               (grid_frame){last.x, last.y, last.x, last.y}));
}

static grid_status wake_around(const grid_general_pass *pass, const grid_layered_tile *tile)
{
    grid_general *general = pass->general;
    grid_frame frame = grid_frame_grown(grid_patch_frame(tile, tile->changed), pass->margin);
    if (!grid_axes_hold(&general->axes, frame)) {
        const grid_axes plane = {grid_axis_make(0, false), grid_axis_make(0, false)};
        if (!grid_axes_hold(&plane, frame)) return GRID_ERR_LIMIT;
        if (grid_topology_has_seams(general->engine.topology))
            grid_each_stitch(general->engine.topology, frame, wake_stitch, general);
    }
    return wake_frame(general, frame) ? GRID_OK : GRID_ERR_MEMORY;
}

grid_status grid_general_wake(const grid_general_pass *pass)
{
    grid_tile_store *store = &pass->general->store;
    size_t tiles_before = store->used.count;
    /* The changed tiles go first and keep their order, so that each pass finds much the same windows. */
    for (size_t i = 0; i < store->changed.count; i++)
        mark_due(store, store->changed.tiles[i], store->changed.tiles[i]->changed);
    grid_status status = GRID_OK;
    for (size_t i = 0; i < store->changed.count && status == GRID_OK; i++)
        status = wake_around(pass, store->changed.tiles[i]);
    if (status == GRID_OK) return GRID_OK;
    while (store->due.count > 0) store->due.tiles[--store->due.count]->due = (grid_patch){0, 0};
    grid_tile_store_keep_first(store, tiles_before);
    return status;
}
