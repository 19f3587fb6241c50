/* The algebra of spans. It works a word at a time, and takes a stretch of full words in one step. */
#include "pattern/algebra.h"

/* Reads spans in order, and may take only the first words of one. */
typedef struct cursor {
    const grid_span *spans;
    size_t at, end;
    int64_t taken; /* the words of spans[at] that are behind it */
} cursor;

/* What is left of the current span. Past the end, it is an empty span that follows all others. */
static grid_span peek(const cursor *from)
{
    if (from->at == from->end) return (grid_span){INT64_MAX, INT64_MAX, 0, 0};
    grid_span span = from->spans[from->at];
    return (grid_span){span.x + from->taken * 64, span.y, span.bits, span.words - from->taken};
}

static void take(cursor *from, int64_t words)
{
    from->taken += words;
    if (from->taken < from->spans[from->at].words) return;
    from->at++;
    from->taken = 0;
}

/* Takes the leftmost stretch over which each of some rows has a constant word, and gives those words. The stretch
   that it returns has their union for its bits, and no words once the rows are used up. A row whose cursor is not on
   row `y + i * step` counts as dead. */
static grid_span take_stretch(cursor *rows, int count, int64_t y, int step, uint64_t *words)
{
    grid_span heads[GRID_TILE], stretch = {INT64_MAX, y, 0, 0};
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

/* Points a cursor at each of the GRID_TILE rows from `top`. Returns the index of the first span below them. */
static size_t open_band(const grid_cells *cells, size_t at, int64_t top, cursor rows[GRID_TILE])
{
    for (int row = 0; row < GRID_TILE; row++) {
        size_t first = at;
        while (at < cells->count && cells->spans[at].y == top + row) at++;
        rows[row] = (cursor){cells->spans, first, at, 0};
    }
    return at;
}

/* Adds a stretch of like tiles, transposed, to a set that has room. */
static void put_transposed(grid_span stretch, uint64_t tile[GRID_TILE], grid_cells *to)
{
    grid_tile_transpose(tile);
    for (int64_t word = 0; word < stretch.words; word++) {
        for (uint64_t columns = stretch.bits; columns; columns &= columns - 1) {
            int column = grid_lowest_bit(columns);
            to->spans[to->count++] = (grid_span){stretch.y, stretch.x + word * 64 + column, tile[column], 1};
        }
    }
}

/* Returns how many spans the transposed cells take. It adds them to `to`, unless that is NULL. */
static uint64_t transpose(const grid_cells *from, grid_cells *to)
{
    uint64_t count = 0, tile[GRID_TILE];
    cursor rows[GRID_TILE];
    for (size_t at = 0; at < from->count;) {
        int64_t top = from->spans[at].y - grid_floor_mod(from->spans[at].y, GRID_TILE);
        at = open_band(from, at, top, rows);
        for (grid_span stretch; (stretch = take_stretch(rows, GRID_TILE, top, 1, tile)).words;) {
            count = grid_saturating_add(count, (uint64_t)stretch.words * (uint64_t)grid_count_bits(stretch.bits));
            if (to) put_transposed(stretch, tile, to);
        }
    }
    return count;
}

/* Takes x to -1 - x, which keeps words whole, and y to -y. The spans are left unsorted. */
static void flip(grid_cells *cells, grid_recipe steps)
{
    for (size_t i = 0; i < cells->count; i++) {
        grid_span *span = &cells->spans[i];
        if (steps.flip_y) span->y = -span->y;
        if (!steps.flip_x) continue;
        span->x = -(span->x + (span->words - 1) * 64) - 64;
        span->bits = grid_reverse_bits(span->bits);
    }
}

/* Adds the cells, moved by `shift`, in order. */
static grid_status add_moved(const grid_cells *from, grid_cell shift, const grid_allocator *allocator, grid_cells *to)
{
    grid_status status = grid_cells_reserve(to, allocator, from->count);
    int64_t offset = grid_floor_mod(shift.x, 64);
    for (size_t i = 0; i < from->count && status == GRID_OK; i++) {
        const grid_span *span = &from->spans[i];
        grid_cell start = {span->x + shift.x, span->y + shift.y};
        if (span->words > 1) {
            status = grid_cells_add_run(to, allocator, start, span->words * 64);
            continue;
        }
        status = grid_cells_add(to, allocator, (grid_span){start.x - offset, start.y, span->bits << offset, 1});
        if (status == GRID_OK && offset)
            status = grid_cells_add(to, allocator,
                                    (grid_span){start.x - offset + 64, start.y, span->bits >> (64 - offset), 1});
    }
    return status;
}

grid_status grid_spans_transform(const grid_cells *from, grid_recipe steps, const grid_allocator *allocator,
                                 grid_cells *to)
{
    /* A long run is one span, but a span for each cell when it stands upright. So the allocator is asked first. */
    grid_status status = steps.transpose ? grid_cells_reserve(to, allocator, transpose(from, NULL))
                                         : add_moved(from, (grid_cell){0, 0}, allocator, to);
    if (status != GRID_OK) return status;
    if (steps.transpose) (void)transpose(from, to);
    flip(to, steps);
    return grid_cells_finish(to, allocator);
}

grid_status grid_spans_crop(const grid_cells *from, grid_frame kept, const grid_allocator *allocator, grid_cells *to)
{
    grid_status status = GRID_OK;
    size_t i = grid_cells_find(from, (grid_cell){kept.left, kept.top});
    for (; i < from->count && from->spans[i].y <= kept.bottom && status == GRID_OK; i++) {
        grid_span span = from->spans[i];
        if (span.words > 1) {
            int64_t left = grid_max(span.x, kept.left), right = grid_min(grid_span_last(&span), kept.right);
            status = grid_cells_add_run(to, allocator, (grid_cell){left, span.y}, right - left + 1);
        } else {
            span.bits &= grid_columns_mask(span.x, kept.left, kept.right);
            status = grid_cells_add(to, allocator, span);
        }
    }
    return status == GRID_OK ? grid_cells_finish(to, allocator) : status;
}

static grid_status merge(const grid_cells sides[2], grid_blit mode, const grid_allocator *allocator, grid_cells *to)
{
    cursor rows[2] = {{sides[0].spans, 0, sides[0].count, 0}, {sides[1].spans, 0, sides[1].count, 0}};
    grid_status status = GRID_OK;
    for (int64_t y; status == GRID_OK && (y = grid_min(peek(&rows[0]).y, peek(&rows[1]).y)) != INT64_MAX;) {
        uint64_t words[2] = {0, 0};
        grid_span stretch = take_stretch(rows, 2, y, 0, words);
        stretch.bits = grid_combine_words(words[0], words[1], mode);
        status = grid_cells_add(to, allocator, stretch);
    }
    return status == GRID_OK ? grid_cells_finish(to, allocator) : status;
}

grid_status grid_spans_combine(const grid_pattern *under, const grid_pattern *over, grid_blit mode, grid_cells *to)
{
    const grid_allocator *allocator = &under->allocator;
    grid_cells sides[2] = {{0}, {0}};
    grid_status status = add_moved(&under->cells, grid_pattern_shift(under), allocator, &sides[0]);
    if (status == GRID_OK) status = add_moved(&over->cells, grid_pattern_shift(over), allocator, &sides[1]);
    if (status == GRID_OK) status = merge(sides, mode, allocator, to);
    for (int i = 0; i < 2; i++) grid_cells_free(&sides[i], allocator);
    return status;
}
