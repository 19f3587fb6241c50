/* A board's workers: threads, and scratch memory for each. */
#ifndef GRID_LIFE_CREW_H
#define GRID_LIFE_CREW_H

#include "core/assert.h"
#include "core/memory.h"
#include "core/pool.h"

typedef struct grid_crew {
    grid_pool *pool;
    int size;
    uint64_t *scratch;
    size_t scratch_words; /* for each worker */
} grid_crew;

/* Replaces the crew, which may be all zeros, with one of `size` workers who each have at least this much scratch. A
   failure leaves the crew as it was. */
grid_status grid_crew_resize(grid_crew *crew, int size, size_t scratch_words, const grid_allocator *allocator);

void grid_crew_release(grid_crew *crew, const grid_allocator *allocator);

/* How many of at most `limit` workers to wake for a job as long as this many cell updates of B3/S23. */
int grid_workers_for(uint64_t updates, int limit);

/* How many to wake for a job whose length is in a grid_run's unit of work. */
static inline int grid_workers_for_work(uint64_t work, int limit)
{
    enum { UPDATES_A_NANOSECOND = 256 };
    return limit <= 1 ? 1 : grid_workers_for(work * UPDATES_A_NANOSECOND, limit);
}

/* Rounds a count of words up to whole cache lines, so that no line is shared by two buffers or two workers. */
static inline size_t grid_in_whole_lines(size_t words)
{
    return (words + GRID_LINE_WORDS - 1) / GRID_LINE_WORDS * GRID_LINE_WORDS;
}

static inline uint64_t *grid_crew_scratch(const grid_crew *crew, int worker)
{
    GRID_ASSERT(worker >= 0 && worker < crew->size);
    return crew->scratch + (size_t)worker * crew->scratch_words;
}

#endif
