/* Passing a quadtree from one holder to another, with each distinct square named once.

   A square of level n is 2^n cells a side, and a tile has level 6. A root of level 7 to 63 is centered as in Golly's
   macrocell files: its south-east quadrant starts at (0, 1). */
#ifndef GRID_LIFE_QUADTREE_H
#define GRID_LIFE_QUADTREE_H

#include <grid/core.h>

enum { GRID_TILE_LEVEL = 6, GRID_LEAST_ROOT_LEVEL = 7, GRID_TOP_LEVEL = 63 };

/* A holder's own number for a square. 0 is the empty square of every level. */
typedef uint32_t grid_node_id;

typedef struct grid_root {
    grid_node_id id;
    int level;
} grid_root;

/* Takes squares, each after its quadrants, and gives each a number. The quadrants' order is north-west, north-east,
   south-west, south-east. A tile comes as 64 rows for each of its layers, which may be more or fewer than the sink's
   own. Any that are more are clear. */
typedef struct grid_quadtree_sink {
    grid_status (*tile)(void *context, const uint64_t *rows, int layers, grid_node_id *id);
    grid_status (*branch)(void *context, int level, const grid_node_id quadrants[4], grid_node_id *id);
    void *context;
} grid_quadtree_sink;

/* Passes a whole tree to `sink`, and gives its root by the sink's number. It may be called more than once. */
typedef grid_status (*grid_quadtree_source_fn)(const void *context, const grid_quadtree_sink *sink, grid_root *root);

#endif
