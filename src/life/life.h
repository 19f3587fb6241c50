/* The inside of a grid_life: a handle that owns an engine. */
#ifndef GRID_LIFE_LIFE_H
#define GRID_LIFE_LIFE_H

#include "life/engine.h"

/* How a run on the tiles stood at some time. */
typedef struct grid_milestone {
    double generations, generation_work, population;
} grid_milestone;

/* What GRID_ALGORITHM_AUTO knows of a board's costs, in a grid_run's unit of work. auto.c explains. */
typedef struct grid_ledger {
    double spent, generations;    /* in all runs */
    double generation_work;       /* in the latest stretch on the tiles */
    grid_milestone milestones[2]; /* at the last two times that `generations` had doubled, the latest first */
    double lost;                  /* on trials of the tree that failed */
    double price;                 /* that the fund must reach before the next trial */
    double tile_work;       /* for a generation of one tile, when the last trial began; 0 if there has been none */
    double debt, allowance; /* of the present stay on the tree, and what the fund could spare for it */
    double stay;            /* the generations that the debt was run up over */
    double stuck_until;     /* the tiles did not fit, and are not tried again until this much is spent */
} grid_ledger;

struct grid_life {
    grid_allocator allocator;
    grid_engine *engine;
    grid_rule rule;
    uint64_t generation;
    grid_crew crew;
    int threads; /* that were asked for. The crew is smaller if the engine could not keep them busy */
    /* Makes the direct engine for rules that are not run by blocks. */
    grid_engine_create_fn create_plain;
    /* Runs the board under AUTO; NULL if it keeps to its engine. Through this pointer, a static program links the tree
       only if it can ask for it. */
    grid_status (*advance)(grid_life *life, grid_run *run);
    grid_ledger ledger;
};

/* Makes a board around a new, empty engine. Its `create_plain` is `create`, until the caller says otherwise. */
grid_status grid_life_create_with(grid_engine_create_fn create, grid_topology topology, const grid_rule *rule,
                                  const grid_allocator *allocator, grid_life **life);

/* The engine that runs a rule directly on this board. */
static inline grid_engine_create_fn grid_life_direct_engine(const grid_life *life, const grid_rule *rule)
{
    return grid_runs_by_blocks(life->engine->topology, rule) ? grid_general_create : life->create_plain;
}

/* Makes an engine for `rule` with the board's cells. */
grid_status grid_life_make_engine(const grid_life *life, grid_engine_create_fn create, const grid_rule *rule,
                                  grid_engine **engine);

/* Makes a tree with the cells of a board on the plane. */
grid_status grid_life_make_tree(const grid_life *life, grid_engine **tree);

/* Puts an engine with the same cells in the place of the board's, which is destroyed. If the crew needs more scratch
   and cannot have it, the new engine is destroyed instead. */
grid_status grid_life_adopt(grid_life *life, grid_engine *engine);

/* Moves a board's cells from a tree to the direct engine. If that fails, the tree has lost only its cache. */
grid_status grid_life_leave_tree(grid_life *life);

/* GRID_ERR_UNSUPPORTED unless HashLife can run a rule on this board. */
grid_status grid_check_hashlife(const grid_life *life, const grid_rule *rule, grid_error *error);

grid_status grid_auto_advance(grid_life *life, grid_run *run);

#endif
