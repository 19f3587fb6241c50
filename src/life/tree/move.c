/* Moving a tree's cells by any distance, without expanding it.

   The moved pattern is a window on the old one, half the size of a square around both. Each quadrant of that window is
   in turn a window on one of the square's nine overlapping parts, at an offset that is the same for the whole level.
   So each branch is worked out once, as in a jump. */
#include "life/tree/tree.h"

/* The question for grid_store_ask() whose answer is a branch's window. Jumps ask by length, and none is this long. */
#define WINDOW_QUESTION UINT64_MAX

typedef struct offset {
    uint64_t x, y; /* of the window. A branch of level n takes these modulo 2^(n - 1) */
} offset;

static grid_node_id window_on_twig(grid_store *store, grid_quad twig, offset at)
{
    uint64_t side = (uint64_t)grid_store_leaf_side(store);
    return grid_store_leaf_within(store, twig, (int)(at.x % side), (int)(at.y % side));
}

/* One of a branch's nine squares, by its column and row from 0 to 2. */
static grid_quad square_within(const grid_store *store, grid_quad whole, int column, int row)
{
    grid_node_id parts[4];
    for (int i = 0; i < 4; i++) {
        int x = column + (i & 1), y = row + (i >> 1);
        parts[i] = grid_quadrant(grid_quad_at(store, grid_quadrant(whole, (y & 2) + (x >> 1))), (y & 1) * 2 + (x & 1));
    }
    return grid_quad_of(parts);
}

static grid_node_id window_on(grid_store *store, grid_node_id id, int level, offset at);

static grid_node_id window_on_branch(grid_store *store, grid_quad whole, int level, offset at)
{
    int column = (int)(at.x >> (level - 2) & 1), row = (int)(at.y >> (level - 2) & 1);
    grid_node_id quadrants[4];
    for (int i = 0; i < 4; i++) {
        grid_node_id part = grid_store_branch(store, square_within(store, whole, column + (i & 1), row + (i >> 1)));
        quadrants[i] = window_on(store, part, level - 1, at);
        if (quadrants[i] == GRID_NO_NODE || !grid_store_has_room(store)) return GRID_NO_NODE;
    }
    return grid_store_branch(store, grid_quad_of(quadrants));
}

static grid_node_id window_on(grid_store *store, grid_node_id id, int level, offset at)
{
    grid_quad whole = grid_quad_at(store, id);
    if (!id || !((at.x | at.y) & grid_low_bits(level - 1))) return grid_quadrant(whole, GRID_NORTH_WEST);
    if (grid_branch_at(store, id)->question == store->question[level]) return grid_branch_at(store, id)->answer;
    if (!grid_store_has_room(store)) return GRID_NO_NODE;
    grid_node_id window =
        level == store->twig_level ? window_on_twig(store, whole, at) : window_on_branch(store, whole, level, at);
    if (window != GRID_NO_NODE) grid_store_answer(store, id, level, window);
    return window;
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

static grid_status move_root(grid_tree *tree, const void *context, grid_root *root)
{
    const grid_cell *shift = context;
    int shift_level = grid_highest_bit(magnitude(shift->x) | magnitude(shift->y) | 1) + 2;
    int level = (int)grid_min(grid_max(root->level, shift_level) + 1, GRID_MAX_LEVEL - 1);
    if (!grid_root_widen(&tree->store, root, level + 1)) return GRID_ERR_MEMORY;
    for (int lower = tree->store.twig_level; lower <= level + 1; lower++)
        grid_store_ask(&tree->store, lower, WINDOW_QUESTION);
    uint64_t centered = (uint64_t)1 << (level - 1);
    offset at = {centered - (uint64_t)shift->x, centered - (uint64_t)shift->y};
    *root = (grid_root){window_on(&tree->store, root->id, level + 1, at), level};
    return root->id == GRID_NO_NODE ? GRID_ERR_MEMORY : grid_root_settle(tree, root);
}

grid_status grid_tree_move(grid_engine *tree, grid_cell shift)
{
    grid_status status = grid_tree_change((grid_tree *)tree, move_root, &shift);
    if (!shift.x && !shift.y) return status;
    grid_store_forget(&((grid_tree *)tree)->store); /* every move asks WINDOW_QUESTION, whatever its shift */
    grid_tree_drop_cache(tree);
    return status;
}
