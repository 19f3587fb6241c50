/* Drawing into the one picture that the tabs take turns to use. Every shape is clipped. */
#ifndef GRID_WEB_CANVAS_H
#define GRID_WEB_CANVAS_H

#include <grid/hex_layout.h>

#define SQRT_3 1.7320508075688772

/* 0xRRGGBB. */
typedef uint32_t color;
enum { COLOR_NIGHT = 0x0B1020, COLOR_MINT = 0x5EEAD4, COLOR_AMBER = 0xFBBF24 };

/* Starts a picture. Returns false if it is empty or too large, and then nothing may be drawn. */
bool canvas_start(int width, int height, color background);

/* Fills whole pixels, at least one. */
void canvas_fill_box(grid_box box, color ink);

/* A smooth regular hexagon, `width` across its sides. */
void canvas_fill_hex(grid_point center, double width, grid_hex_orientation orientation, color ink);

/* A smooth line with round ends. */
void canvas_stroke(grid_point from, grid_point to, double width, color ink);

/* Puts the picture on the page's canvas `id`. */
void canvas_show(const char *id);

#endif
