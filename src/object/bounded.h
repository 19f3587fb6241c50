/* Finding out when a bounded board has settled. */
#ifndef GRID_OBJECT_BOUNDED_H
#define GRID_OBJECT_BOUNDED_H

#include "object/shape.h"
#include "object/work.h"

enum { GRID_MAX_POPULATION_PERIOD = 512 };

typedef struct grid_sighting {
    grid_shape seen;
    uint64_t age; /* 1 for the first generation observed; 0 in an empty slot */
} grid_sighting;

typedef GRID_ARRAY(grid_sighting) grid_sightings;

/* Starts as zeros. */
typedef struct grid_bounded_watch {
    uint64_t age;                                     /* how many generations have been observed */
    bool is_current;                                  /* the board's present generation is one of them */
    grid_cell anchor;                                 /* of the last one */
    grid_sightings table;                             /* every slot is in use or empty */
    uint64_t populations[GRID_MAX_POPULATION_PERIOD]; /* a ring, by age */
    uint64_t streaks[GRID_MAX_POPULATION_PERIOD + 1]; /* by period: generations in a row that matched */
    GRID_ARRAY(uint64_t) scratch;
} grid_bounded_watch;

/* Runs the board until `fate` says that it has settled, for at most `generations`. */
void grid_bounded_watch_run(grid_work *work, grid_bounded_watch *watch, grid_life *life, uint64_t generations,
                            grid_fate *fate);

void grid_bounded_watch_release(grid_work *work, grid_bounded_watch *watch);

#endif
