/* Disjoint sets of numbers, by union-find. A set's root is its lowest member. */
#ifndef GRID_OBJECT_SETS_H
#define GRID_OBJECT_SETS_H

#include "object/work.h"

typedef GRID_ARRAY(uint32_t) grid_numbers;

/* Adds sets of one member until there are `count` members. */
static inline bool grid_sets_extend(grid_work *work, grid_numbers *sets, size_t count)
{
    if (!GRID_RESERVE(work, sets, count)) return false;
    for (; sets->count < count; sets->count++) sets->items[sets->count] = (uint32_t)sets->count;
    return true;
}

static inline uint32_t grid_sets_root(grid_numbers *sets, size_t member)
{
    uint32_t *parents = sets->items;
    while (parents[member] != member) member = parents[member] = parents[parents[member]];
    return (uint32_t)member;
}

static inline void grid_sets_join(grid_numbers *sets, size_t a, size_t b)
{
    uint32_t root_a = grid_sets_root(sets, a), root_b = grid_sets_root(sets, b);
    if (root_a < root_b)
        sets->items[root_b] = root_a;
    else
        sets->items[root_a] = root_b;
}

#endif
