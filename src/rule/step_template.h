/* One generation on row-major bitmaps, where a cell's neighbors are a shift away. */
#ifndef GRID_RULE_STEP_TEMPLATE_H
#define GRID_RULE_STEP_TEMPLATE_H

#include "bitmap/rows.h"
#include "core/simd/lanes.h"
#include "rule/circuit_template.h"
#include "rule/step.h"

/* Few enough rows that they stay in L1 while the kernel crosses them, a column of vectors at a time. */
enum { STRIP_ROWS = 16 };
enum { CACHE_WORDS = 1 << 19 };

/* What the first and last vectors of a row need. */
typedef struct row_ends {
    vec first_lane, last_lane;
    vec cells;                /* the last vector's bits that are within the width */
    vec wrap_west, wrap_east; /* the bits that take a cell from the far end; none at a dead edge */
    int last_word, last_bit;
} row_ends;

typedef struct strip {
    const uint64_t *rows[STRIP_ROWS + 2]; /* from the one above; NULL past a dead edge */
    uint64_t *out;
    size_t out_stride;
    int height;
} strip;

VEC_INLINE row_ends make_row_ends(int32_t width, grid_edges edges)
{
    row_ends ends = {.last_word = (width - 1) / 64, .last_bit = (width - 1) % 64};
    uint64_t wraps = edges == GRID_EDGES_TORUS;
    ends.first_lane = one_lane(0, UINT64_MAX);
    ends.last_lane = one_lane(VEC_LANES - 1, UINT64_MAX);
    ends.cells = vec_xor(vec_splat(UINT64_MAX), one_lane(VEC_LANES - 1, ~grid_row_last_mask(width)));
    ends.wrap_west = one_lane(0, wraps);
    ends.wrap_east = one_lane(VEC_LANES - 1, wraps << ends.last_bit);
    return ends;
}

VEC_INLINE cell_row shift_row(const uint64_t *row, int word, bool first, bool last, const row_ends *ends)
{
    if (!row) return make_row(vec_splat(0), vec_splat(0), vec_splat(0));
    vec cell = vec_load(row + word), from_west, from_east;
    if (!first && !last) return row_of_words(vec_load(row + word - 1), cell, vec_load(row + word + 1));
    if (last) {
        cell = vec_and(cell, ends->cells);
        vec wrapped = vec_and(vec_shift_left(vec_splat(row[0]), ends->last_bit), ends->wrap_east);
        from_east = vec_or(vec_and_not(vec_shift_left(vec_lanes_down(cell), 63), ends->last_lane), wrapped);
    } else {
        from_east = vec_shift_left(vec_load(row + word + 1), 63);
    }
    if (first) {
        vec wrapped = vec_and(vec_shift_right(vec_splat(row[ends->last_word]), ends->last_bit), ends->wrap_west);
        from_west = vec_or(vec_and_not(vec_shift_right(vec_lanes_up(cell), 63), ends->first_lane), wrapped);
    } else {
        from_west = vec_shift_right(vec_load(row + word - 1), 63);
    }
    return make_row(vec_or(vec_add(cell, cell), from_west), cell, vec_or(vec_shift_right(cell, 1), from_east));
}

VEC_INLINE void store_cells(uint64_t *out, vec cells, bool keep_padding, const row_ends *ends)
{
    if (keep_padding) cells = vec_or(vec_and(cells, ends->cells), vec_and_not(vec_load(out), ends->cells));
    vec_store(out, cells);
}

VEC_INLINE void step_column(grid_circuit_kind kind, const rule_terms *terms, const strip *part, int word, bool first,
                            bool last, const row_ends *ends)
{
    bool keep_padding = last && ends->last_bit != 63;
    uint64_t *out = part->out + word;
    cell_row a = shift_row(part->rows[0], word, first, last, ends);
    cell_row b = shift_row(part->rows[1], word, first, last, ends);
    for (int y = 0; y < part->height; y += 2) {
        cell_row c = shift_row(part->rows[y + 2], word, first, last, ends);
        cell_row d = shift_row(part->rows[y + 3], word, first, last, ends);
        vec_pair next = next_rows(kind, terms, a, b, c, d);
        store_cells(out + (size_t)y * part->out_stride, next.upper, keep_padding, ends);
        if (y + 1 < part->height) store_cells(out + (size_t)(y + 1) * part->out_stride, next.lower, keep_padding, ends);
        a = c, b = d;
    }
}

VEC_INLINE void find_strip(const grid_step *step, int32_t top, strip *part)
{
    const grid_bitmap *from = step->from;
    part->height = (int)grid_min(STRIP_ROWS, step->bottom - top);
    part->out = grid_bitmap_row(step->to, top);
    part->out_stride = step->to->stride;
    for (int i = 0; i < STRIP_ROWS + 2; i++) {
        int64_t y = (int64_t)top + i - 1;
        if (y >= 0 && y < from->height)
            part->rows[i] = grid_bitmap_row(from, y);
        else
            part->rows[i] = step->edges == GRID_EDGES_DEAD ? NULL : grid_bitmap_row(from, y < 0 ? from->height - 1 : 0);
    }
}

/* The processor foresees one run through memory, but not a strip's many. So while the kernel crosses a strip, it asks
   for the same share of the next one, in order. */
VEC_INLINE void prefetch_next_strip(const grid_bitmap *cells, int32_t top, int word)
{
    if (cells->height - top <= 2 * STRIP_ROWS + 1) return;
    const uint64_t *share = grid_bitmap_row(cells, top + STRIP_ROWS + 1) + (size_t)word * STRIP_ROWS;
    VEC_UNROLL
    for (int i = 0; i < STRIP_ROWS * VEC_LANES; i += 8) GRID_PREFETCH(share + i);
}

VEC_INLINE void step_strips(grid_circuit_kind kind, const grid_step *step)
{
    rule_terms terms;
    spread_terms(kind, step->circuit, &terms);
    const row_ends ends = make_row_ends(step->from->width, step->edges);
    int last = ends.last_word + 1 - VEC_LANES; /* the last vector may overlap the one before it */
    /* Only whole rows with little between them, of a bitmap that is too large for the cache, repay that. */
    size_t words = (size_t)(step->end_word - step->first_word);
    bool streams = words * (size_t)step->from->height > CACHE_WORDS && words > step->from->stride / 8 * 7;
    strip part;
    for (int32_t top = step->top; top < step->bottom; top += part.height) {
        find_strip(step, top, &part);
        for (int word = step->first_word; word < step->end_word; word += VEC_LANES) {
            if (streams) prefetch_next_strip(step->from, top, word), prefetch_next_strip(step->to, top, word);
            if (word > 0 && word < last)
                step_column(kind, &terms, &part, word, false, false, &ends);
            else
                step_column(kind, &terms, &part, word < last ? word : last, word == 0 || last == 0, word >= last,
                            &ends);
        }
    }
}

VEC_FUNCTION void step_bitmap(const grid_step *step)
{
    WITH_CONSTANT_KIND(step->circuit->kind, step_strips, step)
}

const grid_step_kernels VEC_NAME(grid_step_kernels) = {step_bitmap};

#endif
