/* Stepping cursors through their spans. */
#include "pattern/cursor.h"

/* What is left of the current span. Past the end, it is an empty span that follows all others. */
static grid_span peek(const grid_cursor *from)
{
    if (from->at == from->end) return (grid_span){INT64_MAX, INT64_MAX, 0, 0};
    grid_span span = from->spans[from->at];
    return (grid_span){span.x + from->taken * 64, span.y, span.bits, span.words - from->taken};
}

static void take(grid_cursor *from, int64_t words)
{
    from->taken += words;
    if (from->taken < from->spans[from->at].words) return;
    from->at++;
    from->taken = 0;
}

grid_span grid_take_stretch(grid_cursor *rows, int count, int64_t y, int step, uint64_t *words)
{
    grid_span heads[GRID_MOST_CURSORS], stretch = {INT64_MAX, y, 0, 0};
    for (int i = 0; i < count; i++) {
        heads[i] = peek(&rows[i]);
        if (heads[i].y != y + (int64_t)i * step) heads[i].x = INT64_MAX;
        stretch.x = grid_min(stretch.x, heads[i].x);
    }
    if (stretch.x == INT64_MAX) return stretch;
    stretch.words = INT64_MAX;
    for (int i = 0; i < count; i++)
        stretch.words =
            grid_min(stretch.words, heads[i].x == stretch.x ? heads[i].words : heads[i].x / 64 - stretch.x / 64);
    for (int i = 0; i < count; i++) {
        words[i] = heads[i].x == stretch.x ? heads[i].bits : 0;
        if (words[i]) take(&rows[i], stretch.words);
        stretch.bits |= words[i];
    }
    return stretch;
}

grid_span grid_take_next_stretch(grid_cursor *sets, int count, uint64_t *words)
{
    int64_t y = INT64_MAX;
    for (int i = 0; i < count; i++) y = grid_min(y, peek(&sets[i]).y);
    return grid_take_stretch(sets, count, y, 0, words);
}
