/* The words on the screen, the same in every front end. */
#ifndef GRID_ASTERISK_CAPTION_H
#define GRID_ASTERISK_CAPTION_H

#include "play.h"

enum { CAPTION_SIZE = 64, CAPTION_LINES = 3 };

typedef struct caption {
    char level[CAPTION_SIZE], record[CAPTION_SIZE], seed[CAPTION_SIZE];
    const char *keys;
    const char *heading;              /* of a panel over the field; NULL for no panel */
    const char *lines[CAPTION_LINES]; /* under the heading; some may be empty */
    bool low;                         /* the panel belongs in the lower half, clear of the player */
} caption;

/* `controls` says how to steer, for the title screen. */
caption caption_of(const play_state *play, const char *controls);

#endif
