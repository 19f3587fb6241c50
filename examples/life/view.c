#include "view.h"

#include "common/life_scene.h"

#include <grid/pattern.h>

bool view_moves(const moving_view *view)
{
    return view->dx || view->dy;
}

/* The whole periods are counted apart from the rest, so that no product is larger than the distance itself. */
static int64_t cells_travelled(int64_t per_period, uint64_t period, uint64_t generations, double *fraction)
{
    int64_t divisor = (int64_t)period, share = per_period * (int64_t)(generations % period);
    int64_t rest = (share % divisor + divisor) % divisor;
    *fraction = (double)rest / (double)divisor;
    return per_period * (int64_t)(generations / period) + (share - rest) / divisor;
}

view_travel view_travel_by(const moving_view *view, uint64_t generation)
{
    view_travel travel = {0};
    if (!view_moves(view)) return travel;
    travel.cells.x = cells_travelled(view->dx, view->period, generation - view->start, &travel.fraction.x);
    travel.cells.y = cells_travelled(view->dy, view->period, generation - view->start, &travel.fraction.y);
    return travel;
}

static grid_rect in_file(const grid_life *life, grid_rect area)
{
    grid_cell corner = grid_pattern_board_corner(grid_life_board(life));
    if (!area.width || !area.height) return (grid_rect){0};
    return (grid_rect){area.x + corner.x, area.y + corner.y, area.width, area.height};
}

grid_rect view_of_all(const grid_life *life)
{
    return in_file(life, scene_extent(life));
}

grid_rect view_or_all(grid_rect area, const grid_life *life)
{
    return area.width ? area : view_of_all(life);
}

grid_rect view_of_cells(const grid_life *life)
{
    grid_rect bounds;
    (void)grid_life_bounds(life, &bounds);
    return in_file(life, bounds);
}

grid_rect view_union(grid_rect a, grid_rect b)
{
    if (!a.width || !b.width) return a.width ? a : b;
    int64_t left = a.x < b.x ? a.x : b.x, right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int64_t top = a.y < b.y ? a.y : b.y, bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return (grid_rect){left, top, right - left, bottom - top};
}

bool view_holds(grid_rect outer, grid_rect inner)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width && inner.y >= outer.y &&
           inner.y + inner.height <= outer.y + outer.height;
}

static bool spans_overlap(int64_t a, int64_t a_length, int64_t b, int64_t b_length)
{
    return a < b ? (uint64_t)b - (uint64_t)a < (uint64_t)a_length : (uint64_t)a - (uint64_t)b < (uint64_t)b_length;
}

bool view_overlaps(grid_rect a, grid_rect b)
{
    return spans_overlap(a.x, a.width, b.x, b.width) && spans_overlap(a.y, a.height, b.y, b.height);
}

grid_rect view_grown(grid_rect area, int64_t cells, const grid_life *life)
{
    const int64_t longest = INT64_C(1) << 62;
    if (!area.width) return area;
    grid_board board = grid_life_board(life);
    int64_t across = board.width || area.width >= longest ? 0 : cells;
    int64_t down = board.height || area.height >= longest ? 0 : cells;
    return (grid_rect){area.x - across, area.y - down, area.width + 2 * across, area.height + 2 * down};
}

grid_rect view_across_board(grid_rect area, const grid_life *life)
{
    if (!area.width) return area;
    grid_board board = grid_life_board(life);
    grid_cell corner = grid_pattern_board_corner(board);
    if (board.width) area = (grid_rect){corner.x, area.y, board.width, area.height};
    if (board.height) area = (grid_rect){area.x, corner.y, area.width, board.height};
    return area;
}

/* A corner that would pass INT64_MAX is far from any cell, and so is INT64_MAX. */
static grid_cell on_board(const grid_life *life, grid_cell cell)
{
    grid_cell origin = grid_pattern_board_corner(grid_life_board(life));
    return (grid_cell){cell.x > INT64_MAX + origin.x ? INT64_MAX : cell.x - origin.x,
                       cell.y > INT64_MAX + origin.y ? INT64_MAX : cell.y - origin.y};
}

void view_read_dots(const grid_life *life, grid_cell corner, int shift, grid_bitmap *dots)
{
    corner = on_board(life, corner);
    /* This fails only for a bad scale or stride. */
    (void)grid_life_read_reduced(life, corner.x, corner.y, INT64_C(1) << shift, dots);
}

void view_color_dots(const grid_life *life, grid_cell corner, int shift, const grid_bitmap *dots, int32_t most_tiles,
                     const grid_bytemap *states)
{
    scene_color_dots(life, on_board(life, corner), shift, dots, most_tiles, states);
}
