/* Rotating and scaling. The inverse matrix takes the center of each target cell back to the source cell that it copies.

   That point is the sum of one part that depends on the column and one that depends on the row. The target is made in
   strips of 64 columns, so the columns' parts are found once for a whole strip.

   If the matrix only scales and moves, a target row copies one source row, and a target column one source column.
   Picking rows is picking words. Transposing a tile makes words of its columns, so those are picked the same way. */
#include "bitmap/rows.h"
#include "bitmap/transpose.h"
#include "core/assert.h"

#include <grid/mask.h>

#include <math.h>

enum { TILE = 64, OUTSIDE = -1 };

/* A center that lands on a border would fall to either side by rounding, as in a quarter turn with a cosine of 6e-17.
   Every point is moved by this much, which is far more than that error and far less than a cell. */
#define TIE_BREAK 0x1p-24

typedef struct warp {
    grid_bitmap from, to;
    double xx, xy, yx, yy;     /* the inverse matrix */
    double middle_x, middle_y; /* where the middle of the source lands, from the center of the target's first cell */
    int64_t left;              /* the strip's first column */
    int width;                 /* the strip's width */
    double column_x[TILE], column_y[TILE];
} warp;

static void begin_strip(warp *w, int64_t left)
{
    w->left = left;
    w->width = (int)grid_min(w->to.width - left, TILE);
    for (int i = 0; i < w->width; i++) {
        double x = (double)(left + i) - w->middle_x;
        w->column_x[i] = w->xx * x + (0.5 * w->from.width + TIE_BREAK);
        w->column_y[i] = w->yx * x + (0.5 * w->from.height + TIE_BREAK);
    }
}

static void store(const warp *w, int64_t y, uint64_t cells)
{
    uint64_t *word = grid_bitmap_row(&w->to, y) + w->left / TILE;
    *word = grid_merge_bits(*word, cells, grid_row_last_mask(w->width));
}

/* A NaN, which an overflow can make, is outside. */
static inline bool is_within(double position, int32_t size)
{
    return position >= 0 && position < size;
}

static inline bool lands_inside(const warp *w, int column, double row_x, double row_y)
{
    return is_within(w->column_x[column] + row_x, w->from.width) &&
           is_within(w->column_y[column] + row_y, w->from.height);
}

/* Samples row `y` of the strip. The source points of a row lie in order along a line, even after rounding. So once the
   first and the last that land inside the source are found, those between need no test. */
static uint64_t sample_row(const warp *w, int64_t y)
{
    double down = (double)y - w->middle_y, row_x = w->xy * down, row_y = w->yy * down;
    int begin = 0, end = w->width;
    while (begin < end && !lands_inside(w, begin, row_x, row_y)) begin++;
    if (begin == end) return 0;
    while (!lands_inside(w, end - 1, row_x, row_y)) end--;
    uint64_t cells = 0;
    for (int i = end - 1; i >= begin; i--) {
        int64_t from_x = (int64_t)(w->column_x[i] + row_x), from_y = (int64_t)(w->column_y[i] + row_y);
        GRID_ASSERT(from_x >= 0 && from_x < w->from.width && from_y >= 0 && from_y < w->from.height);
        cells = 2 * cells + (grid_bitmap_row(&w->from, from_y)[from_x >> 6] >> (from_x & 63) & 1);
    }
    return cells << begin;
}

static int64_t cell_or_outside(double position, int32_t size)
{
    return is_within(position, size) ? (int64_t)position : OUTSIDE;
}

/* Loads one word of each source row that the tile copies, and transposes them into a word for each column. */
static void load_columns(const warp *w, const int64_t rows[TILE], int64_t word, uint64_t columns[TILE])
{
    for (int i = 0; i < TILE; i++) columns[i] = rows[i] == OUTSIDE ? 0 : grid_bitmap_row(&w->from, rows[i])[word];
    grid_tile_transpose(columns);
}

static void scale_tile(const warp *w, int64_t top)
{
    int height = (int)grid_min(w->to.height - top, TILE);
    int64_t rows[TILE], loaded = OUTSIDE;
    for (int i = 0; i < TILE; i++)
        rows[i] = cell_or_outside(w->column_y[0] + w->yy * ((double)(top + i) - w->middle_y), w->from.height);
    uint64_t columns[TILE], tile[TILE] = {0};
    for (int i = 0; i < w->width; i++) {
        int64_t x = cell_or_outside(w->column_x[i], w->from.width);
        if (x == OUTSIDE) continue;
        if (x >> 6 != loaded) load_columns(w, rows, loaded = x >> 6, columns);
        tile[i] = columns[x & 63];
    }
    grid_tile_transpose(tile);
    for (int i = 0; i < height; i++) store(w, top + i, tile[i]);
}

static bool is_finite(const grid_matrix *m)
{
    return isfinite(m->xx) && isfinite(m->xy) && isfinite(m->dx) && isfinite(m->yx) && isfinite(m->yy) &&
           isfinite(m->dy);
}

grid_status grid_bitmap_warp(const grid_bitmap *from, const grid_matrix *matrix, grid_bitmap *to)
{
    if (!is_finite(matrix) || !grid_bitmap_can_write(to, from)) return GRID_ERR_ARGUMENT;
    double determinant = matrix->xx * matrix->yy - matrix->xy * matrix->yx;
    if (determinant == 0 || grid_bitmap_is_empty(from) || grid_bitmap_is_empty(to)) {
        grid_bitmap_fill(to, false);
        return GRID_OK;
    }
    warp w = {.from = *from,
              .to = *to,
              .xx = matrix->yy / determinant,
              .xy = -matrix->xy / determinant,
              .yx = -matrix->yx / determinant,
              .yy = matrix->xx / determinant,
              .middle_x = 0.5 * (to->width - 1) + matrix->dx,
              .middle_y = 0.5 * (to->height - 1) + matrix->dy};
    for (int64_t left = 0; left < to->width; left += TILE) {
        begin_strip(&w, left);
        if (matrix->xy == 0 && matrix->yx == 0)
            for (int64_t top = 0; top < to->height; top += TILE) scale_tile(&w, top);
        else
            for (int64_t y = 0; y < to->height; y++) store(&w, y, sample_row(&w, y));
    }
    return GRID_OK;
}
