/* The state of one long call: its memory, its rule, its progress callback, and whether it may go on.

   A failure or a stop is sticky. Code checks grid_work_ok() where it loops or commits a result, and may otherwise carry
   on with lists that are short. */
#ifndef GRID_OBJECT_WORK_H
#define GRID_OBJECT_WORK_H

#include "core/memory.h"
#include "life/exposed.h"

#include <grid/object.h>

typedef struct grid_work {
    grid_allocator allocator;
    const grid_rule *rule;
    grid_life_progress_fn progress; /* may be NULL */
    void *context;
    const grid_life *shown; /* the board that `progress` is given; it is not called while this is NULL */
    uint64_t effort;        /* since the last call of `progress` */
    grid_status status;
    bool stopped;
} grid_work;

static inline bool grid_work_ok(const grid_work *work)
{
    return work->status == GRID_OK && !work->stopped;
}

/* Whether a board has a plain rule, and is the plane, a torus or a rectangle. */
static inline bool grid_is_plain_life(const grid_life *life)
{
    return !grid_life_rule(life)->family && grid_topology_is_plain(grid_life_topology(life));
}

/* Keeps the first failure. This and the calls below that return a bool return grid_work_ok(). */
bool grid_work_check(grid_work *work, grid_status status);

/* Counts effort, in cells stepped one by one, and calls `progress` when enough has gathered. */
bool grid_work_spend(grid_work *work, uint64_t effort);

/* Runs any board, while `progress` sees the one that is shown. */
bool grid_work_run(grid_work *work, grid_life *life, uint64_t generations);

/* A copy of a board at generation 0 or 1, so that no run of it can overflow the count. It keeps the parity, which
   tells the background under B0. NULL if the work may not go on. */
grid_life *grid_work_copy(grid_work *work, const grid_life *life);

/* A list that grows. It starts as zeros. */
#define GRID_ARRAY(type)        \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* Returns a block for at least `wanted` items, or the old one if memory is refused. */
void *grid_work_grow(grid_work *work, void *items, size_t count, size_t *capacity, size_t wanted, size_t size);

/* Each is false if memory was refused. They evaluate `array` and `wanted` more than once. */
#define GRID_RESERVE(work, array, wanted)                                                                           \
    ((wanted) <= (array)->capacity ||                                                                               \
     ((array)->items =                                                                                              \
          grid_work_grow(work, (array)->items, (array)->count, &(array)->capacity, wanted, sizeof *(array)->items), \
      (wanted) <= (array)->capacity))
#define GRID_PUSH(work, array, ...) \
    (GRID_RESERVE(work, array, (array)->count + 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define GRID_FREE(work, array) \
    grid_release(&(work)->allocator, (array)->items, (array)->capacity, sizeof *(array)->items, sizeof(uint64_t))

#endif
