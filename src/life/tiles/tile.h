/* The unbounded plane's tiles, and the set that holds them. */
#ifndef GRID_LIFE_TILES_TILE_H
#define GRID_LIFE_TILES_TILE_H

#include "core/simd.h"
#include "life/exposed.h"

enum { GRID_SLAB_TILES = 32 };

/* A tile's neighbors, row by row. */
enum {
    GRID_TILE_NW,
    GRID_TILE_N,
    GRID_TILE_NE,
    GRID_TILE_W,
    GRID_TILE_E,
    GRID_TILE_SW,
    GRID_TILE_S,
    GRID_TILE_SE,
    GRID_TILE_SIDES,
    GRID_TILE_ITSELF = GRID_TILE_SIDES
};

static inline int grid_tile_opposite(int side)
{
    return GRID_TILE_SIDES - 1 - side;
}

/* Tiles go by number, which is half the size of a pointer. Tile 0 is always empty, and stands for any missing one. */
typedef uint32_t grid_tile_id;

typedef struct grid_tile {
    /* The last two generations, a word a row. Each vector lane has a band of rows: see grid_tile_word(). */
    uint64_t cells[2][GRID_TILE];
    int64_t x, y; /* in tiles */
    grid_tile_id neighbors[GRID_TILE_SIDES];
    grid_tile_id next; /* in its bucket, or among the free tiles */
    uint16_t wakes;    /* a bit for each side, and for itself: the tiles that the next generation must compute */
    uint8_t idle;      /* a bit for each side whose tile is missing or not busy */
    bool busy;         /* in the plane's list */
    bool edited;       /* the present is not what the rule makes of the past, so a repeat proves nothing */
    bool in_use;
    uint8_t padding[6];
} grid_tile;

_Static_assert(sizeof(grid_tile) == GRID_TILE_BYTES && GRID_TILE_BYTES % 64 == 0, "each tile starts a cache line");

/* Where row `y` is in a tile's cells. The first and last rows are always first and last. */
static inline int grid_tile_word(int y, int lanes)
{
    int spread = y * lanes;
    return spread % GRID_TILE + spread / GRID_TILE;
}

/* The tiles that can feel some cells, given the OR of all their rows, and their first and last rows. */
static inline unsigned grid_tile_reach(uint64_t all, uint64_t top, uint64_t bottom)
{
    return (unsigned)((top & 1) << GRID_TILE_NW | (uint64_t)(top != 0) << GRID_TILE_N | top >> 63 << GRID_TILE_NE |
                      (all & 1) << GRID_TILE_W | (uint64_t)(all != 0) << GRID_TILE_ITSELF | all >> 63 << GRID_TILE_E |
                      (bottom & 1) << GRID_TILE_SW | (uint64_t)(bottom != 0) << GRID_TILE_S |
                      bottom >> 63 << GRID_TILE_SE);
}

static inline uint64_t grid_tile_or_rows(const uint64_t words[GRID_TILE])
{
    uint64_t all = 0;
    for (int i = 0; i < GRID_TILE; i++) all |= words[i];
    return all;
}

/* The tiles that can feel any live cell of one generation. */
static inline unsigned grid_tile_live_reach(const uint64_t words[GRID_TILE])
{
    return grid_tile_reach(grid_tile_or_rows(words), words[0], words[GRID_TILE - 1]);
}

/* The position, in tiles, on one side of a tile. */
grid_cell grid_tile_beside(const grid_tile *tile, int side);

/* Tiles by position. Removed tiles are used again, and the memory goes back when the set is released. */
typedef struct grid_tile_set {
    grid_tile **by_id;
    grid_tile_id count;    /* free ones too: a whole number of slabs */
    grid_tile_id capacity; /* of the arrays: a power of two */
    grid_tile_id free;
    grid_tile_id *buckets;
    grid_tile_id *list; /* for the plane's own use. It grows with the set, so that listing a tile cannot fail */
} grid_tile_set;

/* Gives a zeroed set its tile 0. Release the set even if this fails. */
grid_status grid_tile_set_init(grid_tile_set *set, const grid_allocator *allocator);
void grid_tile_set_release(grid_tile_set *set, const grid_allocator *allocator);

/* The tile at (x, y), or 0. */
grid_tile_id grid_tile_set_find(const grid_tile_set *set, int64_t x, int64_t y);

/* Adds an empty tile, not busy, where there is none, and links it to its neighbors. Tiles stay put, but the arrays may
   move. */
grid_status grid_tile_set_add(grid_tile_set *set, const grid_allocator *allocator, int64_t x, int64_t y,
                              grid_tile_id *id);

/* Tells the tile's neighbors too. */
void grid_tile_set_mark_busy(const grid_tile_set *set, grid_tile *tile, bool busy);

/* It must not be busy, and both of its generations must be empty. */
void grid_tile_set_remove(grid_tile_set *set, grid_tile_id id);

typedef struct grid_tile_kernels {
    int lanes;
    /* Computes each listed tile's other generation from the `present` one. */
    void (*step_tiles)(const grid_circuit *circuit, grid_tile *const *by_id, const grid_tile_id *list, size_t count,
                       int present);
} grid_tile_kernels;

GRID_SIMD_DECLARE(grid_tile_kernels, grid_tile_kernels);

static inline const grid_tile_kernels *grid_tile_kernels_in_use(void)
{
    return GRID_SIMD_PICK(grid_tile_kernels);
}

#endif
