/* A pass: one trip from a bounded board's present bitmap to its next one. dense.h has the whole picture. */
#ifndef GRID_LIFE_DENSE_PASS_H
#define GRID_LIFE_DENSE_PASS_H

#include "life/dense/dense.h"

typedef struct grid_pass {
    grid_dense *dense;
    const grid_run *run;
    uint64_t generations; /* 1 is a plain step, and more are run in windows */
    bool whole;           /* the board is one window, whichever tiles are due */
    int workers;
    uint64_t work; /* that each worker will do, in the unit of grid_run */
} grid_pass;

/* Plans a pass over the due tiles, of which there are some. It has at most GRID_MAX_MARGIN generations. */
grid_pass grid_pass_over_due_tiles(grid_dense *dense, const grid_run *run, uint64_t generations);

/* Whether the board is small enough to be one window. */
bool grid_pass_can_be_whole(const grid_dense *dense);

/* Plans a pass of any length over such a board. */
grid_pass grid_pass_over_whole_board(grid_dense *dense, const grid_run *run, uint64_t generations);

/* Runs a pass, and makes its result the present. */
void grid_pass_run(const grid_pass *pass);

#endif
