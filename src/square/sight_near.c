/* Shadowcasting for the radii that most games use, where the whole view fits in a tile of 64 by 64 cells.

   The walls around the eye are copied into a tile, and transposed for the quadrants to the east and west. A row of any
   quadrant is then one word, which a beam lights with one mask. Beams ignore the map's edges, the disc and the cone.
   Those are cut out at the end, as the lit cells are copied to the caller's bitmap. */
#include "square/sight.h"

#include "bitmap/rows.h"
#include "bitmap/transpose.h"

/* The eye's row and column in a tile. */
enum { CENTER = GRID_NEAR_RADIUS, TILE = 64 };

/* Slopes are in fixed point with 32 bits of fraction, so in the last row a beam's side is off by under 2^-27 of a cell.
   A side that does not pass exactly through a cell's center or border misses it by at least 1 / 124. SLACK lies between
   those two figures, so a side that comes within SLACK of a center or a border is known to be exactly on it. */
enum { FRACTION_BITS = 32 };
#define ONE ((int64_t)1 << FRACTION_BITS)
#define SLACK (ONE >> 16)

typedef struct quadrant {
    const uint64_t *walls; /* the eye's row */
    uint64_t *lit;
    int way, reach; /* rows lie this way from the eye's, up to this depth */
} quadrant;

/* The bit of the cell that holds a position, where cell k runs from k up to k + 1. */
static inline uint64_t bit_at(int64_t position)
{
    return (uint64_t)1 << ((uint64_t)(position + CENTER * ONE) >> FRACTION_BITS);
}

/* The bits from one to another, both included. None if `last` is just under `first`. */
static inline uint64_t bits_between(uint64_t first, uint64_t last)
{
    return 2 * last - first;
}

/* The slope of the ray that passes between the cell of a bit and the cell before it. */
static inline int64_t slope_before(uint64_t bit, int depth)
{
    return (2 * (grid_lowest_bit(bit) - CENTER) - 1) * (ONE / 2) / depth;
}

/* Follows the beam between the slopes `low` and `high`, from the row at `depth` on. Where walls split the beam, it
   recurses into each gap but the last, and goes on through the last itself. */
static void cast(const quadrant *q, int depth, int64_t low, int64_t high)
{
    for (; depth <= q->reach; depth++) {
        int64_t from = low * depth, to = high * depth;
        uint64_t first = bit_at(from + ONE / 2 + SLACK), last = bit_at(to + ONE / 2 - SLACK);
        uint64_t overlapped = bits_between(first, last), walls = q->walls[q->way * depth] & overlapped;
        q->lit[q->way * depth] |= walls | bits_between(bit_at(from + ONE - SLACK), bit_at(to + SLACK));
        if (!walls) continue;

        uint64_t open = overlapped - walls;
        if (!open) return;
        for (;;) {
            uint64_t start = open & -open, end = (open + start) & ~open; /* the lowest gap, and the cell after it */
            int64_t gap_low = start == first ? low : slope_before(start, depth);
            int64_t gap_high = end > last ? high : slope_before(end, depth);
            open &= -end;
            if (!open) {
                low = gap_low, high = gap_high;
                break;
            }
            cast(q, depth + 1, gap_low, gap_high);
        }
    }
}

/* Lights the two quadrants whose rows are a tile's rows. `rows` says which of those are on the map and in reach. */
static void cast_both_ways(const uint64_t walls[TILE], grid_span rows, uint64_t lit[TILE])
{
    cast(&(quadrant){walls + CENTER, lit + CENTER, -1, (int)-rows.first}, 1, -ONE, ONE);
    cast(&(quadrant){walls + CENTER, lit + CENTER, 1, (int)rows.last}, 1, -ONE, ONE);
}

static grid_span in_reach(int64_t eye, int64_t size, int64_t radius)
{
    return (grid_span){-grid_min(radius, eye), grid_min(radius, size - 1 - eye)};
}

static uint64_t bits_of(grid_span cells)
{
    return bits_between((uint64_t)1 << (CENTER + cells.first), (uint64_t)1 << (CENTER + cells.last));
}

/* The cells of row `y` from the eye that are in the cone, given how far the disc reaches in that row. */
static uint64_t in_cone(const grid_sight *sight, int64_t y, int64_t half_width)
{
    grid_span parts[2];
    grid_sight_cut_to_cone(sight, false, y, (grid_span){-half_width, half_width}, parts);
    return bits_of(parts[0]) | bits_of(parts[1]);
}

/* Copies the lit cells that the caller asked about to `seen`, and counts those that are new. */
static uint64_t reveal(const grid_sight *sight, const uint64_t lit[TILE], grid_span columns, grid_span rows)
{
    const grid_bitmap seen = *sight->seen;
    int64_t left = sight->eye.x + columns.first, width = grid_min(sight->eye.x + columns.last + 1, seen.width) - left;
    int64_t last_row = grid_min(rows.last, seen.height - 1 - sight->eye.y), radius = sight->radius, half_width = 0;
    uint64_t count = 0;
    for (int64_t y = rows.first; y <= last_row && width > 0; y++) {
        if (!lit[CENTER + y]) continue;
        int64_t room = radius * radius - y * y;
        while ((half_width + 1) * (half_width + 1) <= room) half_width++;
        while (half_width * half_width > room) half_width--;
        uint64_t wanted =
            sight->has_cone ? in_cone(sight, y, half_width) : bits_of((grid_span){-half_width, half_width});
        uint64_t *row = grid_bitmap_row(&seen, sight->eye.y + y);
        uint64_t cells = (lit[CENTER + y] & wanted) >> (CENTER + columns.first) & grid_row_last_mask(width);
        count += (uint64_t)grid_count_bits(cells & ~grid_row_get(row, left, (int)width));
        grid_row_add(row, left, (int)width, cells);
    }
    return count;
}

uint64_t grid_sight_cast_near(const grid_sight *sight)
{
    grid_span columns = in_reach(sight->eye.x, sight->walls.width, sight->radius);
    grid_span rows = in_reach(sight->eye.y, sight->walls.height, sight->radius);
    uint64_t walls[TILE] = {0}, turned[TILE], lit[TILE] = {0};
    for (int64_t y = rows.first; y <= rows.last && sight->walls.words; y++)
        walls[CENTER + y] = grid_row_get(grid_bitmap_row(&sight->walls, sight->eye.y + y), sight->eye.x + columns.first,
                                         (int)(columns.last - columns.first + 1))
                            << (CENTER + columns.first);
    memcpy(turned, walls, sizeof turned);
    grid_tile_transpose(turned);
    cast_both_ways(turned, columns, lit);
    grid_tile_transpose(lit);
    cast_both_ways(walls, rows, lit);
    lit[CENTER] |= (uint64_t)1 << CENTER;
    return reveal(sight, lit, columns, rows);
}
