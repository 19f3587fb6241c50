/* A picture's size and pixels, a row at a time, whatever its file format. */
#ifndef GRID_LIFE_PICTURE_CANVAS_H
#define GRID_LIFE_PICTURE_CANVAS_H

#include "common/cli.h"
#include "picture_palette.h"
#include "view.h"

#include <grid/hex_layout.h>
#include <grid/life.h>

typedef struct picture_canvas {
    int32_t width, height; /* in pixels */
    moving_view view;
    grid_cell border;         /* the dots that are read to the left of the view and above it, where the view moves */
    int32_t slide_x, slide_y; /* the pixels by which a moving view has passed a whole cell in this frame */
    int shift, scale;         /* a dot is 2^shift cells a side, and `scale` pixels */
    bool hexagons;
    bool abandoned;         /* a signal cut a frame short */
    grid_hex_layout layout; /* of the hexagons, before any slide */
    picture_palette palette;
    grid_bitmap dots;
    grid_bytemap states; /* of the dots. It has no bytes under a rule with two states */
    uint8_t *pixels;     /* one row, as indexes into the palette */
    grid_point *points;  /* for hexagons: a row of pixels and one more */
    grid_hex *hexes;     /* two such rows */
} picture_canvas;

/* `view` and `scale` are as in picture_open(). Call canvas_release() even after a failure. */
cli_status canvas_init(picture_canvas *canvas, moving_view view, int scale, const grid_life *life);
void canvas_release(picture_canvas *canvas);

/* Whether a frame is large enough to keep the user waiting after a signal. */
bool canvas_is_slow(const picture_canvas *canvas);

/* Takes the cells for the next frame. */
void canvas_load(picture_canvas *canvas, const grid_life *life);

/* Returns a hash that is the same for frames that look the same. Call it after canvas_load(). */
uint64_t canvas_hash(const picture_canvas *canvas);

/* Returns a row of pixels, valid until the next call. Ask for a frame's rows in order, from 0. Returns NULL
   once a signal has left no more time for a slow frame. */
uint8_t *canvas_row(picture_canvas *canvas, int32_t y);

#endif
