/* A hash table of tiles, which live in slabs and know their neighbors. */
#include "life/tiles/tile.h"

#include "core/assert.h"
#include "core/memory.h"

#include <string.h>

enum { MAX_TILES = 1 << 30 };

#define TILE_LIMIT ((int64_t)1 << 56) /* so that cells stay within 2^62 */

static grid_tile_id *bucket_of(const grid_tile_set *set, int64_t x, int64_t y)
{
    return &set->buckets[grid_mix((uint64_t)x * 0xD1342543DE82EF95U, (uint64_t)y) & (set->capacity - 1)];
}

static void file_tile(grid_tile_set *set, grid_tile_id id)
{
    grid_tile *tile = grid_tile_set_get(set, id);
    grid_tile_id *bucket = bucket_of(set, tile->x, tile->y);
    tile->next = *bucket;
    *bucket = id;
}

/* All the arrays are one block. */
static uint64_t array_bytes(uint64_t capacity)
{
    return capacity * (sizeof(grid_tile *) + 3 * sizeof(uint32_t));
}

static void release_arrays(const grid_tile_set *set, const grid_allocator *allocator)
{
    grid_release(allocator, (void *)set->by_id, array_bytes(set->capacity), 1, _Alignof(grid_tile *));
}

static grid_status grow_arrays(grid_tile_set *set, const grid_allocator *allocator)
{
    if (set->capacity == MAX_TILES) return GRID_ERR_LIMIT;
    grid_tile_set old = *set;
    uint32_t capacity = old.capacity ? 2 * old.capacity : GRID_SLAB_TILES;
    grid_tile **by_id = grid_allocate(allocator, array_bytes(capacity), 1, _Alignof(grid_tile *));
    if (!by_id) return GRID_ERR_MEMORY;
    set->by_id = by_id;
    set->capacity = capacity;
    set->buckets = (grid_tile_id *)(by_id + capacity);
    set->list = set->buckets + capacity;
    set->ranks = set->list + capacity;
    memset(set->buckets, 0, capacity * sizeof *set->buckets);
    if (!old.by_id) return GRID_OK;

    memcpy((void *)by_id, (void *)old.by_id, old.count * sizeof(grid_tile *));
    memcpy(set->list, old.list, (old.count - 1) * sizeof *set->list);
    memcpy(set->ranks, old.ranks, old.count * sizeof *set->ranks);
    for (uint32_t i = 0; i < set->used; i++) file_tile(set, set->list[i]);
    release_arrays(&old, allocator);
    return GRID_OK;
}

static void put_at_rank(const grid_tile_set *set, grid_tile_id id, uint32_t rank)
{
    set->list[rank] = id;
    set->ranks[id] = rank;
}

static void swap_to_rank(const grid_tile_set *set, grid_tile_id id, uint32_t rank)
{
    put_at_rank(set, set->list[rank], set->ranks[id]);
    put_at_rank(set, id, rank);
}

/* The new tiles are free, but for tile 0. */
static grid_status add_slab(grid_tile_set *set, const grid_allocator *allocator)
{
    grid_status status = set->count < set->capacity ? GRID_OK : grow_arrays(set, allocator);
    if (status != GRID_OK) return status;
    grid_tile *slab = grid_allocate(allocator, GRID_SLAB_TILES, sizeof *slab, GRID_LINE_BYTES);
    if (!slab) return GRID_ERR_MEMORY;
    memset(slab, 0, GRID_SLAB_TILES * sizeof *slab);
    for (uint32_t i = 0; i < GRID_SLAB_TILES; i++) set->by_id[set->count + i] = &slab[i];
    for (grid_tile_id id = set->count ? set->count : 1; id < set->count + GRID_SLAB_TILES; id++)
        put_at_rank(set, id, id - 1);
    set->ranks[0] = UINT32_MAX; /* tile 0 is never busy */
    set->count += GRID_SLAB_TILES;
    return GRID_OK;
}

grid_status grid_tile_set_init(grid_tile_set *set, const grid_allocator *allocator)
{
    return add_slab(set, allocator);
}

void grid_tile_set_release(grid_tile_set *set, const grid_allocator *allocator)
{
    for (uint32_t i = 0; i < set->count; i += GRID_SLAB_TILES)
        grid_release(allocator, set->by_id[i], GRID_SLAB_TILES, sizeof(grid_tile), GRID_LINE_BYTES);
    release_arrays(set, allocator);
}

void grid_tile_set_clear(grid_tile_set *set)
{
    for (uint32_t i = 0; i < set->used; i++) {
        grid_tile *tile = grid_tile_set_listed(set, i);
        *bucket_of(set, tile->x, tile->y) = 0;
        memset(tile->cells, 0, sizeof tile->cells);
    }
    set->busy = set->used = 0;
}

grid_tile_id grid_tile_set_find(const grid_tile_set *set, int64_t x, int64_t y)
{
    for (grid_tile_id id = *bucket_of(set, x, y); id;) {
        const grid_tile *tile = grid_tile_set_get(set, id);
        if (tile->x == x && tile->y == y) return id;
        id = tile->next;
    }
    return 0;
}

/* Makes each of the tile's neighbors see `id` in its place. */
static void link_neighbors(const grid_tile_set *set, const grid_tile *tile, grid_tile_id id)
{
    for (int side = 0; side < GRID_TILE_SIDES; side++)
        if (tile->neighbors[side])
            grid_tile_set_get(set, tile->neighbors[side])->neighbors[grid_tile_opposite(side)] = id;
}

static void tell_neighbors(const grid_tile_set *set, const grid_tile *tile, bool busy)
{
    for (int side = 0; side < GRID_TILE_SIDES; side++) {
        uint8_t *idle = &grid_tile_set_get(set, tile->neighbors[side])->idle; /* tile 0's is never read */
        unsigned bit = 1U << grid_tile_opposite(side);
        *idle = (uint8_t)(busy ? *idle & ~bit : *idle | bit);
    }
}

grid_status grid_tile_set_add(grid_tile_set *set, const grid_allocator *allocator, grid_cell place, grid_tile_id *id)
{
    if (place.x <= -TILE_LIMIT || place.x >= TILE_LIMIT || place.y <= -TILE_LIMIT || place.y >= TILE_LIMIT)
        return GRID_ERR_LIMIT;
    GRID_ASSERT(!grid_tile_set_find(set, place.x, place.y));
    grid_status status = set->used + 1 < set->count ? GRID_OK : add_slab(set, allocator);
    if (status != GRID_OK) return status;
    *id = set->list[set->used++];
    grid_tile *tile = grid_tile_set_get(set, *id);
    GRID_ASSERT(grid_tile_is_empty(tile));
    tile->x = place.x, tile->y = place.y;
    tile->wakes = tile->idle = 0;
    tile->edited = false;
    tile->changes = tile->zone = GRID_TILE_NO_BOX;
    for (int side = 0; side < GRID_TILE_SIDES; side++) {
        grid_cell beside = grid_tile_beside(tile, side);
        tile->neighbors[side] = grid_tile_set_find(set, beside.x, beside.y);
        if (!grid_tile_set_is_busy(set, tile->neighbors[side])) tile->idle |= (uint8_t)(1U << side);
    }
    link_neighbors(set, tile, *id);
    file_tile(set, *id);
    grid_tile_set_wake(set, *id);
    return GRID_OK;
}

void grid_tile_set_wake(grid_tile_set *set, grid_tile_id id)
{
    GRID_ASSERT(set->ranks[id] < set->used);
    if (grid_tile_set_is_busy(set, id)) return;
    swap_to_rank(set, id, set->busy++);
    tell_neighbors(set, grid_tile_set_get(set, id), true);
}

void grid_tile_set_put_to_sleep(grid_tile_set *set, grid_tile_id id)
{
    GRID_ASSERT(grid_tile_set_is_busy(set, id));
    grid_tile *tile = grid_tile_set_get(set, id);
    tile->wakes = 0;
    tile->changes = GRID_TILE_NO_BOX;
    swap_to_rank(set, id, --set->busy);
    tell_neighbors(set, tile, false);
    if (!grid_tile_is_empty(tile)) return;

    grid_tile_id *link = bucket_of(set, tile->x, tile->y);
    while (*link != id) link = &grid_tile_set_get(set, *link)->next;
    *link = tile->next;
    link_neighbors(set, tile, 0);
    swap_to_rank(set, id, --set->used);
}
