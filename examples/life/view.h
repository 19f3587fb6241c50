/* Rectangles in a file's coordinates, where a board is centered on (0, 0). A width of 0 means empty. */
#ifndef GRID_LIFE_VIEW_H
#define GRID_LIFE_VIEW_H

#include <grid/hex_layout.h>
#include <grid/life.h>

/* A view that may travel with a ship, at an even pace. One whose `dx` and `dy` are 0 stays where it is. */
typedef struct moving_view {
    grid_rect area; /* where it is at generation `start` */
    uint64_t start;
    uint64_t period; /* the generations in which it moves by `dx` and `dy` cells */
    int64_t dx, dy;
} moving_view;

/* How far a view has moved to the right and down. */
typedef struct view_travel {
    grid_cell cells;     /* rounded down */
    grid_point fraction; /* the rest, from 0 up to 1 */
} view_travel;

bool view_moves(const moving_view *view);

/* `generation` is not before the view's start. */
view_travel view_travel_by(const moving_view *view, uint64_t generation);

/* The whole board, or along an endless side, the bounds of the live cells. */
grid_rect view_of_all(const grid_life *life);

/* Returns `area`, or view_of_all() if `area` is empty. */
grid_rect view_or_all(grid_rect area, const grid_life *life);

/* The bounds of the live cells, on any board. */
grid_rect view_of_cells(const grid_life *life);

grid_rect view_union(grid_rect a, grid_rect b);
bool view_holds(grid_rect outer, grid_rect inner);
bool view_overlaps(grid_rect a, grid_rect b);

/* Adds `cells` at both ends of each side along which the board is endless. An empty area stays empty, and a side that
   is already as long as half the plane stays as it is. */
grid_rect view_grown(grid_rect area, int64_t cells, const grid_life *life);

/* Stretches an area from edge to edge along each side of the board that has edges. An empty area stays empty. */
grid_rect view_across_board(grid_rect area, const grid_life *life);

/* grid_life_read_reduced() from a corner in file coordinates, at 2^shift cells a dot. */
void view_read_dots(const grid_life *life, grid_cell corner, int shift, grid_bitmap *dots);

/* scene_color_dots() for the dots that view_read_dots() gave. */
void view_color_dots(const grid_life *life, grid_cell corner, int shift, const grid_bitmap *dots, int32_t most_tiles,
                     const grid_bytemap *states);

#endif
