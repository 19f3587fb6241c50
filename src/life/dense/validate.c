/* Checks a bounded board's invariants, for builds with assertions. */
#include "life/dense/dense.h"

static bool padding_is_zero(const grid_bitmap *cells)
{
    size_t last = (size_t)grid_row_words(cells->width) - 1;
    uint64_t stray = 0;
    for (int32_t y = 0; y < cells->height; y++) {
        const uint64_t *row = grid_bitmap_row(cells, y);
        stray |= row[last] & ~grid_row_last_mask(cells->width);
        for (size_t i = last + 1; i < cells->stride; i++) stray |= row[i];
    }
    return stray == 0;
}

static bool map_agrees(const grid_dense *dense, const grid_tile_map *map, const grid_bitmap *cells)
{
    bool agrees = true;
    for (int32_t y = 0; y < map->down; y++) {
        uint8_t any = 0;
        for (int32_t x = 0; x < map->across; x++) {
            uint8_t alive = grid_dense_tile_is_alive(dense, cells, x, y);
            agrees = agrees && grid_tile_map_row(map, y)[x] == alive;
            any |= alive;
        }
        agrees = agrees && map->rows[y] == any;
    }
    return agrees;
}

bool grid_dense_is_valid(const grid_dense *dense)
{
    bool valid = true;
    for (int i = 0; i < 2; i++)
        valid = valid && padding_is_zero(&dense->cells[i]) && map_agrees(dense, &dense->occupied[i], &dense->cells[i]);
    return valid;
}
