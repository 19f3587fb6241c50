/* The system's threads, locks and core count, under one set of names. */
#ifndef GRID_CORE_THREAD_H
#define GRID_CORE_THREAD_H

#include "core/bits.h"

#include <stdbool.h>

/* A lock with the two conditions that a pool waits on. */
typedef enum grid_condition { GRID_WORK_POSTED, GRID_WORK_DONE, GRID_CONDITION_COUNT } grid_condition;

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

typedef HANDLE grid_thread;
typedef struct grid_monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE conditions[GRID_CONDITION_COUNT];
} grid_monitor;

#define GRID_MONITOR_INIT ((grid_monitor){SRWLOCK_INIT, {CONDITION_VARIABLE_INIT, CONDITION_VARIABLE_INIT}})
#define GRID_THREAD_RESULT DWORD WINAPI

static inline void grid_monitor_destroy(grid_monitor *monitor)
{
    (void)monitor;
}

static inline void grid_monitor_lock(grid_monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

static inline void grid_monitor_unlock(grid_monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

static inline void grid_monitor_wait(grid_monitor *monitor, grid_condition condition)
{
    SleepConditionVariableSRW(&monitor->conditions[condition], &monitor->lock, INFINITE, 0);
}

static inline void grid_monitor_wake(grid_monitor *monitor, grid_condition condition)
{
    WakeConditionVariable(&monitor->conditions[condition]);
}

static inline bool grid_thread_start(grid_thread *thread, LPTHREAD_START_ROUTINE run, void *argument)
{
    *thread = CreateThread(NULL, 0, run, argument, 0, NULL);
    return *thread != NULL;
}

static inline void grid_thread_join(grid_thread thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

static inline long grid_process_id(void)
{
    return (long)GetCurrentProcessId();
}

static inline long grid_system_cores(void)
{
    /* The masks cover one group of at most 64 cores, so they tell something only where the process is confined. */
    DWORD_PTR allowed = 0, all = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != all) return grid_count_bits(allowed);
    return (long)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

#else

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

typedef pthread_t grid_thread;
typedef struct grid_monitor {
    pthread_mutex_t lock;
    pthread_cond_t conditions[GRID_CONDITION_COUNT];
} grid_monitor;

#define GRID_MONITOR_INIT \
    ((grid_monitor){PTHREAD_MUTEX_INITIALIZER, {PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER}})
#define GRID_THREAD_RESULT void *

static inline void grid_monitor_destroy(grid_monitor *monitor)
{
    for (int i = 0; i < GRID_CONDITION_COUNT; i++) pthread_cond_destroy(&monitor->conditions[i]);
    pthread_mutex_destroy(&monitor->lock);
}

static inline void grid_monitor_lock(grid_monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

static inline void grid_monitor_unlock(grid_monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

static inline void grid_monitor_wait(grid_monitor *monitor, grid_condition condition)
{
    pthread_cond_wait(&monitor->conditions[condition], &monitor->lock);
}

static inline void grid_monitor_wake(grid_monitor *monitor, grid_condition condition)
{
    pthread_cond_signal(&monitor->conditions[condition]);
}

/* The new thread blocks every signal, so that the program's handlers run on the program's own threads. */
static inline bool grid_thread_start(grid_thread *thread, void *(*run)(void *), void *argument)
{
    sigset_t all, old;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &old);
    bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    return started;
}

static inline void grid_thread_join(grid_thread thread)
{
    pthread_join(thread, NULL);
}

static inline long grid_process_id(void)
{
    return getpid();
}

static inline long grid_system_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

#endif
#endif
