#include "common/life_scene.h"

#include "common/board.h"

#include <string.h>

enum { TILE_SHIFT = 6, TILE = 1 << TILE_SHIFT };

bool scene_has_states(const grid_life *life)
{
    return grid_rule_state_count(grid_life_rule(life)) > 2;
}

grid_rect scene_extent(const grid_life *life)
{
    grid_board board = grid_life_board(life);
    grid_rect extent = {0};
    if (!board_is_bounded(board)) (void)grid_life_bounds(life, &extent);
    if (board.width) extent = (grid_rect){0, extent.y, board.width, extent.height};
    if (board.height) extent = (grid_rect){extent.x, 0, extent.width, board.height};
    return extent;
}

/* A tile's dots are a square whose side divides 64, so each of its rows lies within one word. */
static bool tile_is_live(const grid_bitmap *dots, int32_t left, int32_t top, int32_t side)
{
    uint64_t any = 0;
    for (int32_t y = top; y < top + side && y < dots->height; y++)
        any |= dots->words[(size_t)y * dots->stride + (size_t)left / 64];
    return any >> left % 64 << (64 - side);
}

static int64_t count_live_tiles(const grid_bitmap *dots, int32_t side)
{
    int64_t count = 0;
    for (int32_t top = 0; top < dots->height; top += side)
        for (int32_t left = 0; left < dots->width; left += side) count += tile_is_live(dots, left, top, side);
    return count;
}

/* How many of the cells of a tile's row or column, from `start` on, come before position `end`. */
static int32_t cells_before(int64_t start, int32_t end)
{
    if (start >= end) return 0;
    return start <= end - TILE ? TILE : (int32_t)(end - start);
}

/* Cells past the board's edge read as dead, on a torus too, as they do in the dots. */
static void read_tile(const grid_life *life, int64_t x, int64_t y, uint8_t cells[TILE * TILE])
{
    grid_board board = grid_life_board(life);
    int32_t left = board.width ? cells_before(x, 0) : 0, right = board.width ? cells_before(x, board.width) : TILE;
    int32_t top = board.height ? cells_before(y, 0) : 0, bottom = board.height ? cells_before(y, board.height) : TILE;
    memset(cells, 0, (size_t)TILE * TILE);
    if (left == right || top == bottom) return;
    grid_bytemap part = {cells + (size_t)top * TILE + left, TILE, right - left, bottom - top};
    (void)grid_life_read_bytemap(life, x + left, y + top, &part); /* fails only for a bad stride */
}

static uint8_t first_live_state(const uint8_t *cells, int side)
{
    for (int y = 0; y < side; y++, cells += TILE)
        for (int x = 0; x < side; x++)
            if (cells[x]) return cells[x];
    return 0;
}

static void color_tile(const grid_life *life, grid_cell corner, int shift, int32_t left, int32_t top,
                       const grid_bytemap *states)
{
    uint8_t cells[TILE * TILE];
    read_tile(life, corner.x + ((int64_t)left << shift), corner.y + ((int64_t)top << shift), cells);
    int32_t side = TILE >> shift;
    for (int32_t y = 0; y < side && top + y < states->height; y++) {
        uint8_t *row = states->bytes + (size_t)(top + y) * states->stride + left;
        for (int32_t x = 0; x < side && left + x < states->width; x++)
            row[x] = first_live_state(cells + ((y * TILE + x) << shift), 1 << shift);
    }
}

void scene_color_dots(const grid_life *life, grid_cell corner, int shift, const grid_bitmap *dots, int32_t most_tiles,
                      const grid_bytemap *states)
{
    grid_bitmap_to_bytes(dots, 0, 1, states->bytes, 1, (ptrdiff_t)states->stride);
    if (shift > TILE_SHIFT || !scene_has_states(life)) return;
    int32_t side = TILE >> shift;
    if (shift && count_live_tiles(dots, side) > most_tiles) return;
    for (int32_t top = 0; top < dots->height; top += side)
        for (int32_t left = 0; left < dots->width; left += side)
            if (tile_is_live(dots, left, top, side)) color_tile(life, corner, shift, left, top, states);
}
