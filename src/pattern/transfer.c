/* Moving a pattern's cells to and from lists and bitmaps, and from boards. */
#include "bitmap/rows.h"
#include "pattern/pattern.h"

#include <string.h>

/* New cells for a pattern, which keeps its own until they are all there. */
typedef struct collector {
    grid_pattern *pattern;
    grid_cells cells;
} collector;

static grid_status collect(void *context, int64_t x, int64_t y, const grid_bitmap *block)
{
    collector *into = context;
    return grid_cells_add_bitmap(&into->cells, &into->pattern->allocator, (grid_cell){x, y}, block);
}

void grid_pattern_place_new_cells(grid_pattern *pattern, grid_cell origin)
{
    pattern->position = (grid_cell){origin.x + pattern->cells.bounds.x, origin.y + pattern->cells.bounds.y};
    pattern->centered = (grid_cell){0, 0};
    memset(pattern->notes, 0, sizeof pattern->notes);
}

/* If `status` is GRID_OK, gives the pattern the cells, with their (0, 0) at `origin`. Else frees them. */
static grid_status commit(collector *from, grid_status status, grid_cell origin)
{
    grid_pattern *pattern = from->pattern;
    if (status == GRID_OK) status = grid_cells_finish(&from->cells, &pattern->allocator);
    if (status != GRID_OK) {
        grid_cells_free(&from->cells, &pattern->allocator);
        return status;
    }
    grid_pattern_drop_cells(pattern);
    pattern->cells = from->cells;
    grid_pattern_place_new_cells(pattern, origin);
    return GRID_OK;
}

grid_status grid_pattern_from_bitmap(grid_pattern *pattern, int64_t x, int64_t y, const grid_bitmap *cells)
{
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    if (!grid_cells_in_range(x, cells->width) || !grid_cells_in_range(y, cells->height)) return GRID_ERR_LIMIT;
    collector found = {.pattern = pattern};
    return commit(&found, collect(&found, 0, 0, cells), (grid_cell){x, y});
}

grid_status grid_pattern_from_cells(grid_pattern *pattern, const grid_cell *cells, size_t count)
{
    collector found = {.pattern = pattern};
    grid_status status = GRID_OK;
    for (size_t i = 0; i < count && status == GRID_OK; i++) {
        bool in_range = grid_cells_in_range(cells[i].x, 1) && grid_cells_in_range(cells[i].y, 1);
        status = in_range ? grid_cells_add_run(&found.cells, &pattern->allocator, cells[i], 1) : GRID_ERR_LIMIT;
    }
    return commit(&found, status, (grid_cell){0, 0});
}

static void list_spans(const grid_span *span, grid_cell *out, size_t count)
{
    for (size_t listed = 0; listed < count; span++)
        for (int64_t word = 0; word < span->words && listed < count; word++)
            for (uint64_t bits = span->bits; bits && listed < count; bits &= bits - 1)
                out[listed++] = (grid_cell){span->x + word * 64 + grid_lowest_bit(bits), span->y};
}

uint64_t grid_pattern_cells(const grid_pattern *pattern, grid_cell *out, size_t capacity)
{
    uint64_t population = pattern->cells.population;
    size_t count = population < capacity ? (size_t)population : capacity;
    if (pattern->tree)
        (void)grid_life_cells(pattern->tree, out, count);
    else
        list_spans(pattern->cells.spans, out, count);
    grid_cell shift = grid_pattern_shift(pattern);
    for (size_t i = 0; i < count; i++) out[i] = (grid_cell){out[i].x + shift.x, out[i].y + shift.y};
    return population;
}

static grid_status take_cells(grid_pattern *pattern, const grid_life *life)
{
    grid_cell corner = grid_pattern_board_corner(grid_life_board(life));
    if (!grid_life_is_tree(life)) {
        collector found = {.pattern = pattern};
        return commit(&found, grid_life_visit(life, collect, &found), corner);
    }
    grid_life *tree = NULL;
    grid_status status = grid_life_copy(life, &pattern->allocator, &tree);
    if (status != GRID_OK) return status;
    grid_pattern_take_tree(pattern, tree);
    grid_pattern_place_new_cells(pattern, corner);
    pattern->algorithm = GRID_ALGORITHM_AUTO;
    return GRID_OK;
}

grid_status grid_pattern_from_life(grid_pattern *pattern, const grid_life *life)
{
    grid_rule *rule = NULL;
    grid_status status = grid_rule_clone(grid_life_rule(life), &pattern->allocator, &rule);
    if (status != GRID_OK) return status;
    status = take_cells(pattern, life);
    grid_rule_destroy(status == GRID_OK ? pattern->rule : rule);
    if (status != GRID_OK) return status;
    pattern->rule = rule;
    pattern->board = grid_life_board(life);
    pattern->generation = grid_life_generation(life);
    return GRID_OK;
}

/* Whether the `length` cells from `start`, which may be anywhere, meet the `room` from `edge`. */
static bool meets(int64_t start, int64_t length, int64_t edge, int64_t room)
{
    return start < edge + room && start > edge - length;
}

grid_status grid_pattern_to_bitmap(const grid_pattern *pattern, int64_t x, int64_t y, grid_bitmap *cells)
{
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(cells)) return GRID_OK;
    grid_rect bounds;
    bool shows = grid_pattern_bounds(pattern, &bounds) && meets(x, cells->width, bounds.x, bounds.width) &&
                 meets(y, cells->height, bounds.y, bounds.height);
    grid_rect stored = pattern->cells.bounds;
    if (shows && pattern->tree)
        return grid_life_read(pattern->tree, x - bounds.x + stored.x, y - bounds.y + stored.y, cells);
    grid_bitmap_fill(cells, false);
    for (int32_t row = 0; shows && row < cells->height; row++) {
        grid_cell start = {x - bounds.x + stored.x, y - bounds.y + stored.y + row};
        grid_cells_paint(&pattern->cells, start, cells->width, grid_bitmap_row(cells, row));
    }
    return GRID_OK;
}
