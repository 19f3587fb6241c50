/* An allocator that keeps what is released and hands it out again, so that work which repeats stops allocating. */
#ifndef GRID_OBJECT_RECYCLER_H
#define GRID_OBJECT_RECYCLER_H

#include <grid/core.h>

/* Starts as zeros, with `source` set. */
typedef struct grid_recycler {
    grid_allocator source;
    void *spares[8 * sizeof(size_t)]; /* for each power of two, a list of blocks of that size */
} grid_recycler;

grid_allocator grid_recycler_allocator(grid_recycler *recycler);

/* Gives the spare blocks back to the source. */
void grid_recycler_drain(grid_recycler *recycler);

#endif
