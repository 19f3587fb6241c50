/* The live view in the terminal. Built only where HAVE_TERMINAL is 1. */
#ifndef GRID_LIFE_WATCH_H
#define GRID_LIFE_WATCH_H

#include "memory_cap.h"

#include <grid/life.h>

/* In `view` and the members after it, 0 gives the default. */
typedef struct watch_options {
    const char *name;  /* for the status line */
    uint64_t limit;    /* the generation to pause at; UINT64_MAX for none */
    grid_rect view;    /* what to show first, in file coordinates; empty fits the pattern */
    uint64_t every;    /* generations a frame, at first */
    uint32_t delay_ms; /* between frames, at first */
    double deadline;   /* when to leave, by clock_seconds() */
    int threads;       /* as for grid_life_set_threads() */
} watch_options;

/* Runs until the user quits, or a signal or the deadline comes. Even after a failure, the board is whole. Going
   back to the start destroys `*life`, and puts another board there. */
cli_status watch_run(grid_life **life, const watch_options *options, const memory_cap *memory);

#endif
