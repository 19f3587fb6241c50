/* Finding out when an endless board repeats as a whole, under any rule. */
#ifndef GRID_OBJECT_RECURRENCE_H
#define GRID_OBJECT_RECURRENCE_H

#include "object/work.h"

/* An age is a count of generations since the watch began. */
typedef struct grid_recurrence_watch {
    grid_life *first; /* the board at age 0 */
    uint64_t first_generation;
    uint64_t next_look; /* an age */
    uint64_t greatest;  /* the most cells at any look so far */
} grid_recurrence_watch;

/* Release the watch even if this fails. A watch of zeros may be released too. */
void grid_recurrence_watch_start(grid_work *work, grid_recurrence_watch *watch, const grid_life *life);
void grid_recurrence_watch_release(grid_recurrence_watch *watch);

/* As grid_observer_run() and grid_observer_conclude(), for a board that `fate` says has not settled. */
void grid_recurrence_watch_run(grid_work *work, grid_recurrence_watch *watch, grid_life *life, uint64_t generations,
                               grid_fate *fate);
void grid_recurrence_watch_conclude(grid_work *work, const grid_recurrence_watch *watch, const grid_life *life,
                                    grid_fate *fate);

#endif
