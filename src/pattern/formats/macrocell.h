/* Golly's macrocell format: a quadtree that names each distinct square once. A node of level n is 2^n cells wide. */
#ifndef GRID_PATTERN_FORMATS_MACROCELL_H
#define GRID_PATTERN_FORMATS_MACROCELL_H

#include "pattern/pattern.h"

/* A leaf is 8 cells wide and fits in a word, a byte to a row. A block is 64 wide, a word to a row. */
enum { GRID_LEAF_LEVEL = 3, GRID_LEAF = 8, GRID_BLOCK_LEVEL = 6, GRID_BLOCK = 64, GRID_TOP_LEVEL = 63 };

/* North-west, north-east, south-west, south-east: bit 0 of the index is east, and bit 1 is south. */
enum { GRID_QUADRANTS = 4 };

typedef struct grid_quadtree {
    struct grid_quad *nodes; /* node 0 is empty, at any level */
    size_t count, capacity;
} grid_quadtree;

grid_status grid_macrocell_read_line(grid_reading *reading, const char *text);

/* Expands the last node into the pattern's cells. */
grid_status grid_macrocell_finish(grid_reading *reading);

void grid_quadtree_free(grid_quadtree *tree, const grid_allocator *allocator);

#endif
