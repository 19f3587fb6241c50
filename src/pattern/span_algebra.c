/* The algebra of spans. It works a word at a time, and takes a stretch of full words in one step. */
#include "pattern/algebra.h"
#include "pattern/cursor.h"

/* Points a cursor at each of the GRID_TILE rows from `top`. Returns the index of the first span below them. */
static size_t open_band(const grid_cells *cells, size_t at, int64_t top, grid_cursor rows[GRID_TILE])
{
    for (int row = 0; row < GRID_TILE; row++) {
        size_t first = at;
        while (at < cells->count && cells->spans[at].y == top + row) at++;
        rows[row] = (grid_cursor){cells->spans, first, at, 0};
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
    grid_cursor rows[GRID_TILE];
    for (size_t at = 0; at < from->count;) {
        int64_t top = from->spans[at].y - grid_floor_mod(from->spans[at].y, GRID_TILE);
        at = open_band(from, at, top, rows);
        for (grid_span stretch; (stretch = grid_take_stretch(rows, GRID_TILE, top, 1, tile)).words;) {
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

/* The sets are one layer of each pattern, and then the live cells of each, unless that layer is the live cells. */
static grid_status merge(const grid_cells *sets[4], int count, grid_mix_mode mode, const grid_allocator *allocator,
                         grid_cells *to)
{
    grid_cursor cursors[4];
    for (int i = 0; i < count; i++) cursors[i] = grid_cursor_over(sets[i]);
    grid_status status = GRID_OK;
    uint64_t words[4] = {0};
    for (grid_span stretch; status == GRID_OK && (stretch = grid_take_next_stretch(cursors, count, words)).words;) {
        stretch.bits = grid_mix_words(words[0], words[1], words[count - 2], words[count - 1], mode);
        status = grid_cells_add(to, allocator, stretch);
    }
    return status == GRID_OK ? grid_cells_finish(to, allocator) : status;
}

grid_status grid_spans_combine(const grid_pattern *under, const grid_pattern *over, grid_mix_mode mode, grid_cells *to)
{
    const grid_allocator *allocator = &under->allocator;
    grid_cells moved[2][GRID_MOST_LAYERS] = {{{0}}};
    int layers = (int)grid_max(grid_layered_count(under->layers), grid_layered_count(over->layers));
    grid_status status = GRID_OK;
    for (int i = 0; i < layers && status == GRID_OK; i++) {
        status = add_moved(&under->layers[i], grid_pattern_shift(under), allocator, &moved[0][i]);
        if (status == GRID_OK) status = add_moved(&over->layers[i], grid_pattern_shift(over), allocator, &moved[1][i]);
        const grid_cells *sets[4] = {&moved[0][i], &moved[1][i], &moved[0][0], &moved[1][0]};
        if (status == GRID_OK) status = merge(sets, i == 0 ? 2 : 4, mode, allocator, &to[i]);
    }
    for (int i = 0; i < 2; i++) grid_layered_free(moved[i], allocator);
    return status;
}
