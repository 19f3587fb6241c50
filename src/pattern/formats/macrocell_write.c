/* Writing a macrocell file: write each square the first time that it is seen. A tree has its squares already, and other
   cells are split into quadrants. */
#include "core/memory.h"
#include "pattern/formats/macrocell.h"
#include "pattern/formats/writing.h"

#include <inttypes.h>
#include <string.h>

enum { FIRST_SLOTS = 256 };

/* A word of a row, measured from the root's corner. */
typedef struct piece {
    uint64_t at[2]; /* x, a multiple of 64, plus the layer; and y */
    uint64_t bits;
} piece;

/* A square that is written. A branch's key is its children; a leaf's is its cells or states, then all ones. */
typedef struct slot {
    uint64_t key[2];
    uint32_t id; /* 0 if the slot is free */
} slot;

typedef struct tree_writer {
    grid_sink *sink;
    const grid_allocator *allocator;
    int layers;
    bool has_leaves; /* of 8x8 cells. Otherwise the squares go down to level 1, whose quadrants are states */
    grid_status status;
    slot *slots;
    size_t capacity; /* a power of two */
    uint32_t count;
} tree_writer;

static slot *find_slot(const tree_writer *writer, const uint64_t key[2])
{
    for (size_t at = (size_t)grid_mix(grid_mix(key[0], 0), key[1]);; at++) {
        slot *found = &writer->slots[at & (writer->capacity - 1)];
        if (!found->id || (found->key[0] == key[0] && found->key[1] == key[1])) return found;
    }
}

static grid_status grow(tree_writer *writer)
{
    tree_writer old = *writer;
    size_t capacity = old.capacity ? old.capacity * 2 : FIRST_SLOTS;
    slot *slots = old.count < INT32_MAX ? GRID_NEW(old.allocator, slot, capacity) : NULL;
    if (!slots) return GRID_ERR_MEMORY;
    memset(slots, 0, capacity * sizeof *slots);
    writer->slots = slots;
    writer->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].id) *find_slot(writer, old.slots[i].key) = old.slots[i];
    GRID_DELETE(old.allocator, slot, old.slots, old.capacity);
    return GRID_OK;
}

/* Stores a square's number, and returns whether it is new. An empty square is 0, as is any after a failure. */
static bool find_number(tree_writer *writer, uint64_t first, uint64_t second, uint32_t *id)
{
    *id = 0;
    if (writer->status == GRID_OK && writer->count >= writer->capacity / 2) writer->status = grow(writer);
    if (writer->status != GRID_OK) return false;
    slot *found = find_slot(writer, (uint64_t[]){first, second});
    bool is_new = !found->id;
    if (is_new) *found = (slot){{first, second}, ++writer->count};
    *id = found->id;
    return is_new;
}

static uint32_t put_leaf(tree_writer *writer, uint64_t leaf)
{
    uint32_t id = 0;
    if (!leaf || !find_number(writer, leaf, UINT64_MAX, &id)) return id;
    for (; leaf; leaf >>= GRID_LEAF) {
        for (uint64_t row = leaf & UINT8_MAX; row; row >>= 1) grid_sink_put(writer->sink, &".*"[row & 1], 1);
        grid_sink_put(writer->sink, "$", 1);
    }
    grid_sink_put(writer->sink, "\n", 1);
    return id;
}

static uint32_t put_branch(tree_writer *writer, int level, const uint32_t ids[GRID_QUADRANTS])
{
    uint64_t north = (uint64_t)ids[0] << 32 | ids[1];
    uint64_t south = (uint64_t)ids[2] << 32 | ids[3];
    uint32_t id = 0;
    if ((north || south) && find_number(writer, north, south, &id))
        grid_sink_print(writer->sink, "%d %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", level, ids[0], ids[1],
                        ids[2], ids[3]);
    return id;
}

/* Writes the square of level 1 that starts at column `x` of `rows`. */
static uint32_t put_states(tree_writer *writer, const uint64_t *rows, int x)
{
    uint64_t states = 0; /* a byte for each */
    for (int layer = 0; layer < writer->layers; layer++, rows += GRID_TILE)
        for (int i = 0; i < GRID_QUADRANTS; i++)
            states += (rows[i >> 1] >> (x + (i & 1)) & 1) << (8 * i + (layer ? layer - 1 : 0));
    uint32_t id = 0;
    if (find_number(writer, states, UINT64_MAX, &id))
        grid_sink_print(writer->sink, "1 %d %d %d %d\n", (uint8_t)states, (uint8_t)(states >> 8),
                        (uint8_t)(states >> 16), (uint8_t)(states >> 24));
    return id;
}

static bool is_empty(int level, const uint64_t *rows, int x)
{
    uint64_t any = 0;
    for (int y = 0; y < 1 << level; y++) any |= rows[y];
    return !(any >> x & grid_low_bits(1 << level));
}

/* Writes the part of a tile that starts at column `x` of `rows`. Each other layer's rows are a tile further on. */
static uint32_t put_part(tree_writer *writer, int level, const uint64_t *rows, int x)
{
    if (level == GRID_LEAF_LEVEL && writer->has_leaves) {
        uint64_t leaf = 0;
        for (int y = 0; y < GRID_LEAF; y++) leaf |= (rows[y] >> x & UINT8_MAX) << (y * GRID_LEAF);
        return put_leaf(writer, leaf);
    }
    if (!writer->has_leaves && is_empty(level, rows, x)) return 0;
    if (level == 1) return put_states(writer, rows, x);
    int half = 1 << (level - 1);
    uint32_t ids[GRID_QUADRANTS];
    for (int i = 0; i < GRID_QUADRANTS; i++)
        ids[i] = put_part(writer, level - 1, rows + (i >> 1 ? half : 0), x + (i & 1) * half);
    return put_branch(writer, level, ids);
}

static uint32_t put_tile(tree_writer *writer, const piece *first, const piece *end)
{
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE];
    memset(rows, 0, sizeof *rows * GRID_TILE * (size_t)writer->layers);
    for (; first < end; first++) rows[first->at[0] % GRID_TILE * GRID_TILE + first->at[1] % GRID_TILE] |= first->bits;
    return put_part(writer, GRID_TILE_LEVEL, rows, 0);
}

/* Moves the pieces that have this bit of a coordinate set to the end, and returns the first of them. */
static piece *split(piece *first, const piece *end, int axis, int bit)
{
    for (piece *next = first; next < end; next++) {
        if (next->at[axis] >> bit & 1) continue;
        piece low = *next;
        *next = *first;
        *first++ = low;
    }
    return first;
}

static uint32_t put_square(tree_writer *writer, int level, piece *first, piece *end)
{
    if (first == end || writer->status != GRID_OK || writer->sink->status != GRID_OK) return 0;
    if (level == GRID_TILE_LEVEL) return put_tile(writer, first, end);
    piece *south = split(first, end, 1, level - 1);
    piece *edges[] = {first, split(first, south, 0, level - 1), south, split(south, end, 0, level - 1), end};
    uint32_t ids[GRID_QUADRANTS];
    for (int i = 0; i < GRID_QUADRANTS; i++) ids[i] = put_square(writer, level - 1, edges[i], edges[i + 1]);
    return put_branch(writer, level, ids);
}

/* The least level whose root holds these cells. Its south-east quadrant starts at (0, 1). */
static int root_level(grid_rect bounds)
{
    int64_t reach =
        grid_max(grid_max(-bounds.x, bounds.x + bounds.width), grid_max(1 - bounds.y, bounds.y + bounds.height - 1));
    int level = GRID_TILE_LEVEL;
    while (((int64_t)1 << (level - 1)) < reach) level++;
    return level;
}

/* Cuts the cells into at most two pieces a word. With no place for them, it only finds how many there may be. */
typedef struct cutter {
    uint64_t shift[2]; /* leads to the root's frame */
    piece *out;
    uint64_t room;
} cutter;

static inline void cut_span(cutter *to, const grid_span *span, uint64_t bits, int layer)
{
    uint64_t offset = to->shift[0] % GRID_TILE;
    uint64_t x = (uint64_t)span->x + to->shift[0] - offset + (uint64_t)layer;
    uint64_t y = (uint64_t)span->y + to->shift[1];
    uint64_t left = bits << offset;
    uint64_t right = offset ? bits >> (GRID_TILE - offset) : 0;
    if (!to->out) to->room = grid_saturating_add(to->room, (left && right ? 2 : 1) * (uint64_t)span->words);
    for (int64_t word = 0; to->out && word < span->words; word++, x += GRID_TILE) {
        if (left) *to->out++ = (piece){{x, y}, left};
        if (right) *to->out++ = (piece){{x + GRID_TILE, y}, right};
    }
}

static grid_status cut_spans(void *to, const grid_span *spans, size_t count)
{
    for (size_t i = 0; i < count; i++) cut_span(to, &spans[i], spans[i].bits, 0);
    return GRID_OK;
}

static grid_status cut_layers(void *to, const grid_span *span, const uint64_t *words)
{
    for (int layer = 0; layer < GRID_MOST_LAYERS; layer++)
        if (words[layer]) cut_span(to, span, words[layer], layer);
    return GRID_OK;
}

static grid_status cut(const grid_content *content, cutter *to)
{
    if (content->rule->states == 2) return grid_content_scan(content, cut_spans, to);
    return grid_content_scan_layers(content, cut_layers, to);
}

static void put_header(const grid_content *content, grid_sink *sink)
{
    grid_sink_print(sink, "[M2] (libgrid)\n");
    grid_write_rule(content, "#R ", sink);
    if (content->generation) grid_sink_print(sink, "#G %" PRIu64 "\n", content->generation);
    grid_write_description(content, sink);
    grid_write_embedded(content, '#', sink);
    if (!content->population) grid_sink_print(sink, "4 0 0 0 0\n");
}

static grid_status put_spans(const grid_content *content, tree_writer *writer)
{
    int level = root_level(content->bounds);
    uint64_t half = (uint64_t)1 << (level - 1);
    cutter to = {{(uint64_t)content->shift.x + half, (uint64_t)content->shift.y + half - 1}, NULL, 1};
    grid_status status = cut(content, &to);
    if (status != GRID_OK) return status;
    piece *pieces = to.out = GRID_NEW(writer->allocator, piece, to.room);
    if (!pieces) return GRID_ERR_MEMORY;
    status = cut(content, &to);
    if (status == GRID_OK) (void)put_square(writer, level, pieces, to.out);
    GRID_DELETE(writer->allocator, piece, pieces, to.room);
    return status;
}

static grid_status status_of(const tree_writer *writer)
{
    return writer->status == GRID_OK ? writer->sink->status : writer->status;
}

static grid_status take_tile(void *context, const uint64_t *rows, int layers, grid_node_id *id)
{
    tree_writer *writer = context;
    writer->layers = layers;
    *id = put_part(writer, GRID_TILE_LEVEL, rows, 0);
    return status_of(writer);
}

static grid_status take_branch(void *writer, int level, const grid_node_id quadrants[4], grid_node_id *id)
{
    *id = put_branch(writer, level, quadrants);
    return status_of(writer);
}

static grid_status put_tree(const grid_content *content, tree_writer *writer)
{
    grid_life *moved = NULL;
    grid_status status = GRID_OK;
    if (content->shift.x || content->shift.y)
        status = grid_life_copy_tree(content->life, content->shift, writer->allocator, &moved);
    grid_root root;
    if (status == GRID_OK)
        status = grid_life_give_squares(moved ? moved : content->life, writer->allocator,
                                        &(grid_quadtree_sink){take_tile, take_branch, writer}, &root);
    grid_life_destroy(moved);
    return status;
}

/* Golly reads leaves of 8x8 under the rules that its HashLife runs, which are the plain ones and Wolfram's. Under any
   other rule it reads only squares of level 1, even if there are just two states. */
static bool golly_wants_leaves(const grid_rule *rule)
{
    const char *text = grid_rule_text(rule), *slash = strchr(text, '/');
    if (rule->states > 2) return false;
    if (slash && text[0] == 'B') return !strchr(slash + 1, '/');
    bool is_wolfram = text[0] == 'W' && text[1] && !text[1 + strspn(text + 1, "0123456789")];
    return is_wolfram || (!rule->family && strncmp(text, "MAP", strlen("MAP")) == 0);
}

grid_status grid_write_macrocell(const grid_content *content, grid_sink *sink)
{
    tree_writer writer = {.sink = sink,
                          .allocator = &content->pattern->allocator,
                          .layers = grid_rule_layers(content->rule),
                          .has_leaves = golly_wants_leaves(content->rule)};
    put_header(content, sink);
    grid_status status = (content->life && grid_life_is_tree(content->life) ? put_tree : put_spans)(content, &writer);
    GRID_DELETE(writer.allocator, slot, writer.slots, writer.capacity);
    return status == GRID_OK ? writer.status : status;
}
