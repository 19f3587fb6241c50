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

/* Draws a node of at most a tile's level, with its corner at (x, y). */
static void draw(const grid_macrocell_node *nodes, const grid_macrocell_node *node, int x, int y,
                 uint64_t rows[GRID_TILE])
{
    if (node->level <= GRID_LEAF_LEVEL) {
        for (int row = 0; row < GRID_LEAF; row++) rows[y + row] |= (node->leaf >> row * GRID_LEAF & UINT8_MAX) << x;
        return;
    }
    int half = 1 << (node->level - 1);
    for (int i = 0; i < GRID_QUADRANTS; i++)
        if (node->children[i]) draw(nodes, &nodes[node->children[i]], x + (i & 1) * half, y + (i >> 1) * half, rows);
}

static grid_status expand_tile(grid_reading *reading, const grid_macrocell_node *node, grid_cell corner)
{
    uint64_t rows[GRID_TILE] = {0};
    draw(reading->macrocell.nodes, node, 0, 0, rows);
    /* Only a small root starts within a word. Its right half is then in the next one. */
    int shift = (int)grid_floor_mod(corner.x, GRID_TILE);
    grid_pattern *pattern = reading->pattern;
    grid_status status = GRID_OK;
    for (uint64_t live = node->live_rows; live && status == GRID_OK; live &= live - 1) {
        int y = grid_lowest_bit(live);
        if (!grid_cells_in_range(corner.x + grid_lowest_bit(rows[y]), 1) || !grid_cells_in_range(corner.y + y, 1))
            return refuse_position(reading);
        grid_span left = {corner.x - shift, corner.y + y, rows[y] << shift, 1};
        grid_span right = {left.x + GRID_TILE, left.y, shift ? rows[y] >> (GRID_TILE - shift) : 0, 1};
        status = grid_cells_add(&pattern->cells, &pattern->allocator, left);
        if (status == GRID_OK) status = grid_cells_add(&pattern->cells, &pattern->allocator, right);
    }
    return status;
}

static grid_status expand(grid_reading *reading, const grid_macrocell_node *node, grid_cell corner)
{
    if (!node->spans) return GRID_OK;
    if (node->level <= GRID_TILE_LEVEL) return expand_tile(reading, node, corner);
    int64_t half = (int64_t)1 << (node->level - 1);
    grid_status status = GRID_OK;
    for (int i = 0; i < GRID_QUADRANTS && status == GRID_OK; i++)
        status = expand(reading, &reading->macrocell.nodes[node->children[i]],
                        (grid_cell){corner.x + (i & 1) * half, corner.y + (i >> 1) * half});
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
    const grid_macrocell *file = context;
    grid_status status = GRID_OK;
    for (size_t i = 1; i < file->count && status == GRID_OK; i++) {
        grid_macrocell_node *node = &file->nodes[i];
        if (node->level == GRID_TILE_LEVEL) {
            uint64_t rows[GRID_TILE] = {0};
            draw(file->nodes, node, 0, 0, rows);
            status = sink->tile(sink->context, rows, 1, &node->id);
        } else if (node->level > GRID_TILE_LEVEL) {
            grid_node_id quadrants[GRID_QUADRANTS];
            for (int q = 0; q < GRID_QUADRANTS; q++) quadrants[q] = file->nodes[node->children[q]].id;
            status = sink->branch(sink->context, node->level, quadrants, &node->id);
        }
        *root = (grid_root){node->id, node->level};
    }
    return status;
}

grid_status grid_macrocell_take_cells(grid_reading *reading)
{
    const grid_macrocell *file = &reading->macrocell;
    const grid_macrocell_node *root = &file->nodes[file->count - 1];
    if (reading->choices->is_extended && root->level >= GRID_LEAST_ROOT_LEVEL) {
        grid_life *tree = NULL;
        grid_status status =
            grid_life_create_tree(give_squares, file, grid_rule_or_life(NULL), &reading->pattern->allocator, &tree);
        if (status == GRID_OK) grid_pattern_take_tree(reading->pattern, tree);
        return status == GRID_ERR_LIMIT ? refuse_position(reading) : status;
    }
    int64_t half = (int64_t)1 << (root->level - 1);
    grid_status status = make_room(reading, root);
    return status == GRID_OK ? expand(reading, root, (grid_cell){-half, 1 - half}) : status;
}
