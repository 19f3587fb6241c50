/* Putting a new root in the old one's place, and keeping the store within its limit. */
#include "life/tree/tree.h"

/* Even a jump of one generation makes several times as many nodes as the root has. */
enum { ROOM_TO_WORK = 4 };

bool grid_root_widen(grid_store *store, grid_root *root, int level)
{
    for (; root->level < level; root->level++) {
        if (!grid_store_has_room(store)) return false;
        grid_quad old = grid_quad_at(store, root->id);
        grid_node_id quadrants[4];
        for (int i = 0; i < 4; i++) {
            grid_node_id parts[4] = {0};
            parts[GRID_SOUTH_EAST - i] = grid_quadrant(old, i);
            quadrants[i] = grid_store_branch(store, grid_quad_of(parts));
        }
        root->id = grid_store_branch(store, grid_quad_of(quadrants));
    }
    return true;
}

/* Whether all of a branch's live cells are in its central half. */
static bool has_empty_border(const grid_store *store, grid_quad quad)
{
    for (int i = 0; i < 4; i++) {
        grid_quad parts = grid_quad_at(store, grid_quadrant(quad, i));
        for (int part = 0; part < 4; part++)
            if (part != GRID_SOUTH_EAST - i && grid_quadrant(parts, part)) return false;
    }
    return true;
}

bool grid_root_is_within(const grid_tree *tree, grid_root root, grid_frame frame)
{
    return !root.id || grid_frame_holds(frame, grid_tree_live_frame(tree, root.id, grid_root_corner(root)));
}

grid_status grid_root_settle(grid_tree *tree, grid_root *root)
{
    grid_store *store = &tree->store;
    for (; root->level > GRID_LEAST_ROOT_LEVEL && has_empty_border(store, grid_quad_at(store, root->id));
         root->level--) {
        if (!grid_store_has_room(store)) return GRID_ERR_MEMORY;
        root->id = grid_store_branch(store, grid_quad_center(store, grid_quad_at(store, root->id)));
    }
    if (root->level > GRID_TOP_LEVEL) return GRID_ERR_LIMIT;
    if (!grid_tree_summarize(tree, root->id, root->level)) return GRID_ERR_MEMORY;
    int64_t most = grid_half_side(GRID_TOP_LEVEL) - 1;
    return grid_root_is_within(tree, *root, (grid_frame){-most, -most, most, most}) ? GRID_OK : GRID_ERR_LIMIT;
}

uint64_t grid_tree_ceiling(const grid_tree *tree)
{
    uint64_t needed = ROOM_TO_WORK * tree->root_bytes;
    return needed > tree->engine.cache_limit ? needed : tree->engine.cache_limit;
}

void grid_tree_collect(grid_tree *tree, uint64_t keep_bytes)
{
    tree->root_bytes = grid_store_collect(&tree->store, &tree->root.id, keep_bytes);
}

void grid_tree_keep_to_limit(grid_tree *tree)
{
    uint64_t ceiling = grid_tree_ceiling(tree);
    if (grid_store_bytes_used(&tree->store) > ceiling) grid_tree_collect(tree, ceiling / ROOM_TO_WORK);
}

void grid_tree_drop_cache(grid_engine *tree)
{
    grid_tree_collect((grid_tree *)tree, 0);
}

/* An edit is the user's own cells, so the limit does not stop it. Its garbage is collected afterward. */
grid_status grid_tree_change(grid_tree *tree, grid_change_fn change, const void *context)
{
    tree->store.ceiling = UINT64_MAX;
    grid_root root = tree->root;
    grid_status status = change(tree, context, &root);
    if (status == GRID_ERR_MEMORY) {
        grid_tree_collect(tree, 0);
        root = tree->root;
        status = change(tree, context, &root);
    }
    if (status == GRID_OK) tree->root = root;
    grid_tree_keep_to_limit(tree);
    return status;
}
