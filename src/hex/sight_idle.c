/* The rows of a sextant that a beam may skip.

   Where each row circles a thin map many times, one wall splits the light into a beam for each lap, and all those beams
   would go on to light the same few hexes. A row is idle if it has no wall and nothing that is still to be seen. Such a
   row does nothing to any beam, and it stays idle.

   A survey of the rows reads each hex once. One is made only when the beams have visited that many hexes since the
   last, so surveys can at most double the time. */
#include "hex/sight.h"

#include <string.h>

enum { BLOCKS = 64 * GRID_HEX_IDLE_WORDS };

void grid_hex_idle_rows_start(grid_hex_idle_rows *idle, int64_t radius)
{
    memset(idle->busy, 0xFF, sizeof idle->busy);
    idle->block_shift = 0;
    while (radius >> idle->block_shift >= BLOCKS) idle->block_shift++;
    idle->work = 0;
}

static bool is_idle(const grid_hex_view *v, int64_t depth)
{
    grid_axial start = grid_axial_move(v->eye, v->outward, depth);
    for (int64_t k = 0; k < v->lap; k++) {
        grid_cell cell;
        if (!grid_map_locate(v->map, grid_axial_move(start, v->across, k), &cell)) continue;
        if (grid_map_bit(&v->walls, cell) || grid_hex_view_lacks(v, depth, cell)) return false;
    }
    return true;
}

static void survey(const grid_hex_view *v)
{
    grid_hex_idle_rows *idle = v->idle;
    for (int64_t block = 0; block <= v->radius >> idle->block_shift; block++) {
        uint64_t bit = (uint64_t)1 << block % 64;
        if (!(idle->busy[block / 64] & bit)) continue;
        int64_t depth = grid_max(block << idle->block_shift, 1);
        int64_t end = grid_min((block + 1) << idle->block_shift, v->radius + 1);
        while (depth < end && is_idle(v, depth)) depth++;
        if (depth == end) idle->busy[block / 64] &= ~bit;
    }
    idle->work = 0;
}

int64_t grid_hex_idle_rows_skip(const grid_hex_view *v, int64_t depth)
{
    const grid_hex_idle_rows *idle = v->idle;
    if (depth > v->radius) return depth;
    if (idle->work > v->radius * v->lap) survey(v);
    int64_t block = depth >> idle->block_shift;
    for (int64_t word = block / 64; word < GRID_HEX_IDLE_WORDS; word++) {
        uint64_t ahead = idle->busy[word] & ~grid_low_bits(block - 64 * word);
        if (ahead) return grid_max(depth, (64 * word + grid_lowest_bit(ahead)) << idle->block_shift);
    }
    return v->radius + 1;
}
