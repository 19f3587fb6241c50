/* Finding the generations and the view that make a GIF loop exactly, for --loop. */
#ifndef GRID_LIFE_LOOP_H
#define GRID_LIFE_LOOP_H

#include "arguments.h"
#include "memory_cap.h"
#include "view.h"

typedef struct loop {
    grid_life *start; /* the board at the first frame, or NULL if a signal came before a loop was found */
    moving_view view;
    uint64_t frames, step; /* `step` is the generations from one frame to the next */
} loop;

/* Looks for a loop at or after the board's generation, and says in a note which generations it covers. It fails if the
   picture does not repeat. The caller destroys `found->start`, even after a failure. */
cli_status loop_find(const arguments *args, const grid_life *life, const memory_cap *memory, loop *found);

#endif
