/* A line on standard error, if that is a terminal, with the rate and the time left. */
#ifndef GRID_EXAMPLES_PROGRESS_H
#define GRID_EXAMPLES_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    bool enabled, visible;
    const char *noun, *unit;
    uint64_t first, last; /* what the run counts from and to */
    uint64_t reached;     /* at the latest update */
    double time, rate;
} progress;

/* With the noun "generation" and the unit "gen", the line begins as "generation 500 (5%), 250 gen/s". */
progress progress_start(const char *noun, const char *unit, uint64_t first, uint64_t last, bool wanted);

/* Call it as often as you like. A short run shows nothing. */
void progress_update(progress *line, uint64_t reached);

/* Erases the line. */
void progress_end(progress *line);

#endif
