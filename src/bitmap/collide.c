/* Two masks at rest. */
#include "bitmap/overlap.h"

#include <grid/collide.h>

static uint64_t shared_cells(const grid_bitmap *a, const grid_bitmap *b, const grid_overlap *o, int64_t x, int64_t y)
{
    int count = (int)grid_min(o->width - x, 64);
    return grid_row_get(grid_bitmap_row(a, o->in_a.y + y), o->in_a.x + x, count) &
           grid_row_get(grid_bitmap_row(b, o->in_b.y + y), o->in_b.x + x, count);
}

bool grid_collide(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by,
                  grid_cell *first)
{
    grid_overlap o;
    if (!grid_overlap_find(a, b, (int64_t)bx - ax, (int64_t)by - ay, &o)) return false;
    for (int64_t y = 0; y < o.height; y++) {
        for (int64_t x = 0; x < o.width; x += 64) {
            uint64_t cells = shared_cells(a, b, &o, x, y);
            if (!cells) continue;
            if (first) *first = (grid_cell){ax + o.in_a.x + x + grid_lowest_bit(cells), ay + o.in_a.y + y};
            return true;
        }
    }
    return false;
}

uint64_t grid_collide_area(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by)
{
    grid_overlap o;
    if (!grid_overlap_find(a, b, (int64_t)bx - ax, (int64_t)by - ay, &o)) return 0;
    uint64_t area = 0;
    for (int64_t y = 0; y < o.height; y++)
        for (int64_t x = 0; x < o.width; x += 64) area += (uint64_t)grid_count_bits(shared_cells(a, b, &o, x, y));
    return area;
}
