/* A tree's squares, going in and out as quadtree.h describes. A copy is one tree's squares going into another. */
#include "core/memory.h"
#include "life/tree/tree.h"

typedef struct outflow {
    const grid_store *store;
    const grid_quadtree_sink *sink;
    grid_node_id *numbers; /* the sink's, by the place of a branch's summary; 0 until it has been passed */
} outflow;

static grid_status give_tile(const outflow *e, grid_quad tile, grid_node_id *number)
{
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE];
    grid_store_get_rows(e->store, tile, GRID_TILE_LEVEL, e->store->layers, rows);
    return e->sink->tile(e->sink->context, rows, e->store->layers, number);
}

static grid_status give_square(const outflow *e, grid_node_id id, int level, grid_node_id *number)
{
    const grid_branch *branch = grid_branch_at(e->store, id);
    *number = e->numbers[branch->summary];
    if (!id || *number) return GRID_OK;
    grid_status status = GRID_OK;
    if (level == GRID_TILE_LEVEL) {
        status = give_tile(e, branch->quad, number);
    } else {
        grid_node_id quadrants[4];
        for (int i = 0; i < 4 && status == GRID_OK; i++)
            status = give_square(e, grid_quadrant(branch->quad, i), level - 1, &quadrants[i]);
        if (status == GRID_OK) status = e->sink->branch(e->sink->context, level, quadrants, number);
    }
    e->numbers[branch->summary] = *number;
    return status;
}

grid_status grid_tree_give_squares(const grid_engine *tree, const grid_allocator *allocator,
                                   const grid_quadtree_sink *sink, grid_root *root)
{
    const grid_tree *own = (const grid_tree *)tree;
    uint32_t count = own->store.summaries.count;
    outflow e = {&own->store, sink, GRID_NEW(allocator, grid_node_id, count)};
    if (!e.numbers) return GRID_ERR_MEMORY;
    memset(e.numbers, 0, count * sizeof *e.numbers);
    root->level = own->root.level;
    grid_status status = give_square(&e, own->root.id, root->level, &root->id);
    GRID_DELETE(allocator, grid_node_id, e.numbers, count);
    return status;
}

static grid_status take_tile(void *context, const uint64_t *rows, int layers, grid_node_id *id)
{
    grid_store *store = context;
    uint64_t padded[GRID_MOST_LAYERS * GRID_TILE];
    if (layers < store->layers) {
        memset(padded, 0, sizeof *rows * GRID_TILE * (size_t)store->layers);
        rows = memcpy(padded, rows, sizeof *rows * GRID_TILE * (size_t)layers);
    }
    *id = grid_store_put_rows(store, GRID_TILE_LEVEL, rows);
    return *id == GRID_NO_NODE ? GRID_ERR_MEMORY : GRID_OK;
}

static grid_status take_branch(void *store, int level, const grid_node_id quadrants[4], grid_node_id *id)
{
    (void)level;
    if (!grid_store_has_room(store)) return GRID_ERR_MEMORY;
    *id = grid_store_branch(store, grid_quad_of(quadrants));
    return GRID_OK;
}

typedef struct inflow {
    grid_quadtree_source_fn source;
    const void *context;
} inflow;

static grid_status take_root(grid_tree *tree, const void *context, grid_root *root)
{
    const inflow *from = context;
    grid_status status = from->source(from->context, &(grid_quadtree_sink){take_tile, take_branch, &tree->store}, root);
    return status == GRID_OK ? grid_root_settle(tree, root) : status;
}

grid_status grid_tree_take_squares(grid_engine *empty, grid_quadtree_source_fn source, const void *context)
{
    return grid_tree_change((grid_tree *)empty, take_root, &(inflow){source, context});
}

typedef struct original {
    const grid_engine *tree;
    const grid_allocator *allocator;
} original;

static grid_status give_original(const void *context, const grid_quadtree_sink *sink, grid_root *root)
{
    const original *from = context;
    return grid_tree_give_squares(from->tree, from->allocator, sink, root);
}

grid_status grid_tree_copy(const grid_engine *engine, grid_engine *empty)
{
    return grid_tree_take_squares(empty, give_original, &(original){engine, &empty->allocator});
}

static grid_status raise_highest_state(void *context, const uint64_t *rows, int layers, grid_node_id *id)
{
    int *state = context;
    const grid_layers cells = {grid_bitmap_wrap_const(rows, GRID_TILE, GRID_TILE), GRID_TILE, layers};
    *state = (int)grid_max(*state, grid_layers_highest_state(&cells));
    *id = 1;
    return GRID_OK;
}

static grid_status pass_over_branch(void *context, int level, const grid_node_id quadrants[4], grid_node_id *id)
{
    (void)context, (void)level, (void)quadrants;
    *id = 1;
    return GRID_OK;
}

grid_status grid_tree_highest_state(const grid_engine *engine, int *state)
{
    grid_root root;
    *state = 0;
    return grid_tree_give_squares(engine, &engine->allocator,
                                  &(grid_quadtree_sink){raise_highest_state, pass_over_branch, state}, &root);
}
