/* Trading the rows and columns of a tile of 64 x 64 cells, which has a word for each row. */
#ifndef GRID_BITMAP_TRANSPOSE_H
#define GRID_BITMAP_TRANSPOSE_H

#include <stdint.h>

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
