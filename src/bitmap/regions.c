/* All the regions of a bitmap. The bitmap is scanned in reading order, and each cell that no flood fill has reached yet
   starts a new region. All the fills share one scratch bitmap, so each cell is filled once, and no labels are
   stored. */
#include "bitmap/flood.h"

#include <grid/mask.h>

/* Moves to the first open cell in the word of `cell` or after it. */
static inline bool find_open(const grid_flood *flood, grid_cell *cell)
{
    for (int64_t y = cell->y, word = cell->x >> 6; y < flood->from.height; y++, word = 0) {
        for (; word <= flood->last_word; word++) {
            uint64_t open = grid_flood_open(flood, word, y);
            if (!open) continue;
            *cell = (grid_cell){word * 64 + grid_lowest_bit(open), y};
            return true;
        }
    }
    return false;
}

/* Fills a region that is a single cell, or returns false if `first` may have neighbors in its region. In a speckled
   bitmap most regions are single cells, and this is far cheaper than a flood. No cell before a region's first is open,
   so only the neighbor to the east and the three below need a look. A cell at either end of its word is left to the
   flood. */
static inline bool fill_speck(grid_flood *flood, grid_cell first)
{
    int64_t word = first.x >> 6;
    uint64_t bit = (uint64_t)1 << (first.x & 63), east = bit << 1, west = bit >> 1;
    uint64_t below = bit | (east & flood->falling) | (west & flood->rising);
    uint64_t neighbors =
        (grid_flood_open(flood, word, first.y) & east) | (grid_flood_open(flood, word, first.y + 1) & below);
    if (neighbors || !east || !west) return false;
    grid_bitmap_row(&flood->filled, first.y)[word] |= bit;
    return true;
}

static inline int64_t fill_region(grid_flood *flood, grid_cell first)
{
    return fill_speck(flood, first) ? 1 : grid_flood_fill(flood, first.x, first.y);
}

static inline grid_region measure_region(grid_flood *flood, grid_cell first)
{
    if (fill_speck(flood, first))
        return (grid_region){first, {first.x, first.y, 1, 1}, 1, {(double)first.x, (double)first.y}};
    grid_flood_measure(flood, first.x, first.y);
    const grid_flood_extent *extent = &flood->extent;
    grid_rect bounds = {extent->left, first.y, extent->right - extent->left + 1, extent->bottom - first.y + 1};
    double area = (double)extent->moments.area;
    grid_point centroid = {extent->moments.x_sum / area, extent->moments.y_sum / area};
    return (grid_region){first, bounds, (uint64_t)extent->moments.area, centroid};
}

grid_status grid_bitmap_regions(const grid_bitmap *bitmap, bool value, grid_neighborhood neighbors,
                                grid_bitmap *scratch, grid_region *out, size_t capacity, uint64_t *count)
{
    grid_flood flood;
    *count = 0;
    if (!grid_flood_begin(&flood, bitmap, value, neighbors, scratch)) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(bitmap)) return GRID_OK;
    uint64_t found = 0;
    for (grid_cell first = {0, 0}; find_open(&flood, &first); found++) {
        if (found < capacity)
            out[found] = measure_region(&flood, first);
        else
            fill_region(&flood, first);
    }
    *count = found;
    return GRID_OK;
}

grid_status grid_bitmap_largest_region(const grid_bitmap *from, bool value, grid_neighborhood neighbors,
                                       grid_bitmap *to)
{
    grid_flood flood;
    if (!grid_flood_begin(&flood, from, value, neighbors, to)) return GRID_ERR_ARGUMENT;
    if (grid_bitmap_is_empty(from)) return GRID_OK;
    int64_t set = (int64_t)grid_bitmap_count(from), total = value ? set : (int64_t)from->width * from->height - set;
    int64_t filled = 0, largest_area = 0;
    grid_cell largest = {0, 0};
    /* The search stops once the cells that are left could not make a larger region. */
    for (grid_cell first = {0, 0}; total - filled > largest_area && find_open(&flood, &first);) {
        int64_t area = fill_region(&flood, first);
        filled += area;
        if (area > largest_area) largest_area = area, largest = first;
    }
    if (filled > largest_area) {
        grid_bitmap_fill(to, false);
        grid_flood_fill(&flood, largest.x, largest.y);
    }
    return GRID_OK;
}
