/* A hash table of tiles, which live in slabs and know their neighbors. */
#include "life/tiles/tile.h"

#include "core/bits.h"
#include "core/memory.h"

#include <string.h>

enum { MAX_TILES = 1 << 30 };

#define TILE_LIMIT ((int64_t)1 << 56) /* so that cells stay within 2^62 */

static const int8_t OFFSETS[GRID_TILE_SIDES][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                                   {1, 0},   {-1, 1}, {0, 1},  {1, 1}};

grid_cell grid_tile_beside(const grid_tile *tile, int side)
{
    return (grid_cell){tile->x + OFFSETS[side][0], tile->y + OFFSETS[side][1]};
}

static grid_tile_id *bucket_of(const grid_tile_set *set, int64_t x, int64_t y)
{
    return &set->buckets[grid_mix((uint64_t)x * 0xD1342543DE82EF95U, (uint64_t)y) & (set->capacity - 1)];
}

static void file_tile(grid_tile_set *set, grid_tile_id id)
{
    grid_tile *tile = set->by_id[id];
    grid_tile_id *bucket = bucket_of(set, tile->x, tile->y);
    tile->next = *bucket;
    *bucket = id;
}

/* All the arrays are one block. */
static uint64_t array_bytes(uint64_t capacity)
{
    return capacity * (sizeof(grid_tile *) + 2 * sizeof(grid_tile_id));
}

static void release_arrays(const grid_tile_set *set, const grid_allocator *allocator)
{
    grid_release(allocator, (void *)set->by_id, array_bytes(set->capacity), 1, _Alignof(grid_tile *));
}

static grid_status grow_arrays(grid_tile_set *set, const grid_allocator *allocator)
{
    if (set->capacity == MAX_TILES) return GRID_ERR_LIMIT;
    grid_tile_set old = *set;
    grid_tile_id capacity = old.capacity ? 2 * old.capacity : GRID_SLAB_TILES;
    grid_tile **by_id = grid_allocate(allocator, array_bytes(capacity), 1, _Alignof(grid_tile *));
    if (!by_id) return GRID_ERR_MEMORY;
    set->by_id = by_id;
    set->capacity = capacity;
    set->buckets = (grid_tile_id *)(by_id + capacity);
    set->list = set->buckets + capacity;
    memset(set->buckets, 0, capacity * sizeof *set->buckets);
    if (!old.by_id) return GRID_OK;

    memcpy((void *)by_id, (void *)old.by_id, old.capacity * sizeof(grid_tile *));
    memcpy(set->list, old.list, old.capacity * sizeof *set->list);
    for (grid_tile_id id = 1; id < set->count; id++) file_tile(set, id); /* none is free, or the set would not grow */
    release_arrays(&old, allocator);
    return GRID_OK;
}

/* The new tiles become the free list, but for tile 0. */
static grid_status add_slab(grid_tile_set *set, const grid_allocator *allocator)
{
    grid_status status = set->count < set->capacity ? GRID_OK : grow_arrays(set, allocator);
    if (status != GRID_OK) return status;
    grid_tile *slab = grid_allocate(allocator, GRID_SLAB_TILES, sizeof *slab, GRID_LINE_BYTES);
    if (!slab) return GRID_ERR_MEMORY;
    memset(slab, 0, GRID_SLAB_TILES * sizeof *slab);
    for (grid_tile_id i = 0; i < GRID_SLAB_TILES; i++) set->by_id[set->count + i] = &slab[i];
    for (grid_tile_id i = 1; i < GRID_SLAB_TILES; i++) slab[i - 1].next = set->count + i;
    set->free = set->count ? set->count : 1;
    set->count += GRID_SLAB_TILES;
    return GRID_OK;
}

grid_status grid_tile_set_init(grid_tile_set *set, const grid_allocator *allocator)
{
    return add_slab(set, allocator);
}

void grid_tile_set_release(grid_tile_set *set, const grid_allocator *allocator)
{
    for (grid_tile_id i = 0; i < set->count; i += GRID_SLAB_TILES)
        grid_release(allocator, set->by_id[i], GRID_SLAB_TILES, sizeof(grid_tile), GRID_LINE_BYTES);
    release_arrays(set, allocator);
}

grid_tile_id grid_tile_set_find(const grid_tile_set *set, int64_t x, int64_t y)
{
    for (grid_tile_id id = *bucket_of(set, x, y); id;) {
        const grid_tile *tile = set->by_id[id];
        if (tile->x == x && tile->y == y) return id;
        id = tile->next;
    }
    return 0;
}

/* Makes each of the tile's neighbors see `id` in its place. */
static void tell_neighbors(const grid_tile_set *set, const grid_tile *tile, grid_tile_id id)
{
    for (int side = 0; side < GRID_TILE_SIDES; side++)
        if (tile->neighbors[side]) set->by_id[tile->neighbors[side]]->neighbors[grid_tile_opposite(side)] = id;
}

void grid_tile_set_mark_busy(const grid_tile_set *set, grid_tile *tile, bool busy)
{
    tile->busy = busy;
    for (int side = 0; side < GRID_TILE_SIDES; side++) {
        uint8_t *idle = &set->by_id[tile->neighbors[side]]->idle; /* tile 0's is never read */
        unsigned bit = 1U << grid_tile_opposite(side);
        *idle = (uint8_t)(busy ? *idle & ~bit : *idle | bit);
    }
}

grid_status grid_tile_set_add(grid_tile_set *set, const grid_allocator *allocator, int64_t x, int64_t y,
                              grid_tile_id *id)
{
    if (x <= -TILE_LIMIT || x >= TILE_LIMIT || y <= -TILE_LIMIT || y >= TILE_LIMIT) return GRID_ERR_LIMIT;
    grid_status status = set->free ? GRID_OK : add_slab(set, allocator);
    if (status != GRID_OK) return status;
    *id = set->free;
    grid_tile *tile = set->by_id[*id];
    set->free = tile->next;
    tile->x = x, tile->y = y;
    tile->in_use = true;
    for (int side = 0; side < GRID_TILE_SIDES; side++) {
        grid_cell place = grid_tile_beside(tile, side);
        tile->neighbors[side] = grid_tile_set_find(set, place.x, place.y);
        if (!set->by_id[tile->neighbors[side]]->busy) tile->idle |= (uint8_t)(1U << side);
    }
    tell_neighbors(set, tile, *id);
    file_tile(set, *id);
    return GRID_OK;
}

void grid_tile_set_remove(grid_tile_set *set, grid_tile_id id)
{
    grid_tile *tile = set->by_id[id];
    grid_tile_id *link = bucket_of(set, tile->x, tile->y);
    while (*link != id) link = &set->by_id[*link]->next;
    *link = tile->next;
    tell_neighbors(set, tile, 0);
    tile->in_use = tile->edited = false;
    tile->wakes = tile->idle = 0;
    tile->next = set->free;
    set->free = id;
}
