/* The general engine's tiles, in a hash table. A tile that is not in the table is all dead. */
#ifndef GRID_LIFE_GENERAL_STORE_H
#define GRID_LIFE_GENERAL_STORE_H

#include "life/engine.h"

/* Some cells of a tile, as a bit for each column and each row that has one. Both are 0 if there are none. */
typedef struct grid_patch {
    uint64_t columns, rows;
} grid_patch;

typedef struct grid_layered_tile grid_layered_tile;

struct grid_layered_tile {
    int64_t x, y; /* in tiles */
    /* Each has GRID_TILE words for each layer. A pass reads `cells` and writes to `spare`. Past the edge of the board,
       every bit of `cells` is 0. */
    uint64_t *cells, *spare;
    grid_layered_tile *next; /* in its bucket, or among the free tiles */
    size_t rank;             /* in the store's `used` */
    grid_patch changed;      /* in the last pass, or by a write since */
    /* The rest is clear between passes. */
    grid_patch due;
    grid_layered_tile *next_in_window;
    bool has_window;
};

/* A list has room for every tile that the store has memory for. */
typedef struct grid_tile_list {
    grid_layered_tile **tiles;
    size_t count;
} grid_tile_list;

typedef struct grid_tile_slab grid_tile_slab;

typedef struct grid_tile_store {
    int layers;
    grid_layered_tile **buckets;
    int hash_shift;
    size_t capacity; /* of the buckets and of each list: a power of 2 */
    grid_tile_list used, changed, due;
    grid_tile_list windows;  /* the first tile of each */
    grid_layered_tile *free; /* whose `cells` are all dead */
    grid_tile_slab *slabs;   /* the latest first */
} grid_tile_store;

static inline void grid_tile_list_add(grid_tile_list *list, grid_layered_tile *tile)
{
    list->tiles[list->count++] = tile;
}

static inline grid_layered_tile **grid_tile_store_bucket(const grid_tile_store *store, int64_t x, int64_t y)
{
    return &store
                ->buckets[((uint64_t)x * 0xC13FA9A902A6328FU + (uint64_t)y * 0x91E10DA5C79E7B1DU) >> store->hash_shift];
}

/* The tile at this place, or NULL. */
static inline grid_layered_tile *grid_tile_store_find(const grid_tile_store *store, int64_t x, int64_t y)
{
    grid_layered_tile *tile = *grid_tile_store_bucket(store, x, y);
    while (tile && (tile->x != x || tile->y != y)) tile = tile->next;
    return tile;
}

/* Sets up a zeroed store. It does not allocate again until it has more than `tiles` tiles. Even after a failure, the
   caller ends it with grid_tile_store_release(). */
grid_status grid_tile_store_init(grid_tile_store *store, int layers, uint64_t tiles, const grid_allocator *allocator);

void grid_tile_store_release(grid_tile_store *store, const grid_allocator *allocator);

/* Adds a dead tile where there is none, at the end of `used`. The lists may move. NULL if the allocator refuses. */
grid_layered_tile *grid_tile_store_add(grid_tile_store *store, int64_t x, int64_t y, const grid_allocator *allocator);

/* Takes out a dead tile. The caller sees to every list but `used`. */
void grid_tile_store_remove(grid_tile_store *store, grid_layered_tile *tile);

/* Undoes the additions since `used` had `count` tiles. */
void grid_tile_store_keep_first(grid_tile_store *store, size_t count);

/* Takes out every tile, and keeps the memory. */
void grid_tile_store_clear(grid_tile_store *store);

static inline void grid_patch_add(grid_patch *patch, grid_patch more)
{
    patch->columns |= more.columns;
    patch->rows |= more.rows;
}

static inline void grid_tile_store_mark_changed(grid_tile_store *store, grid_layered_tile *tile, grid_patch patch)
{
    if (!patch.rows) return;
    if (!tile->changed.rows) grid_tile_list_add(&store->changed, tile);
    grid_patch_add(&tile->changed, patch);
}

/* The least frame of the board that holds a patch that is not empty. */
static inline grid_frame grid_patch_frame(const grid_layered_tile *tile, grid_patch patch)
{
    int64_t x = tile->x * GRID_TILE, y = tile->y * GRID_TILE;
    return (grid_frame){x + grid_lowest_bit(patch.columns), y + grid_lowest_bit(patch.rows),
                        x + grid_highest_bit(patch.columns), y + grid_highest_bit(patch.rows)};
}

static inline bool grid_layered_tile_is_alive(const grid_layered_tile *tile)
{
    const uint64_t *row = tile->cells;
    for (int y = 0; y < GRID_TILE; y += 4)
        if (row[y] | row[y + 1] | row[y + 2] | row[y + 3]) return true;
    return false;
}

#endif
