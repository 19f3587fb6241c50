/* Cones of view. Each side of a cone bounds a half plane. A cone of up to 180 degrees is the intersection of the two
   half planes, and a wider one is their union. */
#include "square/sight.h"

/* The cells whose offsets from the eye make an angle of at most 90 degrees with `normal`. */
static grid_span facing(bool is_column, int64_t line, grid_span cells, grid_cell normal)
{
    int64_t along = is_column ? normal.y : normal.x, ahead = (is_column ? normal.x : normal.y) * line;
    if (along > 0) cells.first = grid_max(cells.first, grid_ceil_div(-ahead, along));
    if (along < 0) cells.last = grid_min(cells.last, grid_floor_div(ahead, -along));
    return cells.first > cells.last || (along == 0 && ahead < 0) ? (grid_span){1, 0} : cells;
}

void grid_sight_cut_to_cone(const grid_sight *sight, bool is_column, int64_t line, grid_span cells, grid_span parts[2])
{
    grid_cell first = sight->first, last = sight->last;
    int64_t turn = first.y * last.x - first.x * last.y;
    bool is_ray = turn == 0 && first.x * last.x >= 0 && first.y * last.y >= 0;
    if (is_ray) cells = facing(is_column, line, cells, first);
    grid_span past_first = facing(is_column, line, cells, (grid_cell){first.y, -first.x});
    parts[0] = facing(is_column, line, turn < 0 ? cells : past_first, (grid_cell){-last.y, last.x});
    parts[1] = turn < 0 ? past_first : (grid_span){1, 0};
}
