/* A board's workers: threads, and scratch memory for each. */
#ifndef GRID_LIFE_CREW_H
#define GRID_LIFE_CREW_H

#include "core/assert.h"
#include "core/pool.h"

typedef struct grid_crew {
    grid_pool *pool;
    int size;
    uint64_t *scratch;
    size_t scratch_words; /* for each worker */
} grid_crew;

/* Replaces the crew with one of `size` workers and at least this much scratch, or leaves it as it was. A zeroed crew is
 * valid. */
grid_status grid_crew_resize(grid_crew *crew, int size, size_t scratch_words, const grid_allocator *allocator);

void grid_crew_release(grid_crew *crew, const grid_allocator *allocator);

/* How many of at most `limit` workers to wake for a job as long as this many cell updates of B3/S23. */
int grid_workers_for(uint64_t updates, int limit);

static inline uint64_t *grid_crew_scratch(const grid_crew *crew, int worker)
{
    GRID_ASSERT(worker >= 0 && worker < crew->size);
    return crew->scratch + (size_t)worker * crew->scratch_words;
}

#endif
