/* Sorting a list of tiles into reading order, and passing on their rows. */
#include "life/tile_scan.h"

#include "core/memory.h"

static bool comes_before(const grid_listed_tile *a, const grid_listed_tile *b)
{
    return a->y != b->y ? a->y < b->y : a->x < b->x;
}

/* Moves the tile at `hole` down a heap, until neither tile below it comes after it. */
static void sift_down(grid_listed_tile *heap, size_t count, size_t hole)
{
    grid_listed_tile tile = heap[hole];
    for (size_t child; (child = 2 * hole + 1) < count; hole = child) {
        if (child + 1 < count && comes_before(&heap[child], &heap[child + 1])) child++;
        if (!comes_before(&tile, &heap[child])) break;
        heap[hole] = heap[child];
    }
    heap[hole] = tile;
}

/* This is a heapsort. qsort() will not do, since it may call malloc. */
static void sort_tiles(grid_listed_tile *tiles, size_t count)
{
    for (size_t i = count / 2; i-- > 0;) sift_down(tiles, count, i);
    while (count > 1) {
        grid_listed_tile last = tiles[0];
        tiles[0] = tiles[--count];
        tiles[count] = last;
        sift_down(tiles, count, 0);
    }
}

/* Scans tiles that lie side by side, from left to right. */
static grid_status scan_band(const grid_listed_tile *tiles, size_t count, const uint8_t word_of_row[GRID_TILE],
                             grid_words_fn take, void *context)
{
    grid_status status = GRID_OK;
    for (int row = 0; row < GRID_TILE; row++) {
        for (const grid_listed_tile *tile = tiles; tile < tiles + count && status == GRID_OK; tile++) {
            const uint64_t *word = &tile->words[word_of_row[row]];
            if (*word) status = take(context, tile->x * GRID_TILE, tile->y * GRID_TILE + row, word, 1);
        }
    }
    return status;
}

grid_status grid_scan_tiles(const grid_tile_listing *listing, const grid_allocator *allocator, grid_words_fn take,
                            void *context)
{
    size_t count = listing->count;
    if (count == 0) return GRID_OK;
    grid_listed_tile *tiles = GRID_NEW(allocator, grid_listed_tile, count);
    if (!tiles) return GRID_ERR_MEMORY;
    for (size_t i = 0; i < count; i++) tiles[i] = listing->tile_at(listing->source, i);
    sort_tiles(tiles, count);

    grid_status status = GRID_OK;
    for (size_t first = 0, end = 0; first < count && status == GRID_OK; first = end) {
        while (end < count && tiles[end].y == tiles[first].y) end++;
        status = scan_band(tiles + first, end - first, listing->word_of_row, take, context);
    }
    GRID_DELETE(allocator, grid_listed_tile, tiles, count);
    return status;
}
