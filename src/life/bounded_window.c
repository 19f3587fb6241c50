/* Advances one rectangle of a bounded board in a window.

   Where the rectangle spans the board, the window has the board's own size and edges. Elsewhere it has margins:

       across:  | the rectangle's cells | east margin | ... | west margin |      (a ring, so words stay aligned)
       down:    | north margin | the rectangle's rows | south margin | ... |                                    */
#include "life/bounded.h"
#include "life/kernels.h"

enum { MARGIN = GRID_PASS_GENERATIONS };

typedef struct transfer {
    const grid_bitmap *from;
    grid_bitmap *to;
    grid_rect area;
    bool has_side_margins;
    int32_t top_margin;
} transfer;

/* Asks for a row that a later call will copy. The processor does not foresee rows this far apart. */
static void prefetch_row(const grid_bitmap *cells, int64_t y, grid_rect area)
{
#ifdef __GNUC__
    if (y < 0 || y >= cells->height) return;
    const uint64_t *row = grid_bitmap_row(cells, y) + area.x / 64;
    for (int64_t word = 0; word * 64 < area.width; word += 8) __builtin_prefetch(row + word);
#else
    (void)cells, (void)y, (void)area;
#endif
}

/* Past a dead edge this loads the far side's cells, as on a torus. The window's walls keep them out. */
static void load_rows(void *context, int32_t first, int32_t count, uint64_t *words, int32_t stride)
{
    const transfer *t = context;
    const grid_rect area = t->area;
    int64_t width = t->from->width, height = t->from->height;
    int64_t west = (area.x > 0 ? area.x : width) - MARGIN, east = area.x + area.width < width ? area.x + area.width : 0;
    int32_t own_words = grid_row_words(area.width);
    int64_t y = grid_floor_mod(area.y - t->top_margin + first, height);
    for (; count > 0; count--, words += stride, y = y + 1 < height ? y + 1 : 0) {
        const uint64_t *row = grid_bitmap_row(t->from, y);
        if (stride == 1)
            words[0] = row[0];
        else
            memcpy(words, row + area.x / 64, (size_t)own_words * sizeof *words);
        if (!t->has_side_margins) continue;
        prefetch_row(t->from, y + 8, area);
        words[stride - 1] = 0;
        if (own_words < stride) words[own_words] = 0;
        grid_row_add(words, area.width, MARGIN, grid_row_get(row, east, MARGIN));
        words[stride - 1] |= grid_row_get(row, west, MARGIN) << (64 - MARGIN);
    }
}

static void store_rows(void *context, int32_t first, int32_t count, uint64_t *words, int32_t stride)
{
    const transfer *t = context;
    const grid_rect area = t->area;
    int32_t last = grid_row_words(area.width) - 1;
    for (int64_t y = first - t->top_margin; count > 0; count--, y++, words += stride) {
        if (y < 0 || y >= area.height) continue;
        if (t->has_side_margins) prefetch_row(t->to, area.y + y + 8, area);
        uint64_t *row = grid_bitmap_row(t->to, area.y + y) + area.x / 64;
        if (last > 0) memcpy(row, words, (size_t)last * sizeof *words);
        row[last] = words[last] & grid_row_last_mask(area.width);
    }
}

/* An axis of `size` cells, in which the rectangle's `length` cells start at `offset`. */
static grid_window_axis make_axis(int64_t size, int32_t offset, int64_t start, int64_t length, int32_t board_size,
                                  grid_edges edges)
{
    grid_window_axis axis = {(int32_t)size, GRID_NO_WALL, GRID_NO_WALL};
    if (edges == GRID_EDGES_DEAD && start == 0) axis.wall_before = offset;
    if (edges == GRID_EDGES_DEAD && start + length == board_size) axis.wall_after = offset + (int32_t)length - 1;
    return axis;
}

void grid_bounded_run_window(grid_bounded *board, grid_rect area, uint64_t generations, uint64_t *scratch)
{
    const grid_life_kernels *kernels = grid_life_kernels_in_use();
    grid_board shape = board->life.board;
    transfer t = {&board->cells[0], &board->cells[1], area, area.width < shape.width, 0};
    int64_t width = area.width, height = area.height;
    if (t.has_side_margins) width = 64 * (int64_t)grid_window_columns(width + 2 * MARGIN);
    if (height < shape.height) {
        t.top_margin = (int32_t)generations;
        height = (height + 2 * t.top_margin + kernels->lanes - 1) / kernels->lanes * kernels->lanes;
    }
    grid_window window = {make_axis(width, 0, area.x, area.width, shape.width, shape.edges),
                          make_axis(height, t.top_margin, area.y, area.height, shape.height, shape.edges), load_rows,
                          store_rows, &t};
    kernels->advance_window(&window, &board->life.rule.circuit, generations, scratch);
}
