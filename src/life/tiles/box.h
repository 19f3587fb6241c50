/* A box: a rectangle of cells within one tile. */
#ifndef GRID_LIFE_TILES_BOX_H
#define GRID_LIFE_TILES_BOX_H

#include "core/bits.h"
#include "life/exposed.h"

typedef struct grid_tile_box {
    uint8_t left, top, right, bottom; /* the right column and the bottom row are just outside it */
} grid_tile_box;

/* The only empty box. It is inside out, so that a union needs no test for it. */
#define GRID_TILE_NO_BOX ((grid_tile_box){GRID_TILE, GRID_TILE, 0, 0})
#define GRID_TILE_WHOLE_BOX ((grid_tile_box){0, 0, GRID_TILE, GRID_TILE})

static inline bool grid_tile_box_is_empty(grid_tile_box box)
{
    return box.right == 0;
}

static inline grid_tile_box grid_tile_box_union(grid_tile_box a, grid_tile_box b)
{
    return (grid_tile_box){(uint8_t)grid_min(a.left, b.left), (uint8_t)grid_min(a.top, b.top),
                           (uint8_t)grid_max(a.right, b.right), (uint8_t)grid_max(a.bottom, b.bottom)};
}

/* The box around some cells, given a bit for each column and for each row that has one. */
static inline grid_tile_box grid_tile_box_around(uint64_t columns, uint64_t rows)
{
    if (!columns) return GRID_TILE_NO_BOX;
    return (grid_tile_box){(uint8_t)grid_lowest_bit(columns), (uint8_t)grid_lowest_bit(rows),
                           (uint8_t)(grid_highest_bit(columns) + 1), (uint8_t)(grid_highest_bit(rows) + 1)};
}

/* The cells within `distance` of a box that lie on the tile `dx` across and `dy` down. There must be some. */
static inline grid_tile_box grid_tile_box_spread(grid_tile_box box, int distance, int dx, int dy)
{
    int x = dx * GRID_TILE, y = dy * GRID_TILE;
    return (grid_tile_box){(uint8_t)grid_max(box.left - distance - x, 0), (uint8_t)grid_max(box.top - distance - y, 0),
                           (uint8_t)grid_min(box.right + distance - x, GRID_TILE),
                           (uint8_t)grid_min(box.bottom + distance - y, GRID_TILE)};
}

#endif
