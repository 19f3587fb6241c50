/* A bounded board's memory, and moving cells in and out of it. */
#include "life/bounded.h"

#include "core/memory.h"

static size_t block_count(const grid_bounded *board)
{
    return (size_t)board->blocks_across * (size_t)board->blocks_down;
}

bool grid_block_is_alive(const grid_bounded *board, const grid_bitmap *cells, int32_t x, int32_t y)
{
    grid_rect area = grid_blocks_to_cells(board, (grid_blocks){x, y, x + 1, y + 1});
    int32_t last = grid_row_words(area.width) - 1;
    for (int64_t row = area.y; row < area.y + area.height; row++) {
        const uint64_t *word = grid_bitmap_row(cells, row) + x;
        if (word[0] | word[last]) return true;
    }
    return false;
}

/* A stretch of a bitmap's axis that lies on the board in one piece. */
typedef struct stretch {
    int64_t in_bitmap, on_board, length;
} stretch;

/* Finds the stretch after `*s`, which starts zeroed, for `length` cells from `position` on an axis of `size`. */
static bool next_stretch(stretch *s, int64_t position, int32_t length, int32_t size, grid_edges edges)
{
    int64_t done = s->in_bitmap + s->length;
    if (edges == GRID_EDGES_TORUS) {
        *s = (stretch){done, done ? 0 : grid_floor_mod(position, size), 0};
    } else {
        if (done || position >= size || position <= -(int64_t)length) return false;
        *s = (stretch){grid_max(-position, 0), grid_max(position, 0), 0};
    }
    s->length = grid_min(length - s->in_bitmap, size - s->on_board);
    return s->length > 0;
}

static bool has_cells_past_the_edge(grid_board shape, int64_t x, int64_t y, const grid_bitmap *cells)
{
    stretch across = {0}, down = {0};
    if (!next_stretch(&across, x, cells->width, shape.width, shape.edges) ||
        !next_stretch(&down, y, cells->height, shape.height, shape.edges))
        return grid_bitmap_count(cells) > 0;
    if (across.length == cells->width && down.length == cells->height) return false;
    uint64_t inside = 0;
    for (int64_t row = 0; row < down.length; row++)
        for (int64_t i = 0; i < across.length; i += 64)
            inside +=
                (uint64_t)grid_count_bits(grid_row_get(grid_bitmap_row(cells, down.in_bitmap + row),
                                                       across.in_bitmap + i, (int)grid_min(64, across.length - i)));
    return inside != grid_bitmap_count(cells);
}

static int32_t block_of(int64_t cell, int32_t count)
{
    return (int32_t)grid_min(cell / GRID_BLOCK, count - 1);
}

static void write_piece(grid_bounded *board, stretch across, stretch down, const grid_bitmap *cells)
{
    for (int64_t row = 0; row < down.length; row++)
        grid_row_copy(grid_bitmap_row(&board->cells[0], down.on_board + row), across.on_board,
                      grid_bitmap_row(cells, down.in_bitmap + row), across.in_bitmap, across.length);
    int32_t right = block_of(across.on_board + across.length - 1, board->blocks_across);
    int32_t bottom = block_of(down.on_board + down.length - 1, board->blocks_down);
    for (int32_t y = block_of(down.on_board, board->blocks_down); y <= bottom; y++)
        for (int32_t x = block_of(across.on_board, board->blocks_across); x <= right; x++)
            grid_block_row(board, board->occupied[0], y)[x] = grid_block_is_alive(board, &board->cells[0], x, y);
}

static grid_status write_cells(grid_life *life, int64_t x, int64_t y, const grid_bitmap *cells)
{
    grid_board shape = life->board;
    if (shape.edges == GRID_EDGES_TORUS ? cells->width > shape.width || cells->height > shape.height
                                        : has_cells_past_the_edge(shape, x, y, cells))
        return GRID_ERR_ARGUMENT;
    for (stretch down = {0}; next_stretch(&down, y, cells->height, shape.height, shape.edges);)
        for (stretch across = {0}; next_stretch(&across, x, cells->width, shape.width, shape.edges);)
            write_piece((grid_bounded *)life, across, down, cells);
    return GRID_OK;
}

static void read_cells(const grid_life *life, int64_t x, int64_t y, grid_bitmap *cells)
{
    const grid_bitmap *present = &((const grid_bounded *)life)->cells[0];
    grid_board shape = life->board;
    if (shape.edges == GRID_EDGES_DEAD) grid_bitmap_fill(cells, false);
    for (stretch down = {0}; next_stretch(&down, y, cells->height, shape.height, shape.edges);)
        for (stretch across = {0}; next_stretch(&across, x, cells->width, shape.width, shape.edges);)
            for (int64_t row = 0; row < down.length; row++)
                grid_row_copy(grid_bitmap_row(cells, down.in_bitmap + row), across.in_bitmap,
                              grid_bitmap_row(present, down.on_board + row), across.on_board, across.length);
}

/* A view of blocks `start` to `end` in row `y` of the present. */
static grid_bitmap view_run(const grid_bounded *board, int32_t start, int32_t end, int32_t y)
{
    grid_rect area = grid_blocks_to_cells(board, (grid_blocks){start, y, end, y + 1});
    return (grid_bitmap){grid_bitmap_row(&board->cells[0], area.y) + start, board->cells[0].stride, (int32_t)area.width,
                         (int32_t)area.height};
}

static grid_status visit_runs(const grid_life *life, grid_life_visit_fn visit, void *context)
{
    const grid_bounded *board = (const grid_bounded *)life;
    grid_status status = GRID_OK;
    for (int32_t y = 0; y < board->blocks_down; y++) {
        const uint8_t *row = grid_block_row(board, board->occupied[0], y);
        for (int32_t start = 0, end = 0; status == GRID_OK && grid_next_run(row, board->blocks_across, &start, &end);) {
            grid_bitmap run = view_run(board, start, end, y);
            status = visit(context, (int64_t)start * GRID_BLOCK, (int64_t)y * GRID_BLOCK, &run);
        }
    }
    return status;
}

static grid_status scan_rows(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context)
{
    (void)allocator;
    const grid_bounded *board = (const grid_bounded *)life;
    grid_status status = GRID_OK;
    for (int32_t y = 0; y < life->board.height && status == GRID_OK; y++) {
        int32_t band = block_of(y, board->blocks_down);
        const uint8_t *occupied = grid_block_row(board, board->occupied[0], band);
        for (int32_t start = 0, end = 0;
             status == GRID_OK && grid_next_run(occupied, board->blocks_across, &start, &end);)
            status = take(context, (int64_t)start * GRID_BLOCK, y, grid_bitmap_row(&board->cells[0], y) + start,
                          (size_t)grid_row_words(view_run(board, start, end, band).width));
    }
    return status;
}

static uint64_t count_cells(const grid_life *life)
{
    const grid_bounded *board = (const grid_bounded *)life;
    uint64_t count = 0;
    for (int32_t y = 0; y < board->blocks_down; y++) {
        const uint8_t *row = grid_block_row(board, board->occupied[0], y);
        int32_t left = board->blocks_across, start = 0, end = 0;
        while (grid_next_run(row, board->blocks_across, &start, &end)) left = (int32_t)grid_min(left, start);
        if (left >= end) continue;
        /* One long run through memory is much faster than many short ones. */
        bool whole = end - left > board->blocks_across / 2;
        grid_bitmap run = view_run(board, whole ? 0 : left, end, y);
        count += whole ? grid_count_words(run.words, run.stride * (size_t)run.height) : grid_bitmap_count(&run);
    }
    return count;
}

static void clear_cells(grid_life *life)
{
    grid_bounded *board = (grid_bounded *)life;
    for (int32_t y = 0; y < board->blocks_down; y++) {
        const uint8_t *row = grid_block_row(board, board->occupied[0], y);
        for (int32_t start = 0, end = 0; grid_next_run(row, board->blocks_across, &start, &end);) {
            grid_bitmap run = view_run(board, start, end, y);
            grid_bitmap_fill(&run, false);
        }
    }
    memset(board->occupied[0], 0, block_count(board));
}

static void release(grid_life *life)
{
    grid_bounded *board = (grid_bounded *)life;
    grid_release(&life->allocator, board->memory, board->memory_size, 1, GRID_LINE_BYTES);
    GRID_DELETE(&life->allocator, grid_bounded, board, 1);
}

static const grid_life_kind BOUNDED = {.write = write_cells,
                                       .read = read_cells,
                                       .advance = grid_bounded_advance,
                                       .population = count_cells,
                                       .visit = visit_runs,
                                       .scan = scan_rows,
                                       .clear = clear_cells,
                                       .release = release};

/* Rows that are a multiple of 1 KiB apart would crowd into a few cache sets. */
static size_t choose_stride(int32_t width)
{
    size_t words = (size_t)grid_row_words(width);
    return words % 128 == 0 ? words + GRID_LINE_WORDS : words;
}

static grid_status allocate_cells(grid_bounded *board)
{
    grid_board shape = board->life.board;
    size_t stride = choose_stride(shape.width);
    uint64_t words = ((uint64_t)stride * (uint64_t)shape.height / GRID_LINE_WORDS + 1) * GRID_LINE_WORDS;
    board->memory_size =
        2 * words * sizeof(uint64_t) + 3 * (uint64_t)board->blocks_across * (uint64_t)board->blocks_down;
    uint64_t *memory = board->memory = grid_allocate(&board->life.allocator, board->memory_size, 1, GRID_LINE_BYTES);
    if (!memory) return GRID_ERR_MEMORY;
    memset(memory, 0, (size_t)board->memory_size);
    for (size_t i = 0; i < 2; i++) {
        board->cells[i] = (grid_bitmap){memory + i * words, stride, shape.width, shape.height};
        board->occupied[i] = (uint8_t *)(memory + 2 * words) + i * block_count(board);
    }
    board->due = board->occupied[1] + block_count(board);
    return GRID_OK;
}

grid_status grid_life_create(int32_t width, int32_t height, grid_edges edges, const grid_allocator *allocator,
                             grid_life **life)
{
    *life = NULL;
    if (width < 1 || height < 1 || !grid_edges_are_known(edges)) return GRID_ERR_ARGUMENT;
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_bounded *board = GRID_NEW(&source, grid_bounded, 1);
    if (!board) return GRID_ERR_MEMORY;
    grid_board shape = {width, height, edges};
    *board = (grid_bounded){.life = {.kind = &BOUNDED, .allocator = source, .board = shape},
                            .blocks_across = (int32_t)grid_max(1, width / GRID_BLOCK),
                            .blocks_down = (int32_t)grid_max(1, height / GRID_BLOCK)};
    return grid_life_finish_create(&board->life, allocate_cells(board), grid_bounded_max_workers(shape),
                                   grid_bounded_scratch_words(shape), life);
}
