/**
 * @file
 * The shape of a hex map: which hexes it has, how they and their edges are numbered, and how it wraps.
 *
 * A map holds no data. It numbers its hexes from 0, row by row, so terrain and units live in the caller's own arrays.
 * Walls and fog live in a grid_bitmap of the map's width and height. Every call here takes constant time.
 *
 * On a wrapped map, many pairs of coordinates stand for the same hex. They are its *names*, and every call that takes
 * the map accepts them all. The invalid hex, which has q = INT32_MIN and which grid_hex_is_valid() tells, is off every
 * map.
 *
 * Once its wrap is set, any number of threads may share a map. The rules in core.h apply.
 */
#ifndef GRID_HEX_MAP_H
#define GRID_HEX_MAP_H

#include "bitmap.h"
#include "hex.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A set of 1 to INT32_MAX hexes. It takes one small allocation, whatever its size. */
typedef struct grid_hex_map grid_hex_map;

/** Which edges of a map are joined. */
typedef enum grid_hex_wrap {
    GRID_HEX_WRAP_NONE = 0,             /**< None. */
    GRID_HEX_WRAP_X,                    /**< A cylinder: the last column touches the first. */
    GRID_HEX_WRAP_Y,                    /**< A cylinder: the last row touches the first. */
    GRID_HEX_WRAP_TORUS,                /**< Both. */
    GRID_HEX_WRAP_HEXAGONAL,            /**< Each side of a hexagon touches the opposite one. */
    GRID_HEX_WRAP_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_hex_wrap;

/** @name Making a map
 * @{ */

/**
 * Makes a map of `width` columns and `height` rows in offset coordinates. As in a Tiled layer, a hex's index is
 * `row * width + col`. Its bitmap cell is (col, row).
 *
 * The caller frees `*map` with grid_hex_map_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_ARGUMENT for a size under 1 or an unknown kind, GRID_ERR_LIMIT for more than INT32_MAX hexes, or
 *         GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_hex_map_create_rectangle(int32_t width, int32_t height, grid_hex_offset_kind kind,
                                                   const grid_allocator *allocator, grid_hex_map **map);

/**
 * Makes a map of the hexes within `radius`, 0 or more, of (0, 0). A hex's bitmap cell is (q + radius, r + radius).
 *
 * Ownership and errors are as for grid_hex_map_create_rectangle().
 */
GRID_API grid_status grid_hex_map_create_hexagon(int32_t radius, const grid_allocator *allocator, grid_hex_map **map);

/**
 * Makes a map of the hexes with 0 <= q < `width` and 0 <= r < `height`. A hex's bitmap cell is (q, r).
 *
 * Ownership and errors are as for grid_hex_map_create_rectangle().
 */
GRID_API grid_status grid_hex_map_create_parallelogram(int32_t width, int32_t height, const grid_allocator *allocator,
                                                       grid_hex_map **map);

/**
 * Makes a map of the hexes with 0 <= q, 0 <= r and q + r < `side`. A hex's bitmap cell is (q, r).
 *
 * Ownership and errors are as for grid_hex_map_create_rectangle().
 */
GRID_API grid_status grid_hex_map_create_triangle(int32_t side, const grid_allocator *allocator, grid_hex_map **map);

/** Frees a map. Accepts NULL. */
GRID_API void grid_hex_map_destroy(grid_hex_map *map);

/**
 * Joins the map's edges. A new map has none joined. Indices do not change.
 *
 * Rectangles and parallelograms wrap as cylinders and tori, and hexagons hexagonally. A rectangle's staggered rows (or
 * columns) can be joined only if their count is even.
 *
 * @return GRID_ERR_ARGUMENT if the map cannot wrap that way.
 */
GRID_API grid_status grid_hex_map_set_wrap(grid_hex_map *map, grid_hex_wrap wrap, grid_error *error);

/** @}
 * @name Size, indices and distance
 * @{ */

/** Returns how many hexes the map has, which is the length of an array over it. */
GRID_API int32_t grid_hex_map_count(const grid_hex_map *map);

/** Returns the width of a bitmap that matches the map. */
GRID_API int32_t grid_hex_map_width(const grid_hex_map *map);

/** Returns the height of a bitmap that matches the map. */
GRID_API int32_t grid_hex_map_height(const grid_hex_map *map);

/** Returns a hex's index, from 0 to the count less 1, or -1 if it is off the map. */
GRID_API int32_t grid_hex_map_index(const grid_hex_map *map, grid_hex hex);

/** Returns the hex with this index, or the invalid hex if there is none. */
GRID_API grid_hex grid_hex_map_hex(const grid_hex_map *map, int32_t index);

/** Returns the name that grid_hex_map_hex() gives this hex, or the invalid hex if it is off the map. */
GRID_API grid_hex grid_hex_map_normalize(const grid_hex_map *map, grid_hex hex);

/** Returns the index of the neighbor of hex `index`, or -1 if either is off the map. `direction` is taken modulo 6. */
GRID_API int32_t grid_hex_map_neighbor(const grid_hex_map *map, int32_t index, int direction);

/** Returns the fewest steps between two hexes, across joined edges if that is shorter; -1 if either is off the map. */
GRID_API int64_t grid_hex_map_distance(const grid_hex_map *map, grid_hex a, grid_hex b);

/** @}
 * @name Across a seam
 * A seam is where two sides of a wrapped map are joined. These calls serve maps that have none as well.
 * @{ */

/**
 * Returns the name of `hex` that is the fewest steps from `from`. The coordinates of `from` are used as they are given.
 *
 * With that name, calls that take no map, such as grid_hex_line() and grid_hex_to_pixel(), work across a seam. Of names
 * that are equally many steps away, it is one that is nearest in a straight line.
 *
 * @return The invalid hex if either is off the map, or if the name does not fit in int32_t.
 */
GRID_API grid_hex grid_hex_map_nearest(const grid_hex_map *map, grid_hex from, grid_hex hex);

/**
 * Returns grid_hex_direction_to() from `from` to the nearest name of `to`. For neighbors, that is the side they share.
 *
 * @return 0 to 5, or -1 if they are the same hex or if either is off the map.
 */
GRID_API int grid_hex_map_direction_to(const grid_hex_map *map, grid_hex from, grid_hex to);

/** @}
 * @name Edges
 * Rivers, roads and thin walls live in the caller's own arrays, by edge index. Set the wrap first, since it joins edges
 * at the seam and so changes the indices.
 * @{ */

/** Returns how many edges the map's hexes have, those on its rim included. That is the length of an array over them. */
GRID_API int64_t grid_hex_map_edge_count(const grid_hex_map *map);

/**
 * Returns an edge's index, from 0 to the count less 1, or -1 if neither of its hexes is on the map.
 *
 * Every name of an edge gives the same index: from either of its hexes, and from either side of a seam. Sides 0 to 2 of
 * hex `i` are edges `3 * i` to `3 * i + 2`, and the rest of the rim comes last.
 */
GRID_API int64_t grid_hex_map_edge_index(const grid_hex_map *map, grid_hex_edge edge);

/** @}
 * @name Bitmaps over a map
 * @{ */

/** Returns a hex's cell in a bitmap that matches the map, or (-1, -1) if it is off the map. */
GRID_API grid_cell grid_hex_map_to_cell(const grid_hex_map *map, grid_hex hex);

/** Returns the hex of such a cell, as from grid_bitmap_find(), or the invalid hex if the cell stands for none. */
GRID_API grid_hex grid_hex_map_from_cell(const grid_hex_map *map, grid_cell cell);

/** Returns a hex's bit in a bitmap that matches the map; false off the map or the bitmap. */
GRID_API bool grid_hex_map_get_bit(const grid_hex_map *map, const grid_bitmap *bitmap, grid_hex hex);

/** Sets or clears a hex's bit in a bitmap that matches the map; does nothing off the map or the bitmap. */
GRID_API void grid_hex_map_set_bit(const grid_hex_map *map, grid_bitmap *bitmap, grid_hex hex, bool value);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
