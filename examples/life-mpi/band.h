/* One rank's rows of the torus. They lie on a small torus of their own, between two halos that copy the neighbors'
   nearest rows. Where the halos meet, the cells are wrong, and that spreads by a row each generation. So halos k rows
   deep last k generations, under any rule. */
#ifndef GRID_LIFE_MPI_BAND_H
#define GRID_LIFE_MPI_BAND_H

#include "common/life_summary.h"

typedef struct band {
    grid_board board;  /* the whole torus */
    int32_t top, rows; /* this rank's part of it */
    int32_t halo;      /* the depth of each, and so the row of `life` that holds row `top` */
    grid_life *life;
    grid_bitmap strip; /* room for a few rows. All cells come and go through it, so MPI's int counts suffice */
} band;

/* Makes an empty band of a board with a row or more for each rank. Returns false if memory ran out. */
bool band_create(band *part, grid_board board);

/* Accepts a zeroed band, and one that could not be made. */
void band_destroy(band *part);

/* The strip, cut to at most `rows` rows. */
grid_bitmap band_strip(const band *part, int32_t rows);

/* Each counts `y` from the band's first row, so the halos are below 0 and from `rows`. */
void band_read(const band *part, int32_t y, grid_bitmap *cells);
void band_write(band *part, int32_t y, const grid_bitmap *cells);

/* Every rank must call each of these. The generation count must not pass UINT64_MAX. */
void band_advance(band *part, uint64_t generations);
life_summary band_summarize_board(band *part);

#endif
