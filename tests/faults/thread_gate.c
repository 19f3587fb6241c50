#define _GNU_SOURCE /* RTLD_NEXT */

#include "thread_gate.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static grid_allocator gate;
static int running;

void thread_gate_follow(grid_allocator allocator)
{
    gate = allocator;
}

int thread_gate_running(void)
{
    return running;
}

/* A sanitizer must see each call, and one that is linked into the program is not among the later libraries, so it is
   asked for by its own name. */
void find_hidden(const char *name, void *function)
{
    char intercepted[64];
    (void)snprintf(intercepted, sizeof intercepted, "__interceptor_%s", name);
    void *address = dlsym(RTLD_DEFAULT, intercepted);
    if (!address) address = dlsym(RTLD_NEXT, name);
    if (!address) abort();
    memcpy(function, (const void *)&address, sizeof address);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the system's names are reserved */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument)
{
    void *permit = gate.allocate ? gate.allocate(gate.context, 1, 1) : NULL;
    if (!permit) return EAGAIN;
    gate.release(gate.context, permit, 1, 1);

    int (*create)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *) = NULL;
    find_hidden("pthread_create", (void *)&create);
    int result = create(thread, attributes, run, argument);
    running += result == 0;
    return result;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int pthread_join(pthread_t thread, void **value)
{
    int (*join)(pthread_t, void **) = NULL;
    find_hidden("pthread_join", (void *)&join);
    int result = join(thread, value);
    running -= result == 0;
    return result;
}
