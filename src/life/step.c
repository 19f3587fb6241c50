/* This is apart from the boards, so that a program that only steps bitmaps links no heap, stdio or threads. */
#include <grid/life.h>

grid_status grid_life_step(const grid_bitmap *from, grid_bitmap *to)
{
    return grid_rule_step(NULL, GRID_EDGES_TORUS, from, to);
}
