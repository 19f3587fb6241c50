/* The steps of flips and turns, such as transposing a tile of 64 x 64 cells, which has a word for each row. */
#ifndef GRID_BITMAP_TRANSPOSE_H
#define GRID_BITMAP_TRANSPOSE_H

#include <grid/bitmap.h>

/* Each transform is these steps, in this order. */
typedef struct grid_recipe {
    bool transpose, flip_x, flip_y;
} grid_recipe;

static inline bool grid_transform_is_known(grid_transform transform)
{
    return (uint32_t)transform <= GRID_TRANSFORM_IDENTITY;
}

static inline grid_recipe grid_recipe_of(grid_transform transform)
{
    static const grid_recipe recipes[] = {
        [GRID_TRANSFORM_FLIP_X] = {.flip_x = true},
        [GRID_TRANSFORM_FLIP_Y] = {.flip_y = true},
        [GRID_TRANSFORM_TURN_RIGHT] = {.transpose = true, .flip_x = true},
        [GRID_TRANSFORM_TURN_HALF] = {.flip_x = true, .flip_y = true},
        [GRID_TRANSFORM_TURN_LEFT] = {.transpose = true, .flip_y = true},
        [GRID_TRANSFORM_FLIP_DIAGONAL] = {.transpose = true},
        [GRID_TRANSFORM_FLIP_ANTIDIAGONAL] = {.transpose = true, .flip_x = true, .flip_y = true},
        [GRID_TRANSFORM_IDENTITY] = {.transpose = false},
    };
    return recipes[transform];
}

/* Swaps the halves of a word, then those of each half, and so on. */
static inline uint64_t grid_reverse_bits(uint64_t word)
{
    uint64_t low = UINT32_MAX;
    for (int half = 32; half > 0; half /= 2, low ^= low << half) word = (word >> half & low) | (word & low) << half;
    return word;
}

/* Swaps the top-right and bottom-left quarters of each square of side 2 * `half`. `low` marks the left quarters. */
static inline void grid_tile_swap_quarters(uint64_t tile[64], int half, uint64_t low)
{
    for (int top = 0; top < 64; top += 2 * half) {
        for (int y = top; y < top + half; y++) {
            uint64_t changes = (tile[y] >> half ^ tile[y + half]) & low;
            tile[y] ^= changes << half;
            tile[y + half] ^= changes;
        }
    }
}

/* The six steps are written out, since a compiler makes vector code only where `half` is a constant. */
static inline void grid_tile_transpose(uint64_t tile[64])
{
    grid_tile_swap_quarters(tile, 32, 0x00000000FFFFFFFFU);
    grid_tile_swap_quarters(tile, 16, 0x0000FFFF0000FFFFU);
    grid_tile_swap_quarters(tile, 8, 0x00FF00FF00FF00FFU);
    grid_tile_swap_quarters(tile, 4, 0x0F0F0F0F0F0F0F0FU);
    grid_tile_swap_quarters(tile, 2, 0x3333333333333333U);
    grid_tile_swap_quarters(tile, 1, 0x5555555555555555U);
}

#endif
