/* What the handle may ask of the tree engine, beyond the operations of any engine. */
#ifndef GRID_LIFE_TREE_ENGINE_H
#define GRID_LIFE_TREE_ENGINE_H

#include "life/engine.h"

grid_status grid_tree_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                             grid_engine **engine);

/* These give an empty tree the cells of an engine of any kind, or those of a quadtree. */
grid_status grid_tree_take_cells(grid_engine *empty, const grid_engine *from);
grid_status grid_tree_take_squares(grid_engine *empty, grid_quadtree_source_fn source, const void *context);

/* Passes the tree's squares to `sink`. It borrows four bytes a square from `allocator`. */
grid_status grid_tree_give_squares(const grid_engine *tree, const grid_allocator *allocator,
                                   const grid_quadtree_sink *sink, grid_root *root);

/* Moves every cell. GRID_ERR_LIMIT if one would not be strictly within 2^62 of the origin. */
grid_status grid_tree_move(grid_engine *tree, grid_cell shift);

/* Makes the next run start with a jump this short, and lengthen its jumps warily, so that its speed shows early. */
void grid_tree_start_slowly(grid_engine *tree, uint64_t generations);

/* Frees all that the cells themselves do not need. */
void grid_tree_drop_cache(grid_engine *tree);

typedef struct grid_tree_facts {
    uint64_t tiles; /* that have a live cell; it saturates at UINT32_MAX */
    uint64_t bytes; /* that the cells needed when the garbage was last collected */
    uint64_t jump;  /* the generations in the jump that is under way, or that comes next */
} grid_tree_facts;

grid_tree_facts grid_tree_facts_of(const grid_engine *tree);

#endif
