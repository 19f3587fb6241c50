#include "bench/timing.h"

#include <math.h>
#include <time.h>

static const double TURN_SECONDS = 0.02;

double bench_now(void)
{
    struct timespec now;
#ifdef CLOCK_MONOTONIC
    clock_gettime(CLOCK_MONOTONIC, &now);
#else
    timespec_get(&now, TIME_UTC);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double take_turn(const bench_entry *entry)
{
    double start = bench_now();
    entry->run(entry->context, entry->repeats);
    return bench_now() - start;
}

static void prepare(bench_entry *entry)
{
    entry->seconds = HUGE_VAL;
    if (entry->repeats > 0) return;
    entry->repeats = 1;
    while (take_turn(entry) < TURN_SECONDS) entry->repeats *= 2;
}

void bench_race(bench_entry *entries, size_t count, int rounds)
{
    for (size_t i = 0; i < count; i++) prepare(&entries[i]);
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            double seconds = take_turn(&entries[i]) / (double)entries[i].repeats;
            if (seconds < entries[i].seconds) entries[i].seconds = seconds;
        }
    }
}

void bench_keep(uint64_t value)
{
    static volatile uint64_t sink;
    sink = sink ^ value;
}
