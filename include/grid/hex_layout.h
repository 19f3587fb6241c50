/**
 * @file
 * Hexes on a screen: centers, corners, picking, culling and straight distances.
 *
 * Nothing here allocates or changes a layout, so any thread may call it. A call on many hexes or points takes time
 * linear in them. Results are the same bits on every vector path, whatever flags the caller is built with. The rules in
 * core.h apply.
 *
 * A layout that grid_hex_layout_check() refuses is safe to pass: it picks the invalid hex and covers nothing, and
 * unless its only fault is a size of 0, its points are NaN.
 */
#ifndef GRID_HEX_LAYOUT_H
#define GRID_HEX_LAYOUT_H

#include "core.h"
#include "hex.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A rectangle, its border included. */
typedef struct grid_box {
    grid_point min; /**< The least x and y. */
    grid_point max; /**< The greatest x and y. */
} grid_box;

/** Any position in axial coordinates, such as that of a unit between two hexes. A hex's center has whole parts. */
typedef struct grid_hex_fractional {
    double q; /**< Grows in direction 0. */
    double r; /**< Grows in direction 5. */
} grid_hex_fractional;

struct grid_hex_border; /* hex_search.h defines it */

/** Which way up a hex stands. */
typedef enum grid_hex_orientation {
    GRID_HEX_POINTY,                           /**< A corner on top; hexes of equal r form a row. */
    GRID_HEX_FLAT,                             /**< A side on top; hexes of equal q form a column. */
    GRID_HEX_ORIENTATION_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_hex_orientation;

/**
 * Where hexes lie. Any field may be changed at any time, to pan or zoom.
 *
 * A pointy hex is sqrt(3) * `size.x` wide and 2 * `size.y` high, and its rows are (1 + `side_ratio`) * `size.y`
 * apart. For a flat hex, swap x and y.
 */
typedef struct grid_hex_layout {
    grid_point size;   /**< As in Red Blob's guide. Unequal parts stretch; a negative part mirrors that axis. */
    grid_point origin; /**< The center of hex (0, 0). */
    /** The upright (pointy) or level (flat) side's length over the point-to-point length: from 0 (diamonds) through
        0.5 (regular) to 1 (bricks). */
    double side_ratio;
    grid_hex_orientation orientation; /**< Pointy or flat. */
} grid_hex_layout;

/** @name Making a layout
 * @{ */

/** Returns the layout of Red Blob's guide, whose side ratio is 0.5. For y up, make `size.y` negative. */
GRID_API grid_hex_layout grid_hex_layout_make(grid_hex_orientation orientation, grid_point size, grid_point origin);

/** Returns the layout whose hexes just fill a sprite of `width` by `height`, with a side ratio of 0.5. */
GRID_API grid_hex_layout grid_hex_layout_from_sprite(grid_hex_orientation orientation, double width, double height,
                                                     grid_point origin);

/**
 * Returns the layout of a Tiled map whose top-left corner is at (0, 0).
 *
 * A hex's grid_hex_pixel_bounds() are the cell that Tiled 1.10.1 and later give it. Tiled works in whole pixels, so a
 * cell can be one pixel narrower or shorter than the tile, and it draws the tile from the cell's bottom-left corner.
 * To zoom, scale the layout's `size` and `origin`, not these arguments. Sizes that Tiled cannot draw, such as those
 * with a fraction or under 2, are not rounded.
 *
 * @param kind         `staggeraxis` y is an R kind and x a Q kind; `staggerindex` says odd or even.
 * @param tile_width   The map's `tilewidth`.
 * @param tile_height  The map's `tileheight`.
 * @param side_length  The map's `hexsidelength`; 0 for a staggered isometric map.
 */
GRID_API grid_hex_layout grid_hex_layout_from_tiled(grid_hex_offset_kind kind, double tile_width, double tile_height,
                                                    double side_length);

/**
 * Checks a layout that came from a file or a user.
 *
 * @return GRID_ERR_ARGUMENT for an unknown orientation, a size that is 0, NaN or beyond 1e100 either way, an origin
 *         that is not finite, or a side ratio outside 0 to 1.
 */
GRID_API grid_status grid_hex_layout_check(const grid_hex_layout *layout, grid_error *error);

/** @}
 * @name Centers and picking
 * @{ */

/** Returns false for the invalid hex: any whose q is INT32_MIN. */
GRID_API bool grid_hex_is_valid(grid_hex hex);

/**
 * Returns the hex that holds a fractional axial position, or the invalid hex if it is not finite or too far out
 * for int32_t.
 *
 * Each of q, r and s = -q - r becomes floor(v + 0.5). Then q is recomputed from the others if its error is strictly
 * the largest, or else r if its error is larger than that of s. So (0.5, 0) gives (1, 0), and (-0.5, 0) gives (0, 0).
 */
GRID_API grid_hex grid_hex_round(double q, double r);

/** Returns a hex's center. It is exact for tiles and origins of whole or half pixels. */
GRID_API grid_point grid_hex_to_pixel(const grid_hex_layout *layout, grid_hex hex);

/**
 * Returns the hex whose polygon holds a point, or the invalid hex if the point is not finite or too far out for
 * int32_t. On a border, the rule of grid_hex_round() decides.
 */
GRID_API grid_hex grid_hex_from_pixel(const grid_hex_layout *layout, grid_point point);

/** Does grid_hex_to_pixel() for `count` hexes, on the vector path. The arrays must not overlap; NULL if empty. */
GRID_API void grid_hex_to_pixels(const grid_hex_layout *layout, const grid_hex *hexes, size_t count, grid_point *out);

/** Does grid_hex_from_pixel() for `count` points, on the vector path. The arrays must not overlap; NULL if empty. */
GRID_API void grid_hex_from_pixels(const grid_hex_layout *layout, const grid_point *points, size_t count,
                                   grid_hex *out);

/** Returns the point at a fractional position. For a hex's center, it has the same bits as grid_hex_to_pixel(). */
GRID_API grid_point grid_hex_fractional_to_pixel(const grid_hex_layout *layout, grid_hex_fractional position);

/**
 * Undoes grid_hex_fractional_to_pixel(), to within rounding error. Gives NaN for a layout that grid_hex_layout_check()
 * refuses.
 *
 * If the side ratio is 0.5, grid_hex_round() of the result is the hex that grid_hex_from_pixel() picks.
 */
GRID_API grid_hex_fractional grid_hex_fractional_from_pixel(const grid_hex_layout *layout, grid_point point);

/** @}
 * @name Straight distances
 * These take hexes to be regular, with the centers of neighbors 1 apart. They need no layout.
 * @{ */

/**
 * Returns the distance between two centers in a straight line. For hexes up to 2^25 steps apart, the result is
 * correctly rounded.
 */
GRID_API double grid_hex_euclidean_distance(grid_hex a, grid_hex b);

/**
 * Lists the hexes whose grid_hex_euclidean_distance() from `center` is at most `radius`, by r and then by q.
 *
 * It takes time linear in the radius and in the hexes stored. A radius that is not from 0 to 1,000,000 gives nothing.
 */
GRID_API uint64_t grid_hex_circular_range(grid_hex center, double radius, grid_hex *out, size_t capacity);

/** @}
 * @name Corners, edges and areas
 * @{ */

/**
 * Stores a hex's six corners, counterclockwise when y is down. Hexes that share a corner get the same bits for it.
 *
 * They are numbered as in Red Blob's guide: the first is the lower right one of a pointy hex, and the rightmost of
 * a flat one. So `out[i]` is the grid_hex_vertex with corner i if pointy, but with corner i + 1 if flat.
 */
GRID_API void grid_hex_corners(const grid_hex_layout *layout, grid_hex hex, grid_point out[6]);

/** Returns the least box that holds `count` hexes. With none, `min` is +infinity and `max` is -infinity. */
GRID_API grid_box grid_hex_pixel_bounds(const grid_hex_layout *layout, const grid_hex *hexes, size_t count);

/** Returns a vertex's position. */
GRID_API grid_point grid_hex_vertex_to_pixel(const grid_hex_layout *layout, grid_hex_vertex vertex);

/** Returns an edge's midpoint. */
GRID_API grid_point grid_hex_edge_to_pixel(const grid_hex_layout *layout, grid_hex_edge edge);

/** Returns the vertex nearest to a point, in canonical form. Its hex is invalid where grid_hex_from_pixel()'s is. */
GRID_API grid_hex_vertex grid_hex_vertex_from_pixel(const grid_hex_layout *layout, grid_point point);

/** Returns the edge nearest to a point, in canonical form. Its hex is invalid where grid_hex_from_pixel()'s is. */
GRID_API grid_hex_edge grid_hex_edge_from_pixel(const grid_hex_layout *layout, grid_point point);

/**
 * Lists the corners along one loop of grid_hex_search_outline(), as an unbroken line.
 *
 * The line starts at the first side's hex. It runs on past the seam of a wrapped map instead of jumping to the far
 * side, and ends where it began, unless the loop goes right round the map. Then its end meets the start of the next
 * copy.
 *
 * @param layout    Where the hexes lie.
 * @param sides     A list of sides that starts with the loop's first. To move the line to another copy of a wrapped
 *                  map, give the first side's hex the coordinates that it has in that copy.
 * @param count     How many sides the list has. Any that belong to later loops are ignored.
 * @param[out] out  Gets the first `capacity` points. May be NULL when `capacity` is 0.
 * @param capacity  How many points `out` has room for.
 * @return One more than the loop has sides, or 0 if `count` is 0.
 */
GRID_API uint64_t grid_hex_loop_to_pixels(const grid_hex_layout *layout, const struct grid_hex_border *sides,
                                          size_t count, grid_point *out, size_t capacity);

/**
 * Lists the hexes whose polygons touch a box, such as the screen. The cost follows the number stored.
 *
 * @param layout    A pointy one gives the hexes in order of r, then q; a flat one in order of q, then r.
 * @param box       Gives nothing if `min` is past `max`, or if a corner of it picks the invalid hex.
 * @param[out] out  Gets the first `capacity` hexes. May be NULL when `capacity` is 0.
 * @param capacity  How many hexes `out` has room for.
 * @return How many hexes touch the box, which may be more than `capacity`.
 */
GRID_API uint64_t grid_hex_cover(const grid_hex_layout *layout, grid_box box, grid_hex *out, size_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
