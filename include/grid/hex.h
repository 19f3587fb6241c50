/**
 * @file
 * Exact integer math on hexes, in the conventions of Red Blob Games' guide to hexagonal grids.
 *
 * Axial (q, r) is the working type; s is -q - r, and y points down. Directions 0 to 5 run counterclockwise:
 * (1,0) (1,-1) (0,-1) (-1,0) (-1,1) (0,1). Direction 0 is east on a pointy grid and south-east on a flat one.
 *
 * - A direction, corner or number of turns may be any int, and is taken modulo 6.
 * - Every argument is safe. Coordinates that leave int32_t wrap modulo 2^32; distances and counts are exact.
 * - A call that lists hexes takes time linear in those stored, whatever the count. Every other takes constant time.
 * - Nothing here allocates or has state, so any thread may call it. The inline functions need no linking.
 *
 * The rules in core.h apply, as on lists.
 */
#ifndef GRID_HEX_H
#define GRID_HEX_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A hex in axial coordinates, or the step from one hex to another. */
typedef struct grid_hex {
    int32_t q; /**< Grows in direction 0. */
    int32_t r; /**< Grows in direction 5. */
} grid_hex;

/** A hex in cube coordinates, which sum to 0. */
typedef struct grid_hex_cube {
    int32_t q; /**< x in older code. */
    int32_t r; /**< z in older code. */
    int32_t s; /**< y in older code. */
} grid_hex_cube;

/** A hex as a rectangular map stores it. Its meaning depends on a grid_hex_offset_kind. */
typedef struct grid_hex_offset {
    int32_t col; /**< Grows to the right. */
    int32_t row; /**< Grows downward. */
} grid_hex_offset;

/** A hex in doubled coordinates, whose sum is even. */
typedef struct grid_hex_doubled {
    int64_t col; /**< Grows to the right. */
    int64_t row; /**< Grows downward. */
} grid_hex_doubled;

/** Which rows or columns are shifted by half a hex. */
typedef enum grid_hex_offset_kind {
    GRID_HEX_ODD_R,                            /**< Pointy; odd rows are shifted right. */
    GRID_HEX_EVEN_R,                           /**< Pointy; even rows are shifted right. */
    GRID_HEX_ODD_Q,                            /**< Flat; odd columns are shifted down. */
    GRID_HEX_EVEN_Q,                           /**< Flat; even columns are shifted down. */
    GRID_HEX_OFFSET_KIND_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_hex_offset_kind;

/** Which coordinate is doubled. */
typedef enum grid_hex_doubled_kind {
    GRID_HEX_DOUBLE_WIDTH,                      /**< Pointy: (2q + r, r). */
    GRID_HEX_DOUBLE_HEIGHT,                     /**< Flat: (q, 2r + q). */
    GRID_HEX_DOUBLED_KIND_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_hex_doubled_kind;

/** One of the three cube coordinates. */
typedef enum grid_hex_axis {
    GRID_HEX_AXIS_Q,                    /**< q. */
    GRID_HEX_AXIS_R,                    /**< r. */
    GRID_HEX_AXIS_S,                    /**< s. */
    GRID_HEX_AXIS_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_hex_axis;

/** The side that two hexes share. Every function gives the canonical form, so equal edges have equal fields. */
typedef struct grid_hex_edge {
    grid_hex hex;      /**< One of the two hexes. */
    int32_t direction; /**< Toward the other: 0, 1 or 2 in the canonical form. */
} grid_hex_edge;

/**
 * The point that three hexes share. Every function gives the canonical form, so equal vertices have equal fields.
 *
 * Corner i lies between directions i - 1 and i, so the side from corner i to corner i + 1 faces direction i, in both
 * orientations. That is the guide's corner i on a pointy grid, but its corner i - 1 on a flat one.
 */
typedef struct grid_hex_vertex {
    grid_hex hex;   /**< One of the three hexes. */
    int32_t corner; /**< Which of its corners: 0 or 1 in the canonical form. */
} grid_hex_vertex;

/** A line in progress, for the caller's stack. Its fields are private, and a copy goes on independently. */
typedef struct grid_hex_line_iterator {
    /** @cond INTERNAL */
    grid_hex hex, steps[2];
    int64_t remaining, error, rise, run;
    /** @endcond */
} grid_hex_line_iterator;

/** A hex as a part of a chunk: see grid_hex_to_chunk(). */
typedef struct grid_hex_chunked {
    grid_hex chunk; /**< Which chunk. Chunks form a hex grid of their own. */
    grid_hex local; /**< The step from the chunk's center. */
} grid_hex_chunked;

/** @cond INTERNAL */
#define GRID_HEX_WRAPPED(q, r) grid_hex_make((int32_t)(uint32_t)(q), (int32_t)(uint32_t)(r))
#define GRID_HEX_MODULO_6(value) (((value) % 6 + 6) % 6)
/* What an offset kind adds for row or column `line`: half of it, rounded up for the even kinds and else down. */
#define GRID_HEX_STAGGER(line, kind)                                                                       \
    (((int64_t)(line) +                                                                                    \
      (int64_t)((uint32_t)(line)&1) * ((kind) == GRID_HEX_EVEN_R || (kind) == GRID_HEX_EVEN_Q ? 1 : -1)) / \
     2)
/** @endcond */

/** @name Arithmetic
 * @{ */

/** Returns hex (q, r). */
GRID_INLINE grid_hex grid_hex_make(int32_t q, int32_t r)
{
    grid_hex hex;
    hex.q = q;
    hex.r = r;
    return hex;
}

/** Returns whether `a` and `b` are the same hex. */
GRID_INLINE bool grid_hex_equal(grid_hex a, grid_hex b)
{
    return a.q == b.q && a.r == b.r;
}

/** Returns a hash whose bits are all well mixed. No two hexes share one. It may change between releases. */
GRID_INLINE uint64_t grid_hex_hash(grid_hex hex)
{
    uint64_t bits = (uint64_t)(uint32_t)hex.q << 32 | (uint32_t)hex.r;
    bits = (bits ^ bits >> 33) * 0xFF51AFD7ED558CCDU; /* MurmurHash3's finalizer */
    bits = (bits ^ bits >> 33) * 0xC4CEB9FE1A85EC53U;
    return bits ^ bits >> 33;
}

/** Returns a + b. */
GRID_INLINE grid_hex grid_hex_add(grid_hex a, grid_hex b)
{
    return GRID_HEX_WRAPPED((int64_t)a.q + b.q, (int64_t)a.r + b.r);
}

/** Returns a - b, the step from `b` to `a`. */
GRID_INLINE grid_hex grid_hex_subtract(grid_hex a, grid_hex b)
{
    return GRID_HEX_WRAPPED((int64_t)a.q - b.q, (int64_t)a.r - b.r);
}

/** Returns hex * factor. */
GRID_INLINE grid_hex grid_hex_scale(grid_hex hex, int32_t factor)
{
    return GRID_HEX_WRAPPED((int64_t)hex.q * factor, (int64_t)hex.r * factor);
}

/** @}
 * @name Other coordinates
 * @{ */

/** Returns the hex with its s. */
GRID_INLINE grid_hex_cube grid_hex_to_cube(grid_hex hex)
{
    grid_hex_cube cube;
    cube.q = hex.q;
    cube.r = hex.r;
    cube.s = (int32_t)(uint32_t)(-(int64_t)hex.q - hex.r);
    return cube;
}

/** Returns the hex without its s, which is not checked. */
GRID_INLINE grid_hex grid_hex_from_cube(grid_hex_cube cube)
{
    return grid_hex_make(cube.q, cube.r);
}

/** Returns the hex's column and row. An unknown kind counts as GRID_HEX_ODD_R. */
GRID_INLINE grid_hex_offset grid_hex_to_offset(grid_hex hex, grid_hex_offset_kind kind)
{
    grid_hex shifted = kind == GRID_HEX_ODD_Q || kind == GRID_HEX_EVEN_Q
                           ? GRID_HEX_WRAPPED(hex.q, hex.r + GRID_HEX_STAGGER(hex.q, kind))
                           : GRID_HEX_WRAPPED(hex.q + GRID_HEX_STAGGER(hex.r, kind), hex.r);
    grid_hex_offset offset;
    offset.col = shifted.q;
    offset.row = shifted.r;
    return offset;
}

/** Undoes grid_hex_to_offset(). */
GRID_INLINE grid_hex grid_hex_from_offset(grid_hex_offset offset, grid_hex_offset_kind kind)
{
    return kind == GRID_HEX_ODD_Q || kind == GRID_HEX_EVEN_Q
               ? GRID_HEX_WRAPPED(offset.col, offset.row - GRID_HEX_STAGGER(offset.col, kind))
               : GRID_HEX_WRAPPED(offset.col - GRID_HEX_STAGGER(offset.row, kind), offset.row);
}

/** Returns the hex's doubled coordinates. An unknown kind counts as GRID_HEX_DOUBLE_WIDTH. */
GRID_INLINE grid_hex_doubled grid_hex_to_doubled(grid_hex hex, grid_hex_doubled_kind kind)
{
    grid_hex_doubled doubled;
    doubled.col = kind == GRID_HEX_DOUBLE_HEIGHT ? hex.q : 2 * (int64_t)hex.q + hex.r;
    doubled.row = kind == GRID_HEX_DOUBLE_HEIGHT ? 2 * (int64_t)hex.r + hex.q : hex.r;
    return doubled;
}

/** Undoes grid_hex_to_doubled(). An odd sum lies between two hexes, and gives the left or upper one. */
GRID_INLINE grid_hex grid_hex_from_doubled(grid_hex_doubled doubled, grid_hex_doubled_kind kind)
{
    uint64_t col = (uint64_t)doubled.col, row = (uint64_t)doubled.row;
    return kind == GRID_HEX_DOUBLE_HEIGHT ? GRID_HEX_WRAPPED(col, (row - col) / 2)
                                          : GRID_HEX_WRAPPED((col - row) / 2, row);
}

/** Returns the hex's cell under a hexagonal Life rule: x = q + r, y = r. */
GRID_INLINE grid_cell grid_hex_to_cell(grid_hex hex)
{
    grid_cell cell;
    cell.x = (int64_t)hex.q + hex.r;
    cell.y = hex.r;
    return cell;
}

/** Undoes grid_hex_to_cell(). */
GRID_INLINE grid_hex grid_hex_from_cell(grid_cell cell)
{
    return GRID_HEX_WRAPPED((uint64_t)cell.x - (uint64_t)cell.y, cell.y);
}

/** @}
 * @name Neighbors, distance and symmetry
 * @{ */

/** Returns the hex one step away in `direction`. */
GRID_INLINE grid_hex grid_hex_neighbor(grid_hex hex, int direction)
{
    static const grid_hex steps[6] = {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}};
    return grid_hex_add(hex, steps[GRID_HEX_MODULO_6(direction)]);
}

/** Returns the hex two steps away that lies between `direction` and the next direction. */
GRID_INLINE grid_hex grid_hex_diagonal(grid_hex hex, int direction)
{
    return grid_hex_neighbor(grid_hex_neighbor(hex, direction), direction % 6 + 1);
}

/** Returns the least number of steps from `a` to `b`. */
GRID_INLINE int64_t grid_hex_distance(grid_hex a, grid_hex b)
{
    int64_t q = (int64_t)a.q - b.q, r = (int64_t)a.r - b.r, s = -q - r;
    return ((q < 0 ? -q : q) + (r < 0 ? -r : r) + (s < 0 ? -s : s)) / 2;
}

/** Returns the direction, 0 to 5, of grid_hex_line()'s first step, which points most nearly at `to`; -1 if there. */
GRID_INLINE int grid_hex_direction_to(grid_hex from, grid_hex to)
{
    /* Each score is a dot product with a direction. The scale keeps a line's nudge too small to do more than break
     * ties. */
    int64_t q = ((int64_t)to.q - from.q) * 16 + 1, r = ((int64_t)to.r - from.r) * 16 + 2, s = -q - r;
    const int64_t scores[6] = {q - s, q - r, s - r, s - q, r - q, r - s};
    int best = 0;
    for (int direction = 1; direction < 6; direction++) {
        if (scores[direction] > scores[best]) best = direction;
    }
    return grid_hex_equal(from, to) ? -1 : best;
}

/** Rotates `hex` about `center` by 60 degrees a turn: left (counterclockwise), or right if `turns` is negative. */
GRID_INLINE grid_hex grid_hex_rotate(grid_hex hex, grid_hex center, int turns)
{
    grid_hex arm = grid_hex_subtract(hex, center), origin = grid_hex_make(0, 0);
    grid_hex along_q = grid_hex_scale(grid_hex_neighbor(origin, turns), arm.q);
    grid_hex along_r = grid_hex_scale(grid_hex_neighbor(origin, turns % 6 - 1), arm.r);
    return grid_hex_add(center, grid_hex_add(along_q, along_r));
}

/** Reflects `hex` about `center`: keeps `axis` and swaps the other two. An unknown axis counts as s. */
GRID_INLINE grid_hex grid_hex_reflect(grid_hex hex, grid_hex center, grid_hex_axis axis)
{
    grid_hex_cube arm = grid_hex_to_cube(grid_hex_subtract(hex, center));
    if (axis == GRID_HEX_AXIS_Q) return grid_hex_add(center, grid_hex_make(arm.q, arm.s));
    if (axis == GRID_HEX_AXIS_R) return grid_hex_add(center, grid_hex_make(arm.s, arm.r));
    return grid_hex_add(center, grid_hex_make(arm.r, arm.q));
}

/** @}
 * @name Lines
 * @{ */

/**
 * Lists the distance + 1 hexes of the straight line from `from` to `to`, both included.
 *
 * Exact: as if evenly spaced points were moved by an infinitely small (1, 2, -3) and rounded. So a line has the same
 * hexes when it is reversed, and the same shape wherever it starts.
 */
GRID_API uint64_t grid_hex_line(grid_hex from, grid_hex to, grid_hex *out, size_t capacity);

/** Starts on the hexes of grid_hex_line(), for a loop that may stop early. There is nothing to free. */
GRID_API grid_hex_line_iterator grid_hex_line_start(grid_hex from, grid_hex to);

/** Stores the line's next hex, `from` first. After the last, returns false and stores nothing. */
GRID_API bool grid_hex_line_next(grid_hex_line_iterator *line, grid_hex *hex);

/**
 * Lists every hex that the segment between two centers touches, even at one corner, in order from `from` to `to`.
 *
 * Where the segment runs along an edge, the hexes on both sides are listed.
 */
GRID_API uint64_t grid_hex_supercover(grid_hex from, grid_hex to, grid_hex *out, size_t capacity);

/** @}
 * @name Rings and areas
 * Radius 0 gives the center, and a negative radius gives nothing.
 * @{ */

/** Lists the hexes exactly `radius` steps from `center`. Starts in direction 4 and runs counterclockwise. */
GRID_API uint64_t grid_hex_ring(grid_hex center, int32_t radius, grid_hex *out, size_t capacity);

/** Lists rings 0 to `radius`, nearest first. Ring n starts at index 1 + 3n(n - 1). */
GRID_API uint64_t grid_hex_spiral(grid_hex center, int32_t radius, grid_hex *out, size_t capacity);

/** Returns the index of `hex` in the spiral around `center`, or UINT64_MAX if that does not fit in 64 bits. */
GRID_API uint64_t grid_hex_to_spiral(grid_hex hex, grid_hex center);

/** Returns the hex at any `index` of the spiral around `center`. */
GRID_API grid_hex grid_hex_from_spiral(uint64_t index, grid_hex center);

/** Lists the hexes at most `radius` steps from `center`, by r and then by q. */
GRID_API uint64_t grid_hex_range(grid_hex center, int32_t radius, grid_hex *out, size_t capacity);

/** Lists the hexes that are in both of two ranges, by r and then by q. */
GRID_API uint64_t grid_hex_range_intersection(grid_hex a, int32_t a_radius, grid_hex b, int32_t b_radius, grid_hex *out,
                                              size_t capacity);

/**
 * Lists the part of a range from `direction` counterclockwise through `turns` times 60 degrees, borders included.
 *
 * The order is ring by ring, each from `direction`. 0 turns give a ray, 6 or more the whole range, and fewer than 0
 * nothing. For a cone that faces direction d, pass d - 1 and 2.
 */
GRID_API uint64_t grid_hex_wedge(grid_hex center, int32_t radius, int direction, int turns, grid_hex *out,
                                 size_t capacity);

/** @}
 * @name Edges and vertices
 * Any form is taken, and the canonical one is given.
 * @{ */

/** Returns the side of `hex` that faces `direction`. */
GRID_API grid_hex_edge grid_hex_edge_make(grid_hex hex, int direction);

/** Returns whether `a` and `b` are the same edge. */
GRID_API bool grid_hex_edge_equal(grid_hex_edge a, grid_hex_edge b);

/** Stores the two hexes that an edge separates, the canonical form's own first. */
GRID_API void grid_hex_edge_hexes(grid_hex_edge edge, grid_hex out[2]);

/** Stores an edge's two ends, counterclockwise around the canonical form's hex. */
GRID_API void grid_hex_edge_vertices(grid_hex_edge edge, grid_hex_vertex out[2]);

/** Stores the four edges that share an end with this one: two at its first vertex, then two at its second. */
GRID_API void grid_hex_edge_neighbors(grid_hex_edge edge, grid_hex_edge out[4]);

/** Returns the corner of `hex` that lies between directions `corner - 1` and `corner`. */
GRID_API grid_hex_vertex grid_hex_vertex_make(grid_hex hex, int corner);

/** Returns whether `a` and `b` are the same vertex. */
GRID_API bool grid_hex_vertex_equal(grid_hex_vertex a, grid_hex_vertex b);

/** Stores the three hexes that meet at a vertex, counterclockwise from the canonical form's own. */
GRID_API void grid_hex_vertex_hexes(grid_hex_vertex vertex, grid_hex out[3]);

/** Stores the three edges that meet at a vertex, counterclockwise. */
GRID_API void grid_hex_vertex_edges(grid_hex_vertex vertex, grid_hex_edge out[3]);

/** Stores the far ends of grid_hex_vertex_edges(), in the same order. */
GRID_API void grid_hex_vertex_neighbors(grid_hex_vertex vertex, grid_hex_vertex out[3]);

/** @}
 * @name Chunks
 * @{ */

/**
 * Finds the chunk that holds `hex`, where the plane is tiled with ranges of `radius`. A negative radius counts as 0.
 *
 * Chunk (0, 0) is centered on hex (0, 0), and chunk (1, 0) on (2 * radius + 1, -radius). Neighboring chunks touch.
 * grid_hex_to_spiral() numbers the local hexes from 0, for a chunk's array.
 */
GRID_API grid_hex_chunked grid_hex_to_chunk(grid_hex hex, int32_t radius);

/** Undoes grid_hex_to_chunk(). A local hex of (0, 0) gives the chunk's center. */
GRID_API grid_hex grid_hex_from_chunk(grid_hex_chunked chunked, int32_t radius);

/** @} */

#undef GRID_HEX_WRAPPED
#undef GRID_HEX_MODULO_6
#undef GRID_HEX_STAGGER

#ifdef __cplusplus
}
#endif

#endif
