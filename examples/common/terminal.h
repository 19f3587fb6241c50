/* A full-screen view on /dev/tty, with ncursesw. It leaves standard input and output free for data. */
#ifndef GRID_EXAMPLES_TERMINAL_H
#define GRID_EXAMPLES_TERMINAL_H

#include "common/cli.h"

#include <grid/bitmap.h>

/* The dots in one character. */
enum { BRAILLE_WIDTH = 2, BRAILLE_HEIGHT = 4 };

/* What terminal_read() returns, if not a character. */
enum {
    TERMINAL_ESCAPE = 27, /* the key itself, and never the start of a sequence */
    TERMINAL_NOTHING = 256,
    TERMINAL_QUIT,    /* an interrupt is pending: close the terminal and finish */
    TERMINAL_RESUMED, /* the program was suspended, and has the terminal back */
    TERMINAL_UP,
    TERMINAL_DOWN,
    TERMINAL_LEFT,
    TERMINAL_RIGHT,
    TERMINAL_MOUSE_DOWN,
    TERMINAL_MOUSE_UP
};

/* In ANSI's order. */
typedef enum terminal_color {
    TERMINAL_PLAIN,
    TERMINAL_RED,
    TERMINAL_GREEN,
    TERMINAL_YELLOW,
    TERMINAL_BLUE,
    TERMINAL_MAGENTA,
    TERMINAL_CYAN
} terminal_color;

/* Takes over the terminal until terminal_close() or exit(), except while suspended. Print no messages meanwhile.
   Signals are caught from then on, as by interrupt_catch_on_screen(). */
cli_status terminal_open(void);
void terminal_close(void);

/* Waits up to `timeout_ms` for a key, the left mouse button or a signal. An unknown escape sequence gives
   TERMINAL_NOTHING. */
int terminal_read(int timeout_ms);

/* Starts a blank picture, and gives its size in characters. terminal_show() puts it on the screen. */
void terminal_begin(int *columns, int *rows);
void terminal_show(void);

/* Text is UTF-8, and is cut at the right edge. */
void terminal_text(int column, int row, const char *text, terminal_color color);

/* Draws a dot for each set cell. Dots already in the same character stay, and take the new color. */
void terminal_braille(int column, int row, const grid_bitmap *dots, terminal_color color);

/* Whether anything is drawn in color. Nothing is if the terminal has no colors, or if NO_COLOR is set and not empty.
   The calls below need colors. */
bool terminal_has_colors(void);

/* A shade is one of the terminal's own colors. This returns the nearest to 0xRRGGBB that is not `taken`. */
enum { TERMINAL_NO_SHADE = -1 };
int terminal_shade(uint32_t color, int taken);

/* Fills the upper and the lower half of one character, each with a shade. */
void terminal_halves(int column, int row, int upper, int lower);

/* Draws one character's dots, from (left, top) of the bitmap, in one shade on another. */
void terminal_shaded_dots(int column, int row, const grid_bitmap *dots, int32_t left, int32_t top, int ink, int paper);

#endif
