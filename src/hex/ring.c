/* Rings, and what is made of their arcs: spirals and wedges. */
#include "hex/sector.h"
#include "hex/triangular.h"

enum { RING_START = 4 }; /* the direction of a ring's first hex */

/* Stores `count` hexes of a ring, counterclockwise from the one in `direction`. */
static void fill_arc(grid_hex center, int64_t radius, int direction, grid_hex *out, size_t count)
{
    grid_hex hex = grid_hex_moved(center, direction, radius);
    for (size_t i = 0; i < count; direction++) {
        grid_hex step = grid_hex_neighbor(grid_hex_make(0, 0), direction + 2);
        size_t end = i + grid_hex_stored(radius > 0 ? (uint64_t)radius : 1, count - i);
        for (; i < end; i++, hex = grid_hex_add(hex, step)) out[i] = hex;
    }
}

uint64_t grid_hex_ring(grid_hex center, int32_t radius, grid_hex *out, size_t capacity)
{
    if (radius < 0) return 0;
    uint64_t count = radius == 0 ? 1 : 6 * (uint64_t)radius;
    fill_arc(center, radius, RING_START, out, grid_hex_stored(count, capacity));
    return count;
}

uint64_t grid_hex_wedge(grid_hex center, int32_t radius, int direction, int turns, grid_hex *out, size_t capacity)
{
    if (radius < 0 || turns < 0) return 0;
    uint64_t rings = (uint64_t)radius, sides = turns < 6 ? (uint64_t)turns : 6;
    uint64_t border = turns < 6; /* an arc includes the hexes at both its ends, unless it is a full ring */
    uint64_t count = 1 + sides * (uint64_t)grid_triangular(radius) + border * rings;
    size_t stored = grid_hex_stored(count, capacity);
    for (size_t ring = 0, done = 0; done < stored; ring++) {
        size_t arc = grid_hex_stored(ring == 0 ? 1 : sides * ring + border, stored - done);
        fill_arc(center, (int64_t)ring, direction % 6, out + done, arc);
        done += arc;
    }
    return count;
}

uint64_t grid_hex_spiral(grid_hex center, int32_t radius, grid_hex *out, size_t capacity)
{
    return grid_hex_wedge(center, radius, RING_START, 6, out, capacity);
}

/* The last ring whose start fits uint64_t. */
static const uint64_t last_ring = 2479700525U;

static uint64_t ring_start(uint64_t ring)
{
    return 1 + 6 * (uint64_t)grid_triangular((int64_t)ring - 1);
}

uint64_t grid_hex_to_spiral(grid_hex hex, grid_hex center)
{
    grid_hex_sector sector = grid_hex_sector_between(center, hex);
    uint64_t ring = (uint64_t)(sector.first + sector.second);
    if (ring == 0) return 0;
    if (ring > last_ring) return UINT64_MAX;
    uint64_t side = (uint64_t)(sector.direction + 6 - RING_START) % 6;
    return grid_saturating_add(ring_start(ring), side * ring + (uint64_t)sector.second);
}

grid_hex grid_hex_from_spiral(uint64_t index, grid_hex center)
{
    if (index == 0) return center;
    uint64_t ring = 1 + (uint64_t)grid_triangular_root((int64_t)((index - 1) / 6));
    uint64_t along = index - ring_start(ring);
    int direction = RING_START + (int)(along / ring);
    return grid_hex_moved(grid_hex_moved(center, direction, (int64_t)ring), direction + 2, (int64_t)(along % ring));
}
