/* Advances one rectangle of a bounded board in a window.

   Where the rectangle spans the board, the window has the board's own size and edges. Elsewhere it has margins:

       across:  | the rectangle's cells | east margin | ... | west margin |      (a ring, so words stay aligned)
       down:    | north margin | the rectangle's rows | south margin |                                          */
#include "life/window/window.h"
#include "core/assert.h"
#include "core/memory.h"
#include "life/dense/dense.h"

enum { PREFETCH_WORDS = 32 }; /* a narrower window mostly has its rows in the cache already */

/* How a window's rows map to the board's. */
typedef struct transfer {
    const grid_bitmap *from;
    grid_bitmap *to;
    grid_rect area;
    int side_margin;      /* in cells, or 0 if the window is as wide as the board */
    int64_t ring_rows;    /* the board's rows, and one more between dead edges */
    int64_t first_loaded; /* the board's row that starts as the window's first */
    int32_t spoiled_rows; /* at the top of the window, which end up above the rectangle and are not stored */
} transfer;

/* A window moves a few rows from each of its bands in turn, which the CPU's own prefetching does not foresee. So while
   one row is moved, this asks for cells `left` to `right` of row `y`, which takes its place in the band's next turn. */
static void prefetch_row(const grid_bitmap *cells, int64_t y, int64_t left, int64_t right)
{
    if (y >= cells->height) return;
    const uint64_t *row = grid_bitmap_row(cells, y);
    int64_t last = (right - 1) / 64;
    for (int64_t i = left / 64; i < last; i += GRID_LINE_WORDS) GRID_PREFETCH(row + i);
    GRID_PREFETCH(row + last);
}

/* Past a dead edge this loads any cells at all. The window's walls and dead rows keep them out. */
static void load_rows(void *context, int32_t first, int32_t count, uint64_t *words, int32_t stride)
{
    const transfer t = *(const transfer *)context;
    int64_t width = t.from->width, right = t.area.x + t.area.width;
    int64_t west = (t.area.x > 0 ? t.area.x : width) - t.side_margin, east = right < width ? right : 0;
    int32_t own_words = grid_row_words(t.area.width);
    int64_t y = grid_floor_mod(t.first_loaded + first, t.ring_rows);
    for (int32_t n = 0; n < count; n++, words += stride, y = y + 1 < t.ring_rows ? y + 1 : 0) {
        if (stride >= PREFETCH_WORDS) {
            prefetch_row(t.from, y + count, t.area.x, right);
            if (t.side_margin)
                prefetch_row(t.from, y + count, west, west + 1), prefetch_row(t.from, y + count, east, east + 1);
        }
        const uint64_t *row = grid_bitmap_row(t.from, y < t.from->height ? y : 0);
        if (stride == 1)
            words[0] = row[0];
        else
            memcpy(words, row + t.area.x / 64, (size_t)own_words * sizeof *words);
        if (!t.side_margin) continue;
        for (int32_t i = own_words; i < stride; i++) words[i] = 0;
        grid_row_add(words, t.area.width, t.side_margin, grid_row_get(row, east, t.side_margin));
        words[stride - 1] |= grid_row_get(row, west, t.side_margin) << (64 - t.side_margin);
    }
}

static void store_rows(void *context, int32_t first, int32_t count, uint64_t *words, int32_t stride)
{
    const transfer t = *(const transfer *)context;
    int32_t last = grid_row_words(t.area.width) - 1;
    for (int64_t y = first - t.spoiled_rows, end = y + count; y < end; y++, words += stride) {
        if (y < 0 || y >= t.area.height) continue;
        if (stride >= PREFETCH_WORDS) prefetch_row(t.to, t.area.y + y + count, t.area.x, t.area.x + t.area.width);
        uint64_t *row = grid_bitmap_row(t.to, t.area.y + y) + t.area.x / 64;
        if (last > 0) memcpy(row, words, (size_t)last * sizeof *words);
        row[last] = words[last] & grid_row_last_mask(t.area.width);
    }
}

bool grid_dense_rows_fit(int64_t width, int32_t board_height)
{
    return board_height < GRID_WHOLE_WORDS &&
           grid_window_words((int32_t)width, board_height + 1, true, grid_window_kernels_in_use()->lanes) <=
               GRID_WHOLE_WORDS;
}

static void plan_columns(grid_topology topology, uint64_t generations, transfer *t, grid_window *window)
{
    bool dead = topology.surface == GRID_SURFACE_RECTANGLE;
    window->width = topology.width;
    if (t->area.width < topology.width) {
        t->side_margin = (int)generations;
        window->width = 64 * grid_window_columns(t->area.width + 2 * t->side_margin);
    }
    window->west_wall = dead && t->area.x == 0 ? 0 : GRID_NO_WALL;
    window->east_wall = dead && t->area.x + t->area.width == topology.width ? (int32_t)t->area.width - 1 : GRID_NO_WALL;
}

static void plan_rows(grid_topology topology, uint64_t generations, transfer *t, grid_window *window)
{
    bool dead = topology.surface == GRID_SURFACE_RECTANGLE;
    t->ring_rows = (int64_t)topology.height + dead;
    window->rows_wrap = t->area.height == topology.height && grid_dense_rows_fit(window->width, topology.height);
    window->dead_rows[0] = window->dead_rows[1] = GRID_NO_WALL;
    if (window->rows_wrap) {
        /* Every row moves down by one in each generation, so the rows are loaded that much higher in the ring. */
        window->height = (int32_t)t->ring_rows;
        t->first_loaded = (int64_t)(generations % (uint64_t)t->ring_rows);
        if (dead) window->dead_rows[0] = (int32_t)(topology.height - t->first_loaded);
        return;
    }
    int32_t margin = (int32_t)generations;
    window->height = (int32_t)t->area.height + 2 * margin;
    t->first_loaded = t->area.y - margin;
    t->spoiled_rows = 2 * margin;
    if (dead && t->area.y == 0) window->dead_rows[0] = margin - 1;
    if (dead && t->area.y + t->area.height == topology.height) window->dead_rows[1] = window->height - margin;
}

void grid_dense_run_window(grid_dense *dense, const grid_rule *rule, grid_rect area, uint64_t generations,
                           uint64_t *scratch)
{
    transfer t = {.from = &dense->cells[0], .to = &dense->cells[1], .area = area};
    grid_window window = {.load = load_rows, .store = store_rows, .context = &t};
    plan_columns(dense->engine.topology, generations, &t, &window);
    plan_rows(dense->engine.topology, generations, &t, &window);
    GRID_ASSERT(area.x % 64 == 0 && t.side_margin <= GRID_MAX_MARGIN);
    GRID_ASSERT(grid_window_words(window.width, window.height, window.rows_wrap, grid_window_kernels_in_use()->lanes) <=
                dense->engine.scratch_words);
    grid_window_kernels_in_use()->advance(&window, &rule->circuit, generations, scratch);
}
