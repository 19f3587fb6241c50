/* Reading the unbounded plane row by row, for a writer. */
#include "life/tile_scan.h"
#include "life/tiles/tiles.h"

static grid_listed_tile tile_at(const void *source, size_t index)
{
    const grid_tiles *tiles = source;
    const grid_tile *tile = grid_tile_set_listed(&tiles->set, index);
    return (grid_listed_tile){tile->x, tile->y, tile->cells[tiles->present]};
}

grid_status grid_tiles_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                            void *context)
{
    const grid_tiles *tiles = (const grid_tiles *)engine;
    grid_tile_listing listing = {.source = tiles, .count = tiles->set.used, .tile_at = tile_at};
    int lanes = grid_tile_lanes();
    for (int row = 0; row < GRID_TILE; row++) listing.word_of_row[row] = (uint8_t)grid_tile_word(row, lanes);
    return grid_scan_tiles(&listing, allocator, take, context);
}
