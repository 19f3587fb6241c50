/* One generation on a bitmap whose rows fill at least one vector.

   The kernel cuts the bitmap into strips of rows, and crosses each strip a column of vectors at a time. Walking down a
   column keeps the sums of the rows above in registers. The last column may overlap the one before it, so no load or
   store leaves a row. Only the first and last columns pay for the edges. */
#ifndef GRID_RULE_STEP_WIDE_TEMPLATE_H
#define GRID_RULE_STEP_WIDE_TEMPLATE_H

#include "core/simd/lanes.h"
#include "rule/step_edges_template.h"

/* A strip must stay in L1 while the kernel crosses it, but each strip sums two rows again. So a strip has about
   STRIP_WORDS words, and at least LEAST_STRIP_ROWS rows. */
enum { STRIP_WORDS = 1024, LEAST_STRIP_ROWS = 16 };

/* Prefetching the source pays once a bitmap outgrows L2. Prefetching the destination pays only on larger ones. */
enum { PREFETCH_FROM_WORDS = 1 << 17, PREFETCH_TO_WORDS = 1 << 19 };

/* Which of a row's ends a column has. */
enum { WEST_END = 1, EAST_END = 2 };

typedef struct column_walk {
    vec padding; /* of a row's last vector */
    bitmap_edges edges;
    grid_bitmap from, to;
    /* The words that hold the cells past each end of row 0, and the distance to those of the next row. */
    const uint64_t *past_west, *past_east;
    size_t past_stride;
} column_walk;

VEC_INLINE cell_row load_row(const column_walk *walk, int ends, int word, size_t y)
{
    const uint64_t *words = walk->from.words + y * walk->from.stride + word;
    vec cell = vec_load(words), west, east;
    if (ends & WEST_END) {
        vec past = vec_splat(walk->past_west[y * walk->past_stride]);
        west = vec_lanes_up_from(cell, vec_shift_left(past, walk->edges.west_shift));
    } else {
        west = vec_load(words - 1);
    }
    if (ends & EAST_END) {
        vec past = vec_splat(walk->past_east[y * walk->past_stride]);
        east = vec_lanes_down_from(cell, past);
        if (walk->edges.padding) cell = merge_bits(cell, vec_shift_left(past, walk->edges.east_shift), walk->padding);
    } else {
        east = vec_load(words + 1);
    }
    return row_of_words(west, cell, east);
}

/* Loads a row that may be above or below the bitmap. */
VEC_INLINE cell_row load_any_row(const column_walk *walk, int ends, int word, int64_t y)
{
    int32_t row = row_at(&walk->edges, walk->from.height, y);
    if (row >= 0) return load_row(walk, ends, word, (size_t)row);
    vec outside = vec_splat(walk->edges.outside);
    return make_row(outside, outside, outside);
}

VEC_INLINE void store_row(const column_walk *walk, int ends, int word, size_t y, vec cells)
{
    uint64_t *words = walk->to.words + y * walk->to.stride + word;
    if ((ends & EAST_END) && walk->edges.padding) cells = merge_bits(cells, vec_load(words), walk->padding);
    vec_store(words, cells);
}

/* The short circuits get copies of their loops with fewer tests. The others would only take longer to compile. */
VEC_INLINE bool is_short_circuit(grid_circuit_kind kind)
{
    return kind == GRID_CIRCUIT_LIFE || kind == GRID_CIRCUIT_MOORE || kind == GRID_CIRCUIT_SIDES;
}

VEC_INLINE void step_column(grid_circuit_kind kind, const rule_terms *terms, const column_walk *walk, int ends,
                            int word, size_t top, size_t bottom)
{
    cell_row a = load_any_row(walk, ends, word, (int64_t)top - 1), b = load_row(walk, ends, word, top);
    size_t y = top;
    if (is_short_circuit(kind)) {
        /* Tests for the bottom would show beside so few gates, so most rows take a loop without them. */
        for (size_t end = bottom - (bottom == (size_t)walk->from.height); y + 2 <= end; y += 2) {
            cell_row c = load_row(walk, ends, word, y + 1), d = load_row(walk, ends, word, y + 2);
            vec_pair next = next_rows(kind, terms, a, b, c, d);
            store_row(walk, ends, word, y, next.upper);
            store_row(walk, ends, word, y + 1, next.lower);
            a = c, b = d;
        }
    }
    for (; y < bottom; y += 2) {
        cell_row c = load_any_row(walk, ends, word, (int64_t)y + 1), d = load_any_row(walk, ends, word, (int64_t)y + 2);
        vec_pair next = next_rows(kind, terms, a, b, c, d);
        store_row(walk, ends, word, y, next.upper);
        if (y + 1 < bottom) store_row(walk, ends, word, y + 1, next.lower);
        a = c, b = d;
    }
}

/* Makes `ends` a constant: for B3/S23 in every case, and for the other short circuits away from the ends. */
VEC_INLINE void step_any_column(grid_circuit_kind kind, const rule_terms *terms, const column_walk *walk, int ends,
                                int word, size_t top, size_t bottom)
{
    if (ends == 0 && is_short_circuit(kind))
        step_column(kind, terms, walk, 0, word, top, bottom);
    else if (kind != GRID_CIRCUIT_LIFE)
        step_column(kind, terms, walk, ends, word, top, bottom);
    else if (ends == WEST_END)
        step_column(kind, terms, walk, WEST_END, word, top, bottom);
    else if (ends == EAST_END)
        step_column(kind, terms, walk, EAST_END, word, top, bottom);
    else
        step_column(kind, terms, walk, WEST_END | EAST_END, word, top, bottom);
}

/* The processor foresees one run through memory, but not a strip's many. So while the kernel crosses a strip, it asks
   for the same share of the next one, in order. */
VEC_INLINE void prefetch_next_strip(const grid_bitmap *cells, int64_t top, int word)
{
    if (cells->height - top <= 2 * LEAST_STRIP_ROWS + 1) return;
    const uint64_t *share = grid_bitmap_row(cells, top + LEAST_STRIP_ROWS + 1) + (size_t)word * LEAST_STRIP_ROWS;
    VEC_UNROLL
    for (int i = 0; i < LEAST_STRIP_ROWS * VEC_LANES; i += 8) GRID_PREFETCH(share + i);
}

VEC_INLINE void step_strips(grid_circuit_kind kind, const grid_step *step)
{
    rule_terms terms;
    spread_terms(kind, step->circuit, &terms);
    const bitmap_edges edges = find_edges(step);
    const uint64_t outside = edges.outside;
    const column_walk walk = {.padding = one_lane(VEC_LANES - 1, edges.padding),
                              .edges = edges,
                              .from = *step->from,
                              .to = *step->to,
                              .past_west = edges.wraps ? step->from->words + edges.words - 1 : &outside,
                              .past_east = edges.wraps ? step->from->words : &outside,
                              .past_stride = edges.wraps ? step->from->stride : 0};
    int last = edges.words - VEC_LANES;
    /* Only whole rows with little between them repay prefetching. */
    size_t words = (size_t)(step->end_word - step->first_word), stride = walk.from.stride;
    size_t streamed = words > stride / 8 * 7 ? words * (size_t)walk.from.height : 0;
    int64_t rows = LEAST_STRIP_ROWS;
    while (streamed <= PREFETCH_TO_WORDS && stride <= STRIP_WORDS / 2 / (size_t)rows) rows *= 2;

    for (int64_t top = step->top; top < step->bottom; top += rows) {
        size_t bottom = (size_t)grid_min(top + rows, step->bottom);
        for (int word = step->first_word; word < step->end_word; word += VEC_LANES) {
            if (streamed > PREFETCH_FROM_WORDS && rows == LEAST_STRIP_ROWS) prefetch_next_strip(step->from, top, word);
            if (streamed > PREFETCH_TO_WORDS) prefetch_next_strip(step->to, top, word);
            int start = word < last ? word : last;
            int ends = (start == 0 ? WEST_END : 0) | (start == last ? EAST_END : 0);
            step_any_column(kind, &terms, &walk, ends, start, (size_t)top, bottom);
        }
    }
}

VEC_FUNCTION void step_wide_bitmap(const grid_step *step)
{
    WITH_CONSTANT_KIND(step->circuit->kind, step_strips, step);
}

#endif
