/* The edges that are joined with a shift, a twist or a turn.

   On these boards, each cell in the ring just past the edges stands for some cell of the board. If one cell is the
   neighbor of another across a seam, the other is a neighbor of the first. So the ring tells both what a cell sees and
   whom its change concerns. */
#ifndef GRID_LIFE_GENERAL_SEAMS_H
#define GRID_LIFE_GENERAL_SEAMS_H

#include "life/general/spans.h"

static inline bool grid_topology_has_seams(grid_topology topology)
{
    return topology.surface >= GRID_SURFACE_SHIFTED_TORUS;
}

/* A straight piece of the ring, and the cells of one tile that it stands for. */
typedef struct grid_stitch {
    grid_cell ring, ring_step;
    grid_cell source, source_step;
    int length;
} grid_stitch;

typedef void (*grid_stitch_fn)(void *context, const grid_stitch *stitch);

/* Passes on the part of the ring that is in `frame`, which overlaps the board. */
void grid_each_stitch(grid_topology topology, grid_frame frame, grid_stitch_fn take, void *context);

#endif
