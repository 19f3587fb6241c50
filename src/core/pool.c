/* Threads that sleep until a batch of jobs is posted. */

/* These macros are defined as 1, so that they do not clash with a parent project that passes them with -D. */
#define _GNU_SOURCE 1      /* sched_getaffinity */
#define _DARWIN_C_SOURCE 1 /* _SC_NPROCESSORS_ONLN */

#include "core/pool.h"

#include "core/bits.h"
#include "core/memory.h"

static void run_alone(size_t count, grid_job_fn run, void *context)
{
    for (size_t job = 0; job < count; job++) run(context, job, 0);
}

#if GRID_THREADS

#include "core/quota.h"
#include "core/thread.h"

enum { MAX_WORKERS = 256 };

struct grid_pool {
    grid_allocator allocator;
    grid_thread threads[MAX_WORKERS - 1];
    int thread_count;
    long process;         /* the ID of the process that the threads run in */
    grid_monitor monitor; /* guards the rest */
    int last_worker;
    bool closing;
    grid_job_fn run;
    void *context;
    size_t count, begun, done;
};

/* Runs jobs until none is left to begin. The caller holds the lock, which is released while each job runs. */
static void take_jobs(grid_pool *pool, int worker)
{
    while (pool->begun < pool->count) {
        size_t job = pool->begun++;
        grid_monitor_unlock(&pool->monitor);
        pool->run(pool->context, job, worker);
        grid_monitor_lock(&pool->monitor);
        if (++pool->done == pool->count) grid_monitor_wake(&pool->monitor, GRID_WORK_DONE);
    }
}

static GRID_THREAD_RESULT serve(void *argument)
{
    grid_pool *pool = argument;
    grid_monitor_lock(&pool->monitor);
    int worker = ++pool->last_worker;
    while (!pool->closing) {
        take_jobs(pool, worker);
        grid_monitor_wait(&pool->monitor, GRID_WORK_POSTED);
    }
    grid_monitor_unlock(&pool->monitor);
    return 0;
}

int grid_pool_size_for(int threads)
{
    int64_t wanted = threads > 0 ? threads : grid_min(grid_system_cores(), grid_cpu_quota());
    return (int)grid_max(1, grid_min(wanted, MAX_WORKERS));
}

bool grid_pool_lost_its_threads(const grid_pool *pool)
{
    return pool && pool->process != grid_process_id();
}

grid_status grid_pool_create(int size, const grid_allocator *allocator, grid_pool **pool)
{
    *pool = NULL;
    if (size <= 1) return GRID_OK;
    grid_pool *made = GRID_NEW(allocator, grid_pool, 1);
    if (!made) return GRID_ERR_MEMORY;
    *made = (grid_pool){.allocator = *allocator, .process = grid_process_id(), .monitor = GRID_MONITOR_INIT};
    for (; made->thread_count < size - 1; made->thread_count++) {
        if (!grid_thread_start(&made->threads[made->thread_count], serve, made)) {
            grid_pool_destroy(made);
            return GRID_ERR_MEMORY;
        }
    }
    *pool = made;
    return GRID_OK;
}

static void end_threads(grid_pool *pool)
{
    grid_monitor_lock(&pool->monitor);
    pool->closing = true;
    for (int i = 0; i < pool->thread_count; i++) grid_monitor_wake(&pool->monitor, GRID_WORK_POSTED);
    grid_monitor_unlock(&pool->monitor);
    for (int i = 0; i < pool->thread_count; i++) grid_thread_join(pool->threads[i]);
    grid_monitor_destroy(&pool->monitor);
}

void grid_pool_destroy(grid_pool *pool)
{
    if (!pool) return;
    if (!grid_pool_lost_its_threads(pool)) end_threads(pool);
    GRID_DELETE(&pool->allocator, grid_pool, pool, 1);
}

void grid_pool_run(grid_pool *pool, int workers, size_t count, grid_job_fn run, void *context)
{
    if (!pool || workers <= 1 || count <= 1 || grid_pool_lost_its_threads(pool)) {
        run_alone(count, run, context);
        return;
    }
    grid_monitor_lock(&pool->monitor);
    pool->run = run;
    pool->context = context;
    pool->count = count;
    pool->begun = pool->done = 0;
    for (int i = 1; i < workers && (size_t)i < count; i++) grid_monitor_wake(&pool->monitor, GRID_WORK_POSTED);
    take_jobs(pool, 0);
    while (pool->done < count) grid_monitor_wait(&pool->monitor, GRID_WORK_DONE);
    grid_monitor_unlock(&pool->monitor);
}

#else

int grid_pool_size_for(int threads)
{
    (void)threads;
    return 1;
}

bool grid_pool_lost_its_threads(const grid_pool *pool)
{
    (void)pool;
    return false;
}

grid_status grid_pool_create(int size, const grid_allocator *allocator, grid_pool **pool)
{
    (void)size, (void)allocator;
    *pool = NULL;
    return GRID_OK;
}

void grid_pool_destroy(grid_pool *pool)
{
    (void)pool;
}

void grid_pool_run(grid_pool *pool, int workers, size_t count, grid_job_fn run, void *context)
{
    (void)pool, (void)workers;
    run_alone(count, run, context);
}

#endif

int grid_usable_cores(void)
{
    return grid_pool_size_for(0);
}
