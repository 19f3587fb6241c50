/* HashLife's recursion: the future of a square's center, from the futures of smaller squares. */
#ifndef GRID_LIFE_TREE_JUMP_H
#define GRID_LIFE_TREE_JUMP_H

#include "life/engine.h"
#include "life/tree/blocks.h"

/* What finding the result of one branch costs, beyond that of the smaller ones. */
enum { GRID_BRANCH_WORK = 350 };

typedef struct grid_workbench grid_workbench;

typedef struct grid_jump {
    grid_store *store;
    const grid_leaf_kernels *kernels; /* for wide leaves */
    grid_twig_stepper stepper;        /* for packed ones */
    grid_workbench *bench;            /* while the jump runs */
    uint64_t twig_work;               /* that the base case costs under this rule */
    uint64_t work;                    /* done so far, in a grid_run's unit */
    uint64_t upper_work;              /* the part of it in squares so large that they could have gone further */
    uint64_t budget;                  /* the jump gives up when `work` reaches this */
} grid_jump;

/* Prepares a jump from the run's present generation. If `stepper.is_odd` is then set, it must be of one generation. */
grid_jump grid_jump_start(grid_store *store, const grid_run *run, uint64_t budget);

/* The central half of a branch, after 1 to 2^(level - 2) generations. GRID_NO_NODE if the store has no room or the
   budget is spent. What was finished until then is kept in the store, so the same call will carry on from there. */
grid_node_id grid_jump_center(grid_jump *jump, grid_node_id id, int level, uint64_t generations);

#endif
