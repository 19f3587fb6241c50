/* The camera on a Life board. Under a hexagonal rule the cells are hexagons. */
#ifndef GRID_WEB_LIFE_VIEW_H
#define GRID_WEB_LIFE_VIEW_H

#include <grid/grid.h>

typedef struct life_view {
    int width, height; /* of the canvas */
    grid_cell anchor;  /* a cell near the view, so that a far pattern loses no precision */
    grid_point shift;  /* from the canvas's center to the anchor's */
    double scale;      /* pixels across a cell */
    double density;    /* pixels to a CSS pixel, which looks about the same size on every screen */
    bool hexagonal;
} life_view;

/* Shows the whole board, or where it is endless, all the live cells. */
void life_view_fit(life_view *view, const grid_life *life);

/* Returns whether the cells are large enough to show their shape, and to draw one by one. */
bool life_view_is_close(const life_view *view);

/* Fits the board if that view is close. Otherwise, shows the middle of the live cells from as far off as is close. */
void life_view_close_in(life_view *view, const grid_life *life);

/* Magnifies, and keeps the canvas's point `fixed` where it is. */
void life_view_zoom(life_view *view, double factor, grid_point fixed);

/* Moves the picture by so many pixels. */
void life_view_pan(life_view *view, grid_point by);

/* Past the end of the plane, this gives the nearest cell on it. */
grid_cell life_view_pick(const life_view *view, grid_point point);
void life_view_draw(const life_view *view, const grid_life *life);

#endif
