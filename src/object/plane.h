/* Finding out when a pattern on the plane has settled. */
#ifndef GRID_OBJECT_PLANE_H
#define GRID_OBJECT_PLANE_H

#include "object/survey.h"

enum { GRID_SNAPSHOTS = 4 };

typedef struct grid_snapshot {
    grid_life *life; /* NULL if there is none */
    uint64_t age;
} grid_snapshot;

/* An age is a count of generations since the watch began. */
typedef struct grid_plane_watch {
    uint64_t first_generation;
    uint64_t next_look, next_probe;          /* ages */
    uint64_t population, greatest;           /* at the last look, and the most at any */
    grid_snapshot snapshots[GRID_SNAPSHOTS]; /* the first board, and then the latest few, oldest first */
    grid_survey survey;                      /* once the pattern has settled: its parts at the board's generation */
} grid_plane_watch;

/* Release the watch even if this fails. */
void grid_plane_watch_start(grid_work *work, grid_plane_watch *watch, const grid_life *life);
void grid_plane_watch_release(grid_work *work, grid_plane_watch *watch);

/* As grid_observer_run() and grid_observer_conclude(), for a board that `fate` says has not settled. */
void grid_plane_watch_run(grid_work *work, grid_plane_watch *watch, grid_life *life, uint64_t generations,
                          grid_fate *fate);
void grid_plane_watch_conclude(grid_work *work, grid_plane_watch *watch, const grid_life *life, grid_fate *fate);

#endif
