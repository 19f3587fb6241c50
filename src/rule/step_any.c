/* One generation of any two-state rule on the caller's bitmaps.

   A family steps blocks, which know nothing of edges. So the bitmap is cut into pieces, and each is copied into a block
   with the cells around it, wherever the edges say that those are. Pieces keep the scratch small and in the cache. */
#include "bitmap/rows.h"
#include "rule/family.h"

/* A piece is this large at most, or so many times the reach if that is more, to keep the margin's share small. */
enum { PIECE_WIDTH = 2048, PIECE_HEIGHT = 128, PIECE_REACHES = 8 };

typedef struct pieces {
    int32_t width, height;
    int32_t left; /* the margin before a piece, which is whole words */
    int32_t block_width, block_height;
} pieces;

static pieces cut(const grid_rule *rule, int32_t width, int32_t height)
{
    int32_t left = 64 * grid_row_words(rule->reach);
    width = (int32_t)grid_min(width, grid_max(PIECE_WIDTH, (int64_t)PIECE_REACHES * left));
    height = (int32_t)grid_min(height, grid_max(PIECE_HEIGHT, (int64_t)PIECE_REACHES * rule->reach));
    return (pieces){width, height, left, left + 64 * grid_row_words(width + rule->reach), height + 2 * rule->reach};
}

static size_t block_words(pieces sizes)
{
    return (size_t)grid_row_words(sizes.block_width) * (size_t)sizes.block_height;
}

size_t grid_rule_scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    if (!rule || !rule->family || rule->states > 2 || width <= 0 || height <= 0) return 0;
    pieces sizes = cut(rule, width, height);
    return 2 * block_words(sizes) + (size_t)grid_block_scratch_words(rule, sizes.block_width, sizes.block_height);
}

/* Writes `count` cells of row `y` from `x` on into `row`, from `row_x` on, where it already has the edges' state. */
static void gather_row(uint64_t *row, int64_t row_x, const grid_bitmap *from, grid_edges edges, int64_t x, int64_t y,
                       int64_t count)
{
    if (edges != GRID_EDGES_TORUS) {
        int64_t begin = grid_max(x, 0), end = grid_min(x + count, from->width);
        if (y >= 0 && y < from->height)
            grid_row_copy(row, row_x + begin - x, grid_bitmap_row(from, y), begin, end - begin);
        return;
    }
    const uint64_t *cells = grid_bitmap_row(from, grid_floor_mod(y, from->height));
    for (x = grid_floor_mod(x, from->width); count > 0; x = 0) {
        int64_t run = grid_min(count, from->width - x);
        grid_row_copy(row, row_x, cells, x, run);
        row_x += run, count -= run;
    }
}

static void step_piece(const grid_rule *rule, grid_edges edges, const grid_bitmap *from, grid_bitmap *to,
                       grid_rect piece, grid_block block)
{
    int64_t reach = rule->reach, left = block.area.x;
    block.area = (grid_rect){left, reach, piece.width, piece.height};
    block.corner = (grid_cell){piece.x - left, piece.y - reach};
    memset(block.cells.live.words, edges == GRID_EDGES_LIVE ? UINT8_MAX : 0, block.cells.pitch * sizeof(uint64_t));
    for (int64_t y = 0; y < piece.height + 2 * reach; y++)
        gather_row(grid_bitmap_row(&block.cells.live, y), left - reach, from, edges, piece.x - reach,
                   block.corner.y + y, piece.width + 2 * reach);
    grid_block_advance(rule, &block, 1);
    for (int64_t y = 0; y < piece.height; y++)
        grid_row_copy(grid_bitmap_row(to, piece.y + y), piece.x, grid_bitmap_row(&block.next.live, reach + y), left,
                      piece.width);
}

/* Whether any of `count` words lie between a bitmap's first word and its last. */
static bool lies_within(const uint64_t *words, size_t count, const grid_bitmap *bitmap)
{
    const uint64_t *end = grid_bitmap_row(bitmap, bitmap->height - 1) + grid_row_words(bitmap->width);
    return (uintptr_t)words < (uintptr_t)end && (uintptr_t)bitmap->words < (uintptr_t)(words + count);
}

grid_status grid_rule_step_with_scratch(const grid_rule *rule, grid_edges edges, const grid_bitmap *from,
                                        grid_bitmap *to, uint64_t *scratch, size_t scratch_words)
{
    if (!rule || !rule->family) return grid_rule_step(rule, edges, from, to);
    if (edges != GRID_EDGES_TORUS && edges != GRID_EDGES_DEAD && edges != GRID_EDGES_LIVE) return GRID_ERR_ARGUMENT;
    if (rule->states > 2) return GRID_ERR_UNSUPPORTED;
    if (!grid_bitmap_can_receive(to, from->width, from->height, from)) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(from)) return GRID_OK;
    size_t needed = grid_rule_scratch_words(rule, from->width, from->height);
    if (!scratch || scratch_words < needed || lies_within(scratch, needed, from) || lies_within(scratch, needed, to))
        return GRID_ERR_ARGUMENT;

    pieces sizes = cut(rule, from->width, from->height);
    grid_block block = {.cells = grid_layers_wrap(scratch, sizes.block_width, sizes.block_height, 1),
                        .next =
                            grid_layers_wrap(scratch + block_words(sizes), sizes.block_width, sizes.block_height, 1),
                        .area = {.x = sizes.left},
                        .scratch = scratch + 2 * block_words(sizes)};
    for (int64_t y = 0; y < from->height; y += sizes.height) {
        for (int64_t x = 0; x < from->width; x += sizes.width) {
            grid_rect piece = {x, y, grid_min(sizes.width, from->width - x), grid_min(sizes.height, from->height - y)};
            step_piece(rule, edges, from, to, piece, block);
        }
    }
    return GRID_OK;
}
