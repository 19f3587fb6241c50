/* Reading the unbounded plane row by row, for a writer. The tiles are in no order, so a list of them is sorted. */
#include "core/memory.h"
#include "life/tiles/tiles.h"

#include <string.h>

static bool comes_before(const grid_tiles *tiles, grid_tile_id first, grid_tile_id second)
{
    const grid_tile *a = grid_tiles_get(tiles, first), *b = grid_tiles_get(tiles, second);
    return a->y != b->y ? a->y < b->y : a->x < b->x;
}

/* Moves the tile at `hole` down a heap, until neither tile below it comes after it. */
static void sift_down(const grid_tiles *tiles, grid_tile_id *heap, size_t count, size_t hole)
{
    grid_tile_id id = heap[hole];
    for (size_t child; (child = 2 * hole + 1) < count; hole = child) {
        if (child + 1 < count && comes_before(tiles, heap[child], heap[child + 1])) child++;
        if (!comes_before(tiles, id, heap[child])) break;
        heap[hole] = heap[child];
    }
    heap[hole] = id;
}

/* A heapsort, as qsort() may call malloc. */
static void sort_tiles(const grid_tiles *tiles, grid_tile_id *ids, size_t count)
{
    for (size_t i = count / 2; i-- > 0;) sift_down(tiles, ids, count, i);
    while (count > 1) {
        grid_tile_id last = ids[0];
        ids[0] = ids[--count];
        ids[count] = last;
        sift_down(tiles, ids, count, 0);
    }
}

/* Scans tiles that lie side by side, from left to right. */
static grid_status scan_band(const grid_tiles *tiles, const grid_tile_id *ids, size_t count, grid_words_fn take,
                             void *context)
{
    int lanes = grid_tile_lanes();
    grid_status status = GRID_OK;
    for (int row = 0; row < GRID_TILE; row++) {
        for (size_t i = 0; i < count && status == GRID_OK; i++) {
            const grid_tile *tile = grid_tiles_get(tiles, ids[i]);
            const uint64_t *word = &tile->cells[tiles->present][grid_tile_word(row, lanes)];
            if (*word) status = take(context, tile->x * GRID_TILE, tile->y * GRID_TILE + row, word, 1);
        }
    }
    return status;
}

grid_status grid_tiles_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                            void *context)
{
    const grid_tiles *tiles = (const grid_tiles *)engine;
    size_t count = tiles->set.used;
    if (count == 0) return GRID_OK;
    grid_tile_id *ids = GRID_NEW(allocator, grid_tile_id, count);
    if (!ids) return GRID_ERR_MEMORY;
    memcpy(ids, tiles->set.list, count * sizeof *ids);
    sort_tiles(tiles, ids, count);

    grid_status status = GRID_OK;
    for (size_t first = 0, end = 0; first < count && status == GRID_OK; first = end) {
        while (end < count && grid_tiles_get(tiles, ids[end])->y == grid_tiles_get(tiles, ids[first])->y) end++;
        status = scan_band(tiles, ids + first, end - first, take, context);
    }
    GRID_DELETE(allocator, grid_tile_id, ids, count);
    return status;
}
