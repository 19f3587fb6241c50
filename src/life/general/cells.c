/* Moving cells in and out of the general engine. */
#include "life/general/general.h"

#include "bitmap/rows.h"
#include "life/tile_scan.h"

static void gather_piece(const grid_layered_tile *tile, grid_tile_span across, grid_tile_span down,
                         const grid_layers *cells)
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

void grid_general_read(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    grid_layers_clear(cells);
    grid_layers held = *cells;
    held.count = (int)grid_min(cells->count, engine->layers);
    grid_axes axes = grid_axes_for_callers(engine->topology);
    grid_general_gather(&((const grid_general *)engine)->store, &axes, x, y, &held);
}

static uint64_t piece_row(const grid_bitmap *cells, grid_tile_span across, grid_tile_span down, int row)
{
    return grid_row_get(grid_bitmap_row(cells, down.offset + row), across.offset, across.length) << across.start;
}

static bool piece_is_alive(const grid_bitmap *live, grid_tile_span across, grid_tile_span down)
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

static void write_piece(grid_tile_store *store, grid_layered_tile *tile, grid_tile_span across, grid_tile_span down,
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
    grid_axes axes = grid_axes_for_callers(engine->topology);
    grid_status status = grid_check_place(engine->topology, x, y, &cells->live);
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

static grid_listed_tile tile_at(const void *source, size_t index)
{
    const grid_layered_tile *tile = ((const grid_tile_list *)source)->tiles[index];
    return (grid_listed_tile){tile->x, tile->y, tile->cells};
}

grid_status grid_general_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                              void *context)
{
    const grid_tile_list *used = &((const grid_general *)engine)->store.used;
    grid_tile_listing listing = {.source = used, .count = used->count, .tile_at = tile_at};
    for (int row = 0; row < GRID_TILE; row++) listing.word_of_row[row] = (uint8_t)row;
    return grid_scan_tiles(&listing, allocator, take, context);
}
