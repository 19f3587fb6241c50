/* Moving a pattern's cells to and from lists and bitmaps, and from boards. */
#include "bitmap/rows.h"
#include "life/bytemap.h"
#include "pattern/pattern.h"

typedef struct collector {
    grid_pattern *pattern;
    grid_new_cells cells;
} collector;

static grid_status collect(void *context, int64_t x, int64_t y, const grid_layers *block)
{
    collector *into = context;
    return grid_layered_add_block(into->cells.layers, &into->pattern->allocator, (grid_cell){x, y}, block);
}

/* Sorts the cells that were collected, and passes them to grid_pattern_adopt(). */
static grid_status commit(collector *from, grid_status status, grid_cell origin)
{
    if (status == GRID_OK) status = grid_layered_finish(from->cells.layers, &from->pattern->allocator);
    return grid_pattern_adopt(from->pattern, &from->cells, status, origin);
}

grid_status grid_pattern_from_bitmap(grid_pattern *pattern, int64_t x, int64_t y, const grid_bitmap *cells)
{
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    if (!grid_cells_in_range(x, cells->width) || !grid_cells_in_range(y, cells->height)) return GRID_ERR_LIMIT;
    collector found = {.pattern = pattern};
    grid_layers block = grid_layers_of_bitmap(cells);
    return commit(&found, collect(&found, 0, 0, &block), (grid_cell){x, y});
}

static grid_status collect_states(collector *into, const grid_bytemap *states)
{
    uint64_t words[GRID_MOST_LAYERS];
    const grid_layers word = grid_layers_wrap(words, 64, 1, grid_rule_layers(grid_pattern_rule(into->pattern)));
    grid_status status = GRID_OK;
    for (int32_t y = 0; y < states->height; y++) {
        for (int64_t x = 0; x < states->width && status == GRID_OK; x += 64) {
            const uint8_t *bytes = states->bytes + (size_t)y * states->stride + x;
            grid_layers_set_states(&word, 0, 0, (int32_t)grid_min(64, states->width - x), bytes);
            status = collect(into, x, y, &word);
        }
    }
    return status;
}

grid_status grid_pattern_from_bytemap(grid_pattern *pattern, int64_t x, int64_t y, const grid_bytemap *states)
{
    if (!grid_bytemap_suits(states, grid_pattern_rule(pattern))) return GRID_ERR_ARGUMENT;
    if (!grid_cells_in_range(x, states->width) || !grid_cells_in_range(y, states->height)) return GRID_ERR_LIMIT;
    collector found = {.pattern = pattern};
    return commit(&found, collect_states(&found, states), (grid_cell){x, y});
}

grid_status grid_pattern_from_cells(grid_pattern *pattern, const grid_cell *cells, size_t count)
{
    collector found = {.pattern = pattern};
    grid_status status = GRID_OK;
    for (size_t i = 0; i < count && status == GRID_OK; i++) {
        bool in_range = grid_cells_in_range(cells[i].x, 1) && grid_cells_in_range(cells[i].y, 1);
        status =
            in_range ? grid_cells_add_run(&found.cells.layers[0], &pattern->allocator, cells[i], 1) : GRID_ERR_LIMIT;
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
    collector found = {.pattern = pattern};
    grid_status status = grid_life_is_tree(life) ? grid_life_copy(life, &pattern->allocator, &found.cells.tree)
                                                 : grid_life_visit_layers(life, collect, &found);
    return commit(&found, status, corner);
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
    grid_pattern_set_topology(pattern, grid_life_topology(life));
    pattern->generation = grid_life_generation(life);
    return GRID_OK;
}

/* Whether the `length` cells from `start`, which may be anywhere, meet the `room` from `edge`. */
static bool meets(int64_t start, int64_t length, int64_t edge, int64_t room)
{
    return start < edge + room && start > edge - length;
}

void grid_pattern_read_stored(const grid_pattern *pattern, grid_cell corner, const grid_layers *cells)
{
    if (pattern->tree) {
        grid_life_read_layers(pattern->tree, corner.x, corner.y, cells);
        return;
    }
    for (int i = 0; i < cells->count; i++) {
        grid_bitmap layer = grid_layer(cells, i);
        grid_bitmap_fill(&layer, false);
        for (int32_t row = 0; row < layer.height; row++)
            grid_cells_paint(&pattern->layers[i], (grid_cell){corner.x, corner.y + row}, layer.width,
                             grid_bitmap_row(&layer, row));
    }
}

/* Whether a rectangle in file coordinates meets the cells' bounds. If so, `corner` gets its stored coordinates. */
static bool find_stored(const grid_pattern *pattern, grid_rect area, grid_cell *corner)
{
    grid_rect bounds, stored = pattern->cells.bounds;
    if (!grid_pattern_bounds(pattern, &bounds) || !meets(area.x, area.width, bounds.x, bounds.width) ||
        !meets(area.y, area.height, bounds.y, bounds.height))
        return false;
    *corner = (grid_cell){area.x - bounds.x + stored.x, area.y - bounds.y + stored.y};
    return true;
}

grid_status grid_pattern_to_bitmap(const grid_pattern *pattern, int64_t x, int64_t y, grid_bitmap *cells)
{
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(cells)) return GRID_OK;
    grid_cell corner;
    grid_layers live = grid_layers_of_bitmap(cells);
    if (find_stored(pattern, (grid_rect){x, y, cells->width, cells->height}, &corner))
        grid_pattern_read_stored(pattern, corner, &live);
    else
        grid_bitmap_fill(cells, false);
    return GRID_OK;
}

typedef struct stored_view {
    const grid_pattern *pattern;
    grid_cell corner;
} stored_view;

static void read_view(const void *context, int64_t x, int64_t y, const grid_layers *cells)
{
    const stored_view *view = context;
    grid_pattern_read_stored(view->pattern, (grid_cell){view->corner.x + x, view->corner.y + y}, cells);
}

grid_status grid_pattern_to_bytemap(const grid_pattern *pattern, int64_t x, int64_t y, grid_bytemap *states)
{
    stored_view view = {.pattern = pattern};
    bool shows = find_stored(pattern, (grid_rect){x, y, states->width, states->height}, &view.corner);
    if (!shows) view.corner = (grid_cell){0, GRID_CELLS_LIMIT}; /* where no cell can be */
    return grid_bytemap_fill(states, grid_rule_layers(grid_pattern_rule(pattern)), read_view, &view);
}
