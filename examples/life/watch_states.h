/* Showing cells' states in the live view. */
#ifndef GRID_LIFE_WATCH_STATES_H
#define GRID_LIFE_WATCH_STATES_H

#include "watch_camera.h"

/* Draws the camera's dots and states, which have been read and not magnified, from a row of the terminal down. `area`
   is the characters that show the board, counted from that row. Returns false, with nothing drawn, if the terminal
   cannot show states at this zoom. */
bool watch_draw_states(const watch_camera *camera, const grid_rule *rule, grid_rect area, int row);

#endif
