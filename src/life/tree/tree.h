/* HashLife: the unbounded plane as a quadtree in which equal squares are one node, and each remembers its future.

   Most patterns that people build are regular: the same small scenes recur at many places and times. The tree computes
   each scene once, and scenes of scenes likewise, so a gun can reach generation 2^40 in a millisecond. On a soup, where
   nothing recurs, it is several times slower than the tiles.

       store.h     the nodes and their indexes; collect.c frees the cache, and rows.c turns squares into rows
       jump.c      the recursion that finds a square's future, down to leaf_template.h or blocks.c
       advance.c   how long a jump to take, and what to do when memory runs short
       summary.c   the population, bounds and hash of each node in the root
       change.c    replacing the root; write.c, move.c and squares.c make new ones
       read.c      reading cells, at any scale; scan.c reads them in order

   A tree is made for a rule, which sets the size of its leaves: the dearer a cell is to step, the smaller the squares
   that are worth remembering. Nothing outside sees that size, since cells come and go as tiles.

   Nodes never change, so the cells are just the root's number. Each change builds a new root beside the old one, and
   takes its place only when it is whole and summarized. A failure therefore leaves the board as it was, and a const
   call finds all that it needs ready.

   The root is centered as quadtree.h says, so that Golly's files load and save with no shift. */
#ifndef GRID_LIFE_TREE_TREE_H
#define GRID_LIFE_TREE_TREE_H

#include "life/tree/store.h"
#include "life/tree_engine.h"

/* How the jumps of a run are going. advance.c keeps this. */
typedef struct grid_pace {
    uint64_t stride;      /* the generations in a jump: a power of two, or 0 before the first */
    uint64_t wanted_work; /* for one jump */
    /* Of the jump that is under way: */
    uint64_t work, upper_work, bytes_made;
    uint64_t extra_bytes; /* that it has been allowed above the limit */
    int shortages;        /* the times that it has run out of room */
    int refusals;         /* the times that the allocator has stopped it, at a length of one generation */
} grid_pace;

typedef struct grid_tree {
    grid_engine engine;
    grid_store store;
    grid_root root;      /* of the least level that holds the cells; it has a summary */
    uint64_t root_bytes; /* that it needed at the last collection */
    grid_pace pace;
    /* By a branch's level, the hash's weights for its east and south quadrants. */
    uint64_t east_weights[GRID_TOP_LEVEL + 1], south_weights[GRID_TOP_LEVEL + 1];
} grid_tree;

static inline int64_t grid_half_side(int level)
{
    return (int64_t)(grid_low_bits(level - 1) + 1);
}

static inline grid_cell grid_root_corner(grid_root root)
{
    return (grid_cell){-grid_half_side(root.level), 1 - grid_half_side(root.level)};
}

static inline grid_cell grid_quadrant_corner(grid_cell corner, int level, int quadrant)
{
    return (grid_cell){corner.x + (quadrant & 1) * grid_half_side(level),
                       corner.y + (quadrant >> 1) * grid_half_side(level)};
}

static inline grid_frame grid_square_frame(grid_cell corner, int level)
{
    int64_t last = (int64_t)grid_low_bits(level);
    return (grid_frame){corner.x, corner.y, corner.x + last, corner.y + last};
}

/* Whether to read or write `part` of a square through the square's rows, and not through its quadrants. */
static inline bool grid_goes_by_rows(const grid_store *store, int level, grid_frame square, grid_frame part)
{
    return level == store->twig_level || (level <= GRID_TILE_LEVEL && grid_frame_holds(part, square));
}

/* summary.c */

void grid_tree_find_weights(grid_tree *tree);

/* Gives a branch and those below it their summaries. Returns false if the store has no room. */
bool grid_tree_summarize(grid_tree *tree, grid_node_id id, int level);

/* The empty square's is all zeros. */
static inline const grid_summary *grid_tree_summary(const grid_tree *tree, grid_node_id id)
{
    GRID_ASSERT(!id || grid_branch_at(&tree->store, id)->summary);
    return grid_summary_at(&tree->store, grid_branch_at(&tree->store, id)->summary);
}

/* The bounds of the live cells of a summarized branch that is not empty. */
grid_frame grid_tree_live_frame(const grid_tree *tree, grid_node_id id, grid_cell corner);

/* change.c */

/* Surrounds a root with empty space until it has this level, if it is smaller. False if the store has no room. */
bool grid_root_widen(grid_store *store, grid_root *root, int level);

/* Trims and summarizes a new root. GRID_ERR_MEMORY if the store has no room, or GRID_ERR_LIMIT if a cell is not
   strictly within 2^62 of the origin. */
grid_status grid_root_settle(grid_tree *tree, grid_root *root);

/* Whether a frame holds all the live cells of a settled root. */
bool grid_root_is_within(const grid_tree *tree, grid_root root, grid_frame frame);

/* Turns `*root` into a new, settled root. GRID_ERR_MEMORY means that the store had no room. */
typedef grid_status (*grid_change_fn)(grid_tree *tree, const void *context, grid_root *root);

/* Replaces the root with what `change` makes of it. If the allocator refuses, it drops the cache and tries again. */
grid_status grid_tree_change(grid_tree *tree, grid_change_fn change, const void *context);

/* The most that the store should hold: the cache limit, unless the cells themselves leave too little room under it. */
uint64_t grid_tree_ceiling(const grid_tree *tree);

void grid_tree_collect(grid_tree *tree, uint64_t keep_bytes);

/* Collects if the store is over its ceiling, as it may be after an edit, or once the limit has been lowered. */
void grid_tree_keep_to_limit(grid_tree *tree);

/* The operations of an engine. */
grid_status grid_tree_write(grid_engine *engine, int64_t x, int64_t y, const grid_bitmap *cells);
grid_status grid_tree_write_layers(grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
void grid_tree_read_layers(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
grid_status grid_tree_highest_state(const grid_engine *engine, int *state);
grid_status grid_tree_copy(const grid_engine *engine, grid_engine *empty);
grid_status grid_tree_advance(grid_engine *engine, grid_run *run);
void grid_tree_read(const grid_engine *engine, int64_t x, int64_t y, grid_bitmap *cells);
void grid_tree_reduce(const grid_engine *engine, grid_reduction *reduction);
grid_status grid_tree_visit(const grid_engine *engine, grid_life_visit_fn visit, void *context);
grid_status grid_tree_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                           void *context);

/* Sets the pace for a pattern of which nothing is known. */
void grid_tree_reset_pace(grid_tree *tree);

#endif
