/* Giving a pattern the cells of a macrocell file's nodes: as a tree, or expanded into spans. */
#include "core/memory.h"
#include "pattern/formats/reading.h"
#include "pattern/probe.h"

#include <string.h>

static grid_status refuse_position(const grid_reading *reading)
{
    return grid_fail(reading->source->error, GRID_ERR_LIMIT, reading->source->line_number, 1,
                     "a cell is past the limit on coordinates, which is 2^62");
}

/* The nodes, with the layers of their cells. */
typedef struct drawing {
    grid_reading *reading;
    const grid_macrocell_node *nodes;
    int layers;
    uint64_t *leaves; /* a word for each layer of each node up to a leaf's level; NULL if the nodes' own will do */
} drawing;

static uint64_t quadrant_in_layer(const drawing *from, const grid_macrocell_node *node, int quadrant, int layer)
{
    uint32_t child = node->children[quadrant];
    if (node->level > 1) return from->leaves[(size_t)child * (size_t)from->layers + (size_t)layer];
    return from->reading->drops_marks ? child % 2 : grid_state_in_layer((int)child, layer);
}

static void fill_leaves(const drawing *to, size_t count)
{
    uint64_t *leaf = to->leaves;
    for (const grid_macrocell_node *node = to->nodes; node < to->nodes + count; node++) {
        const uint32_t *children = node->children;
        bool is_small_branch =
            node->level <= GRID_LEAF_LEVEL && (children[0] | children[1] | children[2] | children[3]);
        for (int layer = 0; layer < to->layers; layer++, leaf++) {
            *leaf = layer || is_small_branch ? 0 : node->leaf;
            for (int i = 0; i < GRID_QUADRANTS && is_small_branch; i++)
                *leaf |= quadrant_in_layer(to, node, i, layer)
                         << (((i >> 1) * GRID_LEAF + (i & 1)) << (node->level - 1));
        }
    }
}

/* Draws a node of at most a tile's level, with its corner at (x, y). `rows` has a tile for each layer. */
static void draw(const drawing *from, size_t id, int x, int y, uint64_t *rows)
{
    const grid_macrocell_node *node = &from->nodes[id];
    if (node->level <= GRID_LEAF_LEVEL) {
        const uint64_t *leaf = from->leaves ? &from->leaves[id * (size_t)from->layers] : &node->leaf;
        for (int layer = 0; layer < from->layers; layer++, rows += GRID_TILE)
            for (int row = 0; row < GRID_LEAF; row++)
                rows[y + row] |= (leaf[layer] >> row * GRID_LEAF & UINT8_MAX) << x;
        return;
    }
    int half = 1 << (node->level - 1);
    for (int i = 0; i < GRID_QUADRANTS; i++)
        if (node->children[i]) draw(from, node->children[i], x + (i & 1) * half, y + (i >> 1) * half, rows);
}

static void draw_tile(const drawing *from, size_t id, uint64_t *rows)
{
    memset(rows, 0, sizeof *rows * GRID_TILE * (size_t)from->layers);
    draw(from, id, 0, 0, rows);
}

/* Only a small root starts within a word. Its right half is then in the next one. */
static grid_status add_row(grid_reading *reading, int layer, grid_cell start, uint64_t row)
{
    if (!row) return GRID_OK;
    if (!grid_cells_in_range(start.x + grid_lowest_bit(row), 1) || !grid_cells_in_range(start.y, 1))
        return refuse_position(reading);
    int shift = (int)grid_floor_mod(start.x, GRID_TILE);
    grid_span left = {start.x - shift, start.y, row << shift, 1};
    grid_span right = {left.x + GRID_TILE, left.y, shift ? row >> (GRID_TILE - shift) : 0, 1};
    grid_pattern *pattern = reading->pattern;
    grid_status status = grid_cells_add(&pattern->layers[layer], &pattern->allocator, left);
    return status == GRID_OK ? grid_cells_add(&pattern->layers[layer], &pattern->allocator, right) : status;
}

static grid_status expand_tile(const drawing *from, size_t id, grid_cell corner)
{
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE];
    draw_tile(from, id, rows);
    grid_status status = GRID_OK;
    for (uint64_t live = from->nodes[id].live_rows; live; live &= live - 1) {
        int y = grid_lowest_bit(live);
        for (int layer = 0; layer < from->layers && status == GRID_OK; layer++)
            status = add_row(from->reading, layer, (grid_cell){corner.x, corner.y + y}, rows[layer * GRID_TILE + y]);
    }
    return status;
}

static grid_status expand(const drawing *from, size_t id, grid_cell corner)
{
    const grid_macrocell_node *node = &from->nodes[id];
    if (!node->spans) return GRID_OK;
    if (node->level <= GRID_TILE_LEVEL) return expand_tile(from, id, corner);
    int64_t half = (int64_t)1 << (node->level - 1);
    grid_status status = GRID_OK;
    for (int i = 0; i < GRID_QUADRANTS && status == GRID_OK; i++)
        status = expand(from, node->children[i], (grid_cell){corner.x + (i & 1) * half, corner.y + (i >> 1) * half});
    return status;
}

/* Asks for all the memory before any is touched: the spans, then as many again to sort them, or a board to run them. */
static grid_status make_room(grid_reading *reading, const grid_macrocell_node *root)
{
    static const uint64_t most_spans = (uint64_t)1 << 40;
    if (root->spans > most_spans)
        return grid_fail(reading->source->error, GRID_ERR_LIMIT, reading->source->line_number, 1,
                         "this macrocell has over 2^40 live cells, and each needs memory");
    const grid_allocator *allocator = &reading->pattern->allocator;
    grid_status status = grid_cells_reserve(&reading->pattern->cells, allocator, root->spans);
    if (status == GRID_OK) status = grid_probe_memory(allocator, root->spans, sizeof(grid_span));
    return status == GRID_OK ? grid_probe_tiles(allocator, root->tiles) : status;
}

/* A file names each node after its quadrants, which is the order that a sink takes them in. */
static grid_status give_squares(const void *context, const grid_quadtree_sink *sink, grid_root *root)
{
    const drawing *from = context;
    const grid_macrocell *file = &from->reading->macrocell;
    grid_status status = GRID_OK;
    for (size_t i = 1; i < file->count && status == GRID_OK; i++) {
        grid_macrocell_node *node = &file->nodes[i];
        if (node->level == GRID_TILE_LEVEL) {
            uint64_t rows[GRID_MOST_LAYERS * GRID_TILE];
            draw_tile(from, i, rows);
            status = sink->tile(sink->context, rows, from->layers, &node->id);
        } else if (node->level > GRID_TILE_LEVEL) {
            grid_node_id quadrants[GRID_QUADRANTS];
            for (int q = 0; q < GRID_QUADRANTS; q++) quadrants[q] = file->nodes[node->children[q]].id;
            status = sink->branch(sink->context, node->level, quadrants, &node->id);
        }
        *root = (grid_root){node->id, node->level};
    }
    return status;
}

static grid_status take_as_tree(const drawing *from)
{
    grid_pattern *pattern = from->reading->pattern;
    grid_rule holder = grid_rule_to_hold(grid_pattern_rule(pattern)->states);
    grid_life *tree = NULL;
    grid_status status = grid_life_create_tree(give_squares, from, &holder, &pattern->allocator, &tree);
    if (status == GRID_OK) grid_pattern_take_tree(pattern, tree);
    return status == GRID_ERR_LIMIT ? refuse_position(from->reading) : status;
}

static grid_status take_as_spans(const drawing *from, size_t root)
{
    grid_pattern *pattern = from->reading->pattern;
    int64_t half = (int64_t)1 << (from->nodes[root].level - 1);
    grid_status status = make_room(from->reading, &from->nodes[root]);
    if (status == GRID_OK) status = expand(from, root, (grid_cell){-half, 1 - half});
    return status == GRID_OK ? grid_layered_finish(pattern->layers, &pattern->allocator) : status;
}

grid_status grid_macrocell_take_cells(grid_reading *reading)
{
    const grid_macrocell *file = &reading->macrocell;
    const grid_allocator *allocator = &reading->pattern->allocator;
    drawing from = {reading, file->nodes, reading->drops_marks ? 1 : grid_layers_for(reading->seen.highest + 1), NULL};
    uint64_t words = (uint64_t)file->count * (uint64_t)from.layers;
    if (reading->seen.highest > 1) {
        from.leaves = GRID_NEW(allocator, uint64_t, words);
        if (!from.leaves) return GRID_ERR_MEMORY;
        fill_leaves(&from, file->count);
    }
    size_t root = file->count - 1;
    bool stays_a_tree = reading->choices->extras && file->nodes[root].level >= GRID_LEAST_ROOT_LEVEL;
    grid_status status = stays_a_tree ? take_as_tree(&from) : take_as_spans(&from, root);
    GRID_DELETE(allocator, uint64_t, from.leaves, words);
    return status;
}
