/* Following a region's border, as one would with a hand on the wall (Moore's neighbor tracing).

   At each cell, the walk looks back the way that it came, and turns clockwise until it faces a cell of the region. Each
   step decides the next, and no two steps lead to the same one, so the first step must come round again. The walk ends
   when that step is about to repeat. Ending at the first cell would be too soon, since a border may pass through a cell
   several times. */
#include "bitmap/rows.h"

#include <grid/mask.h>

/* The steps to a cell's neighbors, clockwise from west. Opposite steps are half the count apart. */
typedef struct compass {
    int count;
    grid_cell steps[8];
} compass;

static const compass compasses[] = {
    [GRID_NEIGHBORHOOD_MOORE] = {8, {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}},
    [GRID_NEIGHBORHOOD_HEX] = {6, {{-1, 0}, {-1, -1}, {0, -1}, {1, 0}, {1, 1}, {0, 1}}},
    [GRID_NEIGHBORHOOD_VON_NEUMANN] = {4, {{-1, 0}, {0, -1}, {1, 0}, {0, 1}}},
};

enum { WEST = 0, NOWHERE = -1 };

static inline bool has_value(const grid_bitmap *bitmap, int64_t x, int64_t y, bool value)
{
    if ((uint64_t)x >= (uint64_t)bitmap->width || (uint64_t)y >= (uint64_t)bitmap->height) return false;
    return (grid_bitmap_row(bitmap, y)[x >> 6] >> (x & 63) & 1) == value;
}

/* The first direction clockwise after `behind` that leads to a cell of the region. */
static inline int turn(const grid_bitmap *bitmap, bool value, const compass *around, grid_cell cell, int behind)
{
    for (int tried = 0, direction = behind; tried < around->count; tried++) {
        if (++direction == around->count) direction = 0;
        grid_cell step = around->steps[direction];
        if (has_value(bitmap, cell.x + step.x, cell.y + step.y, value)) return direction;
    }
    return NOWHERE;
}

uint64_t grid_bitmap_outline(const grid_bitmap *bitmap, int32_t x, int32_t y, grid_neighborhood neighbors,
                             grid_cell *out, size_t capacity)
{
    bool value = grid_bitmap_get(bitmap, x, y);
    if ((uint32_t)neighbors > GRID_NEIGHBORHOOD_VON_NEUMANN || grid_bitmap_is_empty(bitmap) ||
        !has_value(bitmap, x, y, value))
        return 0;
    while (has_value(bitmap, x - 1, y, value)) x--;

    const compass *around = &compasses[neighbors];
    grid_cell cell = {x, y};
    if (capacity > 0) out[0] = cell;
    int first = turn(bitmap, value, around, cell, WEST), direction = first, half = around->count / 2;
    uint64_t count = 1;
    if (first == NOWHERE) return count;
    do {
        cell.x += around->steps[direction].x, cell.y += around->steps[direction].y;
        if (count < capacity) out[count] = cell;
        count++;
        direction = turn(bitmap, value, around, cell, direction < half ? direction + half : direction - half);
    } while (cell.x != x || cell.y != y || direction != first);
    return count;
}
