/* Stands between the library and the system's pthread_create(), in any program that links it. */
#ifndef GRID_TEST_THREAD_GATE_H
#define GRID_TEST_THREAD_GATE_H

#include <grid/core.h>

/* From now on, starting a thread is a request to this allocator, and fails if that does. Before, every start fails. */
void thread_gate_follow(grid_allocator allocator);

/* How many threads have been started and not joined. */
int thread_gate_running(void);

/* Stores in `*function` the system's function that the program hides by defining its own `name`. */
void find_hidden(const char *name, void *function);

#endif
