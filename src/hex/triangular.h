/* Triangular numbers, which count the hexes of a triangle, and so of a hexagon's sixths and a map's cut corners. */
#ifndef GRID_HEX_TRIANGULAR_H
#define GRID_HEX_TRIANGULAR_H

#include "core/bits.h"

/* 1 + 2 + ... + n, for n up to 3 billion. */
static inline int64_t grid_triangular(int64_t n)
{
    return n * (n + 1) / 2;
}

/* The greatest n with grid_triangular(n) <= value, for a value from 0 to 4 * 10^18. */
static inline int64_t grid_triangular_root(int64_t value)
{
    int64_t root = grid_floor_sqrt(2 * (uint64_t)value);
    return grid_triangular(root) <= value ? root : root - 1;
}

#endif
