#include "view.h"

#include <grid/pattern.h>

grid_rect view_of_all(const grid_life *life)
{
    grid_board board = grid_life_board(life);
    grid_cell corner = grid_pattern_board_corner(board);
    grid_rect view = {corner.x, corner.y, board.width, board.height};
    if (!board.width) (void)grid_life_bounds(life, &view);
    return view;
}

grid_rect view_union(grid_rect a, grid_rect b)
{
    if (!a.width || !b.width) return a.width ? a : b;
    int64_t left = a.x < b.x ? a.x : b.x, right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int64_t top = a.y < b.y ? a.y : b.y, bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return (grid_rect){left, top, right - left, bottom - top};
}

void view_read_dots(const grid_life *life, grid_cell corner, int shift, grid_bitmap *dots)
{
    grid_cell origin = grid_pattern_board_corner(grid_life_board(life));
    /* This fails only for a bad scale or stride. */
    (void)grid_life_read_reduced(life, corner.x - origin.x, corner.y - origin.y, INT64_C(1) << shift, dots);
}
