#include "common/progress.h"

#include "common/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ERASE_TO_END "\033[K"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY };

static const double update_seconds = 0.4;
static const double newest_weight = 0.3; /* in the running mean of the rate */

typedef struct amount {
    double count;
    const char *unit;
} amount;

progress progress_start(const char *noun, const char *unit, uint64_t first, uint64_t last, bool wanted)
{
    const char *type = getenv("TERM");
    return (progress){.enabled = wanted && isatty(STDERR_FILENO) && !(type && strcmp(type, "dumb") == 0),
                      .noun = noun,
                      .unit = unit,
                      .first = first,
                      .last = last,
                      .reached = first,
                      .time = clock_seconds()};
}

/* In the largest unit of which there are at least two. */
static amount readable_time(double seconds)
{
    static const amount units[] = {{YEAR, "years"}, {DAY, "days"}, {HOUR, "h"}, {MINUTE, "min"}};
    for (size_t i = 0; i < sizeof units / sizeof *units; i++)
        if (seconds >= 2 * units[i].count) return (amount){seconds / units[i].count, units[i].unit};
    return (amount){seconds, "s"};
}

static bool in_background(void)
{
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void progress_update(progress *line, uint64_t reached)
{
    if (!line->enabled || reached == line->reached) return;
    double now = clock_seconds();
    if (now - line->time < update_seconds) return;
    double rate = (double)(reached - line->reached) / (now - line->time);
    line->rate = line->rate > 0 ? line->rate + newest_weight * (rate - line->rate) : rate;
    line->reached = reached;
    line->time = now;
    if (in_background()) return;
    amount left = readable_time((double)(line->last - reached) / line->rate);
    fprintf(stderr, "\r%s %" PRIu64 " (%d%%), %.*f %s/s, %.0f %s left" ERASE_TO_END "\r", line->noun, reached,
            (int)(100 * (double)(reached - line->first) / (double)(line->last - line->first)), line->rate < 10,
            line->rate, line->unit, left.count, left.unit);
    line->visible = true;
}

void progress_end(progress *line)
{
    if (line->visible && !in_background()) fputs("\r" ERASE_TO_END, stderr);
    line->visible = false;
}
