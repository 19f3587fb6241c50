/* Timing for benchmarks. Rivals take turns and each keeps its best time, so a busy machine hurts them alike. */
#ifndef GRID_BENCH_TIMING_H
#define GRID_BENCH_TIMING_H

#include <stddef.h>
#include <stdint.h>

typedef struct bench_entry {
    void (*run)(void *context, uint64_t repeats); /* does the work `repeats` times over */
    void *context;
    double seconds;   /* the result: the best time for one repeat */
    uint64_t repeats; /* in each turn; if 0, bench_race() picks enough to fill about 20 ms */
} bench_entry;

/* Seconds on a steady clock. */
double bench_now(void);

/* Gives each entry `rounds` turns, and sets its `seconds`. */
void bench_race(bench_entry *entries, size_t count, int rounds);

/* Makes the compiler compute a value that nothing else uses. */
void bench_keep(uint64_t value);

#endif
