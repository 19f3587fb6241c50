/* Adding spans to a sparse set, sorting them, and painting them into rows. */
#include "pattern/cells.h"

#include "bitmap/rows.h"
#include "core/memory.h"

enum { FIRST_CAPACITY = 16 };

static grid_status resize(grid_cells *cells, const grid_allocator *allocator, uint64_t capacity)
{
    grid_span *spans = GRID_RESIZE(allocator, grid_span, cells->spans, cells->capacity, capacity, cells->count);
    if (!spans) return GRID_ERR_MEMORY;
    cells->spans = spans;
    cells->capacity = (size_t)capacity;
    return GRID_OK;
}

grid_status grid_cells_reserve(grid_cells *cells, const grid_allocator *allocator, uint64_t capacity)
{
    return capacity <= cells->capacity ? GRID_OK : resize(cells, allocator, capacity);
}

grid_status grid_cells_add(grid_cells *cells, const grid_allocator *allocator, grid_span span)
{
    if (!span.bits) return GRID_OK;
    grid_span *last = cells->count ? &cells->spans[cells->count - 1] : NULL;
    if (last && last->x == span.x && last->y == span.y) {
        last->bits |= span.bits;
        return GRID_OK;
    }
    bool has_room = cells->spans && cells->count < cells->capacity;
    grid_status status = has_room ? GRID_OK : resize(cells, allocator, (uint64_t)cells->capacity * 2 + FIRST_CAPACITY);
    if (status == GRID_OK) cells->spans[cells->count++] = span;
    return status;
}

grid_status grid_cells_add_run(grid_cells *cells, const grid_allocator *allocator, grid_cell start, int64_t length)
{
    grid_status status = GRID_OK;
    for (int64_t x = start.x; length > 0 && status == GRID_OK;) {
        int64_t bit = grid_floor_mod(x, 64);
        int64_t words = bit ? 1 : grid_max(length / 64, 1);
        int64_t taken = grid_min(length, words * 64 - bit);
        status = grid_cells_add(cells, allocator, (grid_span){x - bit, start.y, grid_low_bits(taken) << bit, words});
        x += taken;
        length -= taken;
    }
    return status;
}

grid_status grid_cells_add_bitmap(grid_cells *cells, const grid_allocator *allocator, grid_cell corner,
                                  const grid_bitmap *bitmap)
{
    for (int32_t y = 0; y < bitmap->height; y++) {
        for (int64_t x = 0; x < bitmap->width; x += 64) {
            uint64_t word = grid_bitmap_row(bitmap, y)[x / 64];
            grid_span span = {corner.x + x, corner.y + y, word & grid_low_bits(bitmap->width - x), 1};
            grid_status status = grid_cells_add(cells, allocator, span);
            if (status != GRID_OK) return status;
        }
    }
    return GRID_OK;
}

static bool in_order(const grid_span *a, const grid_span *b)
{
    return a->y != b->y ? a->y < b->y : a->x <= b->x;
}

/* The end of the sorted stretch that starts at `start`. */
static size_t sorted_until(const grid_cells *cells, size_t start)
{
    size_t end = start + (start < cells->count);
    while (end < cells->count && in_order(&cells->spans[end - 1], &cells->spans[end])) end++;
    return end;
}

/* Merges each pair of sorted stretches into `out`. */
static void merge_pairs(const grid_cells *cells, grid_span *out)
{
    const grid_span *in = cells->spans;
    for (size_t at = 0; at < cells->count;) {
        size_t middle = sorted_until(cells, at);
        size_t end = sorted_until(cells, middle);
        for (size_t left = at, right = middle; at < end; at++) {
            bool from_left = right == end || (left < middle && in_order(&in[left], &in[right]));
            out[at] = in[from_left ? left++ : right++];
        }
    }
}

/* Not qsort, which may call malloc, and gains nothing from the long sorted stretches that a board gives. */
static grid_status sort(grid_cells *cells, const grid_allocator *allocator)
{
    if (sorted_until(cells, 0) == cells->count) return GRID_OK;
    grid_span *spare = GRID_NEW(allocator, grid_span, cells->capacity);
    if (!spare) return GRID_ERR_MEMORY;
    do {
        grid_span *merged = spare;
        merge_pairs(cells, merged);
        spare = cells->spans;
        cells->spans = merged;
    } while (sorted_until(cells, 0) < cells->count);
    GRID_DELETE(allocator, grid_span, spare, cells->capacity);
    return GRID_OK;
}

static void merge_repeats(grid_cells *cells)
{
    grid_span *last = cells->spans;
    for (const grid_span *span = last + 1; span < cells->spans + cells->count; span++) {
        if (span->x == last->x && span->y == last->y)
            last->bits |= span->bits;
        else
            *++last = *span;
    }
    cells->count = (size_t)(last - cells->spans) + 1;
}

grid_status grid_cells_finish(grid_cells *cells, const grid_allocator *allocator)
{
    grid_status status = sort(cells, allocator);
    if (status != GRID_OK || !cells->count) return status;
    merge_repeats(cells);
    int64_t left = INT64_MAX;
    int64_t right = INT64_MIN;
    uint64_t population = 0;
    for (size_t i = 0; i < cells->count; i++) {
        const grid_span *span = &cells->spans[i];
        left = grid_min(left, grid_span_first(span));
        right = grid_max(right, grid_span_last(span));
        uint64_t alive = (uint64_t)grid_count_bits(span->bits) * (uint64_t)span->words;
        population = grid_saturating_add(population, alive);
    }
    int64_t top = cells->spans[0].y;
    cells->bounds = (grid_rect){left, top, right - left + 1, cells->spans[cells->count - 1].y - top + 1};
    cells->population = population;
    return GRID_OK;
}

void grid_cells_free(grid_cells *cells, const grid_allocator *allocator)
{
    GRID_DELETE(allocator, grid_span, cells->spans, cells->capacity);
    *cells = (grid_cells){0};
}

size_t grid_cells_find(const grid_cells *cells, grid_cell cell)
{
    size_t low = 0;
    for (size_t high = cells->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const grid_span *span = &cells->spans[middle];
        if (span->y != cell.y ? span->y < cell.y : grid_span_last(span) < cell.x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void grid_cells_paint(const grid_cells *cells, grid_cell start, int64_t width, uint64_t *row)
{
    for (size_t i = grid_cells_find(cells, start); i < cells->count; i++) {
        const grid_span *span = &cells->spans[i];
        if (span->y != start.y || span->x >= start.x + width) break;
        int64_t end = grid_min(grid_span_last(span) + 1, start.x + width);
        for (int64_t x = grid_max(span->x, start.x); x < end;) {
            int64_t column = x - start.x;
            int64_t taken = grid_min(64 - column % 64, end - x);
            uint64_t bits = span->words > 1 ? UINT64_MAX : span->bits >> (x - span->x);
            row[column / 64] |= (bits & grid_low_bits(taken)) << (column % 64);
            x += taken;
        }
    }
}
