/* A set of a bounded board's tiles, which can be walked in a time that hardly depends on the board's size.

   Each tile has a byte, 1 or 0, so that threads can write neighboring tiles without locks. Each row of tiles has one
   more byte, which says whether the row has any tile in the set. A walk finds the marked rows and then the marked
   tiles in them, both with memchr(), which passes over hundreds of bytes in a few nanoseconds. */
#ifndef GRID_LIFE_DENSE_TILE_MAP_H
#define GRID_LIFE_DENSE_TILE_MAP_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct grid_tile_map {
    uint8_t *tiles, *rows;
    int32_t across, down;
} grid_tile_map;

/* A rectangle of tiles, without its right and bottom. */
typedef struct grid_dense_box {
    int32_t left, top, right, bottom;
} grid_dense_box;

static inline uint8_t *grid_tile_map_row(const grid_tile_map *map, int32_t y)
{
    return map->tiles + (size_t)y * (size_t)map->across;
}

/* The index of the first byte from `start` on that is `value`, or `limit` if there is none before that. */
static inline int32_t grid_find_byte(const uint8_t *bytes, int32_t start, int32_t limit, uint8_t value)
{
    if (start == limit || bytes[start] == value) return start;
    const uint8_t *found = memchr(bytes + start, value, (size_t)(limit - start));
    return found ? (int32_t)(found - bytes) : limit;
}

/* Finds the next run of set bytes, from `*end` on and before `limit`. If there is none, nothing is stored. */
static inline bool grid_next_run(const uint8_t *bytes, int32_t limit, int32_t *start, int32_t *end)
{
    int32_t first = grid_find_byte(bytes, *end, limit, 1);
    if (first == limit) return false;
    *start = first;
    *end = grid_find_byte(bytes, first + 1, limit, 0);
    return true;
}

/* The first row from `y` on that has a tile in the set, or `map->down`. */
static inline int32_t grid_tile_map_next_row(const grid_tile_map *map, int32_t y)
{
    return grid_find_byte(map->rows, y, map->down, 1);
}

static inline bool grid_tile_map_is_empty(const grid_tile_map *map)
{
    return grid_tile_map_next_row(map, 0) == map->down;
}

static inline bool grid_tile_map_is_full(const grid_tile_map *map)
{
    return !memchr(map->tiles, 0, (size_t)map->across * (size_t)map->down);
}

/* Brings a row's own byte up to date, after its tiles were written. */
static inline void grid_tile_map_sum_up_row(grid_tile_map *map, int32_t y)
{
    map->rows[y] = grid_find_byte(grid_tile_map_row(map, y), 0, map->across, 1) < map->across;
}

void grid_tile_map_clear(grid_tile_map *map);
void grid_tile_map_fill(grid_tile_map *map);

/* Adds the tiles of `other`, a map of the same size. */
void grid_tile_map_add(grid_tile_map *map, const grid_tile_map *other);

/* Adds the tiles of `other` and the eight around each. If `wraps` is set, opposite edges are next to each other. */
void grid_tile_map_add_around(grid_tile_map *map, const grid_tile_map *other, bool wraps);

/* The smallest box that holds the set, which is not empty. */
grid_dense_box grid_tile_map_bounds(const grid_tile_map *map);

typedef void (*grid_dense_box_fn)(void *context, grid_dense_box box);

/* Covers the set's tiles within `box` with boxes that do not overlap, and passes each to `take`. It cuts `box` at every
   row that has none of them, then each part at every such column, and so on until no cut is left. */
void grid_tile_map_cover(const grid_tile_map *map, grid_dense_box box, grid_dense_box_fn take, void *context);

#endif
