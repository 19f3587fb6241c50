/* The engine of bounded boards.

   The cells are kept in a plain row-major bitmap, so that reading, writing and counting them is simple. A run is a
   series of passes. Each pass reads that bitmap and writes the cells of some generations later to a second one, and
   then the two trade places. All memory is taken when the board is made, so a run cannot fail.

   Three things make it fast.

   Many generations for each trip through memory. One generation of B3/S23 takes less time than fetching the cells
   does. So a pass copies cells into a window (life/window/window.h), which stays in the cache and needs no shifts, and
   runs up to 64 generations there. A window on part of the board also takes in a margin of the cells around it, one
   cell wide for each generation, because that is as far as anything outside can reach in. The technique is known as
   temporal blocking, with overlapped ghost zones. A run too short to repay the copying is made of plain steps.

   No work on empty space. The board is divided into tiles of 64 by 64 cells, and each bitmap has a map of the tiles in
   which it has live cells. In 64 generations, life spreads no further than the next tile. So the only tiles that are
   due in a pass are the occupied ones, their neighbors, and those where the second bitmap has old cells to overwrite.
   Under a rule with B0 empty space comes alive, and every tile is due.

       . . . . . . . .
       . + + + . . . .      #  occupied
       . + # + + . . .      +  due as well
       . + + # + . . .      .  dead in both bitmaps, and not touched
       . . + + + . . .

   Threads that seldom meet. The part of the board that has due tiles is cut into panels, which are large rectangles of
   tiles. Since a pass only reads one bitmap and each panel writes its own part of the other, workers take panels in
   any order and wait for each other only at the end of the pass. Within a panel, the due tiles are covered with boxes,
   and each box is one window.

   A busy board that fits the cache does better still as a single window with the board's own edges. That needs no
   margin, so its pass may be of any length.

   advance.c chooses each pass, pass.c prices and runs it, and window.c moves a box's cells through a window. */
#ifndef GRID_LIFE_DENSE_DENSE_H
#define GRID_LIFE_DENSE_DENSE_H

#include "bitmap/rows.h"
#include "life/dense/tile_map.h"
#include "life/engine.h"

typedef struct grid_dense {
    grid_engine engine;
    /* cells[0] is the present, and cells[1] gets the next pass. In both, every bit past the width is 0. */
    grid_bitmap cells[2];
    grid_tile_map occupied[2]; /* exactly the tiles in which each bitmap has a live cell */
    grid_tile_map due;         /* the tiles that the pass under way must write */
    bool all_due;              /* every tile is known to be due, so there is no need to look for ones to skip */
    /* The last tile in each direction also takes the remainder, so that no tile is smaller than GRID_TILE unless the
       board is, and in 64 generations cells spread only to the tiles next to theirs. */
    int32_t tiles_across, tiles_down;
    void *memory; /* holds the bitmaps and the maps */
    uint64_t memory_size;
} grid_dense;

static inline grid_dense_box grid_dense_all_tiles(const grid_dense *dense)
{
    return (grid_dense_box){0, 0, dense->tiles_across, dense->tiles_down};
}

/* The first cell of tile `index`, on an axis of `size` cells in `count` tiles. Tile `count` starts at `size`. */
static inline int32_t grid_dense_tile_start(int32_t index, int32_t count, int32_t size)
{
    return index == count ? size : index * GRID_TILE;
}

static inline grid_rect grid_dense_box_to_cells(const grid_dense *dense, grid_dense_box tiles)
{
    int32_t x = tiles.left * GRID_TILE, y = tiles.top * GRID_TILE;
    return (grid_rect){x, y, grid_dense_tile_start(tiles.right, dense->tiles_across, dense->engine.topology.width) - x,
                       grid_dense_tile_start(tiles.bottom, dense->tiles_down, dense->engine.topology.height) - y};
}

/* Whether a tile of `cells` has a live cell. */
bool grid_dense_tile_is_alive(const grid_dense *dense, const grid_bitmap *cells, int32_t x, int32_t y);

/* Whether both maps agree with their bitmaps, and all padding is 0. It reads the whole board, and is for assertions. */
bool grid_dense_is_valid(const grid_dense *dense);

/* The most scratch that a window whose rows wrap may take: 896 KiB. It spills out of L2, but has no margins. */
enum { GRID_WHOLE_WORDS = 112 * 1024 };

/* Whether a rectangle this wide, and as tall as the board, can be one window whose rows wrap. */
bool grid_dense_rows_fit(int64_t width, int32_t board_height);

/* Writes `area` of the next bitmap from the present one. Unless that is the whole board and its rows fit,
   `generations` is at most GRID_MAX_MARGIN. `scratch` is one worker's. */
void grid_dense_run_window(grid_dense *dense, const grid_rule *rule, grid_rect area, uint64_t generations,
                           uint64_t *scratch);

grid_status grid_dense_advance(grid_engine *engine, grid_run *run);
size_t grid_dense_scratch_words(grid_topology topology);
int grid_dense_max_workers(grid_topology topology);

#endif
