/* Making the board that a pattern describes. */
#include "bitmap/rows.h"
#include "core/error.h"
#include "core/memory.h"
#include "pattern/pattern.h"
#include "pattern/probe.h"

#include <inttypes.h>

/* A board takes cells in strips, one row high. A gap of more than WIDEST_GAP dead cells ends a strip. */
enum { STRIP_WORDS = 1024, STRIP_CELLS = STRIP_WORDS * 64, WIDEST_GAP = 4096 };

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

typedef struct delivery {
    grid_life *life;
    grid_cell shift;
} delivery;

/* Only the live part is written, since the rest may lie past an edge, or wrap onto other cells. */
static grid_status deliver_tile(void *context, int64_t x, int64_t y, const grid_bitmap *tile)
{
    const delivery *to = context;
    grid_rect live;
    (void)grid_bitmap_bounds(tile, &live);
    uint64_t rows[GRID_TILE];
    for (int64_t row = 0; row < live.height; row++) rows[row] = *grid_bitmap_row(tile, live.y + row) >> live.x;
    grid_bitmap part = grid_bitmap_wrap(rows, (int32_t)live.width, (int32_t)live.height);
    return grid_life_write(to->life, x + live.x + to->shift.x, y + live.y + to->shift.y, &part);
}

/* Makes a board with the cells, whose bounds go at `corner` in the board's coordinates. It may store one and fail. */
static grid_status create_with_cells(const grid_pattern *pattern, grid_cell corner, const grid_allocator *allocator,
                                     grid_life **life)
{
    grid_cell shift = {corner.x - pattern->cells.bounds.x, corner.y - pattern->cells.bounds.y};
    bool bounded = grid_pattern_is_bounded(pattern);
    if (!bounded && grid_min(corner.x, corner.y) < GRID_TILE - GRID_CELLS_LIMIT) return GRID_ERR_LIMIT;
    if (!bounded && pattern->tree) return grid_life_copy_tree(pattern->tree, shift, allocator, life);
    grid_status status = bounded ? GRID_OK : grid_probe_plane(allocator, &pattern->cells, shift);
    if (status == GRID_OK)
        status = grid_life_create_on(grid_topology_of(pattern->board), grid_pattern_rule(pattern), allocator, life);
    if (status != GRID_OK) return status;
    if (pattern->tree) return grid_life_visit(pattern->tree, deliver_tile, &(delivery){*life, shift});
    return write_cells(&pattern->cells, shift, *life);
}

static grid_status create_board(const grid_pattern *pattern, grid_rect bounds, const grid_allocator *allocator,
                                grid_life **life, grid_error *error)
{
    grid_status status = grid_life_check_rule(grid_topology_of(pattern->board), grid_pattern_rule(pattern), error);
    if (status != GRID_OK) return status;
    grid_cell origin = grid_pattern_board_corner(pattern->board);
    status = create_with_cells(pattern, (grid_cell){bounds.x - origin.x, bounds.y - origin.y}, allocator, life);
    if (status == GRID_ERR_LIMIT)
        return grid_fail(error, status, 0, 0, "the pattern lies past the end of the plane, which starts at 64 - 2^62");
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    grid_life_set_generation(*life, pattern->generation);
    status = grid_life_set_rule(*life, pattern->rule, error);
    return status == GRID_OK ? grid_life_set_algorithm(*life, pattern->algorithm, error) : status;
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
    grid_status status = create_board(pattern, place.bounds, &memory, life, error);
    if (status == GRID_OK) return GRID_OK;
    grid_life_destroy(*life);
    *life = NULL;
    return status;
}
