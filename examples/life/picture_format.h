/* The file formats of pictures. Each is built only where its library is found. */
#ifndef GRID_LIFE_PICTURE_FORMAT_H
#define GRID_LIFE_PICTURE_FORMAT_H

#include "common/output_file.h"
#include "picture_canvas.h"

typedef struct picture_sink {
    output_file file;
    int delay_ms;
    void *state; /* the format's own; NULL at first */
} picture_sink;

typedef struct picture_format {
    /* Returns false, and reports nothing, if a write failed, memory ran out or the canvas gave no row. */
    bool (*write_frame)(picture_sink *sink, picture_canvas *canvas);
    /* Ends the file and frees the state. May be NULL. */
    void (*finish)(picture_sink *sink);
} picture_format;

extern const picture_format PICTURE_PNG_FORMAT, PICTURE_GIF_FORMAT;

#endif
