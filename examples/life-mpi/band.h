/* A band: the rows of the torus that one rank computes.

   The rank keeps its rows on a small torus of its own, between two halos. A halo is a copy of the nearest rows of a
   neighboring rank. The small torus joins the outer edges of the two halos, which is wrong, and the wrong cells spread
   inward by one row each generation. So halos that are k rows deep keep the band right for k generations, under any
   rule, and the ranks need to exchange rows only that often. */
#ifndef GRID_LIFE_MPI_BAND_H
#define GRID_LIFE_MPI_BAND_H

#include "common/life_summary.h"

typedef struct band {
    grid_board board;  /* the whole torus */
    int32_t top, rows; /* this rank's part of it */
    int32_t halo;      /* the rows in each halo, so the band starts at this row of `life` */
    grid_life *life;
    grid_bitmap strip; /* a few rows, through which all cells pass, so that sizes fit MPI's int */
} band;

/* Makes an empty band of a board with a row or more for each rank. Returns false if memory ran out. */
bool band_create(band *part, grid_board board);

/* Accepts a zeroed band, and one that could not be made. */
void band_destroy(band *part);

/* The strip, cut to at most `rows` rows. */
grid_bitmap band_strip(const band *part, int32_t rows);

/* Copy rows out of or into the band. `y` counts from the band's first row, so the upper halo is at negative `y`, and
   the lower one starts at `rows`. */
void band_read(const band *part, int32_t y, grid_bitmap *cells);
void band_write(band *part, int32_t y, const grid_bitmap *cells);

/* Every rank must call each of these. The generation count must not pass UINT64_MAX. */
void band_advance(band *part, uint64_t generations);
life_summary band_summarize_board(band *part);

#endif
