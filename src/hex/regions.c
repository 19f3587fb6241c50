/* Connected regions, by union-find. One pass joins each hex to its earlier neighbors, and a second numbers the regions.
   The caller's array of labels holds the forest meanwhile, so no other memory is needed. */
#include "hex/map.h"

#include <grid/hex_search.h>

/* During the first pass, a hex's label is the index of an earlier hex of its region. The first hex of a region is its
   root, whose label is its own index. Each lookup halves the path that it follows. */
static int32_t find_root(int32_t *labels, int32_t index)
{
    for (; labels[index] != index; index = labels[index]) labels[index] = labels[labels[index]];
    return index;
}

static void join_earlier_neighbors(const grid_hex_map *map, grid_cell cell, int32_t index, int32_t *labels)
{
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        if (!grid_map_step(map, cell, side, &next)) continue;
        int32_t other = grid_map_index(map, next);
        if (other >= index || labels[other] < 0) continue;
        int32_t a = find_root(labels, index), b = find_root(labels, other);
        labels[grid_max(a, b)] = (int32_t)grid_min(a, b);
    }
}

uint64_t grid_hex_regions(const grid_hex_map *map, const grid_bitmap *cells, bool value, int32_t *labels)
{
    int32_t index = 0;
    for (grid_cell cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            if (!grid_map_has(map, cell)) continue;
            labels[index] = grid_map_bit(cells, cell) == value ? index : -1;
            if (labels[index] >= 0) join_earlier_neighbors(map, cell, index, labels);
            index++;
        }
    }
    /* In order of index, a root takes the next number, and any other hex copies an earlier one's. */
    int32_t count = 0;
    for (int32_t i = 0; i < index; i++)
        if (labels[i] >= 0) labels[i] = labels[i] == i ? count++ : labels[labels[i]];
    return (uint64_t)count;
}
