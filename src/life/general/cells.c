/* Moving cells in and out of the general engine. */
#include "life/general/general.h"

#include "bitmap/rows.h"
#include "core/memory.h"

static void gather_piece(const grid_layered_tile *tile, grid_span across, grid_span down, const grid_layers *cells)
{
    size_t stride = cells->live.stride;
    uint64_t mask = grid_row_last_mask(across.length);
    int shift = (int)(across.offset % 64);
    for (int layer = 0; layer < cells->count; layer++) {
        const uint64_t *from = tile->cells + (size_t)layer * GRID_TILE + down.start;
        uint64_t *to = grid_bitmap_row(&cells->live, down.offset) + (size_t)layer * cells->pitch + across.offset / 64;
        if (shift == 0 && across.length == 64) {
            for (int row = 0; row < down.length; row++) to[(size_t)row * stride] = from[row];
        } else if (shift == across.start) {
            for (int row = 0; row < down.length; row++) to[(size_t)row * stride] |= from[row] & mask << shift;
        } else if (shift + across.length <= 64) {
            for (int row = 0; row < down.length; row++)
                to[(size_t)row * stride] |= (from[row] >> across.start & mask) << shift;
        } else {
            for (int row = 0; row < down.length; row++) {
                uint64_t word = from[row] >> across.start & mask;
                to[(size_t)row * stride] |= word << shift;
                to[(size_t)row * stride + 1] |= word >> (64 - shift);
            }
        }
    }
}

void grid_general_gather(const grid_tile_store *store, const grid_axes *axes, int64_t x, int64_t y,
                         const grid_layers *cells)
{
    GRID_ASSERT(cells->count <= store->layers);
    GRID_EACH_SPAN (down, &axes->down, y, cells->live.height) {
        GRID_EACH_SPAN (across, &axes->across, x, cells->live.width) {
            const grid_layered_tile *tile = grid_tile_store_find(store, across.tile, down.tile);
            if (tile) gather_piece(tile, across, down, cells);
        }
    }
}

static grid_axes axes_for_callers(const grid_engine *engine)
{
    return grid_axes_make(engine->topology, engine->topology.surface == GRID_SURFACE_TORUS);
}

void grid_general_read(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    for (int i = 0; i < cells->count; i++) {
        grid_bitmap layer = grid_layer(cells, i);
        grid_bitmap_fill(&layer, false);
    }
    grid_layers held = *cells;
    held.count = (int)grid_min(cells->count, engine->layers);
    grid_axes axes = axes_for_callers(engine);
    grid_general_gather(&((const grid_general *)engine)->store, &axes, x, y, &held);
}

/* Whether the `length` cells that start `offset` on from `position` are all on an axis. */
static bool fits(const grid_axis *axis, int64_t position, int64_t offset, int64_t length)
{
    return position >= axis->first - offset && position <= axis->last - offset - (length - 1);
}

static grid_status check_place(grid_topology topology, const grid_axes *axes, int64_t x, int64_t y,
                               const grid_bitmap *live)
{
    if (topology.surface == GRID_SURFACE_TORUS)
        return live->width > topology.width || live->height > topology.height ? GRID_ERR_ARGUMENT : GRID_OK;
    if (fits(&axes->across, x, 0, live->width) && fits(&axes->down, y, 0, live->height)) return GRID_OK;
    grid_rect bounds;
    if (!grid_bitmap_bounds(live, &bounds)) return GRID_OK;
    bool fits_across = fits(&axes->across, x, bounds.x, bounds.width);
    bool fits_down = fits(&axes->down, y, bounds.y, bounds.height);
    if ((!fits_across && topology.width) || (!fits_down && topology.height)) return GRID_ERR_ARGUMENT;
    return fits_across && fits_down ? GRID_OK : GRID_ERR_LIMIT;
}

static uint64_t piece_row(const grid_bitmap *cells, grid_span across, grid_span down, int row)
{
    return grid_row_get(grid_bitmap_row(cells, down.offset + row), across.offset, across.length) << across.start;
}

static bool piece_is_alive(const grid_bitmap *live, grid_span across, grid_span down)
{
    for (int row = 0; row < down.length; row++)
        if (piece_row(live, across, down, row)) return true;
    return false;
}

static bool add_tiles_under(grid_general *general, const grid_axes *axes, int64_t x, int64_t y, const grid_bitmap *live)
{
    GRID_EACH_SPAN (down, &axes->down, y, live->height) {
        GRID_EACH_SPAN (across, &axes->across, x, live->width) {
            if (!grid_tile_store_find(&general->store, across.tile, down.tile) && piece_is_alive(live, across, down) &&
                !grid_tile_store_add(&general->store, across.tile, down.tile, &general->engine.allocator))
                return false;
        }
    }
    return true;
}

static void write_piece(grid_tile_store *store, grid_layered_tile *tile, grid_span across, grid_span down,
                        const grid_layers *cells)
{
    grid_patch changed = {0, 0};
    for (int layer = 0; layer < store->layers; layer++) {
        uint64_t *word = tile->cells + (size_t)layer * GRID_TILE + down.start;
        grid_bitmap from = grid_layer(cells, layer < cells->count ? layer : 0);
        for (int row = 0; row < down.length; row++, word++) {
            uint64_t written = layer < cells->count ? piece_row(&from, across, down, row) : 0;
            uint64_t flips = (*word & grid_span_mask(across)) ^ written;
            *word ^= flips;
            grid_patch_add(&changed, (grid_patch){flips, (uint64_t)(flips != 0) << (down.start + row)});
        }
    }
    grid_tile_store_mark_changed(store, tile, changed);
}

grid_status grid_general_write(grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    grid_general *general = (grid_general *)engine;
    grid_axes axes = axes_for_callers(engine);
    grid_status status = check_place(engine->topology, &axes, x, y, &cells->live);
    if (status != GRID_OK) return status;
    /* Every tile comes first, so that a failure changes no cell. */
    size_t tiles_before = general->store.used.count;
    if (!add_tiles_under(general, &axes, x, y, &cells->live)) {
        grid_tile_store_keep_first(&general->store, tiles_before);
        return GRID_ERR_MEMORY;
    }
    GRID_EACH_SPAN (down, &axes.down, y, cells->live.height) {
        GRID_EACH_SPAN (across, &axes.across, x, cells->live.width) {
            grid_layered_tile *tile = grid_tile_store_find(&general->store, across.tile, down.tile);
            if (tile) write_piece(&general->store, tile, across, down, cells);
        }
    }
    return GRID_OK;
}

grid_status grid_general_visit(const grid_engine *engine, grid_life_visit_fn visit, void *context)
{
    const grid_general *general = (const grid_general *)engine;
    grid_status status = GRID_OK;
    for (size_t i = 0; i < general->store.used.count && status == GRID_OK; i++) {
        const grid_layered_tile *tile = general->store.used.tiles[i];
        if (!grid_layered_tile_is_alive(tile)) continue;
        int64_t x = tile->x * GRID_TILE, y = tile->y * GRID_TILE;
        grid_bitmap live = grid_bitmap_wrap(tile->cells, grid_first_span(&general->axes.across, x, GRID_TILE).length,
                                            grid_first_span(&general->axes.down, y, GRID_TILE).length);
        status = visit(context, x, y, &live);
    }
    return status;
}

static bool comes_before(const grid_layered_tile *a, const grid_layered_tile *b)
{
    return a->y != b->y ? a->y < b->y : a->x < b->x;
}

/* A merge sort, as qsort() may call malloc. Both arrays start with the same tiles, and `sorted` ends in order. */
static void sort_tiles(grid_layered_tile **sorted, grid_layered_tile **spare, size_t count)
{
    if (count < 2) return;
    size_t half = count / 2;
    sort_tiles(spare, sorted, half);
    sort_tiles(spare + half, sorted + half, count - half);
    for (size_t i = 0, a = 0, b = half; i < count; i++)
        sorted[i] = b == count || (a < half && comes_before(spare[a], spare[b])) ? spare[a++] : spare[b++];
}

grid_status grid_general_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                              void *context)
{
    const grid_tile_list *used = &((const grid_general *)engine)->store.used;
    size_t count = used->count;
    if (count == 0) return GRID_OK;
    grid_layered_tile **tiles = GRID_NEW(allocator, grid_layered_tile *, 2 * (uint64_t)count);
    if (!tiles) return GRID_ERR_MEMORY;
    for (size_t i = 0; i < count; i++) tiles[i] = tiles[count + i] = used->tiles[i];
    sort_tiles(tiles, tiles + count, count);

    grid_status status = GRID_OK;
    for (size_t first = 0, end = 0; first < count && status == GRID_OK; first = end) {
        int64_t band = tiles[first]->y;
        while (end < count && tiles[end]->y == band) end++;
        for (int row = 0; row < GRID_TILE; row++)
            for (size_t i = first; i < end && status == GRID_OK; i++)
                if (tiles[i]->cells[row])
                    status = take(context, tiles[i]->x * GRID_TILE, band * GRID_TILE + row, &tiles[i]->cells[row], 1);
    }
    GRID_DELETE(allocator, grid_layered_tile *, (void *)tiles, 2 * (uint64_t)count);
    return status;
}
