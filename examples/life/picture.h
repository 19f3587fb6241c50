/* Pictures of a board: a PNG, or an animated GIF. The rule gives the cells their shape and their colors. */
#ifndef GRID_LIFE_PICTURE_H
#define GRID_LIFE_PICTURE_H

#include "common/cli.h"
#include "view.h"

/* The most pixels a cell, and the longest frame that a GIF can hold. */
enum { PICTURE_MAX_SCALE = 256, PICTURE_MAX_DELAY_MS = 655350, PICTURE_DEFAULT_DELAY_MS = 100 };

typedef enum picture_kind { PICTURE_PNG, PICTURE_GIF } picture_kind;

typedef struct picture picture;

/* Finds out, before a long run, whether this build can write the kind. */
cli_status picture_check(picture_kind kind);

/* `view` is the part to draw, and an empty one gives a single cell. `scale` is the pixels a cell, or 0 to suit the
   size. A picture that would be too large is shrunk, with a note. On failure, stores NULL. */
cli_status picture_open(const char *path, picture_kind kind, moving_view view, int scale, int delay_ms,
                        picture **result);

/* A PNG takes one frame, and a GIF one or more. After a failure, call picture_discard(). */
cli_status picture_add_frame(picture *image, const grid_life *life);

/* Puts the file in place, and frees the picture. If a signal cut a frame short, says so and leaves the old file. */
cli_status picture_close(picture *image);

/* Leaves the old file as it was, and frees the picture. Accepts NULL. */
void picture_discard(picture *image);

#endif
