/* Rectangles in a file's coordinates, where a board is centered on (0, 0). A width of 0 means empty. */
#ifndef GRID_LIFE_VIEW_H
#define GRID_LIFE_VIEW_H

#include <grid/life.h>

/* The whole board, or along an endless side, the bounds of the live cells. */
grid_rect view_of_all(const grid_life *life);

grid_rect view_union(grid_rect a, grid_rect b);

/* grid_life_read_reduced() from a corner in file coordinates, at 2^shift cells a dot. */
void view_read_dots(const grid_life *life, grid_cell corner, int shift, grid_bitmap *dots);

/* scene_color_dots() for the dots that view_read_dots() gave. */
void view_color_dots(const grid_life *life, grid_cell corner, int shift, const grid_bitmap *dots, int32_t most_tiles,
                     const grid_bytemap *states);

#endif
