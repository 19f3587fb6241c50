/* Ranges. A range bounds each cube coordinate, and so does the intersection of two. */
#include "core/bits.h"
#include "hex/sector.h"

/* Both ends are included. */
typedef struct span {
    int64_t low, high;
} span;

static span overlap(int64_t a, int32_t a_radius, int64_t b, int32_t b_radius)
{
    return (span){grid_max(a - a_radius, b - b_radius), grid_min(a + a_radius, b + b_radius)};
}

/* How many ways three numbers, none negative, add up to `sum`. Unlike grid_triangular(), it may wrap. */
static uint64_t triangle(int64_t sum)
{
    if (sum < 0) return 0;
    uint64_t side = (uint64_t)sum + 1;
    return side % 2 == 0 ? side / 2 * (side + 1) : (side + 1) / 2 * side;
}

/* Counts the hexes within bounds on q, r and s. The three low bounds make a triangle, and each high bound cuts off a
   corner, so the count follows by inclusion and exclusion. The terms may wrap around, but the result is right, since it
   is at most one range's count, which fits. */
static uint64_t count_within(span q, span r, span s)
{
    int64_t sum = -(q.low + r.low + s.low);
    int64_t a = q.high - q.low + 1, b = r.high - r.low + 1, c = s.high - s.low + 1;
    if (a <= 0 || b <= 0 || c <= 0) return 0;
    return triangle(sum) - triangle(sum - a) - triangle(sum - b) - triangle(sum - c) + triangle(sum - a - b) +
           triangle(sum - a - c) + triangle(sum - b - c) - triangle(sum - a - b - c);
}

uint64_t grid_hex_range_intersection(grid_hex a, int32_t a_radius, grid_hex b, int32_t b_radius, grid_hex *out,
                                     size_t capacity)
{
    span q = overlap(a.q, a_radius, b.q, b_radius), r = overlap(a.r, a_radius, b.r, b_radius);
    span s = overlap(-(int64_t)a.q - a.r, a_radius, -(int64_t)b.q - b.r, b_radius);
    uint64_t count = count_within(q, r, s);
    size_t stored = grid_hex_stored(count, capacity), done = 0;
    for (int64_t row = grid_max(r.low, -q.high - s.high); done < stored; row++) {
        int64_t last = grid_min(q.high, -row - s.low);
        for (int64_t column = grid_max(q.low, -row - s.high); column <= last && done < stored; column++) {
            out[done++] = grid_hex_wrapped(column, row);
        }
    }
    return count;
}

uint64_t grid_hex_range(grid_hex center, int32_t radius, grid_hex *out, size_t capacity)
{
    return grid_hex_range_intersection(center, radius, center, radius, out, capacity);
}
