/* Moving a pattern's cells to and from bitmaps and boards. */
#include "bitmap/rows.h"
#include "core/error.h"
#include "core/memory.h"
#include "life/exposed.h"
#include "pattern/pattern.h"
#include "pattern/probe.h"

#include <inttypes.h>
#include <string.h>

/* A board takes cells in strips, one row high. A gap of more than WIDEST_GAP dead cells ends a strip. */
enum { STRIP_WORDS = 1024, STRIP_CELLS = STRIP_WORDS * 64, WIDEST_GAP = 4096 };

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

/* If `status` is GRID_OK, gives the pattern the cells, with their (0, 0) at `origin`. Else frees them. */
static grid_status commit(collector *from, grid_status status, grid_cell origin)
{
    grid_pattern *pattern = from->pattern;
    if (status == GRID_OK) status = grid_cells_finish(&from->cells, &pattern->allocator);
    grid_cells_free(status == GRID_OK ? &pattern->cells : &from->cells, &pattern->allocator);
    if (status != GRID_OK) return status;
    pattern->cells = from->cells;
    pattern->position = (grid_cell){origin.x + from->cells.bounds.x, origin.y + from->cells.bounds.y};
    pattern->centered = (grid_cell){0, 0};
    memset(pattern->notes, 0, sizeof pattern->notes);
    return GRID_OK;
}

grid_status grid_pattern_from_bitmap(grid_pattern *pattern, int64_t x, int64_t y, const grid_bitmap *cells)
{
    if (grid_bitmap_rows_overlap(cells)) return GRID_ERR_ARGUMENT;
    if (!grid_cells_in_range(x, cells->width) || !grid_cells_in_range(y, cells->height)) return GRID_ERR_LIMIT;
    collector found = {.pattern = pattern};
    return commit(&found, collect(&found, 0, 0, cells), (grid_cell){x, y});
}

grid_status grid_pattern_from_life(grid_pattern *pattern, const grid_life *life)
{
    grid_rule *rule = NULL;
    grid_status status = grid_rule_clone(grid_life_rule(life), &pattern->allocator, &rule);
    if (status != GRID_OK) return status;
    grid_board board = grid_life_board(life);
    collector found = {.pattern = pattern};
    status = commit(&found, grid_life_visit(life, collect, &found), grid_pattern_board_corner(board));
    grid_rule_destroy(status == GRID_OK ? pattern->rule : rule);
    if (status != GRID_OK) return status;
    pattern->rule = rule;
    pattern->board = board;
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
    grid_bitmap_fill(cells, false);
    for (int32_t row = 0; shows && row < cells->height; row++) {
        grid_cell start = {x - bounds.x + stored.x, y - bounds.y + stored.y + row};
        grid_cells_paint(&pattern->cells, start, cells->width, grid_bitmap_row(cells, row));
    }
    return GRID_OK;
}

/* Writes a row's stored cells from `start` to column `last`. Adding `shift` gives board coordinates. */
static grid_status write_strips(const grid_cells *cells, grid_cell start, int64_t last, grid_cell shift,
                                grid_life *life)
{
    uint64_t words[STRIP_WORDS];
    grid_status status = GRID_OK;
    start.x -= grid_floor_mod(start.x + shift.x, 64);
    for (; start.x <= last && status == GRID_OK; start.x += STRIP_CELLS) {
        grid_bitmap strip = grid_bitmap_wrap(words, (int32_t)(grid_min(last + 1, start.x + STRIP_CELLS) - start.x), 1);
        memset(words, 0, strip.stride * sizeof *words);
        grid_cells_paint(cells, start, strip.width, words);
        status = grid_life_write(life, start.x + shift.x, start.y + shift.y, &strip);
    }
    return status;
}

static grid_status write_cells(const grid_cells *cells, grid_cell shift, grid_life *life)
{
    const grid_span *spans = cells->spans;
    grid_status status = GRID_OK;
    for (size_t i = 0; i < cells->count && status == GRID_OK;) {
        grid_cell start = {grid_span_first(&spans[i]), spans[i].y};
        int64_t last = start.x;
        for (; i < cells->count && spans[i].y == start.y && spans[i].x <= last + WIDEST_GAP; i++)
            last = grid_span_last(&spans[i]);
        status = write_strips(cells, start, last, shift, life);
    }
    return status;
}

static grid_status fill_board(const grid_pattern *pattern, grid_rect bounds, const grid_allocator *allocator,
                              grid_life *life, grid_error *error)
{
    grid_status status = grid_life_set_rule(life, pattern->rule, error);
    if (status != GRID_OK) return status;
    grid_life_set_generation(life, pattern->generation);

    grid_cell corner = grid_pattern_board_corner(pattern->board);
    grid_rect stored = pattern->cells.bounds;
    grid_cell shift = {bounds.x - corner.x - stored.x, bounds.y - corner.y - stored.y};
    if (!grid_pattern_is_bounded(pattern)) status = grid_probe_plane(allocator, &pattern->cells, shift);
    if (status == GRID_OK) status = write_cells(&pattern->cells, shift, life);
    if (status == GRID_OK) return GRID_OK;
    if (status != GRID_ERR_LIMIT) return grid_fail_plainly(error, status);
    return grid_fail(error, status, 0, 0, "the pattern lies past the end of the plane, which starts at 64 - 2^62");
}

grid_status grid_pattern_create_life(const grid_pattern *pattern, const grid_allocator *allocator, grid_life **life,
                                     grid_error *error)
{
    *life = NULL;
    grid_board board = pattern->board;
    grid_placement place = grid_pattern_place(pattern);
    if (!place.fits)
        return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                         "the pattern is %" PRId64 "x%" PRId64 ", and does not fit on a %" PRId32 "x%" PRId32 " board",
                         place.bounds.width, place.bounds.height, board.width, board.height);

    grid_allocator memory = grid_allocator_or_default(allocator);
    grid_life *made = NULL;
    grid_status status = grid_life_create_on(grid_topology_of(board), &memory, &made);
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    status = fill_board(pattern, place.bounds, &memory, made, error);
    if (status == GRID_OK)
        *life = made;
    else
        grid_life_destroy(made);
    return status;
}
