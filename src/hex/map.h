/* A map's geometry, for the searches. Every shape is stored as a rectangle of bitmap cells. A hexagon has two of the
   rectangle's corners cut off, and a triangle has one. */
#ifndef GRID_HEX_MAP_INTERNAL_H
#define GRID_HEX_MAP_INTERNAL_H

#include "core/bits.h"

#include <grid/hex_map.h>

#include <stdlib.h>

enum { GRID_MAP_SIDES = 6, GRID_MAP_MAX_SHIFTS = 9 };

/* Hex i owns its sides 0 to 2, and side d of those is edge 3 * i + d. Its sides 3 to 5 belong to its neighbors. */
enum { GRID_MAP_OWN_SIDES = 3 };

#define GRID_MAP_INVALID_HEX ((grid_hex){INT32_MIN, 0})

/* A hex, or the offset between two, wide enough never to overflow. */
typedef struct grid_axial {
    int64_t q, r;
} grid_axial;

typedef enum grid_map_shape {
    GRID_MAP_RECTANGLE,
    GRID_MAP_PARALLELOGRAM,
    GRID_MAP_HEXAGON,
    GRID_MAP_TRIANGLE
} grid_map_shape;

struct grid_hex_map {
    grid_allocator allocator;
    grid_map_shape shape;
    grid_hex_wrap wrap;
    int64_t count, width, height;
    int64_t least_sum, greatest_sum; /* bounds on a cell's x + y, which cut off the corners */
    int64_t radius;                  /* a hexagon's; else 0 */
    int64_t row_stagger;             /* all ones if every other row is shifted; else 0 */
    int64_t column_stagger;          /* the same for columns */
    int64_t even;                    /* 1 if the even ones are those shifted */
    grid_axial periods[2];           /* offsets that lead back to the same hex; (0, 0) for edges not joined */
};

static inline grid_axial grid_axial_of(grid_hex hex)
{
    return (grid_axial){hex.q, hex.r};
}

static inline grid_axial grid_axial_direction(int direction)
{
    return grid_axial_of(grid_hex_neighbor((grid_hex){0, 0}, direction));
}

/* `start + times * step`. */
static inline grid_axial grid_axial_move(grid_axial start, grid_axial step, int64_t times)
{
    return (grid_axial){start.q + times * step.q, start.r + times * step.r};
}

static inline int64_t grid_axial_length(grid_axial a)
{
    return (llabs(a.q) + llabs(a.r) + llabs(a.q + a.r)) >> 1;
}

static inline int64_t grid_axial_distance(grid_axial a, grid_axial b)
{
    return grid_axial_length((grid_axial){a.q - b.q, a.r - b.r});
}

/* The square of the straight distance, with neighbors 1 apart, for a length under 2^32. */
static inline uint64_t grid_axial_norm(grid_axial a)
{
    uint64_t q = (uint64_t)a.q, r = (uint64_t)a.r;
    return q * q + q * r + r * r;
}

/* Positive if `b` points counterclockwise of `a`. For neighboring directions it is 1. */
static inline int64_t grid_axial_cross(grid_axial a, grid_axial b)
{
    return a.r * b.q - a.q * b.r;
}

/* The cell that a hex would have if the map had no edges. */
static inline grid_cell grid_map_cell(const grid_hex_map *map, grid_axial hex)
{
    return (grid_cell){hex.q + map->radius + ((hex.r + map->even) >> 1 & map->row_stagger),
                       hex.r + map->radius + ((hex.q + map->even) >> 1 & map->column_stagger)};
}

static inline grid_axial grid_map_axial(const grid_hex_map *map, grid_cell cell)
{
    return (grid_axial){cell.x - map->radius - ((cell.y + map->even) >> 1 & map->row_stagger),
                        cell.y - map->radius - ((cell.x + map->even) >> 1 & map->column_stagger)};
}

/* The cell next to `from`, if the map had no edges. */
static inline grid_cell grid_map_cell_beside(const grid_hex_map *map, grid_cell from, int direction)
{
    return grid_map_cell(map, grid_axial_move(grid_map_axial(map, from), grid_axial_direction(direction), 1));
}

/* The hex of a cell on the map. */
static inline grid_hex grid_map_hex(const grid_hex_map *map, grid_cell cell)
{
    grid_axial hex = grid_map_axial(map, cell);
    return (grid_hex){(int32_t)hex.q, (int32_t)hex.r};
}

static inline bool grid_map_has(const grid_hex_map *map, grid_cell cell)
{
    return (uint64_t)cell.x < (uint64_t)map->width && (uint64_t)cell.y < (uint64_t)map->height &&
           cell.x + cell.y >= map->least_sum && cell.x + cell.y <= map->greatest_sum;
}

/* A hex's cell after crossing joined edges. It may still be off the map. */
grid_cell grid_map_wrapped_cell(const grid_hex_map *map, grid_axial hex);

/* Finds a hex's cell on the map. False if it has none, and `*cell` is then where it lies off the map. */
static inline bool grid_map_locate(const grid_hex_map *map, grid_axial hex, grid_cell *cell)
{
    *cell = grid_map_cell(map, hex);
    if (grid_map_has(map, *cell)) return true;
    if (map->wrap == GRID_HEX_WRAP_NONE) return false;
    *cell = grid_map_wrapped_cell(map, hex);
    return grid_map_has(map, *cell);
}

/* The same for a caller's hex. The invalid hex is off every map, even one that tiles the plane. */
static inline bool grid_map_find(const grid_hex_map *map, grid_hex hex, grid_cell *cell)
{
    return hex.q != INT32_MIN && grid_map_locate(map, grid_axial_of(hex), cell);
}

/* Finds the cell next to `from`. False if it is off the map. */
static inline bool grid_map_step(const grid_hex_map *map, grid_cell from, int direction, grid_cell *to)
{
    return grid_map_locate(map, grid_axial_move(grid_map_axial(map, from), grid_axial_direction(direction), 1), to);
}

/* The bit of a cell on the map. */
static inline bool grid_map_bit(const grid_bitmap *bitmap, grid_cell cell)
{
    return grid_bitmap_get(bitmap, (int32_t)cell.x, (int32_t)cell.y);
}

/* The index of a cell on the map. Along a row it grows with x. */
int32_t grid_map_index(const grid_hex_map *map, grid_cell cell);

/* Lists the offsets from the map to itself and to the copies around it, and returns how many there are. The shortest
   way between two hexes always leads into one of those copies. */
int grid_map_shifts(const grid_hex_map *map, grid_axial shifts[GRID_MAP_MAX_SHIFTS]);

/* A shortest offset from one cell of the map to another. */
grid_axial grid_map_shortest_offset(const grid_hex_map *map, grid_cell from, grid_cell to);

#endif
