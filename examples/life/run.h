/* Advancing a board in calls that are long enough to be fast, and short enough to stop on request. */
#ifndef GRID_LIFE_RUN_H
#define GRID_LIFE_RUN_H

#include "common/cli.h"
#include "memory_cap.h"
#include "stable.h"

/* A failure, which it has reported, stops the run. */
typedef cli_status (*run_sample_fn)(void *context, const grid_life *life);

typedef struct run_plan {
    uint64_t generations;
    uint64_t every;       /* 0: no samples */
    run_sample_fn sample; /* gets the start and each `every`-th generation, but not the one that ends the run */
    void *context;
    stability *stable; /* if not NULL, the run ends once the pattern settles, and this says how */
    bool quiet;        /* no progress line */
} run_plan;

/* An interrupt ends the run early, and is no failure. The board is always whole, at the generation reached. */
cli_status run_board(grid_life *life, const run_plan *plan, const memory_cap *memory);

/* Reports why grid_life_advance() failed, if it did. */
cli_status run_report(grid_status status, const grid_life *life, const memory_cap *memory);

#endif
