/* Generations in a window's layout, which window.h describes. */
#ifndef GRID_LIFE_WINDOW_TEMPLATE_H
#define GRID_LIFE_WINDOW_TEMPLATE_H

#include "life/circuit_template.h"
#include "life/interleave_template.h"
#include "life/step_template.h"

/* A line of cells in a window. Across x it is one bit of a column; across y, one lane of a row. */
typedef struct cell_line {
    int index, slot;
} cell_line;

/* Before each generation, a patch overwrites the line just past an edge: with the far edge's, or with dead cells. */
typedef struct patch {
    cell_line to, from;
    bool dead;
} patch;

typedef struct patch_list {
    patch patches[4];
    int count;
} patch_list;

/* Where `cell` finds its neighbor on one side, -1 or 1, in a window of `lines` columns or rows. */
VEC_INLINE cell_line line_beside(int32_t cell, int side, int lines)
{
    return (cell_line){cell % lines + side, cell / lines};
}

/* The seams alone make a torus of `lines` * `slots` cells. Any other size, and any wall, takes patches. */
VEC_INLINE patch_list list_patches(grid_window_axis axis, int lines, int slots)
{
    patch_list list = {.count = 0};
    int32_t last = axis.size - 1;
    if (axis.size != lines * slots) {
        if (axis.wall_before != 0)
            list.patches[list.count++] = (patch){line_beside(0, -1, lines), line_beside(last, 0, lines), false};
        if (axis.wall_after != last)
            list.patches[list.count++] = (patch){line_beside(last, 1, lines), line_beside(0, 0, lines), false};
    }
    if (axis.wall_before != GRID_NO_WALL)
        list.patches[list.count++] = (patch){line_beside(axis.wall_before, -1, lines), {0, 0}, true};
    if (axis.wall_after != GRID_NO_WALL)
        list.patches[list.count++] = (patch){line_beside(axis.wall_after, 1, lines), {0, 0}, true};
    return list;
}

VEC_INLINE vec rotate_left(vec v)
{
    return vec_or(vec_add(v, v), vec_shift_right(v, 63));
}

VEC_INLINE vec rotate_right(vec v)
{
    return vec_or(vec_shift_right(v, 1), vec_shift_left(v, 63));
}

VEC_INLINE void join_columns(vec_grid cells, int columns, int rows, const patch_list *list)
{
    for (int row = 0; row < rows; row++) {
        vec first = vec_load(vec_at(cells, 0, row)), last = vec_load(vec_at(cells, columns - 1, row));
        vec_store(vec_at(cells, -1, row), rotate_left(last));
        vec_store(vec_at(cells, columns, row), rotate_right(first));
    }
    for (int i = 0; i < list->count; i++) {
        patch p = list->patches[i];
        vec target = vec_splat((uint64_t)1 << p.to.slot), source = vec_splat(!p.dead);
        for (int row = 0; row < rows; row++) {
            uint64_t *to = vec_at(cells, p.to.index, row);
            vec cell = vec_and(vec_shift_right(vec_load(vec_at(cells, p.from.index, row)), p.from.slot), source);
            vec_store(to, vec_or(vec_and_not(vec_load(to), target), vec_shift_left(cell, p.to.slot)));
        }
    }
}

VEC_INLINE void join_rows(vec_grid cells, int columns, int rows, const patch_list *list)
{
    for (int column = -1; column <= columns; column++) {
        vec_store(vec_at(cells, column, -1), vec_lanes_up(vec_load(vec_at(cells, column, rows - 1))));
        vec_store(vec_at(cells, column, rows), vec_lanes_down(vec_load(vec_at(cells, column, 0))));
    }
    for (int i = 0; i < list->count; i++) {
        patch p = list->patches[i];
        vec target = one_lane(p.to.slot, UINT64_MAX), source = p.dead ? vec_splat(0) : target;
        for (int column = -1; column <= columns; column++) {
            uint64_t *to = vec_at(cells, column, p.to.index);
            vec row = vec_and(vec_splat(vec_at(cells, column, p.from.index)[p.from.slot]), source);
            vec_store(to, vec_or(vec_and_not(vec_load(to), target), row));
        }
    }
}

VEC_INLINE cell_row window_row(const uint64_t *cell, ptrdiff_t column_step)
{
    return make_row(vec_load(cell - column_step), vec_load(cell), vec_load(cell + column_step));
}

/* `out` may be a neighboring column: each row is read before it is overwritten. */
VEC_INLINE void sweep_column(grid_circuit_kind kind, const rule_terms *terms, const uint64_t *in, uint64_t *out,
                             ptrdiff_t column_step, int rows)
{
    cell_row a = window_row(in - VEC_LANES, column_step), b = window_row(in, column_step);
    const uint64_t *end = in + rows * VEC_LANES;
    do {
        cell_row c = window_row(in + VEC_LANES, column_step), d = window_row(in + 2 * VEC_LANES, column_step);
        vec_pair next = next_rows(kind, terms, a, b, c, d);
        vec_store(out, next.upper);
        vec_store(out + VEC_LANES, next.lower);
        a = c, b = d;
        in += 2 * VEC_LANES, out += 2 * VEC_LANES;
    } while (in < end);
}

/* Each column's next generation replaces the column just before it, which nothing needs any more. So the window
   slides by one column: to the left on the way right, and then to the right on the way back. */
VEC_INLINE void run_generations(grid_circuit_kind kind, const grid_circuit *circuit, const grid_window *window,
                                const grid_window_layout *layout, uint64_t generations, vec_grid *window_cells)
{
    rule_terms terms;
    spread_terms(kind, circuit, &terms);
    int columns = layout->columns, rows = layout->band_rows;
    const patch_list across = list_patches(window->x, columns, 64), down = list_patches(window->y, rows, VEC_LANES);
    vec_grid cells = {window_cells->words, VEC_LANES, window_cells->column_step};
    ptrdiff_t onward = cells.column_step;
    for (; generations > 0; generations--, onward = -onward) {
        join_columns(cells, columns, rows, &across);
        join_rows(cells, columns, rows, &down);
        uint64_t *column = vec_at(cells, onward > 0 ? 0 : columns - 1, 0);
        for (int i = 0; i < columns; i++, column += onward)
            sweep_column(kind, &terms, column, column - onward, cells.column_step, rows);
        cells.words -= onward;
    }
    window_cells->words = cells.words;
}

VEC_FUNCTION void advance_window(const grid_window *window, const grid_circuit *circuit, uint64_t generations,
                                 uint64_t *scratch)
{
    const grid_window_layout layout = grid_window_lay_out(window->x.size, window->y.size, VEC_LANES);
    vec_grid cells = {scratch + 2 * layout.chunk_size * VEC_LANES, VEC_LANES, layout.pitch * VEC_LANES};
    cells.words = vec_at(cells, 2, 1);
    load_window(window, &layout, scratch, cells);
    WITH_CONSTANT_KIND(circuit->kind, run_generations, circuit, window, &layout, generations, &cells)
    store_window(window, &layout, scratch, cells);
}

#endif
