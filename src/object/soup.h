/* The two ways to find what one soup leaves. They give the same objects, as numbers of tallies. */
#ifndef GRID_OBJECT_SOUP_H
#define GRID_OBJECT_SOUP_H

#include "object/dish.h"
#include "object/tallies.h"

enum { GRID_KNOWN_CLUSTERS = 8192, GRID_KNOWN_OBJECTS = 9 };

/* What a cluster does alone. It is found by a hash of its shape, and the slot goes to the last cluster to need it. */
typedef struct grid_known_cluster {
    uint64_t hash;
    uint16_t tried;  /* the longest period that was looked for */
    uint16_t period; /* or 0 */
    int16_t dx, dy;  /* in a period */
    int16_t hull[4]; /* x, y, width and height, from the corner of its bounds */
    uint32_t count;  /* of its objects. They are listed only if all fit */
    uint32_t objects[GRID_KNOWN_OBJECTS];
} grid_known_cluster;

/* What lasts from soup to soup. Starts as zeros, with `orientations` and `kernels` set. */
typedef struct grid_laboratory {
    grid_dish dish;
    grid_known_cluster known[GRID_KNOWN_CLUSTERS];
    const grid_dish_kernels *kernels;
    unsigned orientations;
    grid_tallies tallies;
    grid_numbers found; /* the objects of the latest soup */
} grid_laboratory;

/* Runs a soup in the dish. Returns false if it needs more than that. `latest` gets a generation by which it had
   settled. */
bool grid_soup_run_fast(grid_work *work, grid_laboratory *lab, grid_cell_span soup, uint64_t *latest);

/* Runs any soup on the plane. Returns whether it settled, and then `lifespan` gets when. If `lab` is NULL, it finds no
   objects. */
bool grid_soup_run_general(grid_work *work, grid_laboratory *lab, grid_cell_span soup, uint64_t *lifespan);

#endif
