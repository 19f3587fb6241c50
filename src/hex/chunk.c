/* Chunks. With radius R, chunk (q, r) is centered on q * (2R + 1, -R) + r * (R, R + 1). */
#include "core/bits.h"
#include "hex/sector.h"

/* Above this radius the estimate could overflow, and all of int32_t is within a few chunks of the origin. */
enum { MAX_ESTIMATED_RADIUS = 1 << 29 };

/* Returns a chunk that is near the one that holds `hex`, by inverting the formula for a chunk's center and rounding. */
static grid_hex estimate(grid_hex hex, int64_t radius)
{
    if (radius > MAX_ESTIMATED_RADIUS) return grid_hex_make(0, 0);
    int64_t area = 3 * radius * (radius + 1) + 1;
    return grid_hex_wrapped(grid_floor_div((radius + 1) * hex.q - radius * hex.r + area / 2, area),
                            grid_floor_div(radius * hex.q + (2 * radius + 1) * hex.r + area / 2, area));
}

grid_hex_chunked grid_hex_to_chunk(grid_hex hex, int32_t radius)
{
    int64_t size = grid_max(radius, 0);
    grid_hex chunk = estimate(hex, size);
    for (;;) {
        int64_t q = hex.q - (chunk.q * (2 * size + 1) + chunk.r * size);
        int64_t r = hex.r - (chunk.r * (size + 1) - chunk.q * size);
        grid_hex_sector sector = grid_hex_sector_of(q, r);
        if (sector.first + sector.second <= size) return (grid_hex_chunked){chunk, grid_hex_wrapped(q, r)};
        /* The hex is outside this chunk. The neighboring chunk in the hex's sector always has a nearer center, so the
           loop ends. */
        chunk = grid_hex_neighbor(chunk, sector.direction);
    }
}

grid_hex grid_hex_from_chunk(grid_hex_chunked chunked, int32_t radius)
{
    int64_t size = grid_max(radius, 0);
    grid_hex along_q = grid_hex_scale(grid_hex_wrapped(2 * size + 1, -size), chunked.chunk.q);
    grid_hex along_r = grid_hex_scale(grid_hex_wrapped(size, size + 1), chunked.chunk.r);
    return grid_hex_add(chunked.local, grid_hex_add(along_q, along_r));
}
