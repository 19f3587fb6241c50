#include "picture_dots.h"

#include <grid/pattern.h>

enum { WORD_CELLS = 64, STRIP_WORDS = 64 };

typedef struct sampler {
    grid_cell board_corner, corner; /* in file coordinates */
    int shift;
    grid_bitmap *dots;
    bool (*give_up)(void);
} sampler;

/* Where a cell falls along one axis. */
typedef struct place {
    int32_t dot;  /* -1 outside the dots */
    int32_t span; /* this many cells, from this one on, fall in the same place */
} place;

static place place_of(int64_t cell, int64_t first, int shift, int32_t dots, int32_t longest_span)
{
    uint64_t offset = (uint64_t)cell - (uint64_t)first, size = UINT64_C(1) << shift;
    bool inside = cell >= first && offset >> shift < (uint64_t)dots;
    uint64_t span = cell < first ? 0 - offset : UINT64_MAX;
    if (inside) span = size - (offset & (size - 1));
    return (place){inside ? (int32_t)(offset >> shift) : -1,
                   span < (uint64_t)longest_span ? (int32_t)span : longest_span};
}

static void mark_word(const sampler *s, int64_t x, int32_t dot_row, uint64_t word)
{
    while (word) {
        int bit = __builtin_ctzll(word);
        place column = place_of(x + bit, s->corner.x, s->shift, s->dots->width, WORD_CELLS);
        grid_bitmap_set(s->dots, column.dot, dot_row, true);
        int next = bit + column.span;
        word = next < WORD_CELLS ? word >> next << next : 0;
    }
}

/* Rows that share a row of dots are merged first, a strip at a time, so that a dense board costs one pass. */
static void mark_rows(const sampler *s, int64_t x, const grid_bitmap *cells, int32_t top, place rows)
{
    int32_t words = (cells->width - 1) / WORD_CELLS + 1;
    uint64_t last_mask = UINT64_MAX >> ((int64_t)words * WORD_CELLS - cells->width);
    for (int32_t first = 0; first < words; first += STRIP_WORDS) {
        int32_t count = words - first < STRIP_WORDS ? words - first : STRIP_WORDS;
        uint64_t merged[STRIP_WORDS] = {0};
        for (int32_t y = top; y < top + rows.span; y++) {
            const uint64_t *row = cells->words + (size_t)y * cells->stride + first;
            for (int32_t i = 0; i < count; i++) merged[i] |= row[i];
        }
        if (first + count == words) merged[count - 1] &= last_mask;
        for (int32_t i = 0; i < count; i++) mark_word(s, x + (int64_t)(first + i) * WORD_CELLS, rows.dot, merged[i]);
    }
}

static grid_status mark_block(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    const sampler *s = context;
    x += s->board_corner.x;
    y += s->board_corner.y;
    place columns = place_of(x, s->corner.x, s->shift, s->dots->width, cells->width);
    if (columns.dot < 0 && columns.span == cells->width) return GRID_OK;
    for (int32_t top = 0; top < cells->height;) {
        if (s->give_up && s->give_up()) return GRID_ERR_LIMIT;
        place rows = place_of(y + top, s->corner.y, s->shift, s->dots->height, cells->height - top);
        if (rows.dot >= 0) mark_rows(s, x, cells, top, rows);
        top += rows.span;
    }
    return GRID_OK;
}

void picture_read_dots(const grid_life *life, grid_cell corner, int shift, grid_bitmap *dots, bool (*give_up)(void))
{
    sampler s = {grid_pattern_board_corner(grid_life_board(life)), corner, shift, dots, give_up};
    grid_bitmap_fill(dots, false);
    (void)grid_life_visit(life, mark_block, &s); /* fails only on giving up */
}
