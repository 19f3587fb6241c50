/* A cycle's cells stay within a box that slides at a steady speed. Two such boxes meet only if there is a time at which
   they overlap both across and down. */
#include "object/cycle.h"

#include <float.h>
#include <math.h>

uint64_t grid_common_divisor(uint64_t a, uint64_t b)
{
    while (b > 0) {
        uint64_t rest = a % b;
        a = b, b = rest;
    }
    return a;
}

uint64_t grid_common_period(uint64_t a, uint64_t b)
{
    uint64_t factor = b / grid_common_divisor(a, b);
    return factor > 1 && a > UINT64_MAX / factor ? UINT64_MAX : a * factor;
}

bool grid_cycles_keep_pace(const grid_cycle *a, const grid_cycle *b)
{
    return a->move.x * (int64_t)b->period == b->move.x * (int64_t)a->period &&
           a->move.y * (int64_t)b->period == b->move.y * (int64_t)a->period;
}

/* Along one axis, a cycle's cells are always from `low` to `high`, plus `speed` times the generations from now. */
typedef struct track {
    double low, high, speed;
} track;

static track track_of(int64_t first, int64_t size, int64_t move, uint64_t period)
{
    double step = (double)move, low = (double)first, high = low + (double)(size - 1);
    double rounding = fabs(low) * 16 * DBL_EPSILON; /* matters only far out on the plane */
    return (track){low - (step > 0 ? step : 0) - rounding, high - (step < 0 ? step : 0) + rounding,
                   step / (double)period};
}

/* Narrows a span of time to when two tracks are within `reach`, and returns whether any is left. */
static bool narrow(track a, track b, double reach, double *from, double *until)
{
    double speed = b.speed - a.speed, least = a.low - b.high - reach, most = a.high - b.low + reach;
    if (speed == 0) return least <= 0 && most >= 0;
    double enter = (speed > 0 ? least : most) / speed, leave = (speed > 0 ? most : least) / speed;
    if (enter > *from) *from = enter;
    if (leave < *until) *until = leave;
    return *from <= *until;
}

bool grid_cycles_may_meet(const grid_cycle *a, const grid_cycle *b)
{
    double reach = GRID_CELL_REACH + 0.5, from = 0, until = DBL_MAX;
    return narrow(track_of(a->hull.x, a->hull.width, a->move.x, a->period),
                  track_of(b->hull.x, b->hull.width, b->move.x, b->period), reach, &from, &until) &&
           narrow(track_of(a->hull.y, a->hull.height, a->move.y, a->period),
                  track_of(b->hull.y, b->hull.height, b->move.y, b->period), reach, &from, &until);
}
