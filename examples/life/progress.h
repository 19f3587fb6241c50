/* A line on standard error, if that is a terminal, with the rate and the time left. */
#ifndef GRID_LIFE_PROGRESS_H
#define GRID_LIFE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    bool enabled, visible;
    uint64_t first, last; /* the run's generations */
    uint64_t generation;  /* at the latest update */
    double time, rate;
} progress;

progress progress_start(uint64_t first, uint64_t last, bool wanted);

/* Call it as often as you like. A short run shows nothing. */
void progress_update(progress *line, uint64_t generation);

/* Erases the line. */
void progress_end(progress *line);

#endif
