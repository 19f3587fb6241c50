/* Lines. A line of N steps takes only two directions, so it is Bresenham's problem: after t steps it has gone
   round(t * rise / N) times in the second direction. */
#include "hex/sector.h"

/* Two neighboring directions are steps[i] and steps[i + 1]. */
static const grid_hex steps[7] = {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 0}};

/* Breaks a tie when a line passes exactly between two hexes, as if the line were nudged by (1, 2, -3) in cube
   coordinates. Item i says whether that nudge favors direction i over direction i + 1. */
static const bool tie_keeps_first[6] = {true, true, false, false, false, true};

static inline grid_hex_line_iterator start(grid_hex from, grid_hex to)
{
    grid_hex_sector sector = grid_hex_sector_between(from, to);
    int64_t length = sector.first + sector.second;
    /* In units of 1 / 2N. The error stays in [-run, 0), and reaches 0 when the second direction is due. */
    return (grid_hex_line_iterator){.hex = from,
                                    .steps = {steps[sector.direction], steps[sector.direction + 1]},
                                    .remaining = length + 1,
                                    .error = -length - tie_keeps_first[sector.direction],
                                    .rise = 2 * sector.second,
                                    .run = 2 * length};
}

static inline grid_hex advance(grid_hex_line_iterator *line)
{
    grid_hex hex = line->hex;
    line->error += line->rise;
    bool turns = line->error >= 0;
    line->error -= turns ? line->run : 0;
    line->hex = grid_hex_add(hex, line->steps[turns]);
    return hex;
}

grid_hex_line_iterator grid_hex_line_start(grid_hex from, grid_hex to)
{
    return start(from, to);
}

bool grid_hex_line_next(grid_hex_line_iterator *line, grid_hex *hex)
{
    if (line->remaining <= 0) return false;
    line->remaining--;
    *hex = advance(line);
    return true;
}

/* Fixed point with 32 fraction bits is exact up to this length: a slope that is rounded up gains less than N / 2^32
   over the line, and a point that is not a tie is at least 1 / 2N from one. */
enum { FRACTION_BITS = 32, FIXED_POINT_MAX_LENGTH = 1 << 14 };

/* Packs q and r into one number, so that one addition moves both. fill_short() adds a bias to q, which keeps the low
   half from borrowing from the high one. */
static inline uint64_t pack(grid_hex step)
{
    return (uint64_t)step.q + ((uint64_t)step.r << 32);
}

/* Lists a short line in fixed point. No hex is computed from the one before, so the processor works on several at once.
   The hexes of a line lie between its ends, so no coordinate overflows. */
static inline void fill_short(const grid_hex_line_iterator *line, grid_hex *out, size_t count)
{
    const uint64_t one = (uint64_t)1 << FRACTION_BITS, bias = (uint64_t)1 << 31;
    uint64_t slope = (uint64_t)line->rise * one / (uint64_t)line->run + 1;
    bool keeps_first = -2 * line->error > line->run;
    uint64_t turns =
        one / 2 - (keeps_first ? FIXED_POINT_MAX_LENGTH + 1 : 0); /* more than the rounded slope can gain */
    uint64_t straight = pack(line->hex) + bias, step = pack(line->steps[0]), turn = pack(line->steps[1]) - step;
    for (size_t i = 0; i < count; i++, straight += step, turns += slope) {
        uint64_t packed = (straight + (turns >> FRACTION_BITS) * turn) ^ bias;
        out[i] = grid_hex_make((int32_t)(uint32_t)packed, (int32_t)(uint32_t)(packed >> 32));
    }
}

uint64_t grid_hex_line(grid_hex from, grid_hex to, grid_hex *out, size_t capacity)
{
    grid_hex_line_iterator line = start(from, to);
    size_t stored = grid_hex_stored((uint64_t)line.remaining, capacity);
    if (line.remaining > 1 && line.remaining <= FIXED_POINT_MAX_LENGTH) {
        fill_short(&line, out, stored);
    } else {
        for (size_t i = 0; i < stored; i++) out[i] = advance(&line);
    }
    return (uint64_t)line.remaining;
}

static int64_t greatest_common_divisor(int64_t a, int64_t b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

/* A line of N steps takes one of its two directions, the major one, `major` times. Consider the hex that is t steps
   from the start, k of them in the major direction. Its center lies t * major - k * N to one side of the line, in units
   where a hex's corners reach (N + major) / 3 from its center. The line touches the hex if that offset, `side`, is
   within that reach, which holds for one or two values of k at each t. */
uint64_t grid_hex_supercover(grid_hex from, grid_hex to, grid_hex *out, size_t capacity)
{
    grid_hex_sector sector = grid_hex_sector_between(from, to);
    int64_t length = sector.first + sector.second;
    if (length == 0) return grid_hex_line(from, to, out, capacity);
    bool second_leads = sector.second >= sector.first;
    int64_t major = second_leads ? sector.second : sector.first, reach = (length + major) / 3;
    grid_hex minor_step = steps[sector.direction + !second_leads];
    grid_hex sideways = grid_hex_subtract(steps[sector.direction + second_leads], minor_step);

    /* The count needs no walk. Over the first N values of t, t * major modulo N takes each multiple of `divisor`
       exactly `divisor` times. */
    int64_t divisor = greatest_common_divisor(length, major);
    uint64_t count = (uint64_t)(divisor * (2 * (reach / divisor) + 1)) + 1;

    size_t stored = grid_hex_stored(count, capacity);
    grid_hex hex = from;
    int64_t side = 0;
    for (size_t i = 0; i < stored; i++) {
        out[i] = hex;
        if (side - length < -reach) { /* nothing more at this t */
            hex = grid_hex_add(hex, minor_step);
            side += major;
            if (side <= reach) continue;
        }
        hex = grid_hex_add(hex, sideways);
        side -= length;
    }
    return count;
}
