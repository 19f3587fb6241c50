/* Flips and turns, a tile of up to 64 x 64 cells at a time. */
#include "bitmap/rows.h"
#include "bitmap/transpose.h"

enum { TILE = 64 };

static void transform_tile(const grid_bitmap *from, grid_recipe steps, int64_t left, int64_t top, grid_bitmap *to)
{
    int64_t width = grid_min(to->width - left, TILE), height = grid_min(to->height - top, TILE);
    int64_t x = steps.flip_x ? to->width - left - width : left, y = steps.flip_y ? to->height - top - height : top;
    grid_rect source = steps.transpose ? (grid_rect){y, x, height, width} : (grid_rect){x, y, width, height};
    uint64_t tile[TILE] = {0};
    for (int64_t i = 0; i < source.height; i++)
        tile[i] = grid_row_get(grid_bitmap_row(from, source.y + i), source.x, (int)source.width);
    if (steps.transpose) grid_tile_transpose(tile);
    for (int64_t i = 0; i < height; i++) {
        uint64_t cells = tile[steps.flip_y ? height - 1 - i : i], *word = grid_bitmap_row(to, top + i) + left / TILE;
        if (steps.flip_x) cells = grid_reverse_bits(cells) >> (TILE - width);
        *word = grid_merge_bits(*word, cells, grid_row_last_mask(width));
    }
}

grid_status grid_bitmap_transform(const grid_bitmap *from, grid_transform transform, grid_bitmap *to)
{
    if (!grid_transform_is_known(transform)) return GRID_ERR_ARGUMENT;
    grid_recipe steps = grid_recipe_of(transform);
    int32_t width = steps.transpose ? from->height : from->width, height = steps.transpose ? from->width : from->height;
    if (!grid_bitmap_can_receive(to, width, height, from)) return GRID_ERR_ARGUMENT;
    for (int64_t top = 0; top < to->height; top += TILE)
        for (int64_t left = 0; left < to->width; left += TILE) transform_tile(from, steps, left, top, to);
    return GRID_OK;
}
