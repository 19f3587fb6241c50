/* The engine that runs any rule on any board directly, through the blocks of rule/family.h.

   The cells are in tiles of 64 by 64, each with all the rule's layers, in a hash table that has only the tiles with
   live cells and those about them. A bounded board differs only in taking the memory for all its tiles at once. A run
   is a series of passes, each of one generation or several, and a pass has four parts.

   Waking (wake.c). Each tile knows which of its cells the last pass changed. If this pass is as long, a cell with no
   change within reach has the surroundings that it had before, and so stays as it is. Only the others are due. So
   empty space and still lifes cost nothing, and neither does an oscillator whose period divides the length of a pass.
   When the length changes, every live cell counts as changed for once. This part alone may allocate, and it changes no
   cell, so a failure leaves the board whole.

   Covering (cover.c). Neighboring due tiles are grouped into windows, wherever one rectangle around them costs less
   than separate ones would.

   Stepping (window.c). A worker gathers a window's cells into a block, with a margin as wide as anything can travel in
   the pass, has the rule's family advance the block, and scatters the result to the tiles' spare cells. Copying costs
   more than a generation of a simple rule does, which is why a pass has several. Nothing that one window writes is read
   by another, so workers take them in any order.

   Settling (advance.c). The spare cells become the present ones, and tiles that are dead and quiet are freed.

   The edges matter only to waking and gathering. A torus or a tube wraps each coordinate. Past a dead edge, the margin
   is cleared after each generation. Any other edge is a seam (seams.h), which gives a margin one cell wide, so while
   anything changes near one, a pass is one generation long. */
#ifndef GRID_LIFE_GENERAL_GENERAL_H
#define GRID_LIFE_GENERAL_GENERAL_H

#include "life/general/seams.h"
#include "life/general/store.h"

typedef struct grid_general {
    grid_engine engine;
    grid_tile_store store;
    grid_axes axes;   /* as a run sees them. For reading and writing, only a torus wraps */
    int longest_pass; /* that suits the rule */
    /* The tiles' `changed` tells what the next pass must compute only if that pass's length is a multiple of this. It
       is 0 if `changed` serves for no length. */
    int period;
    uint64_t generation;               /* at which the last pass ended */
    int32_t block_width, block_height; /* the most for a window and its margin */
} grid_general;

typedef struct grid_general_pass {
    grid_general *general;
    const grid_rule *rule;
    uint64_t generation; /* at its start */
    int generations;
    int64_t margin; /* how far a change can travel in them */
} grid_general_pass;

/* Copies the rectangle at (x, y) to `cells`, which starts clear and has no more layers than the store. */
void grid_general_gather(const grid_tile_store *store, const grid_axes *axes, int64_t x, int64_t y,
                         const grid_layers *cells);

grid_status grid_general_write(grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
void grid_general_read(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
grid_status grid_general_visit(const grid_engine *engine, grid_life_visit_fn visit, void *context);
grid_status grid_general_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                              void *context);

/* Marks as changed every cell that could change under `rule`, so that the next pass may have any length. */
void grid_general_unsettle(grid_general *general, const grid_rule *rule);

/* Lists the due tiles. After a failure, the store is as it was. */
grid_status grid_general_wake(const grid_general_pass *pass);

/* Puts each due tile in a window, and returns the work of them all. */
uint64_t grid_general_cover(const grid_general_pass *pass);

/* Writes the due rows of each tile in a window to its spare cells, and sets its `changed`. */
void grid_general_run_window(const grid_general_pass *pass, grid_layered_tile *first, uint64_t *scratch);

/* Chooses the longest pass and the largest block, and the scratch that they take. */
void grid_general_plan_for(grid_general *general, const grid_rule *rule);

grid_status grid_general_advance(grid_engine *engine, grid_run *run);

/* Asserts what holds between passes. It reads every tile. */
void grid_general_validate(const grid_general *general);

#endif
