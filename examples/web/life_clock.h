/* Running a Life board a frame at a time, either at a chosen speed or through a Step. */
#ifndef GRID_WEB_LIFE_CLOCK_H
#define GRID_WEB_LIFE_CLOCK_H

#include <grid/life.h>

typedef enum clock_mode { CLOCK_PAUSED, CLOCK_RUNNING, CLOCK_STEPPING } clock_mode;

typedef struct life_clock {
    clock_mode mode;
    double owed;        /* generations that are still to run */
    double rising_rate; /* the speed that "Ever faster" has reached */
    double meter_ms, meter_generations;
} life_clock;

/* Starts afresh in a mode. `generations` is the length of a Step, and otherwise 0. */
void life_clock_start(life_clock *clock, clock_mode mode, double generations);

/* Runs as many of the generations that are due as one frame has time for, and shows the mode and the speed. `rate` is
   in generations a second, and is infinite for "Ever faster". Returns whether the board changed. */
bool life_clock_tick(life_clock *clock, grid_life *life, double rate, double elapsed_ms);

#endif
