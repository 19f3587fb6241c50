/* Steps too long for int32_t, and their split into two neighboring directions. */
#ifndef GRID_HEX_SECTOR_H
#define GRID_HEX_SECTOR_H

#include <grid/hex.h>

/* `first` steps in `direction` and then `second` steps in the next direction. Neither is negative. */
typedef struct grid_hex_sector {
    int direction;
    int64_t first, second;
} grid_hex_sector;

static inline grid_hex grid_hex_wrapped(int64_t q, int64_t r)
{
    return grid_hex_make((int32_t)(uint32_t)q, (int32_t)(uint32_t)r);
}

/* The hex `count` steps away in `direction`. */
static inline grid_hex grid_hex_moved(grid_hex hex, int direction, int64_t count)
{
    grid_hex step = grid_hex_neighbor(grid_hex_make(0, 0), direction);
    return grid_hex_wrapped(hex.q + step.q * count, hex.r + step.r * count);
}

/* Splits the step (q, r) so that `first` is 0 only for no step at all. It has no branch to mispredict. */
static inline grid_hex_sector grid_hex_sector_of(int64_t q, int64_t r)
{
    /* Sector i has turning[i] > 0 and turning[i + 2] >= 0: the cube coordinates, rotated right i times. */
    const int64_t turning[8] = {q + r, q, -r, -q - r, -q, r, q + r, q};
    int direction = 0;
    for (int i = 1; i < 6; i++) direction += i * ((turning[i] > 0) & (turning[i + 2] >= 0));
    return (grid_hex_sector){direction, turning[direction], turning[direction + 2]};
}

static inline grid_hex_sector grid_hex_sector_between(grid_hex from, grid_hex to)
{
    return grid_hex_sector_of((int64_t)to.q - from.q, (int64_t)to.r - from.r);
}

/* How many of a list's `count` items a caller's buffer takes. */
static inline size_t grid_hex_stored(uint64_t count, size_t capacity)
{
    return count < capacity ? (size_t)count : capacity;
}

#endif
