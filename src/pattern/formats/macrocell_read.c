/* Reading a macrocell file. A few lines can describe any number of cells, so each node is measured as it is read. */
#include "core/memory.h"
#include "pattern/formats/reading.h"
#include "pattern/probe.h"
#include "pattern/scan.h"

#include <string.h>

enum { FIRST_CAPACITY = 64, HISTORY_BOUNDARY = 6, MOST_STATES = 255 };

typedef struct grid_quad {
    uint32_t children[GRID_QUADRANTS];
    uint64_t leaf;          /* up to a leaf's level: the cells */
    uint64_t live_rows;     /* up to a block's level: a bit for each row that has a live cell */
    uint64_t spans, blocks; /* what its cells will take; these saturate */
    int level;
    bool has_parent;
} grid_quad;

void grid_quadtree_free(grid_quadtree *tree, const grid_allocator *allocator)
{
    GRID_DELETE(allocator, grid_quad, tree->nodes, tree->capacity);
}

static grid_status append(grid_quadtree *tree, const grid_allocator *allocator, grid_quad node)
{
    if (tree->count == tree->capacity) {
        size_t capacity = tree->capacity ? tree->capacity * 2 : FIRST_CAPACITY;
        grid_quad *nodes = GRID_RESIZE(allocator, grid_quad, tree->nodes, tree->capacity, capacity, tree->count);
        if (!nodes) return GRID_ERR_MEMORY;
        tree->nodes = nodes;
        tree->capacity = capacity;
    }
    tree->nodes[tree->count++] = node;
    return GRID_OK;
}

static grid_status parse_leaf(const grid_source *source, const char *text, grid_quad *node)
{
    node->level = GRID_LEAF_LEVEL;
    for (int x = 0, y = 0; *(text = grid_skip_spaces(text)); text++) {
        if (!strchr(".*$", *text)) return grid_source_refuse_character(source, text, "'.', '*' or '$'");
        if (y == GRID_LEAF || (x == GRID_LEAF && *text != '$'))
            return GRID_FAIL_AT(source, text, GRID_ERR_SYNTAX, "a macrocell leaf is at most 8x8");
        if (*text == '*') {
            node->leaf |= (uint64_t)1 << (y * GRID_LEAF + x);
            node->live_rows |= (uint64_t)1 << y;
        }
        y += *text == '$';
        x = *text == '$' ? 0 : x + 1;
    }
    return GRID_OK;
}

/* Golly's multi-state algorithms go down to level 1, where the quadrants are cell states. */
static grid_status take_state(const grid_reading *reading, const char **text, grid_quad *cell)
{
    const char *at = grid_skip_spaces(*text);
    uint64_t state = 0;
    if (grid_take_number(text, MOST_STATES, &state) != GRID_OK)
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX, "expected four cell states after level 1");
    if (state > (reading->history ? HISTORY_BOUNDARY - 1 : 1))
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_UNSUPPORTED,
                            "cell state %d is not supported: two states cannot show it", (int)state);
    *cell = (grid_quad){.leaf = state & 1, .live_rows = state & 1};
    return GRID_OK;
}

static grid_status take_child(grid_reading *reading, const char **text, int level, uint32_t *id, grid_quad *child)
{
    const char *at = grid_skip_spaces(*text);
    uint64_t number = 0;
    if (grid_take_number(text, UINT32_MAX, &number) != GRID_OK)
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX, "expected four node numbers after the level");
    if (number >= reading->tree.count)
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX,
                            "this node is not defined above: lines may be missing");
    *id = (uint32_t)number;
    reading->tree.nodes[*id].has_parent = true;
    *child = reading->tree.nodes[*id];
    if (*id == 0 || child->level == level) return GRID_OK;
    return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX, "this node has level %d, and not %d", child->level,
                        level);
}

static void add_quadrant(grid_quad *node, int quadrant, const grid_quad *child)
{
    if (node->level > GRID_BLOCK_LEVEL) {
        node->spans = grid_saturating_add(node->spans, child->spans);
        node->blocks = grid_saturating_add(node->blocks, child->blocks);
        return;
    }
    int x = (quadrant & 1) << (node->level - 1);
    int y = (quadrant >> 1) << (node->level - 1);
    if (node->level <= GRID_LEAF_LEVEL) node->leaf |= child->leaf << (y * GRID_LEAF + x);
    node->live_rows |= child->live_rows << y;
}

static grid_status parse_branch(grid_reading *reading, const char *text, grid_quad *node)
{
    const char *start = text;
    uint64_t level = 0;
    if (grid_take_number(&text, GRID_TOP_LEVEL, &level) != GRID_OK)
        return GRID_FAIL_AT(reading->source, start, GRID_ERR_LIMIT,
                            "a node above level 63 goes past the limit on coordinates, which is 2^62");
    if (!level) return GRID_FAIL_AT(reading->source, start, GRID_ERR_SYNTAX, "a node's level cannot be 0");
    node->level = (int)level;
    for (int i = 0; i < GRID_QUADRANTS; i++) {
        grid_quad child = {0};
        grid_status status = level == 1 ? take_state(reading, &text, &child)
                                        : take_child(reading, &text, node->level - 1, &node->children[i], &child);
        if (status != GRID_OK) return status;
        add_quadrant(node, i, &child);
    }
    text = grid_skip_spaces(text);
    return *text ? grid_source_refuse_character(reading->source, text, "the end of the line") : GRID_OK;
}

static grid_status read_directive(grid_reading *reading, const char *text)
{
    static const char timeline[] = "FRAMES ";
    if (strncmp(text, timeline, strlen(timeline)) == 0)
        return GRID_FAIL_AT(reading->source, text, GRID_ERR_UNSUPPORTED,
                            "a Golly timeline is not supported: save one frame of it");
    if (grid_to_lower(*text) != 'g' || (text[1] != ' ' && text[1] != '\t' && !grid_is_digit(text[1])))
        return grid_read_directive(reading, text);
    const char *rest = text + 1;
    grid_status status = grid_take_number(&rest, UINT64_MAX, &reading->pattern->generation);
    if (status == GRID_OK && !grid_is_blank(rest)) status = GRID_ERR_SYNTAX;
    if (status == GRID_OK) return GRID_OK;
    return GRID_FAIL_AT(reading->source, rest, status, "expected a generation from 0 to 2^64 - 1");
}

grid_status grid_macrocell_read_line(grid_reading *reading, const char *text)
{
    if (!*text) return GRID_OK;
    if (*text == '#') return read_directive(reading, text + 1);
    if (!grid_is_digit(*text) && !strchr(".*$", *text)) return grid_reading_skip_prose(reading);
    const grid_allocator *allocator = &reading->pattern->allocator;
    grid_quad node = {0};
    grid_status status =
        reading->started ? grid_reading_check_unbroken(reading) : append(&reading->tree, allocator, node);
    if (status != GRID_OK) return status;
    reading->started = true;
    status = grid_is_digit(*text) ? parse_branch(reading, text, &node) : parse_leaf(reading->source, text, &node);
    if (node.live_rows) {
        node.spans = (uint64_t)grid_count_bits(node.live_rows);
        node.blocks = 1;
    }
    return status == GRID_OK ? append(&reading->tree, allocator, node) : status;
}

/* Draws a node of at most a block's level, with its corner at (x, y). */
static void draw(const grid_quad *nodes, const grid_quad *node, int x, int y, uint64_t rows[GRID_BLOCK])
{
    for (uint64_t leaf = node->leaf, row = (uint64_t)y; leaf; leaf >>= GRID_LEAF)
        rows[row++] |= (leaf & UINT8_MAX) << x;
    if (node->level <= GRID_LEAF_LEVEL) return;
    int half = 1 << (node->level - 1);
    for (int i = 0; i < GRID_QUADRANTS; i++)
        draw(nodes, &nodes[node->children[i]], x + (i & 1) * half, y + (i >> 1) * half, rows);
}

static grid_status expand_block(grid_reading *reading, const grid_quad *node, grid_cell corner)
{
    uint64_t rows[GRID_BLOCK] = {0};
    draw(reading->tree.nodes, node, 0, 0, rows);
    /* Only a small root starts within a word. Its right half is then in the next one. */
    int shift = (int)grid_floor_mod(corner.x, GRID_BLOCK);
    grid_pattern *pattern = reading->pattern;
    grid_status status = GRID_OK;
    for (uint64_t live = node->live_rows; live && status == GRID_OK; live &= live - 1) {
        int y = grid_lowest_bit(live);
        if (!grid_cells_in_range(corner.x + grid_lowest_bit(rows[y]), 1) || !grid_cells_in_range(corner.y + y, 1))
            return grid_fail(reading->source->error, GRID_ERR_LIMIT, reading->source->line_number, 1,
                             "a cell is past the limit on coordinates, which is 2^62");
        grid_span left = {corner.x - shift, corner.y + y, rows[y] << shift, 1};
        grid_span right = {left.x + GRID_BLOCK, left.y, shift ? rows[y] >> (GRID_BLOCK - shift) : 0, 1};
        status = grid_cells_add(&pattern->cells, &pattern->allocator, left);
        if (status == GRID_OK) status = grid_cells_add(&pattern->cells, &pattern->allocator, right);
    }
    return status;
}

static grid_status expand(grid_reading *reading, const grid_quad *node, grid_cell corner)
{
    if (!node->spans) return GRID_OK;
    if (node->level <= GRID_BLOCK_LEVEL) return expand_block(reading, node, corner);
    int64_t half = (int64_t)1 << (node->level - 1);
    grid_status status = GRID_OK;
    for (int i = 0; i < GRID_QUADRANTS && status == GRID_OK; i++)
        status = expand(reading, &reading->tree.nodes[node->children[i]],
                        (grid_cell){corner.x + (i & 1) * half, corner.y + (i >> 1) * half});
    return status;
}

/* Asks for all the memory before any is touched: the spans, then as many again to sort them, or a board to run them. */
static grid_status make_room(grid_reading *reading, const grid_quad *root)
{
    static const uint64_t most_spans = (uint64_t)1 << 40;
    if (root->spans > most_spans)
        return grid_fail(reading->source->error, GRID_ERR_LIMIT, reading->source->line_number, 1,
                         "this macrocell has over 2^40 live cells, and each needs memory");
    const grid_allocator *allocator = &reading->pattern->allocator;
    grid_status status = grid_cells_reserve(&reading->pattern->cells, allocator, root->spans);
    if (status == GRID_OK) status = grid_probe_memory(allocator, root->spans, sizeof(grid_span));
    return status == GRID_OK ? grid_probe_tiles(allocator, root->blocks) : status;
}

grid_status grid_macrocell_finish(grid_reading *reading)
{
    const grid_quadtree *tree = &reading->tree;
    bool *cut_short = &reading->pattern->notes[GRID_NOTE_LOOSE_NODES];
    *cut_short = !reading->started;
    if (!reading->started) return GRID_OK;
    for (size_t id = 1; id + 1 < tree->count; id++) *cut_short |= !tree->nodes[id].has_parent;
    const grid_quad *root = &tree->nodes[tree->count - 1];
    reading->has_position = true;
    int64_t half = (int64_t)1 << (root->level - 1);
    grid_status status = make_room(reading, root);
    return status == GRID_OK ? expand(reading, root, (grid_cell){-half, 1 - half}) : status;
}
