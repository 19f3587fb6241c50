/* Moving a window's cells through a block.

   A block may start at any column, so a small ship takes one word a row. A wide block starts at the edge of a tile
   instead, which may cost a word more but lets its cells be copied without shifts. */
#include "life/general/general.h"

#include "bitmap/rows.h"

enum {
    LONG_PASS = 8,
    /* The largest window, in tiles, unless the margin is wide. With its margins, a row is a whole number of vectors. */
    WINDOW_ACROSS = 22,
    WINDOW_DOWN = 4,
    MARGINS_A_WINDOW = 4,
    WIDE_BLOCK_WORDS = 5
};

/* The words of one of a block's two buffers, in whole cache lines. */
static size_t buffer_words(int32_t width, int32_t height, int layers)
{
    return grid_in_whole_lines((size_t)width / 64 * (size_t)height * (size_t)layers);
}

static int64_t longest_block_side(int32_t board_side, int64_t tiles, int64_t margin)
{
    int64_t side = grid_max(tiles, grid_ceil_div(MARGINS_A_WINDOW * margin, GRID_TILE)) * GRID_TILE;
    return (board_side ? grid_min(side, board_side) : side) + 2 * margin;
}

void grid_general_plan_for(grid_general *general, const grid_rule *rule)
{
    /* The wide margins of a long pass would cost a slow rule more than the copying that it saves. */
    general->longest_pass = rule->reach > 1 || grid_rule_family(rule)->steps_cell_by_cell ? 1 : LONG_PASS;
    grid_topology topology = general->engine.topology;
    int64_t margin = (int64_t)general->longest_pass * rule->reach;
    int32_t width = 64 * grid_row_words(longest_block_side(topology.width, WINDOW_ACROSS, margin));
    int32_t height = (int32_t)longest_block_side(topology.height, WINDOW_DOWN, margin);
    general->block_width = width;
    general->block_height = height;
    width += 64; /* for starting at the edge of a tile */
    general->engine.scratch_words =
        2 * buffer_words(width, height, general->engine.layers) + (size_t)grid_block_scratch_words(rule, width, height);
}

typedef struct window {
    const grid_general *general;
    grid_frame frame; /* of the board, from the block's corner to the end of the margin */
    grid_block block;
} window;

/* The cells that a stitch stands for in one layer of their tile, the first in the lowest bit. */
static uint64_t stitch_bits(const grid_stitch *stitch, const uint64_t *rows)
{
    int64_t column = stitch->source.x % GRID_TILE, row = stitch->source.y % GRID_TILE;
    if (stitch->source_step.x == 1) return grid_row_get(&rows[row], column, stitch->length);
    uint64_t bits = 0;
    for (int i = stitch->length; i-- > 0;)
        bits = bits << 1 | (rows[row + i * stitch->source_step.y] >> (column + i * stitch->source_step.x) & 1);
    return bits;
}

static void gather_stitch(void *context, const grid_stitch *stitch)
{
    const window *w = context;
    const grid_layered_tile *tile =
        grid_tile_store_find(&w->general->store, stitch->source.x / GRID_TILE, stitch->source.y / GRID_TILE);
    int64_t x = stitch->ring.x - w->frame.left, y = stitch->ring.y - w->frame.top;
    for (int layer = 0; tile && layer < w->block.cells.count; layer++) {
        const grid_bitmap to = grid_layer(&w->block.cells, layer);
        uint64_t bits = stitch_bits(stitch, tile->cells + (size_t)layer * GRID_TILE);
        if (stitch->ring_step.x)
            grid_row_add(grid_bitmap_row(&to, y), x, stitch->length, bits);
        else
            for (; bits; bits &= bits - 1) grid_row_add(grid_bitmap_row(&to, y + grid_lowest_bit(bits)), x, 1, 1);
    }
}

static void gather(window *w)
{
    const grid_general *general = w->general;
    grid_layers wanted = w->block.cells;
    memset(wanted.live.words, 0, wanted.pitch * (size_t)wanted.count * sizeof(uint64_t));
    wanted.live.width = (int32_t)grid_frame_width(w->frame);
    grid_general_gather(&general->store, &general->axes, w->frame.left, w->frame.top, &wanted);
    if (grid_topology_has_seams(general->engine.topology))
        grid_each_stitch(general->engine.topology, w->frame, gather_stitch, w);
}

/* These two take a line of the board, and do nothing if it is not in the window. */

static void clear_row(const window *w, int64_t y)
{
    if (y < w->frame.top || y > w->frame.bottom) return;
    for (int i = 0; i < w->block.cells.count; i++) {
        grid_bitmap layer = grid_layer(&w->block.cells, i);
        memset(grid_bitmap_row(&layer, y - w->frame.top), 0, layer.stride * sizeof(uint64_t));
    }
}

static void clear_column(const window *w, int64_t x)
{
    if (x < w->frame.left || x > w->frame.right) return;
    const grid_layers cells = w->block.cells;
    uint64_t others = ~((uint64_t)1 << (x - w->frame.left) % 64);
    size_t end = cells.pitch * (size_t)cells.count;
    for (size_t i = (size_t)(x - w->frame.left) / 64; i < end; i += cells.live.stride) cells.live.words[i] &= others;
}

/* The margin is stepped like any other cells, so the line of it next to a dead edge is cleared after each step. */
static void advance_beside_dead_edges(window *w, const grid_general_pass *pass)
{
    const grid_axes *axes = &w->general->axes;
    grid_block *block = &w->block;
    const grid_rect last = block->area;
    for (int64_t extra = pass->generations - 1;; extra--) {
        block->area = (grid_rect){last.x - extra, last.y - extra, last.width + 2 * extra, last.height + 2 * extra};
        grid_block_advance(pass->rule, block, 1);
        if (extra == 0) return;
        grid_layers done = block->cells;
        block->cells = block->next;
        block->next = done;
        block->generation++;
        clear_row(w, axes->down.first - 1);
        clear_row(w, axes->down.last + 1);
        clear_column(w, axes->across.first - 1);
        clear_column(w, axes->across.last + 1);
    }
}

static bool row_changed(const grid_layered_tile *tile, int row, int layers)
{
    uint64_t flips = 0;
    for (int i = row; i < layers * GRID_TILE; i += GRID_TILE) flips |= tile->cells[i] ^ tile->spare[i];
    return flips != 0;
}

static void scatter(const window *w, grid_layered_tile *tile)
{
    const grid_layers next = w->block.next;
    int top = grid_lowest_bit(tile->due.rows), bottom = grid_highest_bit(tile->due.rows);
    int left = grid_lowest_bit(tile->due.columns), right = grid_highest_bit(tile->due.columns);
    int64_t x = tile->x * GRID_TILE + left - w->frame.left, y = tile->y * GRID_TILE + top - w->frame.top;
    int shift = (int)(x & 63);
    size_t second = shift + right - left >= 64; /* the word with the last of the due cells */
    uint64_t due = tile->due.columns, columns = 0;
    for (int layer = 0; layer < next.count; layer++) {
        const uint64_t *from = grid_bitmap_row(&next.live, y) + (size_t)layer * next.pitch + x / 64;
        const uint64_t *old = tile->cells + (size_t)layer * GRID_TILE;
        uint64_t *to = tile->spare + (size_t)layer * GRID_TILE;
        for (int row = top; row <= bottom; row++) {
            const uint64_t *word = from + (size_t)(row - top) * next.live.stride;
            uint64_t cells = shift == left ? word[0] : (word[0] >> shift | word[second] << 1 << (63 - shift)) << left;
            uint64_t flips = (cells ^ old[row]) & due;
            to[row] = old[row] ^ flips;
            columns |= flips;
        }
    }
    tile->changed = (grid_patch){0, 0};
    if (!columns) return;
    while (!row_changed(tile, top, next.count)) top++;
    while (!row_changed(tile, bottom, next.count)) bottom--;
    tile->changed = (grid_patch){columns, UINT64_MAX << (top & 63) & grid_low_bits(bottom + 1)};
}

void grid_general_run_window(const grid_general_pass *pass, grid_layered_tile *first, uint64_t *scratch)
{
    const grid_general *general = pass->general;
    grid_topology topology = general->engine.topology;
    grid_frame due = grid_patch_frame(first, first->due);
    for (const grid_layered_tile *tile = first->next_in_window; tile; tile = tile->next_in_window)
        due = grid_frame_union(due, grid_patch_frame(tile, tile->due));
    grid_frame frame = grid_frame_grown(due, pass->margin);
    GRID_ASSERT(grid_frame_width(frame) <= general->block_width && grid_frame_height(frame) <= general->block_height);
    bool is_inside = grid_axes_hold(&general->axes, frame);
    if (grid_row_words(grid_frame_width(frame)) >= WIDE_BLOCK_WORDS)
        frame.left -= grid_floor_mod(frame.left, GRID_TILE);
    int32_t width = 64 * grid_row_words(grid_frame_width(frame)), height = (int32_t)grid_frame_height(frame);
    int layers = general->engine.layers;
    size_t words = buffer_words(width, height, layers);
    window w = {general,
                frame,
                {.cells = grid_layers_wrap(scratch, width, height, layers),
                 .next = grid_layers_wrap(scratch + words, width, height, layers),
                 .area = {due.left - frame.left, pass->margin, grid_frame_width(due), grid_frame_height(due)},
                 .corner = {frame.left, frame.top},
                 .scratch = scratch + 2 * words,
                 .is_endless = !grid_topology_is_bounded(topology),
                 .generation = pass->generation}};
    gather(&w);
    /* A later step reads what an earlier one left unwritten, which must be states that the rule has. */
    if (pass->generations > 1 && layers > 1) memset(w.block.next.live.words, 0, words * sizeof(uint64_t));
    if (grid_topology_has_dead_edges(topology) && pass->generations > 1 && !is_inside)
        advance_beside_dead_edges(&w, pass);
    else
        grid_block_advance(pass->rule, &w.block, pass->generations);
    for (grid_layered_tile *tile = first; tile; tile = tile->next_in_window) scatter(&w, tile);
}
