/* The sums from which an area and a centroid follow, gathered a word at a time. */
#ifndef GRID_BITMAP_MOMENTS_H
#define GRID_BITMAP_MOMENTS_H

#include <stdint.h>

/* How many bits of a word are set, and the sum of their indices. */
typedef struct grid_word_moments {
    int64_t count, index_sum;
} grid_word_moments;

/* Both figures are found for each pair of bits, then each four, then each byte: when two fields join, the indices in
   the upper one grow by the width of the lower. Multiplications add up the bytes, and no byte's total passes 224. */
static inline grid_word_moments grid_word_moments_of(uint64_t word)
{
    const uint64_t pairs = 0x5555555555555555U, fours = 0x3333333333333333U, bytes = 0x0F0F0F0F0F0F0F0FU;
    const uint64_t each_byte = 0x0101010101010101U, byte_indices = 0x0001020304050607U;
    uint64_t sums = word >> 1 & pairs, counts = word - sums;
    uint64_t upper = counts >> 2 & fours;
    sums = (sums & fours) + (sums >> 2 & fours) + 2 * upper;
    counts = (counts & fours) + upper;
    upper = counts >> 4 & bytes;
    sums = ((sums + (sums >> 4)) & bytes) + 4 * upper;
    counts = (counts & bytes) + upper;
    return (grid_word_moments){(int64_t)(counts * each_byte >> 56),
                               (int64_t)((sums * each_byte >> 56) + 8 * (counts * byte_indices >> 56))};
}

/* The sums are doubles, which are exact up to 2^53 and cannot overflow on any bitmap. */
typedef struct grid_moments {
    int64_t area;
    double x_sum, y_sum;
} grid_moments;

/* Adds the cells of a word whose bit 0 is cell (x, y). */
static inline void grid_moments_add(grid_moments *moments, int64_t x, int64_t y, uint64_t cells)
{
    grid_word_moments word = grid_word_moments_of(cells);
    moments->area += word.count;
    moments->x_sum += (double)(word.count * x + word.index_sum);
    moments->y_sum += (double)(word.count * y);
}

#endif
