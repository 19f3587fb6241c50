/* Running a board to the end of a plan, with pauses for samples and checkpoints. */
#ifndef GRID_LIFE_RUN_H
#define GRID_LIFE_RUN_H

#include "common/cli.h"
#include "memory_cap.h"

#include <grid/object.h>

/* A chore that fails reports the cause itself, and the run then stops. */
typedef cli_status (*run_chore_fn)(void *context, const grid_life *life);

/* Something to do at each `every`-th generation of a run, but not at the one that ends it. */
typedef struct run_chore {
    uint64_t every; /* 0: never */
    run_chore_fn act;
    void *context;
} run_chore;

typedef struct run_plan {
    uint64_t generations;
    run_chore sample; /* this chore is also done before the first step */
    run_chore checkpoint;
    double deadline;         /* by clock_seconds(); 0 for none */
    grid_observer *observer; /* if not NULL, the run ends once the pattern settles */
    grid_fate *fate;         /* gets what the observer finds */
    bool quiet;              /* no progress line */
} run_plan;

/* An interrupt or the deadline ends the run early, and is no failure. The board is always whole. */
cli_status run_board(grid_life *life, const run_plan *plan, const memory_cap *memory);

/* Whether a deadline, as in run_plan, has come. */
bool run_is_past(double deadline);

/* Reports why grid_life_run() failed, if it did. */
cli_status run_report(grid_status status, const grid_life *life, const memory_cap *memory);

#endif
