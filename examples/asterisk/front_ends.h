/* The ways to show a game. Each runs until the player quits, or a signal comes. */
#ifndef GRID_ASTERISK_FRONT_ENDS_H
#define GRID_ASTERISK_FRONT_ENDS_H

#include "common/cli.h"
#include "play.h"

/* Built if HAVE_WINDOW is 1. Call window_run() only after window_find_display() has returned true. */
bool window_find_display(void);
cli_status window_run(play_state *play);

/* Built if HAVE_TERMINAL is 1. */
cli_status braille_run(play_state *play);

#endif
