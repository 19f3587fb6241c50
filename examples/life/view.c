#include "view.h"

#include "common/life_scene.h"

#include <grid/pattern.h>

grid_rect view_of_all(const grid_life *life)
{
    grid_cell corner = grid_pattern_board_corner(grid_life_board(life));
    grid_rect all = scene_extent(life);
    if (!all.width || !all.height) return (grid_rect){0};
    return (grid_rect){all.x + corner.x, all.y + corner.y, all.width, all.height};
}

grid_rect view_union(grid_rect a, grid_rect b)
{
    if (!a.width || !b.width) return a.width ? a : b;
    int64_t left = a.x < b.x ? a.x : b.x, right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int64_t top = a.y < b.y ? a.y : b.y, bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return (grid_rect){left, top, right - left, bottom - top};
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
