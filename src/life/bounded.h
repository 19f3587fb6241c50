/* A bounded board: two row-major bitmaps that take turns, and a map of where each has live cells. */
#ifndef GRID_LIFE_BOUNDED_H
#define GRID_LIFE_BOUNDED_H

#include "bitmap/rows.h"
#include "life/board.h"

/* A block is one word by 64 rows. The last one in each direction also takes the remainder, so that no block is
   smaller than that unless the board is, and in 64 generations cells spread only to the blocks next to theirs. */
enum { GRID_BLOCK = 64 };

typedef struct grid_bounded {
    grid_life life;
    /* [0] is the present, and [1] gets the next pass. Bits past the width are 0. */
    grid_bitmap cells[2];
    uint8_t *occupied[2]; /* a byte a block: 1 if it has a live cell, else 0 */
    uint8_t *due;         /* the blocks that a pass must write */
    int32_t blocks_across, blocks_down;
    void *memory; /* holds all of those */
    uint64_t memory_size;
} grid_bounded;

/* A rectangle of blocks, without its right and bottom. */
typedef struct grid_blocks {
    int32_t left, top, right, bottom;
} grid_blocks;

/* The first cell of block `index`, on an axis of `size` cells in `count` blocks. Block `count` starts at `size`. */
static inline int32_t grid_block_start(int32_t index, int32_t count, int32_t size)
{
    return index == count ? size : index * GRID_BLOCK;
}

static inline grid_rect grid_blocks_to_cells(const grid_bounded *board, grid_blocks blocks)
{
    int32_t x = blocks.left * GRID_BLOCK, y = blocks.top * GRID_BLOCK;
    return (grid_rect){x, y, grid_block_start(blocks.right, board->blocks_across, board->life.board.width) - x,
                       grid_block_start(blocks.bottom, board->blocks_down, board->life.board.height) - y};
}

static inline uint8_t *grid_block_row(const grid_bounded *board, uint8_t *map, int32_t y)
{
    return map + (size_t)y * (size_t)board->blocks_across;
}

/* Whether a block of `cells` has a live cell. */
bool grid_block_is_alive(const grid_bounded *board, const grid_bitmap *cells, int32_t x, int32_t y);

/* Finds the next run of set bytes in `row`, from `*end` on and before `limit`. */
static inline bool grid_next_run(const uint8_t *row, int32_t limit, int32_t *start, int32_t *end)
{
    const uint8_t *set = memchr(row + *end, 1, (size_t)(limit - *end));
    if (!set) return false;
    *start = (int32_t)(set - row);
    const uint8_t *clear = memchr(set, 0, (size_t)(limit - *start));
    *end = clear ? (int32_t)(clear - row) : limit;
    return true;
}

/* The most scratch that a window whose rows wrap may take: 896 KiB. It spills out of L2, but has no margins. */
enum { GRID_WHOLE_WORDS = 112 * 1024 };

/* Whether a rectangle this wide, and as tall as the board, can be one window whose rows wrap. */
bool grid_bounded_rows_fit(int64_t width, int32_t board_height);

/* Writes `area` of the next bitmap from the present one. Unless that is the whole board and its rows fit,
   `generations` is at most GRID_MAX_MARGIN. */
void grid_bounded_run_window(grid_bounded *board, grid_rect area, uint64_t generations, uint64_t *scratch);

grid_status grid_bounded_advance(grid_life *life, uint64_t generations);
size_t grid_bounded_scratch_words(grid_board shape);
int grid_bounded_max_workers(grid_board shape);

#endif
