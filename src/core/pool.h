/* A pool of threads that share out numbered jobs. A NULL pool is the caller's thread alone. */
#ifndef GRID_CORE_POOL_H
#define GRID_CORE_POOL_H

#include <grid/core.h>

typedef struct grid_pool grid_pool;

/* `worker` is 0 on the caller's thread, and below the pool's size on the others. */
typedef void (*grid_job_fn)(void *context, size_t job, int worker);

/* How many workers a request for `threads` can have; 0 asks for every usable core. */
int grid_pool_size_for(int threads);

/* Starts `size` - 1 threads. A size of 1 gives the NULL pool. */
grid_status grid_pool_create(int size, const grid_allocator *allocator, grid_pool **pool);

/* Whether this process is a child of the one that made the pool. fork() copies no thread but the caller, and may copy
   the lock while it is held. So a child touches neither: it runs every job itself, and only frees the memory. */
bool grid_pool_lost_its_threads(const grid_pool *pool);

void grid_pool_destroy(grid_pool *pool);

/* Runs jobs 0 to `count` - 1 on about `workers` threads, and returns when all are done.

   Each worker takes the next job when it is free, the caller too. So a thread that the system is not running holds
   up only a job that it has begun, and nothing spins. */
void grid_pool_run(grid_pool *pool, int workers, size_t count, grid_job_fn run, void *context);

#endif
