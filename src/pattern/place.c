/* A pattern's board, and where its cells go on it. */
#include "life/exposed.h"
#include "pattern/pattern.h"

grid_board grid_pattern_board(const grid_pattern *pattern)
{
    return pattern->board;
}

void grid_pattern_board_suffix(const grid_pattern *pattern, char suffix[GRID_BOARD_SUFFIX_SIZE])
{
    grid_topology_spell(grid_pattern_topology(pattern), suffix);
}

grid_status grid_pattern_set_board(grid_pattern *pattern, grid_board board)
{
    bool plane = board.width == 0 && board.height == 0;
    if (!grid_edges_suit_a_board(board.edges) || (!plane && (board.width < 1 || board.height < 1)))
        return GRID_ERR_ARGUMENT;
    pattern->board = board;
    return GRID_OK;
}

grid_cell grid_pattern_board_corner(grid_board board)
{
    return (grid_cell){-(board.width / 2), -(board.height / 2)};
}

/* The start nearest to `start` at which `length` cells lie within the `room` from `edge`. A room of 0 is endless. */
static int64_t keep_within(int64_t start, int64_t length, int64_t edge, int64_t room)
{
    return room == 0 ? start : grid_max(edge, grid_min(start, edge + room - length));
}

grid_placement grid_pattern_place(const grid_pattern *pattern)
{
    grid_board board = pattern->board;
    if (!pattern->cells.population) return (grid_placement){.fits = true};
    grid_rect asked = pattern->cells.bounds;
    asked.x = pattern->position.x;
    asked.y = pattern->position.y;
    if (grid_topology_is_plane(grid_pattern_topology(pattern))) return (grid_placement){.bounds = asked, .fits = true};
    if ((board.width && asked.width > board.width) || (board.height && asked.height > board.height))
        return (grid_placement){.bounds = asked};

    asked.x -= pattern->centered.x / 2;
    asked.y -= pattern->centered.y / 2;
    grid_cell corner = grid_pattern_board_corner(board);
    grid_rect bounds = asked;
    bounds.x = keep_within(asked.x, asked.width, corner.x, board.width);
    bounds.y = keep_within(asked.y, asked.height, corner.y, board.height);
    return (grid_placement){.bounds = bounds, .moved = bounds.x != asked.x || bounds.y != asked.y, .fits = true};
}

grid_cell grid_pattern_shift(const grid_pattern *pattern)
{
    grid_rect placed = grid_pattern_place(pattern).bounds;
    return (grid_cell){placed.x - pattern->cells.bounds.x, placed.y - pattern->cells.bounds.y};
}

bool grid_pattern_bounds(const grid_pattern *pattern, grid_rect *bounds)
{
    *bounds = grid_pattern_place(pattern).bounds;
    return bounds->width > 0;
}

grid_status grid_pattern_set_position(grid_pattern *pattern, int64_t x, int64_t y)
{
    grid_rect bounds = pattern->cells.bounds;
    if (!grid_cells_in_range(x, bounds.width) || !grid_cells_in_range(y, bounds.height)) return GRID_ERR_LIMIT;
    pattern->position = (grid_cell){x, y};
    pattern->centered = (grid_cell){0, 0};
    return GRID_OK;
}
