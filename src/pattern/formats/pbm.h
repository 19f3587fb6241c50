/* Netpbm's black and white images, as pbm(5) defines them, and the checkpoints of grid-life-mpi. Black is alive. */
#ifndef GRID_PATTERN_FORMATS_PBM_H
#define GRID_PATTERN_FORMATS_PBM_H

#include "pattern/formats/source.h"
#include "pattern/pattern.h"

/* The length of "P1" or "P4". */
enum { GRID_PBM_MAGIC = 2 };

typedef struct grid_pbm {
    int sides;    /* how many of the width and the height are complete */
    bool in_side; /* the next has a digit */
    bool is_checkpoint;
    grid_cell next; /* the pixel to come */
} grid_pbm;

/* The digit after the 'P', if the file starts with the header of a Netpbm image; else 0. Call before the first line. */
int grid_netpbm_kind(grid_source *source);

/* Whether a line could start a P1 image, and whether one could be more of its header. */
bool grid_pbm_starts_text(const char *text);
bool grid_pbm_continues_header(const char *text);

/* Reads a line of a P1 image. The first is given without its "P1". */
grid_status grid_pbm_read_line(grid_reading *reading, const char *text);

/* Reads a whole P4 image. */
grid_status grid_pbm_read_binary(grid_reading *reading);

grid_status grid_pbm_finish(grid_reading *reading);

#endif
