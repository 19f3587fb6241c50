/* Golly's macrocell format: a quadtree that names each distinct square once. A node of level n is 2^n cells wide. */
#ifndef GRID_PATTERN_FORMATS_MACROCELL_H
#define GRID_PATTERN_FORMATS_MACROCELL_H

#include "pattern/pattern.h"

/* A leaf of the file is 8 cells wide and fits in a word, a byte to a row. */
enum { GRID_LEAF_LEVEL = 3, GRID_LEAF = 8 };

/* North-west, north-east, south-west, south-east: bit 0 of the index is east, and bit 1 is south. */
enum { GRID_QUADRANTS = 4 };

typedef struct grid_macrocell_node {
    uint32_t children[GRID_QUADRANTS]; /* at level 1: the states */
    uint64_t leaf;                     /* up to a leaf's level: the live cells */
    uint64_t live_rows;                /* up to a tile's level: a bit for each row that has a live cell */
    uint64_t spans, tiles;             /* what its cells would take if expanded; these saturate */
    grid_node_id id;                   /* from a tile's level up: its number in the pattern's tree */
    uint8_t level;
    bool has_parent;
} grid_macrocell_node;

/* The nodes of a file, in its own order. */
typedef struct grid_macrocell {
    grid_macrocell_node *nodes; /* node 0 is empty, at any level */
    size_t count, capacity;
} grid_macrocell;

grid_status grid_macrocell_read_line(grid_reading *reading, const char *text);
grid_status grid_macrocell_finish(grid_reading *reading);

/* Makes the last node the pattern's cells, once the pattern has its final rule. */
grid_status grid_macrocell_take_cells(grid_reading *reading);

void grid_macrocell_free(grid_macrocell *file, const grid_allocator *allocator);

#endif
