/* Making the board that a pattern describes. */
#include "bitmap/rows.h"
#include "core/error.h"
#include "core/memory.h"
#include "pattern/pattern.h"
#include "pattern/probe.h"

#include <inttypes.h>

/* A board takes cells in strips, one row high. A gap of more than WIDEST_GAP dead cells ends a strip. */
enum { STRIP_WORDS = 1024, WIDEST_GAP = 4096 };

/* Writes a row's stored cells from `start` to column `last`. Adding `shift` gives board coordinates. */
static grid_status write_strips(const grid_pattern *pattern, grid_cell start, int64_t last, grid_cell shift,
                                grid_life *life)
{
    uint64_t words[STRIP_WORDS];
    int layers = grid_layered_count(pattern->layers);
    int64_t longest = STRIP_WORDS / layers * 64;
    grid_status status = GRID_OK;
    start.x -= grid_floor_mod(start.x + shift.x, 64);
    for (; start.x <= last && status == GRID_OK; start.x += longest) {
        grid_layers strip = grid_layers_wrap(words, (int32_t)grid_min(last + 1 - start.x, longest), 1, layers);
        memset(words, 0, strip.pitch * (size_t)layers * sizeof *words);
        grid_pattern_read_stored(pattern, start, &strip);
        status = grid_life_write_layers(life, start.x + shift.x, start.y + shift.y, &strip);
    }
    return status;
}

static grid_status write_cells(const grid_pattern *pattern, grid_cell shift, grid_life *life)
{
    const grid_cells *cells = &pattern->cells;
    const grid_span *spans = cells->spans;
    grid_status status = GRID_OK;
    for (size_t i = 0; i < cells->count && status == GRID_OK;) {
        grid_cell start = {grid_span_first(&spans[i]), spans[i].y};
        int64_t last = start.x;
        for (; i < cells->count && spans[i].y == start.y && spans[i].x <= last + WIDEST_GAP; i++)
            last = grid_span_last(&spans[i]);
        status = write_strips(pattern, start, last, shift, life);
    }
    return status;
}

typedef struct delivery {
    grid_life *life;
    grid_cell shift;
} delivery;

/* Only the live part is written, since the rest may lie past an edge, or wrap onto other cells. */
static grid_status deliver_tile(void *context, int64_t x, int64_t y, const grid_layers *tile)
{
    const delivery *to = context;
    grid_rect live;
    (void)grid_bitmap_bounds(&tile->live, &live);
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE], *word = rows;
    for (int i = 0; i < tile->count; i++) {
        grid_bitmap layer = grid_layer(tile, i);
        for (int64_t row = 0; row < live.height; row++) *word++ = *grid_bitmap_row(&layer, live.y + row) >> live.x;
    }
    grid_layers part = grid_layers_wrap(rows, (int32_t)live.width, (int32_t)live.height, tile->count);
    return grid_life_write_layers(to->life, x + live.x + to->shift.x, y + live.y + to->shift.y, &part);
}

/* Makes a board with the cells, whose bounds go at `corner` in the board's coordinates. Even after
   a failure there may be a board, which the caller destroys. */
static grid_status create_with_cells(const grid_pattern *pattern, grid_cell corner, const grid_allocator *allocator,
                                     grid_life **life)
{
    grid_cell shift = {corner.x - pattern->cells.bounds.x, corner.y - pattern->cells.bounds.y};
    grid_topology topology = grid_pattern_topology(pattern);
    bool bounded = grid_topology_is_bounded(topology);
    if (!bounded && grid_min(corner.x, corner.y) < GRID_TILE - GRID_CELLS_LIMIT) return GRID_ERR_LIMIT;
    if (grid_topology_is_plane(topology) && pattern->tree)
        return grid_life_copy_tree(pattern->tree, shift, allocator, life);
    grid_status status = bounded         ? GRID_OK
                         : pattern->tree ? grid_probe_tiles(allocator, grid_life_tree_tiles(pattern->tree))
                                         : grid_probe_plane(allocator, &pattern->cells, shift);
    if (status == GRID_OK) status = grid_life_create_on(topology, grid_pattern_rule(pattern), allocator, life);
    if (status != GRID_OK) return status;
    if (pattern->tree) return grid_life_visit_layers(pattern->tree, deliver_tile, &(delivery){*life, shift});
    return write_cells(pattern, shift, *life);
}

static grid_status create_board(const grid_pattern *pattern, grid_rect bounds, const grid_allocator *allocator,
                                grid_life **life, grid_error *error)
{
    grid_status status = grid_life_check_rule(grid_pattern_topology(pattern), grid_pattern_rule(pattern), error);
    if (status != GRID_OK) return status;
    grid_cell origin = grid_pattern_board_corner(pattern->board);
    status = create_with_cells(pattern, (grid_cell){bounds.x - origin.x, bounds.y - origin.y}, allocator, life);
    if (status == GRID_ERR_LIMIT)
        return grid_fail(error, status, 0, 0, "the pattern lies past the end of the plane, which starts at 64 - 2^62");
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    grid_life_set_generation(*life, pattern->generation);
    if (grid_life_is_tree(*life)) {
        /* The tree's rule so far only holds its states. Under AUTO, the cells can leave the tree if HashLife cannot run
           the pattern's own rule. */
        (void)grid_life_set_algorithm(*life, GRID_ALGORITHM_AUTO, NULL);
        status = grid_life_set_rule(*life, pattern->rule, error);
    }
    return status == GRID_OK ? grid_life_set_algorithm(*life, pattern->algorithm, error) : status;
}

static grid_status refuse_size(const grid_pattern *pattern, grid_rect bounds, grid_error *error)
{
    grid_board board = pattern->board;
    if (!grid_pattern_is_bounded(pattern))
        return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                         "the pattern is %" PRId64 "x%" PRId64 ", and does not fit on a board that is %" PRId32
                         " cells %s",
                         bounds.width, bounds.height, board.width + board.height, board.width ? "wide" : "high");
    return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                     "the pattern is %" PRId64 "x%" PRId64 ", and does not fit on a %" PRId32 "x%" PRId32 " board",
                     bounds.width, bounds.height, board.width, board.height);
}

grid_status grid_pattern_create_life(const grid_pattern *pattern, const grid_allocator *allocator, grid_life **life,
                                     grid_error *error)
{
    *life = NULL;
    grid_placement place = grid_pattern_place(pattern);
    if (!place.fits) return refuse_size(pattern, place.bounds, error);

    grid_allocator memory = grid_allocator_or_default(allocator);
    grid_status status = create_board(pattern, place.bounds, &memory, life, error);
    if (status == GRID_OK) return GRID_OK;
    grid_life_destroy(*life);
    *life = NULL;
    return status;
}
