/* Straight distances, and the hexes within one. With neighbors 1 apart, step (q, r) is sqrt(q^2 + qr + r^2) long. */
#include "core/bits.h"
#include "hex/sector.h"

#include <grid/hex_layout.h>

#include <math.h>

/* Counting takes a step for each row. Every square of a distance within this is exact in a double. */
#define MAX_RADIUS 1e6

double grid_hex_euclidean_distance(grid_hex a, grid_hex b)
{
    double q = (double)a.q - b.q, r = (double)a.r - b.r, s = q + r;
    return sqrt((q * q + r * r + s * s) / 2);
}

/* The greatest whole number whose rounded root is within `radius`. Squaring the radius alone would drop the hexes at
   sqrt(3) from a radius of sqrt(3), whose square rounds to less than 3. */
static int64_t greatest_square(double radius)
{
    int64_t square = (int64_t)(radius * radius) + 1;
    while (sqrt((double)square) > radius) square--;
    return square;
}

/* Four times the square of a step is (2q + r)^2 + 3r^2, which bounds 2q + r in each row. */
uint64_t grid_hex_circular_range(grid_hex center, double radius, grid_hex *out, size_t capacity)
{
    if (!(radius >= 0 && radius <= MAX_RADIUS)) return 0;
    int64_t limit = 4 * greatest_square(radius), rows = grid_floor_sqrt((uint64_t)limit / 3);
    uint64_t count = 0;
    for (int64_t r = -rows; r <= rows; r++) {
        int64_t reach = grid_floor_sqrt((uint64_t)(limit - 3 * r * r));
        int64_t first = grid_ceil_div(-reach - r, 2), last = grid_floor_div(reach - r, 2);
        uint64_t end = count + (uint64_t)(last - first + 1);
        for (int64_t q = first; count < end && count < capacity; q++)
            out[count++] = grid_hex_wrapped(center.q + q, center.r + r);
        count = end;
    }
    return count;
}
