/**
 * @file
 * The bit-packed grid that serves as a Life board, a sprite's mask and a map's wall layer.
 *
 * Any position is valid, and none wraps: whatever falls outside a bitmap is clipped. Nothing here allocates. A call on
 * many cells takes time linear in the words that it covers, 64 cells to a word.
 *
 * A bitmap's words are the object that threads share: any number may read them, but a writer needs each word that it
 * touches to itself. The rules in core.h apply.
 */
#ifndef GRID_BITMAP_H
#define GRID_BITMAP_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A view of the caller's memory. Cell (x, y) is bit `x % 64` of `words[y * stride + x / 64]`.
 *
 * Bits past the width are ignored when read and kept when written. A size of 0 or less means empty, and all empty
 * bitmaps count as the same size.
 */
typedef struct grid_bitmap {
    uint64_t *words; /**< The first row. May be NULL if the bitmap is empty. */
    size_t stride;   /**< Words from one row to the next: at least `(width + 63) / 64`. */
    int32_t width;   /**< In cells. */
    int32_t height;  /**< In cells. */
} grid_bitmap;

/** grid_bitmap_word_count() as a constant expression, for static arrays. Evaluates its arguments twice. */
#define GRID_BITMAP_WORDS(width, height) \
    ((width) > 0 && (height) > 0 ? ((size_t)(width) + 63) / 64 * (size_t)(height) : 0)

/** Returns how many words grid_bitmap_wrap() needs for this size: 0 if it is empty, SIZE_MAX if that overflows. */
GRID_API size_t grid_bitmap_word_count(int32_t width, int32_t height);

/** Views `words` as a bitmap with no gap between rows. The memory stays the caller's, and is not cleared. */
GRID_INLINE grid_bitmap grid_bitmap_wrap(uint64_t *words, int32_t width, int32_t height)
{
    grid_bitmap bitmap;
    bitmap.words = words;
    bitmap.stride = width > 0 ? ((size_t)width + 63) / 64 : 0;
    bitmap.width = width;
    bitmap.height = height;
    return bitmap;
}

/** grid_bitmap_wrap() for constant memory. Pass the result only where a `const grid_bitmap *` is taken. */
GRID_API grid_bitmap grid_bitmap_wrap_const(const uint64_t *words, int32_t width, int32_t height);

/** Returns whether cell (x, y) is set; false outside the bitmap. */
GRID_INLINE bool grid_bitmap_get(const grid_bitmap *bitmap, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height) return false;
    return (bitmap->words[(size_t)y * bitmap->stride + (size_t)x / 64] >> (x % 64) & 1) != 0;
}

/** Sets or clears cell (x, y); does nothing outside the bitmap. */
GRID_INLINE void grid_bitmap_set(grid_bitmap *bitmap, int32_t x, int32_t y, bool value)
{
    if (x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height) {
        uint64_t *word = &bitmap->words[(size_t)y * bitmap->stride + (size_t)x / 64];
        uint64_t bit = (uint64_t)1 << (x % 64);
        *word = value ? *word | bit : *word & ~bit;
    }
}

/** Returns how many cells are set. */
GRID_API uint64_t grid_bitmap_count(const grid_bitmap *bitmap);

/** Returns whether any cell is set. `bounds` gets the least rectangle that holds them all, or zeros if none is. */
GRID_API bool grid_bitmap_bounds(const grid_bitmap *bitmap, grid_rect *bounds);

/**
 * Moves `cell` to the first set cell at or after it, row by row. Returns false, and leaves it, if there is none.
 *
 * It may start anywhere, and skips clear cells a word at a time. To visit every set cell:
 *
 *     for (grid_cell cell = {0, 0}; grid_bitmap_find(&bitmap, &cell); cell.x++)
 */
GRID_API bool grid_bitmap_find(const grid_bitmap *bitmap, grid_cell *cell);

/** Sets every clear cell and clears every set one. */
GRID_API void grid_bitmap_invert(grid_bitmap *bitmap);

/** Sets or clears every cell. */
GRID_API void grid_bitmap_fill(grid_bitmap *bitmap, bool value);

/** Sets or clears the rectangle whose top-left cell is (x, y). A size of 0 or less changes nothing. */
GRID_API void grid_bitmap_fill_rect(grid_bitmap *bitmap, int32_t x, int32_t y, int32_t width, int32_t height,
                                    bool value);

/**
 * Sets or clears each cell (x + dx, y + dy) with `dx * dx + dy * dy <= radius * radius`.
 *
 * The disc is `2 * radius + 1` cells across. A negative radius changes nothing.
 */
GRID_API void grid_bitmap_fill_disc(grid_bitmap *bitmap, int32_t x, int32_t y, int32_t radius, bool value);

/**
 * Sets or clears each cell within `radius` of the segment from (x0, y0) to (x1, y1): a thick line with round ends.
 *
 * Distances are between the centers of cells, so each end is a grid_bitmap_fill_disc(). A radius from 0 to 0.5 gives
 * the thinnest line that has no gaps. A negative radius, or NaN, changes nothing.
 */
GRID_API void grid_bitmap_fill_line(grid_bitmap *bitmap, int32_t x0, int32_t y0, int32_t x1, int32_t y1, double radius,
                                    bool value);

/**
 * Sets or clears each cell whose center is inside a polygon or on one of its sides.
 *
 * The sides join the centers of `count` cells, and the last to the first. They may run either way around, and may
 * cross: a point is inside if a ray from it crosses an odd number of sides. `corners` may be NULL when `count` is 0.
 *
 * @return GRID_ERR_LIMIT if a corner's x or y does not fit an int32_t.
 */
GRID_API grid_status grid_bitmap_fill_polygon(grid_bitmap *bitmap, const grid_cell *corners, size_t count, bool value);

/** What grid_bitmap_blit() makes of each cell that the source covers. */
typedef enum grid_blit {
    GRID_BLIT_COPY = 0,             /**< The source's cell. */
    GRID_BLIT_OR,                   /**< Set where the source is set. */
    GRID_BLIT_AND,                  /**< Cleared where the source is clear. */
    GRID_BLIT_XOR,                  /**< Inverted where the source is set. */
    GRID_BLIT_ERASE,                /**< Cleared where the source is set. */
    GRID_BLIT_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_blit;

/**
 * Draws `from` on `to`, with its top-left cell at (x, y). Cells that it does not cover stay as they are.
 *
 * The two may share memory in any way, even with different strides: the result is as if `from` were copied first.
 *
 * @return GRID_ERR_ARGUMENT for an unknown mode, or a stride too small for its width.
 */
GRID_API grid_status grid_bitmap_blit(grid_bitmap *to, int32_t x, int32_t y, const grid_bitmap *from, grid_blit mode);

/** A flip or a turn, as seen with y pointing down. */
typedef enum grid_transform {
    GRID_TRANSFORM_FLIP_X = 0,           /**< Left and right trade places. */
    GRID_TRANSFORM_FLIP_Y,               /**< Top and bottom trade places. */
    GRID_TRANSFORM_TURN_RIGHT,           /**< A quarter turn clockwise. Width and height trade places. */
    GRID_TRANSFORM_TURN_HALF,            /**< A half turn. */
    GRID_TRANSFORM_TURN_LEFT,            /**< A quarter turn counterclockwise. Width and height trade places. */
    GRID_TRANSFORM_FLIP_DIAGONAL,        /**< Rows and columns trade places. The top-left cell stays. */
    GRID_TRANSFORM_FLIP_ANTIDIAGONAL,    /**< The same about the other diagonal. The top-right cell stays. */
    GRID_TRANSFORM_IDENTITY,             /**< No change, so that the values 0 to 7 are all eight symmetries. */
    GRID_TRANSFORM_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_transform;

/**
 * Replaces `to` with `from`, flipped or turned.
 *
 * @return GRID_ERR_ARGUMENT for an unknown transform, if `to` is not the size of the result, if a stride is too
 *         small for its width, or if the two share a word.
 */
GRID_API grid_status grid_bitmap_transform(const grid_bitmap *from, grid_transform transform, grid_bitmap *to);

/**
 * Which cells are next to a cell, for a flood fill or a Life rule.
 *
 * The hexagonal one is for cells from grid_hex_to_cell(). A grid_hex_map lays its bitmaps out in other ways, so use
 * grid_hex_regions() on those.
 */
typedef enum grid_neighborhood {
    GRID_NEIGHBORHOOD_MOORE = 0,            /**< Eight: those that share a side or a corner. */
    GRID_NEIGHBORHOOD_HEX,                  /**< Six: all but north-east (x + 1, y - 1) and south-west. A rule's `H`. */
    GRID_NEIGHBORHOOD_VON_NEUMANN,          /**< Four: those that share a side. A rule's `V`. */
    GRID_NEIGHBORHOOD_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_neighborhood;

/**
 * Replaces `to` with the region of (x, y): the cells of `from` that it reaches through neighbors of its own value.
 *
 * So starting on a clear cell gives its room, and starting on a set cell gives its wall. Either way, the region's cells
 * are set in `to`, and all others are cleared. A cell outside the bitmap gives nothing. It follows the region a word at
 * a time, however that winds, and takes about 8 KiB of stack at any size.
 *
 * @return GRID_ERR_ARGUMENT for unknown neighbors, if the sizes differ, if a stride is too small for its width, or
 *         if the two share a word.
 */
GRID_API grid_status grid_bitmap_flood_fill(const grid_bitmap *from, int32_t x, int32_t y, grid_neighborhood neighbors,
                                            grid_bitmap *to);

/**
 * Replaces each cell (x, y) with whether `bytes[y * row_pitch + x * pixel_stride]` is at least `threshold`.
 *
 * Takes time linear in the cells, as does grid_bitmap_to_bytes().
 *
 * @param bitmap        Gets the cells. Its size says how many bytes are read.
 * @param bytes         The top-left pixel's byte, such as its alpha. May be NULL if the bitmap is empty.
 * @param pixel_stride  Bytes from one pixel to the next: 1 for gray, 4 for RGBA.
 * @param row_pitch     Bytes from one row to the next; negative for an image stored bottom up.
 * @param threshold     The least byte that sets a cell.
 */
GRID_API void grid_bitmap_from_bytes(grid_bitmap *bitmap, const uint8_t *bytes, size_t pixel_stride,
                                     ptrdiff_t row_pitch, uint8_t threshold);

/** Writes `off` or `on` for each cell, to the byte that grid_bitmap_from_bytes() would read, and to no other. */
GRID_API void grid_bitmap_to_bytes(const grid_bitmap *bitmap, uint8_t off, uint8_t on, uint8_t *bytes,
                                   size_t pixel_stride, ptrdiff_t row_pitch);

/**
 * Fills the bitmap with the part of an endless random soup whose top-left cell is (x, y).
 *
 * A cell depends only on the seed, the density and its own position in the soup, so any part can be made alone.
 * It takes up to 32 hashes a word. The cells are the same on every machine and in every release:
 *
 *     mix(z):  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;  z = (z ^ z >> 27) * 0x94D049BB133111EB;  return z ^ z >> 31
 *     next(h, n) = mix(h + (n + 1) * 0x9E3779B97F4A7C15)
 *     word(i) = next(next(next(next(0, seed), y), floor(x / 64)), i)
 *
 * All of it is modulo 2^64. Bit `x mod 64` of word(0) to word(31) makes a 32-bit number, top bit first, and the cell
 * is set if that is less than `floor(density * 2^32)`.
 *
 * @param bitmap   Gets the cells.
 * @param x, y     Any position.
 * @param density  The chance that a cell is set. 0 or less, or NaN, sets none; 1 or more sets all.
 * @param seed     Any number.
 */
GRID_API void grid_bitmap_randomize(grid_bitmap *bitmap, int64_t x, int64_t y, double density, uint64_t seed);

#ifdef __cplusplus
}
#endif

#endif
