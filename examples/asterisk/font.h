/* A small font of capitals and digits. */
#ifndef GRID_ASTERISK_FONT_H
#define GRID_ASTERISK_FONT_H

#include <stdbool.h>

enum { GLYPH_WIDTH = 5, GLYPH_HEIGHT = 7, GLYPH_ADVANCE = 6 };

/* Whether a pixel of a character is inked. Small letters are drawn as capitals, and unknown ones as blanks. */
bool font_pixel(char character, int x, int y);

#endif
