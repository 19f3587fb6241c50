#include "object/shape.h"

#include <string.h>

static bool is_torus(grid_board board)
{
    return board.edges == GRID_EDGES_TORUS;
}

size_t grid_shape_scratch_words(grid_board board)
{
    return 1 + (is_torus(board) ? grid_bitmap_word_count(board.width, 1) + grid_bitmap_word_count(board.height, 1) : 0);
}

/* A block's word `i` of row `y`, without the bits past its width. */
static uint64_t word_at(const grid_bitmap *cells, int64_t i, int32_t y)
{
    uint64_t word = cells->words[(size_t)y * cells->stride + (size_t)i];
    int64_t left = cells->width - 64 * i;
    return left < 64 ? word & (((uint64_t)1 << left) - 1) : word;
}

/* Which columns and rows have a live cell. */
typedef struct shadows {
    grid_bitmap columns, rows;
} shadows;

static grid_status cast_shadows(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    shadows *cast = context;
    for (int32_t row = 0; row < cells->height; row++) {
        uint64_t any = 0;
        for (int64_t i = 0; 64 * i < cells->width; i++) {
            uint64_t word = word_at(cells, i, row);
            cast->columns.words[x / 64 + i] |= word;
            any |= word;
        }
        if (any) grid_bitmap_set(&cast->rows, (int32_t)y + row, 0, true);
    }
    return GRID_OK;
}

/* Where a ring of cells begins: just after its longest gap. */
static int64_t after_longest_gap(const grid_bitmap *ring)
{
    grid_rect bounds;
    if (!grid_bitmap_bounds(ring, &bounds)) return 0;
    int64_t start = 0, longest = 0, previous = bounds.x + bounds.width - 1 - ring->width;
    for (grid_cell cell = {0, 0}; grid_bitmap_find(ring, &cell); previous = cell.x++)
        if (cell.x - previous > longest) longest = cell.x - previous, start = cell.x;
    return start;
}

static grid_cell find_anchor(const grid_life *life, uint64_t *scratch)
{
    grid_board board = grid_life_board(life);
    if (!is_torus(board)) return (grid_cell){0, 0};
    memset(scratch, 0, grid_shape_scratch_words(board) * sizeof *scratch);
    shadows cast = {grid_bitmap_wrap(scratch, board.width, 1),
                    grid_bitmap_wrap(scratch + grid_bitmap_word_count(board.width, 1), board.height, 1)};
    (void)grid_life_visit(life, cast_shadows, &cast);
    return (grid_cell){after_longest_gap(&cast.columns), after_longest_gap(&cast.rows)};
}

typedef struct hasher {
    grid_shape result;
    grid_board board;
} hasher;

static uint64_t scramble(uint64_t n)
{
    n = (n + 1) * 0x9E3779B97F4A7C15U;
    return ((n ^ n >> 31) * 0xD1342543DE82EF95U) | 1;
}

/* Cells from `offset` on, each times a weight for its place. A sum of these does not depend on how a row was cut. */
static uint64_t weigh(uint64_t cells, uint64_t offset)
{
    uint64_t half = offset / 32, shift = offset % 32, rest = cells >> (32 - shift);
    return (uint32_t)(cells << shift) * scramble(half) + (uint32_t)rest * scramble(half + 1) +
           (rest >> 32) * scramble(half + 2);
}

/* Cells before the anchor occur only on a torus, and come around from the far side. */
static uint64_t weigh_word(uint64_t word, int64_t offset, int32_t ring_width)
{
    if (offset >= 0) return weigh(word, (uint64_t)offset);
    if (offset <= -64) return weigh(word, (uint64_t)(offset + ring_width));
    uint64_t from_anchor = word >> -offset;
    return weigh(from_anchor, 0) + weigh(word ^ from_anchor << -offset, (uint64_t)(offset + ring_width));
}

static grid_status add_to_hash(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    hasher *h = context;
    for (int32_t row = 0; row < cells->height; row++) {
        uint64_t sum = 0;
        for (int64_t i = 0; 64 * i < cells->width; i++) {
            uint64_t word = word_at(cells, i, row);
            if (word) sum += weigh_word(word, x + 64 * i - h->result.anchor.x, h->board.width);
        }
        int64_t down = y + row - h->result.anchor.y;
        h->result.hash += sum * scramble(~(uint64_t)(down < 0 ? down + h->board.height : down));
    }
    return GRID_OK;
}

grid_shape grid_shape_of(const grid_life *life, uint64_t *scratch)
{
    hasher h = {{0, find_anchor(life, scratch)}, grid_life_board(life)};
    (void)grid_life_visit(life, add_to_hash, &h);
    return h.result;
}

typedef struct comparison {
    const grid_life *after;
    grid_cell move;
} comparison;

static grid_status find_block(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    const comparison *c = context;
    uint64_t moved = 0;
    grid_bitmap piece = grid_bitmap_wrap(&moved, 64, 1);
    for (int32_t row = 0; row < cells->height; row++) {
        for (int64_t i = 0; 64 * i < cells->width; i++) {
            uint64_t word = word_at(cells, i, row);
            if (word) (void)grid_life_read(c->after, x + 64 * i + c->move.x, y + row + c->move.y, &piece);
            if (word & ~moved) return GRID_ERR_ARGUMENT; /* any status stops the visit */
        }
    }
    return GRID_OK;
}

bool grid_shape_is_moved(const grid_life *before, const grid_life *after, grid_cell move)
{
    return grid_life_population(before) == grid_life_population(after) &&
           grid_life_visit(before, find_block, &(comparison){after, move}) == GRID_OK;
}
