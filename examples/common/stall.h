/* Giving up on outputs that are blocked, once the program has been told to stop.

   A write to a pipe or a terminal that nobody reads never ends, and it may be deep inside stdio, zlib or ncurses.
   Letting the stop signal interrupt the write would also cut off a reader that is only slow. So the signal starts a
   timer, which every finished write starts again. When the timer runs out, each watched descriptor that can take no
   bytes is replaced by one that refuses them. The blocked write then fails, and the program goes on to its other
   outputs. Standard output and standard error are always watched. */
#ifndef GRID_EXAMPLES_STALL_H
#define GRID_EXAMPLES_STALL_H

#include <stdbool.h>

/* Starts the timer, unless it is running. A signal handler may call this. */
void stall_start_timer(void);

/* Call this after each write of a long output, so that a slow reader is not taken for a stalled one. */
void stall_mark_progress(void);

void stall_watch(int descriptor);
void stall_unwatch(int descriptor);

/* Whether a watched descriptor has been replaced. */
bool stall_gave_up(int descriptor);

/* Opens a named pipe or a device for writing. Fails with EINTR if the timer runs out first. */
int stall_open(const char *path);

#endif
