/* What the manual's pictures of bitmaps are drawn with. Each call prints SVG on standard output. */
#ifndef GRID_MANUAL_PANELS_H
#define GRID_MANUAL_PANELS_H

#include <grid/bitmap.h>

/* A picture is three panels side by side. Each has its own background, so it suits a light page and a dark one. */
enum { PANEL_WIDTH = 270, PANEL_HEIGHT = 180, GAP = 10 };
#define PAPER "#fbf8f0"
#define INK "#26303b"
#define ROCK "#a5a3a8"
#define BLUE "#3f8fc7"
#define PALE_BLUE "#c5dff0"
#define RED "#d6402b"

enum { BALL_RADIUS = 4, BALL_SIZE = 2 * BALL_RADIUS + 1 };

/* Ends the program unless the status is GRID_OK. */
void require(grid_status status);

/* Until end_panel(), a unit is `scale` pixels and the top-left corner is (x, y). The caption may be NULL. */
void begin_panel(int index, int scale, int x, int y);
void end_panel(const char *caption);

void draw_cells(const grid_bitmap *cells, grid_cell at, const char *color);
void mark_cell(grid_cell cell);

/* A dashed line between the centers of two cells. */
void draw_track(grid_cell from, grid_cell to);

/* The guides' ball. */
grid_bitmap make_ball(uint64_t words[GRID_BITMAP_WORDS(BALL_SIZE, BALL_SIZE)]);

/* The pictures of mask_figures.c. */
void draw_shapes(void);
void draw_regions(void);
void draw_responses(void);

#endif
