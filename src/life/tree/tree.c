/* A tree's life cycle, and the questions that its root's summary answers. */
#include "life/tree/tree.h"

#include "core/memory.h"
#include "life/hash.h"
#include "life/tree/blocks.h"

static const grid_summary *root_summary(const grid_engine *engine)
{
    const grid_tree *tree = (const grid_tree *)engine;
    return grid_tree_summary(tree, tree->root.id);
}

static uint64_t count_cells(const grid_engine *engine)
{
    const grid_summary *summary = root_summary(engine);
    return summary->population_high ? UINT64_MAX : summary->population_low;
}

static void count_exactly(const grid_engine *engine, uint64_t *low, uint64_t *high)
{
    *low = root_summary(engine)->population_low;
    *high = root_summary(engine)->population_high;
}

static uint64_t count_tiles(const grid_engine *engine)
{
    return root_summary(engine)->tiles;
}

static bool find_bounds(const grid_engine *engine, grid_rect *bounds)
{
    const grid_tree *tree = (const grid_tree *)engine;
    *bounds = (grid_rect){0, 0, 0, 0};
    if (!tree->root.id) return false;
    *bounds = grid_frame_to_rect(grid_tree_live_frame(tree, tree->root.id, grid_root_corner(tree->root)));
    return true;
}

static uint64_t hash_cells(const grid_engine *engine)
{
    int64_t corner = -grid_half_side(((const grid_tree *)engine)->root.level) / GRID_TILE;
    return grid_hash_multiply(root_summary(engine)->hash, grid_hash_weight(corner, corner));
}

/* The cache stays, since the next pattern may well have the same parts. */
static void clear_cells(grid_engine *engine)
{
    grid_tree *tree = (grid_tree *)engine;
    tree->root = (grid_root){0, GRID_LEAST_ROOT_LEVEL};
    tree->root_bytes = 0;
    grid_tree_reset_pace(tree);
}

static void forget_rule(grid_engine *engine)
{
    grid_tree *tree = (grid_tree *)engine;
    grid_store_forget(&tree->store);
    grid_tree_reset_pace(tree);
}

static void destroy(grid_engine *engine)
{
    grid_tree *tree = (grid_tree *)engine;
    grid_store_validate(&tree->store);
    grid_store_release(&tree->store);
    GRID_DELETE(&engine->allocator, grid_tree, tree, 1);
}

static const grid_engine_ops TREE = {.create = grid_tree_create,
                                     .destroy = destroy,
                                     .clear = clear_cells,
                                     .write = grid_tree_write,
                                     .read = grid_tree_read,
                                     .advance = grid_tree_advance,
                                     .forget_rule = forget_rule,
                                     .population = count_cells,
                                     .visit = grid_tree_visit,
                                     .scan = grid_tree_scan,
                                     .copy = grid_tree_copy,
                                     .bounds = find_bounds,
                                     .hash = hash_cells,
                                     .cells = grid_cells_by_visit,
                                     .write_layers = grid_tree_write_layers,
                                     .read_layers = grid_tree_read_layers,
                                     .highest_state = grid_tree_highest_state,
                                     .reduce = grid_tree_reduce,
                                     .exact_population = count_exactly,
                                     .tiles = count_tiles};

grid_status grid_tree_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                             grid_engine **engine)
{
    bool by_blocks = grid_runs_by_blocks(topology, rule);
    GRID_ASSERT(grid_rule_suits_hashlife(rule));
    *engine = NULL;
    grid_tree *tree = GRID_NEW(allocator, grid_tree, 1);
    if (!tree) return GRID_ERR_MEMORY;
    /* A tree uses one thread, but the board keeps its others for when the cells move to the tiles. */
    *tree =
        (grid_tree){.engine = {&TREE, *allocator, topology, .layers = grid_rule_layers(rule), .max_workers = INT32_MAX,
                               .scratch_words = 1 + (by_blocks ? (size_t)grid_twig_scratch_words(rule) : 0)}};
    grid_tree_find_weights(tree);
    clear_cells(&tree->engine);
    grid_status status = grid_store_init(&tree->store, by_blocks ? grid_packed_leaf_level(rule) : GRID_WIDE_LEAF_LEVEL,
                                         tree->engine.layers, allocator);
    if (status == GRID_OK)
        *engine = &tree->engine;
    else
        destroy(&tree->engine);
    return status;
}

grid_tree_facts grid_tree_facts_of(const grid_engine *tree)
{
    const grid_tree *own = (const grid_tree *)tree;
    return (grid_tree_facts){root_summary(tree)->tiles, own->root_bytes, own->pace.stride};
}
