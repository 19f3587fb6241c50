/* Generations in a window's layout, which window.h describes. */
#ifndef GRID_LIFE_WINDOW_WINDOW_TEMPLATE_H
#define GRID_LIFE_WINDOW_WINDOW_TEMPLATE_H

#include "core/assert.h"
#include "core/simd/lanes.h"
#include "life/window/interleave_template.h"
#include "rule/circuit_template.h"

/* Where one x is kept. */
typedef struct cell_place {
    int column, bit;
} cell_place;

/* Before each generation, a patch overwrites the cells just past an edge: with the far edge's, or with dead ones. */
typedef struct patch {
    cell_place to, from;
    bool dead;
} patch;

/* The rows of a window that are in the scratch memory: `rows` in each band, from the window's row `top` on. */
typedef struct segment {
    const grid_window *window;
    vec_grid cells;
    int columns, rows;
    int32_t top;
    uint64_t *history; /* the last two rows of the segment above, in each generation. NULL if there is one segment */
    patch patches[4];
    int patch_count;
} segment;

/* Where cell `x` is, or where it finds its neighbor on one side, -1 or 1. */
VEC_INLINE cell_place place_beside(int32_t x, int side, int columns)
{
    return (cell_place){x % columns + side, x / columns};
}

VEC_INLINE void add_patch(segment *s, int32_t x, int side, int32_t neighbor)
{
    GRID_ASSERT(x >= 0 && x < s->window->width && s->patch_count < 4);
    bool dead = neighbor == GRID_NO_WALL;
    s->patches[s->patch_count++] =
        (patch){place_beside(x, side, s->columns), place_beside(dead ? x : neighbor, 0, s->columns), dead};
}

/* The seams alone make a ring of whole words. Any other width, and any wall, takes patches. */
VEC_INLINE void list_patches(segment *s)
{
    const grid_window *window = s->window;
    int32_t last = window->width - 1;
    if (window->width != 64 * s->columns) {
        if (window->west_wall != 0) add_patch(s, 0, -1, last);
        if (window->east_wall != last) add_patch(s, last, 1, 0);
    }
    if (window->west_wall != GRID_NO_WALL) add_patch(s, window->west_wall, -1, GRID_NO_WALL);
    if (window->east_wall != GRID_NO_WALL) add_patch(s, window->east_wall, 1, GRID_NO_WALL);
}

VEC_INLINE vec rotate_left(vec v)
{
    return vec_or(vec_add(v, v), vec_shift_right(v, 63));
}

VEC_INLINE vec rotate_right(vec v)
{
    return vec_or(vec_shift_right(v, 1), vec_shift_left(v, 63));
}

VEC_INLINE void clear_dead_rows(const segment *s, vec_grid cells, uint64_t generation)
{
    for (int i = 0; i < 2; i++) {
        if (s->window->dead_rows[i] == GRID_NO_WALL) continue;
        uint64_t moved = s->window->rows_wrap ? generation % (uint64_t)s->window->height : generation;
        int32_t y = s->window->dead_rows[i] + (int32_t)moved - s->top;
        if (s->window->rows_wrap) y %= s->window->height;
        if (y < 0 || y >= s->rows * VEC_LANES) continue;
        vec lane = one_lane(y / s->rows, UINT64_MAX);
        for (int column = 0; column < s->columns; column++) {
            uint64_t *row = vec_at(cells, column, y % s->rows);
            vec_store(row, vec_and_not(vec_load(row), lane));
        }
    }
}

/* Gives each band the last two rows of the band above. The first gets the window's last, or the segment's above. */
VEC_INLINE void join_bands(const segment *s, vec_grid cells, uint64_t generation)
{
    int columns = s->columns, rows = s->rows, height = s->window->height;
    bool uneven_ring = s->window->rows_wrap && height != rows * VEC_LANES;
    for (int row = -2; row < 0; row++) {
        uint64_t *first_band = s->history ? s->history + (2 * (int)generation + row + 2) * columns : NULL;
        ptrdiff_t step = 1;
        if (uneven_ring) {
            int y = (2 * height + row) % height;
            first_band = vec_at(cells, 0, y % rows) + y / rows, step = cells.column_step;
        }
        for (int column = 0; column < columns; column++) {
            const uint64_t *last = vec_at(cells, column, rows + row);
            vec seam = vec_lanes_up(vec_load(last));
            if (first_band) seam = with_lane(seam, 0, first_band[column * step]);
            if (first_band && !uneven_ring) first_band[column] = last[VEC_LANES - 1];
            vec_store(vec_at(cells, column, row), seam);
        }
    }
}

VEC_INLINE void join_columns(const segment *s, vec_grid cells)
{
    int columns = s->columns, rows = s->rows;
    for (int row = -2; row < rows; row++) {
        vec first = vec_load(vec_at(cells, 0, row)), last = vec_load(vec_at(cells, columns - 1, row));
        vec_store(vec_at(cells, -1, row), rotate_left(last));
        vec_store(vec_at(cells, columns, row), rotate_right(first));
    }
    for (int i = 0; i < s->patch_count; i++) {
        patch p = s->patches[i];
        vec target = vec_splat((uint64_t)1 << p.to.bit), source = vec_splat(!p.dead);
        for (int row = -2; row < rows; row++) {
            uint64_t *to = vec_at(cells, p.to.column, row);
            vec cell = vec_and(vec_shift_right(vec_load(vec_at(cells, p.from.column, row)), p.from.bit), source);
            vec_store(to, vec_or(vec_and_not(vec_load(to), target), vec_shift_left(cell, p.to.bit)));
        }
    }
}

/* Where a column finds its neighbors: in the columns beside it or, if it is the only one, by shifting itself. */
typedef struct sides {
    bool by_shifting, wraps;
    int last_bit;
    ptrdiff_t column_step;
} sides;

VEC_INLINE cell_row window_row(const uint64_t *row, sides from)
{
    if (!from.by_shifting)
        return make_row(vec_load(row - from.column_step), vec_load(row), vec_load(row + from.column_step));
    vec cell = vec_and(vec_load(row), vec_splat(UINT64_MAX >> (63 - from.last_bit)));
    vec west = vec_add(cell, cell), east = vec_shift_right(cell, 1);
    if (from.wraps) {
        west = vec_or(west, vec_shift_right(cell, from.last_bit));
        east = vec_or(east, vec_shift_left(cell, from.last_bit));
    }
    return make_row(west, cell, east);
}

/* Reads two rows and writes two. `above` has the two rows before those at `in`, and gets those. */
VEC_INLINE void sweep_pair(grid_circuit_kind kind, const rule_terms *terms, const uint64_t *in, uint64_t *out,
                           sides from, cell_row above[2])
{
    cell_row c = window_row(in, from), d = window_row(in + VEC_LANES, from);
    vec_pair next = next_rows(kind, terms, above[0], above[1], c, d);
    vec_store(out, next.upper);
    vec_store(out + VEC_LANES, next.lower);
    above[0] = c, above[1] = d;
}

/* `out` may be this column or a neighbor: each row is read before it is overwritten. */
VEC_INLINE void sweep_column(grid_circuit_kind kind, const rule_terms *terms, const uint64_t *in, uint64_t *out,
                             int rows, sides from)
{
    enum { PAIR = 2 * VEC_LANES };
    cell_row above[2] = {window_row(in - PAIR, from), window_row(in - VEC_LANES, from)};
    int row = 0;
    /* The circuit of B3/S23 is so small that copying `above` between registers takes a noticeable share of the time.
       With two pairs a turn, the registers swap roles and nothing is copied. */
    for (; kind == GRID_CIRCUIT_LIFE && row + 2 < rows; row += 4, in += 2 * PAIR, out += 2 * PAIR) {
        sweep_pair(kind, terms, in, out, from, above);
        sweep_pair(kind, terms, in + PAIR, out + PAIR, from, above);
    }
    for (; row < rows; row += 2, in += PAIR, out += PAIR) sweep_pair(kind, terms, in, out, from, above);
}

/* B3/S23 is so cheap that, in a window one word wide, writing out the seams would take a third of the time. */
VEC_FUNCTION void run_one_column(const segment *original, uint64_t generations)
{
    segment s = *original;
    s.columns = 1;
    sides from = {true, s.window->west_wall == GRID_NO_WALL, s.window->width - 1, 0};
    vec_grid cells = {s.cells.words, VEC_LANES, 0};
    for (uint64_t generation = 0; generation < generations; generation++) {
        clear_dead_rows(&s, cells, generation);
        join_bands(&s, cells, generation);
        sweep_column(GRID_CIRCUIT_LIFE, NULL, cells.words, cells.words, s.rows, from);
    }
}

/* Each column's next generation replaces the column just before it, which nothing needs any more. So the window
   slides by one column: to the left on the way right, and then to the right on the way back. */
VEC_INLINE void run_generations(grid_circuit_kind kind, const grid_circuit *circuit, segment *s, uint64_t generations)
{
    rule_terms terms;
    spread_terms(kind, circuit, &terms);
    int columns = s->columns, rows = s->rows;
    vec_grid cells = {s->cells.words, VEC_LANES, s->cells.column_step};
    ptrdiff_t onward = cells.column_step;
    for (uint64_t generation = 0; generation < generations; generation++, onward = -onward) {
        clear_dead_rows(s, cells, generation);
        join_bands(s, cells, generation);
        join_columns(s, cells);
        uint64_t *column = vec_at(cells, onward > 0 ? 0 : columns - 1, 0);
        for (int i = 0; i < columns; i++, column += onward)
            sweep_column(kind, &terms, column, column - onward, rows, (sides){.column_step = cells.column_step});
        cells.words -= onward;
    }
    s->cells.words = cells.words;
}

VEC_FUNCTION void advance_window(const grid_window *window, const grid_circuit *circuit, uint64_t generations,
                                 uint64_t *scratch)
{
    GRID_ASSERT(window->width > 0 && window->height > 0 && grid_window_columns(window->width) <= GRID_CHUNK_VECTORS);
    GRID_ASSERT(window->rows_wrap || generations <= GRID_MAX_MARGIN);
    const grid_window_layout layout = grid_window_lay_out(window->width, window->height, window->rows_wrap, VEC_LANES);
    const vec_grid slots = {scratch + 2 * layout.chunk_size * VEC_LANES, VEC_LANES, layout.pitch * VEC_LANES};
    segment s = {.window = window, .cells = slots, .columns = layout.columns, .rows = layout.band_rows};
    if (window->height > s.rows * VEC_LANES) s.history = vec_at(slots, grid_window_slots(s.columns), 0);
    GRID_ASSERT(!(window->rows_wrap && s.history));
    list_patches(&s);
    for (; s.top < window->height; s.top += s.rows * VEC_LANES) {
        s.cells.words = vec_at(slots, 2, 2);
        load_segment(window, &layout, s.top, scratch, s.cells);
        if (circuit->kind == GRID_CIRCUIT_LIFE && s.columns == 1) {
            run_one_column(&s, generations);
        } else {
            WITH_CONSTANT_KIND(circuit->kind, run_generations, circuit, &s, generations);
        }
        store_segment(window, &layout, s.top, scratch, s.cells);
    }
}

const grid_window_kernels VEC_NAME(grid_window_kernels) = {VEC_LANES, advance_window};

#endif
