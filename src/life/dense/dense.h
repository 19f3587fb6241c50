/* A bounded board: two row-major bitmaps that take turns, and a map of where each has live cells. */
#ifndef GRID_LIFE_DENSE_DENSE_H
#define GRID_LIFE_DENSE_DENSE_H

#include "bitmap/rows.h"
#include "life/engine.h"

typedef struct grid_dense {
    grid_engine engine;
    /* [0] is the present, and [1] gets the next pass. Bits past the width are 0. */
    grid_bitmap cells[2];
    uint8_t *occupied[2]; /* a byte a tile: 1 if it has a live cell, else 0 */
    uint8_t *due;         /* the tiles that a pass must write */
    /* The last tile in each direction also takes the remainder, so that no tile is smaller than GRID_TILE unless the
       board is, and in 64 generations cells spread only to the tiles next to theirs. */
    int32_t tiles_across, tiles_down;
    void *memory; /* holds all of those */
    uint64_t memory_size;
} grid_dense;

/* A rectangle of tiles, without its right and bottom. */
typedef struct grid_tile_box {
    int32_t left, top, right, bottom;
} grid_tile_box;

/* The first cell of tile `index`, on an axis of `size` cells in `count` tiles. Tile `count` starts at `size`. */
static inline int32_t grid_dense_tile_start(int32_t index, int32_t count, int32_t size)
{
    return index == count ? size : index * GRID_TILE;
}

static inline grid_rect grid_tile_box_to_cells(const grid_dense *dense, grid_tile_box tiles)
{
    int32_t x = tiles.left * GRID_TILE, y = tiles.top * GRID_TILE;
    return (grid_rect){x, y, grid_dense_tile_start(tiles.right, dense->tiles_across, dense->engine.topology.width) - x,
                       grid_dense_tile_start(tiles.bottom, dense->tiles_down, dense->engine.topology.height) - y};
}

static inline uint8_t *grid_dense_map_row(const grid_dense *dense, uint8_t *map, int32_t y)
{
    return map + (size_t)y * (size_t)dense->tiles_across;
}

/* Whether a tile of `cells` has a live cell. */
bool grid_dense_tile_is_alive(const grid_dense *dense, const grid_bitmap *cells, int32_t x, int32_t y);

/* Finds the next run of set bytes in `row`, from `*end` on and before `limit`. */
static inline bool grid_next_run(const uint8_t *row, int32_t limit, int32_t *start, int32_t *end)
{
    const uint8_t *set = memchr(row + *end, 1, (size_t)(limit - *end));
    if (!set) return false;
    *start = (int32_t)(set - row);
    const uint8_t *clear = memchr(set, 0, (size_t)(limit - *start));
    *end = clear ? (int32_t)(clear - row) : limit;
    return true;
}

/* The most scratch that a window whose rows wrap may take: 896 KiB. It spills out of L2, but has no margins. */
enum { GRID_WHOLE_WORDS = 112 * 1024 };

/* Whether a rectangle this wide, and as tall as the board, can be one window whose rows wrap. */
bool grid_dense_rows_fit(int64_t width, int32_t board_height);

/* Writes `area` of the next bitmap from the present one. Unless that is the whole board and its rows fit,
   `generations` is at most GRID_MAX_MARGIN. */
void grid_dense_run_window(grid_dense *dense, const grid_rule *rule, grid_rect area, uint64_t generations,
                           uint64_t *scratch);

grid_status grid_dense_advance(grid_engine *engine, grid_run *run);
size_t grid_dense_scratch_words(grid_topology topology);
int grid_dense_max_workers(grid_topology topology);

#endif
