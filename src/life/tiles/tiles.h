/* The direct engine of the unbounded plane: tiles wherever there are cells, and work only where they change.

   Most of a pattern is soon empty space, still lifes and blinkers, all of which repeat every two generations. So each
   tile holds two generations, the present and the other, and they trade places after every pass. A cell is settled if
   it is what it was two generations ago, and the other generation has what it was one generation ago. News travels one
   cell a generation. So after any odd number k of generations, a cell that was more than k from every unsettled one
   is what the other generation already holds. A pass computes the rest, and a tile with none of it sleeps at no cost.
   Golly's QuickLife and lifelib's upattern skip period 2 as well.

   A pass reads only present generations and writes only other ones, so threads may take its tiles in any order. It
   adds the tiles that it needs before it starts, on the caller's thread, so a refusal changes no cell.

   There are three kinds of pass, and all give the same cells:

     A step (step.c) runs whole tiles for one generation, and knows only which tiles to wake. It needs the fewest
     tiles, so it serves for short calls, after edits, when memory is short, and at the plane's end.

     A hop (hop.c) runs 3 to 7 generations. Each tile has a box around its unsettled cells, and the hop computes only
     the zones near those boxes (zones.c). That pays where the boxes are small and far apart, as with gliders.

     A leap (leap.c) runs up to 63 generations of one rectangle around all the zones, in the dense engine's window.
     That needs no shifts and stays in cache, so it is fastest where nearly every tile is busy, as in a young soup.

   Now and then a step also measures the boxes, and advance.c picks the kind that they show to be cheapest. */
#ifndef GRID_LIFE_TILES_TILES_H
#define GRID_LIFE_TILES_TILES_H

#include "life/engine.h"
#include "life/tiles/kernels.h"

typedef struct grid_tiles {
    grid_engine engine;
    grid_tile_set set; /* its busy tiles are those just computed, woken or edited. All others are settled */
    int present;       /* which of each tile's generations it is */
    bool zoned;        /* the tiles' `changes` say what is unsettled. If not, their `wakes` and `edited` do */
    bool leaping;      /* while it is zoned, leaps were picked and not hops */
    int until_review;  /* generations before the kind of pass is picked again */
} grid_tiles;

static inline grid_tile *grid_tiles_get(const grid_tiles *tiles, grid_tile_id id)
{
    return grid_tile_set_get(&tiles->set, id);
}

/* Makes the tile on one side of another busy, and adds it if it is missing. */
static inline grid_status grid_tiles_wake_beside(grid_tiles *tiles, const grid_tile *tile, int side)
{
    grid_tile_id id = tile->neighbors[side];
    if (!id) return grid_tile_set_add(&tiles->set, &tiles->engine.allocator, grid_tile_beside(tile, side), &id);
    grid_tile_set_wake(&tiles->set, id);
    return GRID_OK;
}

grid_status grid_tiles_advance(grid_engine *engine, grid_run *run);
grid_status grid_tiles_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                            void *context);

/* The three passes. Each takes its generations from the run and adds its work, or fails and changes no cell. A step
   that `measures` also sets each busy tile's `changes`. Hops and leaps need the plane to be zoned, and an odd count. */
grid_status grid_tiles_step(grid_tiles *tiles, grid_run *run, bool measures);
grid_status grid_tiles_hop(grid_tiles *tiles, grid_run *run, int generations);
grid_status grid_tiles_leap(grid_tiles *tiles, grid_run *run, int generations);

/* About how much work each pass would be on one thread, from the tiles' `changes`. */
uint64_t grid_tiles_step_work(const grid_tiles *tiles, const grid_circuit *circuit);
uint64_t grid_tiles_hop_work(const grid_tiles *tiles, const grid_circuit *circuit, int generations);
uint64_t grid_tiles_leap_work(const grid_tiles *tiles, const grid_circuit *circuit, int generations);

/* Makes the other generation the present, once a pass has written it. */
static inline void grid_tiles_end_pass(grid_tiles *tiles, grid_run *run, int generations, uint64_t work)
{
    tiles->present = !tiles->present;
    tiles->until_review = (int)grid_max(tiles->until_review - generations, 0);
    run->left -= (uint64_t)generations;
    run->work += work;
}

/* Shares the busy tiles out among threads as far as `work` warrants, and ends the pass. */
void grid_tiles_run_pass(grid_tiles *tiles, grid_run *run, grid_tile_pass_fn compute, int generations, uint64_t work);

/* Has the next two steps compute a tile, and the next one the sides in `wakes`. The plane must not be zoned. */
void grid_tiles_mark_edited(grid_tiles *tiles, grid_tile_id id, unsigned wakes);

/* Marks a tile as edited when nothing is known of it but its present cells. */
void grid_tiles_unsettle(grid_tiles *tiles, grid_tile_id id);

/* Gives each tile its zone for a pass of fewer than GRID_TILE generations, and leaves just those with a zone busy. If
   this fails, return to steps. */
grid_status grid_tiles_plan_zones(grid_tiles *tiles, int generations);

/* Makes a zoned plane fit for steps and edits. It takes no memory. */
void grid_tiles_return_to_steps(grid_tiles *tiles);

/* Asserts what must hold between passes. */
void grid_tiles_validate(const grid_tiles *tiles);

#endif
