/* Trial allocations, and counting the tiles that cells would take on the plane. */
#include "pattern/probe.h"

#include "core/memory.h"
#include "life/exposed.h"

grid_status grid_probe_tiles(const grid_allocator *allocator, uint64_t count)
{
    return grid_probe_memory(allocator, count, GRID_TILE_BYTES);
}

/* The spans of one row that are still to be counted. */
typedef struct row_spans {
    const grid_span *next, *end;
} row_spans;

/* Columns of tiles, both included. */
typedef struct tile_range {
    int64_t first, last;
} tile_range;

/* Drops the spans that end before column `from`, and gives the rest of the next. It starts at INT64_MAX if none. */
static tile_range next_range(row_spans *row, int64_t shift_x, int64_t from)
{
    for (; row->next < row->end; row->next++) {
        int64_t last = grid_floor_div(grid_span_last(row->next) + shift_x, GRID_TILE);
        if (last >= from)
            return (tile_range){grid_max(from, grid_floor_div(grid_span_first(row->next) + shift_x, GRID_TILE)), last};
    }
    return (tile_range){INT64_MAX, INT64_MAX};
}

/* The size of the union of the rows' ranges, swept from the left. */
static uint64_t count_band_tiles(row_spans *rows, int row_count, int64_t shift_x)
{
    uint64_t total = 0;
    for (int64_t from = INT64_MIN;;) {
        tile_range leftmost = {INT64_MAX, INT64_MAX};
        for (int i = 0; i < row_count && leftmost.first != from; i++) {
            tile_range range = next_range(&rows[i], shift_x, from);
            if (range.first < leftmost.first) leftmost = range;
        }
        if (leftmost.first == INT64_MAX) return total;
        total += (uint64_t)(leftmost.last - leftmost.first + 1);
        from = leftmost.last + 1;
    }
}

/* How many of the plane's tiles will hold a live cell. A band is the rows that share a row of tiles. */
static uint64_t count_tiles(const grid_cells *cells, grid_cell shift)
{
    const grid_span *spans = cells->spans;
    uint64_t total = 0;
    for (size_t i = 0; i < cells->count;) {
        row_spans rows[GRID_TILE];
        int row_count = 0;
        int64_t band = grid_floor_div(spans[i].y + shift.y, GRID_TILE);
        while (i < cells->count && grid_floor_div(spans[i].y + shift.y, GRID_TILE) == band) {
            const grid_span *first = &spans[i];
            while (i < cells->count && spans[i].y == first->y) i++;
            rows[row_count++] = (row_spans){first, spans + i};
        }
        total = grid_saturating_add(total, count_band_tiles(rows, row_count, shift.x));
    }
    return total;
}

grid_status grid_probe_plane(const grid_allocator *allocator, const grid_cells *cells, grid_cell shift)
{
    return grid_probe_tiles(allocator, count_tiles(cells, shift));
}
