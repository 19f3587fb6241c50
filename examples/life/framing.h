/* What a picture shows when --view does not say. Rectangles are in file coordinates, as in view.h. */
#ifndef GRID_LIFE_FRAMING_H
#define GRID_LIFE_FRAMING_H

#include "memory_cap.h"

#include <grid/life.h>

/* The part of a pattern that stays where it is, while ships fly away from it. */
typedef struct ash {
    grid_rect area;    /* empty if the whole pattern is worth showing */
    uint64_t left_out; /* how many live cells lie outside the area */
} ash;

/* Finds the ash of a pattern whose escaping ships would at least halve its size in a picture. It runs a copy of the
   board for a short while, and finds nothing if that fails or is interrupted. */
ash framing_find_ash(const grid_life *life, const memory_cap *memory);

/* Tells the user what a picture of the ash leaves out, and how to see it all. */
void framing_note_ash(ash found, const grid_life *life);

/* Adds a margin that suits the area's size, along the board's endless sides. */
grid_rect framing_add_margin(grid_rect area, const grid_life *life);

#endif
