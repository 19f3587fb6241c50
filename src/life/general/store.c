/* The memory of the general engine's tiles. They are cut from slabs as they are first needed, and never move. */
#include "life/general/store.h"

#include "core/memory.h"

#include <string.h>

enum { SLAB_TILES = 32, ARRAYS = 5 };

/* A slab is an array of slots of one size. The first has this header, and each of the others a tile and its cells. */
struct grid_tile_slab {
    grid_tile_slab *next;
    size_t slots, taken;
};

enum { HEADER_BYTES = (sizeof(grid_layered_tile) + GRID_LINE_BYTES - 1) / GRID_LINE_BYTES * GRID_LINE_BYTES };

static size_t cell_bytes(const grid_tile_store *store)
{
    return (size_t)store->layers * GRID_TILE * sizeof(uint64_t);
}

static size_t slot_bytes(const grid_tile_store *store)
{
    return HEADER_BYTES + 2 * cell_bytes(store);
}

static bool add_slab(grid_tile_store *store, uint64_t tiles, const grid_allocator *allocator)
{
    grid_tile_slab *slab = grid_allocate(allocator, tiles + 1, slot_bytes(store), GRID_LINE_BYTES);
    if (!slab) return false;
    *slab = (grid_tile_slab){store->slabs, (size_t)tiles + 1, 1};
    store->slabs = slab;
    return true;
}

static void file_tile(grid_tile_store *store, grid_layered_tile *tile)
{
    grid_layered_tile **bucket = grid_tile_store_bucket(store, tile->x, tile->y);
    tile->next = *bucket;
    *bucket = tile;
}

static void release_arrays(grid_layered_tile **buckets, size_t capacity, const grid_allocator *allocator)
{
    GRID_DELETE(allocator, grid_layered_tile *, (void *)buckets, (uint64_t)capacity * ARRAYS);
}

/* The buckets and the lists are one block. It gets room for `tiles` tiles, which is 2 or more. */
static bool grow_arrays(grid_tile_store *store, uint64_t tiles, const grid_allocator *allocator)
{
    int bits = grid_highest_bit(tiles - 1) + 1;
    grid_layered_tile **buckets = GRID_NEW(allocator, grid_layered_tile *, (uint64_t)ARRAYS << bits);
    if (!buckets) return false;
    size_t capacity = (size_t)1 << bits;
    grid_tile_list *lists[ARRAYS - 1] = {&store->used, &store->changed, &store->due, &store->windows};
    for (size_t i = 0; i < ARRAYS - 1; i++) {
        grid_layered_tile **moved = buckets + (i + 1) * capacity;
        for (size_t j = 0; j < lists[i]->count; j++) moved[j] = lists[i]->tiles[j];
        lists[i]->tiles = moved;
    }
    release_arrays(store->buckets, store->capacity, allocator);
    store->buckets = buckets;
    store->capacity = capacity;
    store->hash_shift = 64 - bits;
    for (size_t i = 0; i < capacity; i++) buckets[i] = NULL;
    for (size_t i = 0; i < store->used.count; i++) file_tile(store, store->used.tiles[i]);
    return true;
}

grid_status grid_tile_store_init(grid_tile_store *store, int layers, uint64_t tiles, const grid_allocator *allocator)
{
    store->layers = layers;
    return add_slab(store, tiles, allocator) && grow_arrays(store, tiles + 1, allocator) ? GRID_OK : GRID_ERR_MEMORY;
}

void grid_tile_store_release(grid_tile_store *store, const grid_allocator *allocator)
{
    for (grid_tile_slab *slab; (slab = store->slabs);) {
        store->slabs = slab->next;
        grid_release(allocator, slab, slab->slots, slot_bytes(store), GRID_LINE_BYTES);
    }
    release_arrays(store->buckets, store->capacity, allocator);
}

/* Makes one more free tile. */
static bool cut_tile(grid_tile_store *store, const grid_allocator *allocator)
{
    if (store->slabs->taken == store->slabs->slots && !add_slab(store, SLAB_TILES, allocator)) return false;
    uint64_t *slot = (uint64_t *)(void *)store->slabs + store->slabs->taken++ * (slot_bytes(store) / sizeof *slot);
    uint64_t *cells = slot + HEADER_BYTES / sizeof *slot;
    memset(cells, 0, cell_bytes(store));
    store->free = (void *)slot;
    *store->free = (grid_layered_tile){.cells = cells, .spare = cells + cell_bytes(store) / sizeof *cells};
    return true;
}

grid_layered_tile *grid_tile_store_add(grid_tile_store *store, int64_t x, int64_t y, const grid_allocator *allocator)
{
    GRID_ASSERT(!grid_tile_store_find(store, x, y));
    if (store->used.count == store->capacity && !grow_arrays(store, (uint64_t)store->capacity + 1, allocator))
        return NULL;
    if (!store->free && !cut_tile(store, allocator)) return NULL;
    grid_layered_tile *tile = store->free;
    store->free = tile->next;
    *tile = (grid_layered_tile){.x = x, .y = y, .cells = tile->cells, .spare = tile->spare, .rank = store->used.count};
    grid_tile_list_add(&store->used, tile);
    file_tile(store, tile);
    return tile;
}

void grid_tile_store_remove(grid_tile_store *store, grid_layered_tile *tile)
{
    GRID_ASSERT(!grid_layered_tile_is_alive(tile));
    grid_layered_tile **link = grid_tile_store_bucket(store, tile->x, tile->y);
    while (*link != tile) link = &(*link)->next;
    *link = tile->next;
    grid_layered_tile *last = store->used.tiles[--store->used.count];
    last->rank = tile->rank;
    store->used.tiles[tile->rank] = last;
    tile->next = store->free;
    store->free = tile;
}

void grid_tile_store_keep_first(grid_tile_store *store, size_t count)
{
    while (store->used.count > count) grid_tile_store_remove(store, store->used.tiles[store->used.count - 1]);
}

void grid_tile_store_clear(grid_tile_store *store)
{
    for (size_t i = 0; i < store->used.count; i++) memset(store->used.tiles[i]->cells, 0, cell_bytes(store));
    grid_tile_store_keep_first(store, 0);
    store->changed.count = 0;
}
