/**
 * @file
 * The bit-packed grid that serves as a Life board, a sprite's mask and a map's wall layer.
 *
 * Nothing here allocates, and positions never wrap: whatever falls outside a bitmap is clipped.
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
 * Bits past the width are ignored when read and kept when written. A size of 0 or less means empty.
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

/** Sets or clears the rectangle whose top-left cell is (x, y). A size of 0 or less changes nothing. */
GRID_API void grid_bitmap_fill_rect(grid_bitmap *bitmap, int32_t x, int32_t y, int32_t width, int32_t height,
                                    bool value);

/**
 * Sets or clears each cell (x + dx, y + dy) with `dx * dx + dy * dy <= radius * radius`.
 *
 * The disc is `2 * radius + 1` cells across. A negative radius changes nothing.
 */
GRID_API void grid_bitmap_fill_disc(grid_bitmap *bitmap, int32_t x, int32_t y, int32_t radius, bool value);

/** What grid_bitmap_blit() makes of each cell that the source covers. */
typedef enum grid_blit {
    GRID_BLIT_COPY = 0,             /**< The source's cell. */
    GRID_BLIT_OR,                   /**< Set where the source is set. */
    GRID_BLIT_AND,                  /**< Cleared where the source is clear. */
    GRID_BLIT_XOR,                  /**< Inverted where the source is set. */
    GRID_BLIT_ERASE,                /**< Cleared where the source is set. */
    GRID_BLIT_FORCE_32 = 0x7fffffff /**< Keeps the type 32 bits wide. */
} grid_blit;

/**
 * Draws `from` on `to`, with its top-left cell at (x, y). Cells that it does not cover stay as they are.
 *
 * The two may share memory in any way, even with different strides: the result is as if `from` were copied first.
 *
 * @return GRID_ERR_ARGUMENT for an unknown mode, or a stride too small for its width.
 */
GRID_API grid_status grid_bitmap_blit(grid_bitmap *to, int32_t x, int32_t y, const grid_bitmap *from, grid_blit mode);

/**
 * Fills the bitmap with the part of an endless random soup whose top-left cell is (x, y).
 *
 * A cell depends only on the seed, the density and its own position in the soup, so any part can be made alone.
 * The cells are the same on every machine and in every release:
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
