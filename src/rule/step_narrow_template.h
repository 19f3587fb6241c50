/* One generation on a bitmap whose rows are shorter than a vector.

   The kernel takes a batch of rows as one run of words, with the row above in front and the row below behind. Vectors
   cut across the rows, so every lane is in use. With three words to a row and four lanes:

       rows       | above    | first    | second   | ...
       words        0  1  2    3  4  5    6  7  8
       vectors    |             |            |

   The first pass shifts each vector's cells west and east, and leaves the results on the stack. The second pass finds
   the words above and below any vector one row's length away in those, and runs the circuit. */
#ifndef GRID_RULE_STEP_NARROW_TEMPLATE_H
#define GRID_RULE_STEP_NARROW_TEMPLATE_H

#include "rule/step_edges_template.h"

#if VEC_LANES > 1

/* The words of a batch's own rows. This sets the kernel's use of stack. */
enum { BATCH_WORDS = 128 };

enum { SHORT_ROW_WORDS = 2 };

/* Room for the rows above and below, and for vectors that reach past either end. Such lanes are never used. */
enum { BATCH_ROOM = BATCH_WORDS + 5 * VEC_LANES };

typedef union batch_words {
    uint64_t words[BATCH_ROOM];
    vec alignment;
} batch_words;

/* B3/S23 needs only the sums of a row, so it keeps their low and high bits in place of the west and east cells. */
typedef struct batch {
    uint64_t *cells, *west_or_low, *east_or_high;
} batch;

/* For rows of `words` words, entry i is all ones if word i of the run starts a row. */
VEC_INLINE const uint64_t *row_starts(int words)
{
#define START(n, i) ((i) % (n) == 0 ? UINT64_MAX : 0)
#define FOUR_STARTS(n, i) START(n, i), START(n, (i) + 1), START(n, (i) + 2), START(n, (i) + 3)
#define STARTS(n) FOUR_STARTS(n, 0), FOUR_STARTS(n, 4), FOUR_STARTS(n, 8), FOUR_STARTS(n, 12)
    static const uint64_t TABLE[][16] = {{STARTS(1)}, {STARTS(2)}, {STARTS(3)}, {STARTS(4)},
                                         {STARTS(5)}, {STARTS(6)}, {STARTS(7)}};
    _Static_assert(VEC_LANES <= 8, "the table needs a row for each length below a vector's");
    return TABLE[words - 1];
}

/* A vector's phase is the place of its first word in a row. Each vector's is `turn` more than the one before. */
VEC_INLINE int next_phase(int phase, int turn, int words)
{
    if (turn == 0) return 0;
    return phase + turn < words ? phase + turn : phase + turn - words;
}

VEC_INLINE void keep_row(grid_circuit_kind kind, batch kept, int i, cell_row row)
{
    vec_store(kept.west_or_low + i, kind == GRID_CIRCUIT_LIFE ? row.sum.low : row.west);
    vec_store(kept.east_or_high + i, kind == GRID_CIRCUIT_LIFE ? row.sum.high : row.east);
}

VEC_INLINE cell_row kept_row(grid_circuit_kind kind, batch kept, ptrdiff_t i)
{
    vec cell = vec_load(kept.cells + i), a = vec_load(kept.west_or_low + i), b = vec_load(kept.east_or_high + i);
    return kind == GRID_CIRCUIT_LIFE ? (cell_row){.cell = cell, .sum = {a, b}} : make_row(a, cell, b);
}

/* Copies fewer words than a vector has. The fixed bound keeps a compiler from calling memcpy() for so few. */
VEC_INLINE void copy_few_words(uint64_t *to, const uint64_t *from, int count)
{
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES - 1; i++)
        if (i < count) to[i] = from[i];
}

VEC_INLINE void gather_any_row(const grid_bitmap *from, const bitmap_edges *edges, int32_t y, uint64_t *to)
{
    int32_t row = row_at(edges, from->height, y);
    if (row < 0)
        vec_store(to, vec_splat(edges->outside));
    else
        copy_few_words(to, grid_bitmap_row(from, row), edges->words);
}

/* Copies the batch's rows, and the one on each side of them, into a run. */
VEC_INLINE void gather_rows(const grid_bitmap *from, const bitmap_edges *edges, int32_t top, int rows, uint64_t *run)
{
    int words = edges->words, count = rows * words;
    const uint64_t *first = grid_bitmap_row(from, top);
    size_t stride = from->stride;
    gather_any_row(from, edges, top - 1, run);
    run += words;
    if (stride == (size_t)words && count >= VEC_LANES) {
        /* A compiler would turn a plain copy into a string instruction, which is slow to start. */
        for (int i = 0; i < count; i += VEC_LANES) {
            int start = i < count - VEC_LANES ? i : count - VEC_LANES;
            vec_store(run + start, vec_load(first + start));
        }
    } else {
        for (size_t y = 0; y < (size_t)rows; y++) copy_few_words(run + y * (size_t)words, first + y * stride, words);
    }
    gather_any_row(from, edges, top + rows, run + count);
}

VEC_INLINE void scatter_rows(const uint64_t *run, const bitmap_edges *edges, int32_t top, int rows,
                             const grid_bitmap *to)
{
    int last = edges->words - 1;
    uint64_t *first = grid_bitmap_row(to, top);
    size_t stride = to->stride;
    for (size_t y = 0; y < (size_t)rows; y++, run += edges->words) {
        uint64_t *row = first + y * stride;
        copy_few_words(row, run, last);
        row[last] = grid_merge_bits(run[last], row[last], edges->padding);
    }
}

/* Whether each vector holds whole rows, so that the first pass can find a word's neighbors in the same vector. */
VEC_INLINE bool has_short_rows(const bitmap_edges *edges)
{
    return edges->words <= SHORT_ROW_WORDS;
}

/* The first pass for one vector of short rows. */
VEC_INLINE void shift_short_rows(grid_circuit_kind kind, const bitmap_edges *edges, batch kept, int i, vec cell)
{
    vec first = vec_load(row_starts(edges->words)), last = vec_load(row_starts(edges->words) + 1);
    vec padding = vec_and(last, vec_splat(edges->padding)), outside = vec_splat(edges->outside);
    cell = edges->wraps ? vec_and_not(cell, padding) : merge_bits(cell, outside, padding);
    vec_store(kept.cells + i, cell);
    vec other = edges->words == 1 ? cell : vec_swap_pairs(cell), from_west, from_east;
    int last_bit = 63 - edges->west_shift;
    if (!edges->wraps) {
        from_west = vec_shift_right(merge_bits(other, outside, first), 63);
        from_east = vec_shift_left(merge_bits(other, outside, last), 63);
    } else if (edges->words == 1) {
        from_west = vec_shift_right(other, last_bit);
        from_east = vec_shift_left(other, last_bit);
    } else {
        from_west = vec_shift_each_right(other, merge_bits(vec_splat(63), vec_splat((uint64_t)last_bit), first));
        from_east = vec_shift_each_left(other, merge_bits(vec_splat(63), vec_splat((uint64_t)last_bit), last));
    }
    keep_row(kind, kept, i,
             make_row(vec_or(vec_add(cell, cell), from_west), cell, vec_or(vec_shift_right(cell, 1), from_east)));
}

/* A vector that is all copies of the short row at `y`. */
VEC_INLINE vec repeat_row(const grid_bitmap *from, const bitmap_edges *edges, int32_t y)
{
    int32_t row = row_at(edges, from->height, y);
    if (row < 0) return vec_splat(edges->outside);
    const uint64_t *words = grid_bitmap_row(from, row);
    if (edges->words == 1) return vec_splat(words[0]);
    return merge_bits(vec_splat(words[1]), vec_splat(words[0]), vec_load(row_starts(2)));
}

/* The first pass for short rows with no gaps between them, which need no gathering. They must fill a vector. */
VEC_INLINE void shift_packed_rows(grid_circuit_kind kind, const grid_bitmap *from, const bitmap_edges *edges,
                                  int32_t top, int rows, batch kept)
{
    const uint64_t *run = grid_bitmap_row(from, top);
    int words = edges->words, count = rows * words, last = count - VEC_LANES;
    shift_short_rows(kind, edges, kept, words - VEC_LANES, repeat_row(from, edges, top - 1));
    shift_short_rows(kind, edges, kept, words + count, repeat_row(from, edges, top + rows));
    for (int i = 0; i < last; i += VEC_LANES) shift_short_rows(kind, edges, kept, words + i, vec_load(run + i));
    shift_short_rows(kind, edges, kept, words + last, vec_load(run + last));
}

/* The first pass for a run of `count` words that has been gathered. */
VEC_INLINE void shift_run(grid_circuit_kind kind, const bitmap_edges *edges, int count, batch kept)
{
    int words = edges->words, turn = VEC_LANES % words;
    if (has_short_rows(edges)) {
        for (int i = 0; i < count; i += VEC_LANES) shift_short_rows(kind, edges, kept, i, vec_load(kept.cells + i));
        return;
    }
    const uint64_t *starts = row_starts(words);
    for (int i = 0, phase = 0; i < count; i += VEC_LANES, phase = next_phase(phase, turn, words)) {
        const uint64_t *cells = kept.cells + i;
        vec first = vec_load(starts + phase), last = vec_load(starts + phase + 1);
        vec past_west = vec_splat(edges->outside), past_east = past_west;
        if (edges->wraps) past_west = vec_load(cells + words - 1), past_east = vec_load(cells - words + 1);
        vec west = merge_bits(vec_load(cells - 1), vec_shift_left(past_west, edges->west_shift), first);
        vec east = merge_bits(vec_load(cells + 1), past_east, last);
        vec cell = merge_bits(vec_load(cells), vec_shift_left(past_east, edges->east_shift),
                              vec_and(last, vec_splat(edges->padding)));
        keep_row(kind, kept, i, row_of_words(west, cell, east));
    }
}

/* A batch whose first pass is done, and where the second pass is to write. */
typedef struct batch_plan {
    batch kept;
    int rows;
    bool direct;      /* whether the second pass writes to the bitmap itself */
    ptrdiff_t last;   /* where the last vector starts; it overlaps the one before only if `direct` */
    uint64_t padding; /* the bits to keep in each row's last word of `out` */
    uint64_t *out;
} batch_plan;

/* Runs the first pass on the batch that starts at row `top`. */
VEC_INLINE batch_plan begin_batch(grid_circuit_kind kind, const grid_step *step, const bitmap_edges *edges, int32_t top,
                                  batch_words room[3])
{
    int words = edges->words, rows = (int)grid_min(BATCH_WORDS / words, step->bottom - top), count = rows * words;
    /* The run starts where the stores of the usual first pass are aligned. */
    int start = has_short_rows(edges) ? 2 * VEC_LANES - words : VEC_LANES;
    batch kept = {room[0].words + start, room[1].words + start, room[2].words + start};
    if (has_short_rows(edges) && step->from->stride == (size_t)words && count >= VEC_LANES) {
        shift_packed_rows(kind, step->from, edges, top, rows, kept);
    } else {
        gather_rows(step->from, edges, top, rows, kept.cells);
        shift_run(kind, edges, count + 2 * words, kept);
    }
    if (step->to->stride == (size_t)words && count >= VEC_LANES)
        return (batch_plan){kept, rows, true, count - VEC_LANES, edges->padding, grid_bitmap_row(step->to, top)};
    return (batch_plan){kept, rows, false, (count - 1) & -VEC_LANES, 0, kept.cells};
}

VEC_INLINE void run_second_pass(grid_circuit_kind kind, const grid_circuit *circuit, int words, batch_plan plan)
{
    rule_terms terms;
    spread_terms(kind, circuit, &terms);
    const uint64_t *ends = row_starts(words) + 1;
    vec padding = vec_splat(plan.padding);
    int turn = VEC_LANES % words, phase = 0;
    for (ptrdiff_t i = 0;;) {
        cell_row above = kept_row(kind, plan.kept, i), below = kept_row(kind, plan.kept, i + words + words);
        vec next = next_rows(kind, &terms, above, kept_row(kind, plan.kept, i + words), below, below).upper;
        if (plan.padding) next = merge_bits(next, vec_load(plan.out + i), vec_and(vec_load(ends + phase), padding));
        vec_store(plan.out + i, next);
        if (i == plan.last) return;
        i += VEC_LANES, phase = next_phase(phase, turn, words);
        if (i > plan.last) i = plan.last, phase = turn ? words - turn : 0;
    }
}

/* All the circuits share one copy of the first pass, as it hardly depends on the kind. */
VEC_FUNCTION void step_narrow_bitmap(const grid_step *step)
{
    batch_words room[3];
    bitmap_edges edges = find_edges(step);
    if (VEC_LANES == 2) edges.words = 1; /* no other length is possible, which the compiler cannot tell */
    grid_circuit_kind kind = step->circuit->kind;
    for (int32_t top = step->top; top < step->bottom;) {
        batch_plan plan = begin_batch(kind, step, &edges, top, room);
        WITH_CONSTANT_KIND(kind, run_second_pass, step->circuit, edges.words, plan);
        if (!plan.direct) scatter_rows(plan.out, &edges, top, plan.rows, step->to);
        top += plan.rows;
    }
}

VEC_INLINE void step_life_batches(const grid_step *step, int words, batch_words room[3])
{
    bitmap_edges edges = find_edges(step);
    edges.words = words;
    for (int32_t top = step->top; top < step->bottom;) {
        batch_plan plan = begin_batch(GRID_CIRCUIT_LIFE, step, &edges, top, room);
        run_second_pass(GRID_CIRCUIT_LIFE, step->circuit, words, plan);
        if (!plan.direct) scatter_rows(plan.out, &edges, top, plan.rows, step->to);
        top += plan.rows;
    }
}

/* B3/S23 on short rows takes so little time that it pays to know their length in advance. */
VEC_FUNCTION void step_life_on_short_rows(const grid_step *step)
{
    batch_words room[3];
    if (VEC_LANES == 2 || step->from->width <= 64)
        step_life_batches(step, 1, room);
    else
        step_life_batches(step, 2, room);
}

#endif

#endif
