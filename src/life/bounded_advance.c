/* Plans a bounded board's run: passes of several generations, each cut into tiles. Threads share a pass's tiles, and
   meet only at its end. Within a tile, only blocks near live cells are computed. */
#include "life/bounded.h"
#include "life/kernels.h"

enum {
    MIN_WINDOW_GENERATIONS = 6, /* fewer do not repay the conversion, and run as plain steps */
    MAX_TILE_BLOCKS_ACROSS = 128,
    MAX_TILE_BLOCKS_DOWN = 64,
    STEP_BAND_BLOCKS = 4,
    STEP_COST = 2 /* in window generations, for a cell */
};

typedef struct pass {
    grid_bounded *board;
    uint64_t generations;
    int32_t tiles_across, tiles_down;
} pass;

size_t grid_bounded_scratch_words(grid_board shape)
{
    int lanes = grid_life_kernels_in_use()->lanes;
    int32_t margins = 2 * GRID_MAX_MARGIN;
    int32_t width = (int32_t)grid_min(shape.width, (MAX_TILE_BLOCKS_ACROSS + 1) * GRID_BLOCK) + margins;
    int32_t height = (int32_t)grid_min(shape.height, grid_segment_words(lanes)) + margins;
    size_t words = grid_window_words(width, height, false, lanes);
    int64_t whole = shape.height < GRID_WHOLE_WORDS ? (int64_t)grid_window_words(width, shape.height + 1, true, lanes)
                                                    : GRID_WHOLE_WORDS;
    return (size_t)grid_max((int64_t)words, grid_min(whole, GRID_WHOLE_WORDS));
}

int grid_bounded_max_workers(grid_board shape)
{
    int64_t blocks = grid_ceil_div(shape.width, GRID_BLOCK) * grid_ceil_div(shape.height, GRID_BLOCK);
    return grid_workers_for((uint64_t)grid_min(blocks, INT32_MAX) * GRID_BLOCK * GRID_BLOCK * GRID_MAX_MARGIN,
                            INT32_MAX);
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

/* Cuts `blocks` at each row that has none due, then each part at such columns, and so on, and advances what is left.
   `other_way_done` says that no cut the other way is possible. */
static void advance_due(const pass *p, grid_blocks blocks, bool by_rows, bool other_way_done, int worker)
{
    grid_blocks part = blocks;
    int32_t *start = by_rows ? &part.top : &part.left, *end = by_rows ? &part.bottom : &part.right;
    int32_t first = *start, limit = *end, run = first;
    for (int32_t i = first; i <= limit; i++) {
        *start = i, *end = i + 1;
        if (i < limit && any_due(p->board, part)) continue;
        *start = run, *end = i;
        if (other_way_done && run == first && i == limit)
            advance_blocks(p, part, worker);
        else if (run < i)
            advance_due(p, part, !by_rows, true, worker);
        run = i + 1;
    }
}

static void advance_tile(void *context, size_t job, int worker)
{
    const pass *p = context;
    const grid_bounded *board = p->board;
    size_t column = job % (size_t)p->tiles_across, row = job / (size_t)p->tiles_across;
    grid_blocks tile = {cut(board->blocks_across, column, p->tiles_across), cut(board->blocks_down, row, p->tiles_down),
                        cut(board->blocks_across, column + 1, p->tiles_across),
                        cut(board->blocks_down, row + 1, p->tiles_down)};
    advance_due(p, tile, true, false, worker);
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
    pass p = {board, generations, 1, (int32_t)grid_ceil_div(board->blocks_down, STEP_BAND_BLOCKS)};
    if (generations > 1) {
        p.tiles_across = (int32_t)grid_ceil_div(board->blocks_across, MAX_TILE_BLOCKS_ACROSS);
        p.tiles_down = (int32_t)grid_ceil_div(board->blocks_down, MAX_TILE_BLOCKS_DOWN);
        while ((int64_t)p.tiles_across * p.tiles_down % workers && p.tiles_down < board->blocks_down) p.tiles_down++;
    }
    grid_pool_run(crew->pool, workers, (size_t)p.tiles_across * (size_t)p.tiles_down, advance_tile, &p);
    finish_pass(board, generations);
}

grid_status grid_bounded_advance(grid_life *life, uint64_t generations)
{
    grid_bounded *board = (grid_bounded *)life;
    bool one_window =
        board->blocks_across <= MAX_TILE_BLOCKS_ACROSS && grid_bounded_rows_fit(life->board.width, life->board.height);
    if (one_window && life->crew.size == 1 && generations >= MIN_WINDOW_GENERATIONS) {
        advance_blocks(&(pass){board, generations, 1, 1}, (grid_blocks){0, 0, board->blocks_across, board->blocks_down},
                       0);
        finish_pass(board, generations);
        return GRID_OK;
    }
    while (generations > 0) {
        uint64_t passes = (generations - 1) / GRID_MAX_MARGIN + 1;
        uint64_t now = generations < MIN_WINDOW_GENERATIONS ? 1 : (generations - 1) / passes + 1;
        run_pass(board, now);
        generations -= now;
    }
    return GRID_OK;
}
