/* The store's invariants. A build with assertions checks them after each collection, and before a tree is freed. */
#include "life/tree/store.h"

static bool is_node(const grid_store *store, grid_node_id id)
{
    return id & GRID_LEAF_BIT ? (id ^ GRID_LEAF_BIT) < store->leaves.count : id < store->branches.count;
}

static bool index_finds(const grid_index *index, uint32_t hash, uint32_t place)
{
    uint32_t at = grid_index_first(index, hash);
    while (index->slots[at] && index->slots[at] != (grid_index_tag(index, hash) | place)) at = (at + 1) & index->mask;
    return index->slots[at] != 0;
}

/* The level of a node that is not empty. */
static int level_of(const grid_store *store, grid_node_id id)
{
    if (id & GRID_LEAF_BIT) return store->twig_level - 1;
    int first = 0;
    while (!grid_quadrant(grid_quad_at(store, id), first)) first++;
    return 1 + level_of(store, grid_quadrant(grid_quad_at(store, id), first));
}

/* Quadrants are older than their branch, so there is no cycle, and above a tile a summary rests on theirs. */
static bool quadrant_is_sound(const grid_store *store, grid_node_id id, grid_node_id quadrant)
{
    if (!quadrant || quadrant & GRID_LEAF_BIT) return is_node(store, quadrant);
    return quadrant < id && (!grid_branch_at(store, id)->summary || grid_branch_at(store, quadrant)->summary ||
                             level_of(store, id) == GRID_TILE_LEVEL);
}

static bool branch_is_sound(const grid_store *store, grid_node_id id)
{
    const grid_branch *branch = grid_branch_at(store, id);
    for (int i = 0; i < 4; i++)
        if (!quadrant_is_sound(store, id, grid_quadrant(branch->quad, i))) return false;
    return (branch->quad.north | branch->quad.south) &&
           (branch->result == GRID_NO_NODE || is_node(store, branch->result)) &&
           (!branch->question || is_node(store, branch->answer)) &&
           (!branch->summary || grid_summary_at(store, branch->summary)->owner == id) &&
           index_finds(&store->branch_index, grid_quad_hash(branch->quad), id);
}

void grid_store_validate(const grid_store *store)
{
    if (!GRID_ASSERTS) return;
    for (grid_node_id id = 1; id < store->branches.count; id++) {
        bool is_sound = branch_is_sound(store, id);
        GRID_ASSERT(is_sound);
    }
    for (uint32_t place = 1; place < store->leaves.count; place++) {
        uint32_t hash = grid_leaf_hash(store, grid_leaf_at(store, place | GRID_LEAF_BIT));
        GRID_ASSERT(index_finds(&store->leaf_index, hash, place));
    }
}
