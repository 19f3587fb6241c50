/* Which cells the live view shows, and drawing them. */
#ifndef GRID_LIFE_WATCH_CAMERA_H
#define GRID_LIFE_WATCH_CAMERA_H

#include <grid/life.h>

typedef struct watch_camera {
    grid_cell center;    /* in file coordinates */
    int zoom;            /* a cell is 2^zoom dots a side, so a negative zoom puts many cells in a dot */
    bool tracking;       /* whether it keeps the live cells in view */
    int tracking_zoom;   /* the closest that it goes while it does */
    grid_bitmap dots;    /* the size of the screen */
    grid_bytemap states; /* the state of each dot */
} watch_camera;

/* Takes the screen's size in characters. Returns false if memory ran out. Start from a zeroed camera. */
bool camera_resize(watch_camera *camera, int columns, int rows);
void camera_release(watch_camera *camera);

/* Shows all of `area`, or if that is empty, the board, or its live cells where it is endless. */
void camera_fit(watch_camera *camera, const grid_life *life, grid_rect area);

/* Zooms in while nearly every dot is set. A large soup, which has no structure to show from afar, ends at 1:1. */
void camera_find_detail(watch_camera *camera, const grid_life *life);

void camera_toggle_tracking(watch_camera *camera);

/* While the camera is tracking, moves it as far as it takes to keep every live cell on the screen. */
void camera_track(watch_camera *camera, const grid_life *life);

/* Each goes by steps of -1, 0 or 1, and ends any tracking. */
void camera_pan(watch_camera *camera, int right, int down);
void camera_zoom(watch_camera *camera, int closer);

/* Draws the cells and the board's edges, from a row of the terminal down. */
void camera_draw(watch_camera *camera, const grid_life *life, int row);

#endif
