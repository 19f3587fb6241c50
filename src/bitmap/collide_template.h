/* Scans the overlap of two masks in bands of rows, with no branch on the cells inside a band.

   A vector runs along a row if the overlap is wide enough, and down the rows if both masks are one word wide.
   Each scan returns the number of shared cells if `counting`, and otherwise just 0 or not. */
#include "bitmap/collide_kernels.h"
#include "bitmap/lane_totals.h"
#include "bitmap/rows.h"

enum { BAND_ROWS = 32 };

VEC_INLINE vec tally(vec total, vec cells, bool counting)
{
    return counting ? vec_add(total, count_each_lane(cells)) : vec_or(total, cells);
}

VEC_INLINE uint64_t finish_tally(vec total, bool counting)
{
    return counting ? add_lanes(total) : or_lanes(total);
}

/* Whether the cells for this word of the aligned mask lie in two words of the shifted one. */
VEC_INLINE bool straddles(const grid_mask_pair *pair, int64_t word)
{
    return pair->shift + grid_min(pair->width - word * 64, 64) > 64;
}

VEC_INLINE uint64_t scan_column(const grid_mask_pair *pair, int64_t word, size_t top, size_t rows, bool counting)
{
    const uint64_t *aligned = pair->aligned + top * pair->aligned_stride + word;
    const uint64_t *shifted = pair->shifted + top * pair->shifted_stride + word;
    uint64_t mask = grid_low_bits(pair->width - word * 64), total = 0;
    bool two_words = straddles(pair, word);
    for (size_t y = 0; y < rows; y++) {
        const uint64_t *source = shifted + y * pair->shifted_stride;
        uint64_t cells = source[0] >> pair->shift;
        if (two_words) cells |= source[1] << (-pair->shift & 63);
        cells &= aligned[y * pair->aligned_stride];
        total = counting ? total + (uint64_t)grid_count_bits(cells & mask) : total | cells;
    }
    return counting ? total : total & mask;
}

/* Scans a strip of VEC_LANES columns of words, from column `first` on. The last strip of a row is moved left until it
   fits, and the columns that were scanned before are masked out. If the last lane needs no further word, none is
   loaded, since that word may not exist. The lane then gets junk in its place, but only in bits that the mask
   removes. */
VEC_INLINE uint64_t scan_strip(const grid_mask_pair *pair, int64_t first, size_t top, size_t rows, bool counting)
{
    int64_t word = grid_min(first, grid_row_words(pair->width) - VEC_LANES);
    const uint64_t *aligned = pair->aligned + top * pair->aligned_stride + word;
    const uint64_t *shifted = pair->shifted + top * pair->shifted_stride + word;
    uint64_t masks[VEC_LANES];
    for (int lane = 0; lane < VEC_LANES; lane++)
        masks[lane] = word + lane < first ? 0 : grid_low_bits(pair->width - (word + lane) * 64);
    bool has_next = straddles(pair, word + VEC_LANES - 1);
    vec total = vec_splat(0);
    for (size_t y = 0; y < rows; y++) {
        const uint64_t *source = shifted + y * pair->shifted_stride;
        vec low = vec_load(source), high = has_next ? vec_load(source + 1) : vec_lanes_down(low);
        high = vec_shift_left(vec_add(high, high), 63 - pair->shift);
        vec cells =
            vec_and(vec_or(vec_shift_right(low, pair->shift), high), vec_load(aligned + y * pair->aligned_stride));
        total = tally(total, counting ? vec_and(cells, vec_load(masks)) : cells, counting);
    }
    return finish_tally(counting ? total : vec_and(total, vec_load(masks)), counting);
}

/* Both masks are one word wide, so a vector holds VEC_LANES rows. */
VEC_INLINE uint64_t scan_narrow(const grid_mask_pair *pair, size_t top, size_t rows, bool counting)
{
    vec mask = vec_splat(grid_row_last_mask(pair->width)), total = vec_splat(0);
    size_t y = top, end = top + rows;
    for (; y + VEC_LANES <= end; y += VEC_LANES) {
        vec cells = vec_and(vec_shift_right(vec_load(pair->shifted + y), pair->shift), vec_load(pair->aligned + y));
        total = tally(total, vec_and(cells, mask), counting);
    }
    uint64_t most = finish_tally(total, counting), rest = y < end ? scan_column(pair, 0, y, end - y, counting) : 0;
    return counting ? most + rest : most | rest;
}

VEC_INLINE uint64_t scan_band(const grid_mask_pair *pair, int64_t top, bool counting)
{
    size_t rows = (size_t)grid_min(pair->height - top, BAND_ROWS);
    if (grid_mask_pair_is_narrow(pair)) return scan_narrow(pair, (size_t)top, rows, counting);
    uint64_t total = 0;
    for (int64_t word = 0; word < grid_row_words(pair->width) && (counting || !total); word += VEC_LANES)
        total += VEC_LANES > 1 ? scan_strip(pair, word, (size_t)top, rows, counting)
                               : scan_column(pair, word, (size_t)top, rows, counting);
    return total;
}

VEC_FUNCTION int64_t skip_clear_rows(const grid_mask_pair *pair, int64_t top)
{
    for (; top < pair->height; top += BAND_ROWS)
        if (scan_band(pair, top, false)) return top;
    return pair->height;
}

/* Most bands share nothing, and finding that out is far cheaper than counting. */
VEC_FUNCTION uint64_t count_shared(const grid_mask_pair *pair, int64_t top)
{
    uint64_t total = 0;
    for (; top < pair->height; top += BAND_ROWS)
        if (scan_band(pair, top, false)) total += scan_band(pair, top, true);
    return total;
}

const grid_collide_kernels VEC_NAME(grid_collide_kernels) = {skip_clear_rows, count_shared};
