/* Drawing the game into plain pixels. */
#ifndef GRID_ASTERISK_FRAME_H
#define GRID_ASTERISK_FRAME_H

#include "play.h"

/* The field's (0, 0) is at (FIELD_LEFT, FIELD_TOP). */
enum { FRAME_WIDTH = 320, FRAME_HEIGHT = 240, FIELD_LEFT = 9, FIELD_TOP = 20 };

typedef struct frame_buffer {
    uint8_t pixels[FRAME_HEIGHT][FRAME_WIDTH][4]; /* red, green, blue, alpha */
} frame_buffer;

void frame_draw(frame_buffer *frame, const play_state *play);

#endif
