/* Plans a bounded board's run: passes of several generations, each cut into tiles that fit the cache. Threads share
   a pass's tiles, and meet only at its end. Within a tile, only blocks near live cells are computed. */
#include "life/bounded.h"
#include "life/kernels.h"

enum {
    MIN_WINDOW_GENERATIONS = 6, /* fewer do not repay the conversion, and run as plain steps */
    WINDOW_WORDS = 48 * 1024,   /* 384 KiB, to stay in L2 */
    MAX_UNCUT_BLOCKS = 80,      /* a board up to this wide is cut only into bands, which need no side margins */
    MAX_TILE_BLOCKS = 63,
    MAX_BAND_BLOCKS = 32,
    STEP_BAND_BLOCKS = 4,
    STEP_COST = 2 /* in window generations, for a cell */
};

typedef struct pass {
    grid_bounded *board;
    uint64_t generations;
    int32_t tiles_across, tiles_down;
} pass;

static int32_t divide_up(int64_t value, int64_t divisor)
{
    return (int32_t)((value + divisor - 1) / divisor);
}

static uint64_t area_of(grid_board shape)
{
    return (uint64_t)shape.width * (uint64_t)shape.height;
}

static bool fits_one_window(grid_board shape)
{
    return area_of(shape) / 64 <= WINDOW_WORDS && shape.width / GRID_BLOCK <= MAX_UNCUT_BLOCKS &&
           grid_window_words(shape.width, shape.height, grid_life_kernels_in_use()->lanes) <= WINDOW_WORDS;
}

static int32_t max_tile_blocks_across(int32_t width)
{
    int32_t blocks = (int32_t)grid_max(1, width / GRID_BLOCK);
    return blocks <= MAX_UNCUT_BLOCKS ? blocks : MAX_TILE_BLOCKS;
}

static int32_t max_tile_blocks_down(int32_t width)
{
    return (int32_t)grid_min(WINDOW_WORDS / GRID_BLOCK / (max_tile_blocks_across(width) + 4) - 1, MAX_BAND_BLOCKS);
}

size_t grid_bounded_scratch_words(grid_board shape)
{
    /* Beyond its whole blocks, a tile has at most the remainder, two margins and the rounding up to lanes. */
    int lanes = grid_life_kernels_in_use()->lanes;
    int32_t extra = GRID_BLOCK + 2 * GRID_PASS_GENERATIONS + lanes;
    int32_t width = max_tile_blocks_across(shape.width) * GRID_BLOCK + extra;
    int32_t height = (int32_t)grid_min(max_tile_blocks_down(shape.width) * GRID_BLOCK, shape.height) + extra;
    if (fits_one_window(shape)) height = (int32_t)grid_max(height, shape.height);
    return grid_window_words(width, height, lanes);
}

int grid_bounded_max_workers(grid_board shape)
{
    return grid_workers_for(area_of(shape) * GRID_PASS_GENERATIONS, INT32_MAX);
}

/* Marks each block that is next to a live one, and each that the next bitmap has old cells in. Returns the count. */
static uint64_t mark_due_blocks(grid_bounded *board)
{
    int32_t across = board->blocks_across, down = board->blocks_down, last = across - 1;
    uint8_t always = grid_life_has_b0(&board->life);
    uint64_t count = 0;
    for (int32_t y = 0; y < down; y++) {
        const uint8_t *above = grid_block_row(board, board->occupied[0], y > 0 ? y - 1 : down - 1);
        const uint8_t *level = grid_block_row(board, board->occupied[0], y);
        const uint8_t *below = grid_block_row(board, board->occupied[0], y + 1 < down ? y + 1 : 0);
        const uint8_t *stale = grid_block_row(board, board->occupied[1], y);
        uint8_t *restrict due = grid_block_row(board, board->due, y);
        for (int32_t x = 0; x < across; x++) due[x] = above[x] | level[x] | below[x] | stale[x] | always;
        for (int32_t x = 0; x < last; x++) due[x] |= above[x + 1] | level[x + 1] | below[x + 1];
        for (int32_t x = 0; x < last; x++) due[x + 1] |= above[x] | level[x] | below[x];
        due[0] |= above[last] | level[last] | below[last];
        due[last] |= above[0] | level[0] | below[0];
        uint32_t in_row = 0;
        for (int32_t x = 0; x < across; x++) in_row += due[x];
        count += in_row;
    }
    return count;
}

static void advance_blocks(const pass *p, grid_blocks blocks, int worker)
{
    grid_bounded *board = p->board;
    grid_rect area = grid_blocks_to_cells(board, blocks);
    if (p->generations > 1)
        grid_bounded_run_window(board, area, p->generations, grid_crew_scratch(&board->life.crew, worker));
    else
        grid_run_step(&(grid_step){&board->life.rule.circuit, board->life.board.edges, &board->cells[0],
                                   &board->cells[1], blocks.left, grid_row_words(area.x + area.width), (int32_t)area.y,
                                   (int32_t)(area.y + area.height)});
    for (int32_t y = blocks.top; y < blocks.bottom; y++) {
        /* On a busy board the first row nearly always settles it. */
        const uint64_t *first_row = grid_bitmap_row(&board->cells[1], (int64_t)y * GRID_BLOCK);
        uint8_t *occupied = grid_block_row(board, board->occupied[1], y);
        for (int32_t x = blocks.left; x < blocks.right; x++)
            occupied[x] = first_row[x] || grid_block_is_alive(board, &board->cells[1], x, y);
    }
}

static bool any_due(const grid_bounded *board, grid_blocks blocks)
{
    for (int32_t y = blocks.top; y < blocks.bottom; y++) {
        const uint8_t *due = grid_block_row(board, board->due, y);
        for (int32_t x = blocks.left; x < blocks.right; x++)
            if (due[x]) return true;
    }
    return false;
}

static int32_t cut(int32_t blocks, size_t part, int32_t parts)
{
    return (int32_t)((int64_t)blocks * (int64_t)part / parts);
}

/* Advances each run of the tile's columns that has a due block, from its first such row to its last. */
static void advance_tile(void *context, size_t job, int worker)
{
    const pass *p = context;
    const grid_bounded *board = p->board;
    size_t column = job % (size_t)p->tiles_across, row = job / (size_t)p->tiles_across;
    grid_blocks tile = {cut(board->blocks_across, column, p->tiles_across), cut(board->blocks_down, row, p->tiles_down),
                        cut(board->blocks_across, column + 1, p->tiles_across),
                        cut(board->blocks_down, row + 1, p->tiles_down)};
    for (int32_t x = tile.left; x < tile.right; x++) {
        grid_blocks run = {x, tile.top, x, tile.bottom};
        while (x < tile.right && any_due(board, (grid_blocks){x, tile.top, x + 1, tile.bottom})) run.right = ++x;
        if (run.right == run.left) continue;
        while (!any_due(board, (grid_blocks){run.left, run.top, run.right, run.top + 1})) run.top++;
        while (!any_due(board, (grid_blocks){run.left, run.bottom - 1, run.right, run.bottom})) run.bottom--;
        advance_blocks(p, run, worker);
    }
}

static void finish_pass(grid_bounded *board, uint64_t generations)
{
    grid_bitmap cells = board->cells[0];
    uint8_t *occupied = board->occupied[0];
    board->cells[0] = board->cells[1], board->cells[1] = cells;
    board->occupied[0] = board->occupied[1], board->occupied[1] = occupied;
    board->life.generation += generations;
}

static void run_pass(grid_bounded *board, uint64_t generations)
{
    grid_crew *crew = &board->life.crew;
    uint64_t cells = mark_due_blocks(board) * GRID_BLOCK * GRID_BLOCK;
    int workers = grid_workers_for(cells * (generations + STEP_COST), crew->size);
    /* A step may write past its own words, so its tiles are whole rows. */
    pass p = {board, generations, 1, divide_up(board->blocks_down, STEP_BAND_BLOCKS)};
    if (generations > 1) {
        int32_t width = board->life.board.width;
        p.tiles_across = divide_up(board->blocks_across, max_tile_blocks_across(width));
        p.tiles_down = divide_up(board->blocks_down, max_tile_blocks_down(width));
        while ((int64_t)p.tiles_across * p.tiles_down % workers && p.tiles_down < board->blocks_down) p.tiles_down++;
    }
    grid_pool_run(crew->pool, workers, (size_t)p.tiles_across * (size_t)p.tiles_down, advance_tile, &p);
    finish_pass(board, generations);
}

grid_status grid_bounded_advance(grid_life *life, uint64_t generations)
{
    grid_bounded *board = (grid_bounded *)life;
    if (generations >= MIN_WINDOW_GENERATIONS && life->crew.size == 1 && fits_one_window(life->board)) {
        advance_blocks(&(pass){board, generations, 1, 1}, (grid_blocks){0, 0, board->blocks_across, board->blocks_down},
                       0);
        finish_pass(board, generations);
        return GRID_OK;
    }
    while (generations > 0) {
        uint64_t passes = (generations - 1) / GRID_PASS_GENERATIONS + 1;
        uint64_t now = generations < MIN_WINDOW_GENERATIONS ? 1 : (generations - 1) / passes + 1;
        run_pass(board, now);
        generations -= now;
    }
    return GRID_OK;
}
