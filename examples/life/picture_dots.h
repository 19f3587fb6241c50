/* Part of a board at a reduced size, for pictures and the live view. */
#ifndef GRID_LIFE_PICTURE_DOTS_H
#define GRID_LIFE_PICTURE_DOTS_H

#include <grid/life.h>

/* Each dot stands for a square of 2^shift cells a side, and is set if any of them is alive. The first square starts at
   `corner`, in file coordinates. A torus does not repeat. The time follows the live cells, not the area.
   Once `give_up`, which may be NULL, returns true, the rest of the dots are left clear. */
void picture_read_dots(const grid_life *life, grid_cell corner, int shift, grid_bitmap *dots, bool (*give_up)(void));

/* How many dots cover a positive count of cells. */
static inline int64_t picture_dots_for(int64_t cells, int shift)
{
    return ((cells - 1) >> shift) + 1;
}

#endif
