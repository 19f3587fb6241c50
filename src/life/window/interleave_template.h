/* Converts between rows of words and a window's layout, a chunk of rows at a time so that the work stays in L1.

   Dealing out K words takes six rounds, on fields of 32 bits down to 1. Each round pairs word m with word m + K / 2,
   and gives their low fields to word 2m and their high fields to word 2m + 1. */
#ifndef GRID_LIFE_WINDOW_INTERLEAVE_TEMPLATE_H
#define GRID_LIFE_WINDOW_INTERLEAVE_TEMPLATE_H

#include "life/window/bands_template.h"
#include "life/window/window.h"

/* Vectors in rows and columns. Steps are in words. */
typedef struct vec_grid {
    uint64_t *words;
    ptrdiff_t row_step, column_step;
} vec_grid;

VEC_INLINE uint64_t *vec_at(vec_grid grid, int column, int row)
{
    return grid.words + column * grid.column_step + row * grid.row_step;
}

/* Trades the high fields of `*a` for the low fields of `*b`. */
VEC_INLINE void trade_fields(vec *a, vec *b, int bits)
{
    vec low_fields = vec_splat(UINT64_MAX / (((uint64_t)1 << bits) + 1));
#ifdef VEC_TERNARY
    enum { IF_C_THEN_A_ELSE_B = (VEC_A & VEC_C) | (VEC_B & ~VEC_C) };
    vec a_lowered = vec_shift_right(*a, bits), b_raised = vec_shift_left(*b, bits);
    *a = VEC_TERNARY(*a, b_raised, low_fields, IF_C_THEN_A_ELSE_B);
    *b = VEC_TERNARY(a_lowered, *b, low_fields, IF_C_THEN_A_ELSE_B);
#else
    vec difference = vec_and(vec_xor(vec_shift_right(*a, bits), *b), low_fields);
    *a = vec_xor(*a, vec_shift_left(difference, bits));
    *b = vec_xor(*b, difference);
#endif
}

/* Two rounds at once, on fields of 2 * `bits` and of `bits`, or their inverse. */
VEC_INLINE void deal_fours(vec_grid from, vec_grid to, int columns, int rows, int bits, bool inverse)
{
    int quarter = columns / 4;
    ptrdiff_t in_step = (inverse ? 1 : quarter) * from.column_step, out_step = (inverse ? quarter : 1) * to.column_step;
    for (int m = 0; m < quarter; m++) {
        const uint64_t *in = vec_at(from, inverse ? 4 * m : m, 0);
        uint64_t *out = vec_at(to, inverse ? m : 4 * m, 0);
        for (int row = 0; row < rows; row++) {
            const uint64_t *p = in + row * from.row_step;
            vec a = vec_load(p), b = vec_load(p + in_step), c = vec_load(p + 2 * in_step),
                d = vec_load(p + 3 * in_step);
            trade_fields(&a, &c, 2 * bits), trade_fields(&b, &d, 2 * bits);
            trade_fields(&a, &b, bits), trade_fields(&c, &d, bits);
            uint64_t *q = out + row * to.row_step;
            vec_store(q, a), vec_store(q + out_step, b), vec_store(q + 2 * out_step, c), vec_store(q + 3 * out_step, d);
        }
    }
}

/* One round, or its inverse. */
VEC_INLINE void deal_twos(vec_grid from, vec_grid to, int columns, int rows, int bits, bool inverse)
{
    int half = columns / 2;
    ptrdiff_t in_step = (inverse ? 1 : half) * from.column_step, out_step = (inverse ? half : 1) * to.column_step;
    for (int m = 0; m < half; m++) {
        const uint64_t *in = vec_at(from, inverse ? 2 * m : m, 0);
        uint64_t *out = vec_at(to, inverse ? m : 2 * m, 0);
        for (int row = 0; row < rows; row++) {
            vec a = vec_load(in + row * from.row_step), b = vec_load(in + row * from.row_step + in_step);
            trade_fields(&a, &b, bits);
            vec_store(out + row * to.row_step, a), vec_store(out + row * to.row_step + out_step, b);
        }
    }
}

VEC_INLINE void copy_column(vec_grid from, vec_grid to, int rows)
{
    for (int row = 0; row < rows; row++) vec_store(vec_at(to, 0, row), vec_load(vec_at(from, 0, row)));
}

/* Deals from `chunks[1]` to `window`, or gathers from `window` to `chunks[1]`. Both chunks serve in between. */
VEC_INLINE void deal(const vec_grid chunks[2], vec_grid window, int columns, int rows, bool inverse)
{
    if (columns == 1) {
        copy_column(inverse ? window : chunks[1], inverse ? chunks[1] : window, rows);
    } else if (columns % 4 == 0) {
        VEC_UNROLL
        for (int i = 0; i < 3; i++) {
            int round = inverse ? 2 - i : i;
            vec_grid before = chunks[(round + 1) % 2], after = round == 2 ? window : chunks[round % 2];
            deal_fours(inverse ? after : before, inverse ? before : after, columns, rows, 16 >> 2 * round, inverse);
        }
    } else {
        VEC_UNROLL
        for (int i = 0; i < 6; i++) {
            int round = inverse ? 5 - i : i;
            vec_grid before = chunks[(round + 1) % 2], after = round == 5 ? window : chunks[round % 2];
            deal_twos(inverse ? after : before, inverse ? before : after, columns, rows, 32 >> round, inverse);
        }
    }
}

VEC_INLINE void exchange_rows(const grid_window *window, grid_window_rows_fn move, const grid_window_layout *layout,
                              int row, int rows, uint64_t *runs)
{
    for (int lane = 0; lane < VEC_LANES; lane++) {
        int32_t y = lane * layout->band_rows + row, count = (int32_t)grid_min(rows, window->height - y);
        if (count > 0) move(window->context, y, count, runs + lane * layout->chunk_size, layout->columns);
    }
}

/* Loads the segment that starts at row `top` into `cells`, or stores it back. */
VEC_INLINE void convert(const grid_window *window, const grid_window_layout *layout, int32_t top, uint64_t *scratch,
                        vec_grid cells, bool inverse)
{
    int columns = layout->columns, size = layout->chunk_size;
    const vec_grid chunks[2] = {{scratch, columns * VEC_LANES, VEC_LANES},
                                {scratch + size * VEC_LANES, columns * VEC_LANES, VEC_LANES}};
    for (int row = 0; row < layout->band_rows; row += layout->chunk_rows) {
        int rows = (int)grid_min(layout->chunk_rows, layout->band_rows - row);
        vec_grid part = {vec_at(cells, 0, row), cells.row_step, cells.column_step};
        if (inverse)
            deal(chunks, part, columns, rows, true);
        else
            exchange_rows(window, window->load, layout, top + row, rows, chunks[0].words);
        for (int i = 0; i < size; i += VEC_LANES) transpose_square(chunks[0].words, chunks[1].words, size, i, inverse);
        if (inverse)
            exchange_rows(window, window->store, layout, top + row, rows, chunks[0].words);
        else
            deal(chunks, part, columns, rows, false);
    }
}

VEC_FUNCTION void load_segment(const grid_window *window, const grid_window_layout *layout, int32_t top,
                               uint64_t *scratch, vec_grid cells)
{
    convert(window, layout, top, scratch, cells, false);
}

VEC_FUNCTION void store_segment(const grid_window *window, const grid_window_layout *layout, int32_t top,
                                uint64_t *scratch, vec_grid cells)
{
    convert(window, layout, top, scratch, cells, true);
}

#endif
