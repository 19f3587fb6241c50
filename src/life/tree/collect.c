/* Collecting a store's garbage: mark what is to be kept, then slide it down the arenas, in the same order.

   The board's own nodes are always kept. The rest of the store is a cache, and of that the branches that were looked
   up most recently are kept, with their results, for as long as they fit.

   The indexes have to be rebuilt afterward in any case. So their slots serve meanwhile as the marks, and then as each
   node's new number, and a collection needs no memory. */
#include "life/tree/store.h"

enum { OLDEST_EPOCH_KEPT = 12 };

typedef struct collection {
    grid_store *store;
    uint32_t *branches, *leaves; /* by a node's old place: 0 if it is garbage */
    uint64_t bytes;              /* that the marked nodes need */
} collection;

static uint32_t *entry_of(const collection *c, grid_node_id id)
{
    return id & GRID_LEAF_BIT ? &c->leaves[id ^ GRID_LEAF_BIT] : &c->branches[id];
}

static void mark(collection *c, grid_node_id id)
{
    if (!id || *entry_of(c, id)) return;
    *entry_of(c, id) = 1;
    c->bytes += 2 * sizeof(uint32_t) + (id & GRID_LEAF_BIT ? c->store->leaves.item_size : sizeof(grid_branch));
    if (id & GRID_LEAF_BIT) return;
    const grid_branch *branch = grid_branch_at(c->store, id);
    if (branch->summary) c->bytes += sizeof(grid_summary);
    for (int i = 0; i < 4; i++) mark(c, grid_quadrant(branch->quad, i));
}

static void mark_recent(collection *c, uint64_t keep_bytes)
{
    for (int age = 0; age <= OLDEST_EPOCH_KEPT; age++) {
        uint8_t epoch = (uint8_t)(c->store->epoch - age);
        for (grid_node_id id = c->store->branches.count - 1; id > 0 && c->bytes < keep_bytes; id--) {
            const grid_branch *branch = grid_branch_at(c->store, id);
            if (branch->epoch != epoch) continue;
            mark(c, id);
            if (branch->result != GRID_NO_NODE) mark(c, branch->result);
            if (branch->question) mark(c, branch->answer);
        }
    }
}

/* Turns marks into new places, and returns the new count. */
static uint32_t number_marked(uint32_t *entries, uint32_t count)
{
    uint32_t next = 1;
    for (uint32_t place = 1; place < count; place++) {
        uint32_t marked = entries[place];
        entries[place] = marked * next;
        next += marked;
    }
    return next;
}

/* A node's new number, or GRID_NO_NODE if it is garbage. */
static grid_node_id renumber(const collection *c, grid_node_id id)
{
    if (!id || id == GRID_NO_NODE) return id;
    uint32_t place = *entry_of(c, id);
    return place ? place | (id & GRID_LEAF_BIT) : GRID_NO_NODE;
}

static void slide_summaries(const collection *c)
{
    grid_store *store = c->store;
    uint32_t count = 1;
    for (uint32_t place = 1; place < store->summaries.count; place++) {
        grid_summary summary = *grid_summary_at(store, place);
        if (!c->branches[summary.owner]) continue;
        grid_branch_at(store, summary.owner)->summary = count;
        summary.owner = c->branches[summary.owner];
        *grid_summary_at(store, count++) = summary;
    }
    store->summaries.count = count;
}

static void slide_nodes(const collection *c)
{
    const grid_store *store = c->store;
    for (uint32_t place = 1; place < store->leaves.count; place++)
        if (c->leaves[place])
            memmove(grid_leaf_at(store, c->leaves[place] | GRID_LEAF_BIT), grid_leaf_at(store, place | GRID_LEAF_BIT),
                    store->leaves.item_size);
    for (grid_node_id id = 1; id < store->branches.count; id++) {
        if (!c->branches[id]) continue;
        grid_branch branch = *grid_branch_at(store, id);
        grid_node_id quadrants[4];
        for (int i = 0; i < 4; i++) quadrants[i] = renumber(c, grid_quadrant(branch.quad, i));
        branch.quad = grid_quad_of(quadrants);
        branch.result = renumber(c, branch.result);
        branch.answer = branch.question ? renumber(c, branch.answer) : GRID_NO_NODE;
        if (branch.answer == GRID_NO_NODE) branch.question = 0;
        *grid_branch_at(store, c->branches[id]) = branch;
    }
}

uint64_t grid_store_collect(grid_store *store, grid_node_id *root, uint64_t keep_bytes)
{
    collection c = {store, store->branch_index.slots, store->leaf_index.slots, 0};
    memset(c.branches, 0, store->branches.count * sizeof *c.branches);
    memset(c.leaves, 0, store->leaves.count * sizeof *c.leaves);
    mark(&c, *root);
    uint64_t root_bytes = c.bytes;
    mark_recent(&c, keep_bytes);

    uint32_t branch_count = number_marked(c.branches, store->branches.count);
    uint32_t leaf_count = number_marked(c.leaves, store->leaves.count);
    slide_summaries(&c);
    slide_nodes(&c);
    *root = renumber(&c, *root);
    store->branches.count = branch_count;
    store->leaves.count = leaf_count;
    grid_store_refit(store);
    grid_store_validate(store);
    return root_bytes;
}
