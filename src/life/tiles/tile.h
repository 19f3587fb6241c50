/* The unbounded plane's tiles, and the set that holds them. */
#ifndef GRID_LIFE_TILES_TILE_H
#define GRID_LIFE_TILES_TILE_H

#include "life/tiles/box.h"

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

/* Which way a side lies, in tiles. */
static inline grid_cell grid_tile_offset(int side)
{
    static const int8_t offsets[GRID_TILE_SIDES][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                                       {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    return (grid_cell){offsets[side][0], offsets[side][1]};
}

/* Tiles go by number, which is half the size of a pointer. Tile 0 is always empty, and stands for any missing one. */
typedef uint32_t grid_tile_id;

typedef struct grid_tile {
    /* The present generation and an earlier one, a word a row. Each vector lane has a band of rows: see
       grid_tile_word(). */
    uint64_t cells[2][GRID_TILE];
    int64_t x, y; /* in tiles */
    grid_tile_id neighbors[GRID_TILE_SIDES];
    grid_tile_id next; /* in its bucket */

    /* For steps. */
    uint16_t wakes; /* a bit for each side, and for itself: the tiles that the next generation must compute */
    uint8_t idle;   /* a bit for each side whose tile is missing or not busy */
    bool edited;    /* the present is not what the rule makes of the other generation, so a repeat proves nothing */

    /* For hops and leaps. */
    grid_tile_box changes; /* around its unsettled cells */
    grid_tile_box zone;    /* around the cells that the pass under way must compute. It is empty between passes */
} grid_tile;

_Static_assert(sizeof(grid_tile) == GRID_TILE_BYTES && GRID_TILE_BYTES % 64 == 0, "each tile starts a cache line");

/* Where row `y` is in a tile's cells. The first and last rows are always first and last. */
static inline int grid_tile_word(int y, int lanes)
{
    unsigned spread = (unsigned)(y * lanes);
    return (int)(spread % GRID_TILE + spread / GRID_TILE);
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

/* Whether a tile has no live cell in either generation. */
static inline bool grid_tile_is_empty(const grid_tile *tile)
{
    return !grid_tile_or_rows(tile->cells[0]) && !grid_tile_or_rows(tile->cells[1]);
}

/* The tiles that can feel any live cell of one generation. */
static inline unsigned grid_tile_live_reach(const uint64_t words[GRID_TILE])
{
    return grid_tile_reach(grid_tile_or_rows(words), words[0], words[GRID_TILE - 1]);
}

/* A bit for each side whose tile has cells within `distance` of a box that is not empty. */
static inline unsigned grid_tile_sides_near(grid_tile_box box, int distance)
{
    unsigned west = box.left < distance;
    unsigned east = box.right + distance > GRID_TILE;
    unsigned north = box.top < distance;
    unsigned south = box.bottom + distance > GRID_TILE;
    return (north & west) << GRID_TILE_NW | north << GRID_TILE_N | (north & east) << GRID_TILE_NE |
           west << GRID_TILE_W | east << GRID_TILE_E | (south & west) << GRID_TILE_SW | south << GRID_TILE_S |
           (south & east) << GRID_TILE_SE;
}

/* The position, in tiles, on one side of a tile. */
static inline grid_cell grid_tile_beside(const grid_tile *tile, int side)
{
    grid_cell offset = grid_tile_offset(side);
    return (grid_cell){tile->x + offset.x, tile->y + offset.y};
}

/* Tiles by position. Removed tiles are used again, and the memory goes back when the set is released.

   The list has every tile but tile 0, in three parts. So no pass over the tiles in use meets a free one, however many
   there once were, and a tile moves to the next part by one swap.

       | busy | asleep | free |
              ^ busy   ^ used                                                                                    */
typedef struct grid_tile_set {
    grid_tile **by_id;
    grid_tile_id *buckets, *list;
    uint32_t *ranks; /* each tile's index in the list */
    uint32_t busy, used;
    uint32_t count;    /* with tile 0 and the free ones: a whole number of slabs */
    uint32_t capacity; /* of the arrays: a power of two */
} grid_tile_set;

static inline grid_tile *grid_tile_set_get(const grid_tile_set *set, grid_tile_id id)
{
    return set->by_id[id];
}

static inline grid_tile *grid_tile_set_listed(const grid_tile_set *set, size_t rank)
{
    return grid_tile_set_get(set, set->list[rank]);
}

static inline bool grid_tile_set_is_busy(const grid_tile_set *set, grid_tile_id id)
{
    return set->ranks[id] < set->busy;
}

/* Gives a zeroed set its tile 0. Release the set even if this fails. */
grid_status grid_tile_set_init(grid_tile_set *set, const grid_allocator *allocator);
void grid_tile_set_release(grid_tile_set *set, const grid_allocator *allocator);

/* Frees every tile for reuse. */
void grid_tile_set_clear(grid_tile_set *set);

/* The tile at (x, y), or 0. */
grid_tile_id grid_tile_set_find(const grid_tile_set *set, int64_t x, int64_t y);

/* Adds an empty, busy tile where there is none, and links it to its neighbors. Tiles stay put, but the arrays may
   move. */
grid_status grid_tile_set_add(grid_tile_set *set, const grid_allocator *allocator, grid_cell place, grid_tile_id *id);

/* Makes a tile the last of the busy ones, unless it is busy already. */
void grid_tile_set_wake(grid_tile_set *set, grid_tile_id id);

/* Puts a busy tile to sleep, or frees it if both of its generations are empty. The last busy tile takes its rank. */
void grid_tile_set_put_to_sleep(grid_tile_set *set, grid_tile_id id);

#endif
