/* Reading a macrocell file. A few lines can describe any number of cells, so each node is measured as it is read. */
#include "core/memory.h"
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

void grid_macrocell_free(grid_macrocell *file, const grid_allocator *allocator)
{
    GRID_DELETE(allocator, grid_macrocell_node, file->nodes, file->capacity);
}

static grid_status append(grid_macrocell *file, const grid_allocator *allocator, grid_macrocell_node node)
{
    if (file->count == file->capacity) {
        size_t capacity = file->capacity ? file->capacity * 2 : FIRST_CAPACITY;
        grid_macrocell_node *nodes =
            GRID_RESIZE(allocator, grid_macrocell_node, file->nodes, file->capacity, capacity, file->count);
        if (!nodes) return GRID_ERR_MEMORY;
        file->nodes = nodes;
        file->capacity = capacity;
    }
    file->nodes[file->count++] = node;
    return GRID_OK;
}

static grid_status parse_leaf(const grid_source *source, const char *text, grid_macrocell_node *node)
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
static grid_status take_state(grid_reading *reading, const char **text, uint32_t *kept, grid_macrocell_node *cell)
{
    const char *at = grid_skip_spaces(*text);
    uint64_t state = 0;
    if (grid_take_number(text, GRID_MOST_STATES - 1, &state) != GRID_OK)
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX, "expected four cell states after level 1");
    if (!reading->choices->extras) {
        if (state > (reading->own_rule.marks == GRID_MARKS_HISTORY ? GRID_BOUNDARY_STATE - 1 : 1))
            return GRID_FAIL_AT(reading->source, at, GRID_ERR_UNSUPPORTED,
                                "cell state %d is not supported: two states cannot show it", (int)state);
        state %= 2;
    }
    grid_see_state(&reading->seen, (int)state, reading->source, at);
    *kept = (uint32_t)state;
    *cell = (grid_macrocell_node){.leaf = state > 0, .live_rows = state > 0};
    return GRID_OK;
}

static grid_status take_child(grid_reading *reading, const char **text, int level, uint32_t *id,
                              grid_macrocell_node *child)
{
    const char *at = grid_skip_spaces(*text);
    uint64_t number = 0;
    if (grid_take_number(text, UINT32_MAX, &number) != GRID_OK)
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX, "expected four node numbers after the level");
    if (number >= reading->macrocell.count)
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX,
                            "this node is not defined above: lines may be missing");
    *id = (uint32_t)number;
    reading->macrocell.nodes[*id].has_parent = true;
    *child = reading->macrocell.nodes[*id];
    if (*id == 0 || child->level == level) return GRID_OK;
    return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX, "this node has level %d, and not %d", child->level,
                        level);
}

static void add_quadrant(grid_macrocell_node *node, int quadrant, const grid_macrocell_node *child)
{
    if (node->level > GRID_TILE_LEVEL) {
        node->spans = grid_saturating_add(node->spans, child->spans);
        node->tiles = grid_saturating_add(node->tiles, child->tiles);
        return;
    }
    int x = (quadrant & 1) << (node->level - 1);
    int y = (quadrant >> 1) << (node->level - 1);
    if (node->level <= GRID_LEAF_LEVEL) node->leaf |= child->leaf << (y * GRID_LEAF + x);
    node->live_rows |= child->live_rows << y;
}

static grid_status parse_branch(grid_reading *reading, const char *text, grid_macrocell_node *node)
{
    const char *start = text;
    uint64_t level = 0;
    if (grid_take_number(&text, GRID_TOP_LEVEL, &level) != GRID_OK)
        return GRID_FAIL_AT(reading->source, start, GRID_ERR_LIMIT,
                            "a node above level 63 goes past the limit on coordinates, which is 2^62");
    if (!level) return GRID_FAIL_AT(reading->source, start, GRID_ERR_SYNTAX, "a node's level cannot be 0");
    node->level = (uint8_t)level;
    for (int i = 0; i < GRID_QUADRANTS; i++) {
        grid_macrocell_node child = {0};
        grid_status status = level == 1 ? take_state(reading, &text, &node->children[i], &child)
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
    grid_macrocell_node node = {0};
    grid_status status =
        reading->started ? grid_reading_check_unbroken(reading) : append(&reading->macrocell, allocator, node);
    if (status != GRID_OK) return status;
    reading->started = true;
    status = grid_is_digit(*text) ? parse_branch(reading, text, &node) : parse_leaf(reading->source, text, &node);
    if (node.live_rows) {
        node.spans = (uint64_t)grid_count_bits(node.live_rows);
        node.tiles = 1;
    }
    return status == GRID_OK ? append(&reading->macrocell, allocator, node) : status;
}

grid_status grid_macrocell_finish(grid_reading *reading)
{
    const grid_macrocell *file = &reading->macrocell;
    bool *cut_short = &reading->pattern->notes[GRID_NOTE_LOOSE_NODES];
    *cut_short = !reading->started;
    if (!reading->started) return GRID_OK;
    for (size_t id = 1; id + 1 < file->count; id++) *cut_short |= !file->nodes[id].has_parent;
    reading->has_position = true;
    return GRID_OK;
}
