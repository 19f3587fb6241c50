/* How cells repeat, and what follows from that: common periods, equal speeds, and whether two things may meet. */
#ifndef GRID_OBJECT_CYCLE_H
#define GRID_OBJECT_CYCLE_H

#include <grid/core.h>

/* Two cells can act on each other only if they are at most this far apart, so that one 3x3 block holds both. */
enum { GRID_CELL_REACH = 2 };

/* How some cells repeat when they are alone on the plane. */
typedef struct grid_cycle {
    uint64_t period; /* 0 if they were not seen to */
    grid_cell move;  /* in a period */
    grid_rect hull;  /* holds every phase from now to a period from now */
} grid_cycle;

static inline bool grid_cycle_moves(const grid_cycle *cycle)
{
    return cycle->move.x != 0 || cycle->move.y != 0;
}

/* Whether two cycles, from the same generation on, may ever come near enough to act on each other. */
bool grid_cycles_may_meet(const grid_cycle *a, const grid_cycle *b);

/* Whether two cycles have the same speed and direction. */
bool grid_cycles_keep_pace(const grid_cycle *a, const grid_cycle *b);

/* The least common multiple of two periods. It saturates. */
uint64_t grid_common_period(uint64_t a, uint64_t b);

/* The greatest common divisor. */
uint64_t grid_common_divisor(uint64_t a, uint64_t b);

#endif
