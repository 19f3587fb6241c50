/* The algebra of trees, which never expands them.

   A flip or turn of a square is the same flip or turn of each quadrant, with the quadrants in new places. So it is done
   to the squares as they pass from one tree to the next.

   Two trees are combined quadrant by quadrant, and each pair of squares that meet is worked out once, as in Bryant's
   "apply" for binary decision diagrams (1986). A crop is the intersection with a rectangle, which as a tree has at most
   nine distinct squares of each level. */
#include "core/memory.h"
#include "pattern/algebra.h"

#include <string.h>

enum { FIRST_CAPACITY = 64, QUADRANTS = 4, EDGE_SETS = 16 };

typedef struct turning {
    const grid_life *tree;
    grid_recipe steps;
    const grid_allocator *allocator;
    const grid_quadtree_sink *sink;
} turning;

static grid_status turn_tile(void *context, const uint64_t *rows, int layers, grid_node_id *id)
{
    const turning *turn = context;
    uint64_t tile[GRID_TILE], turned[GRID_MOST_LAYERS][GRID_TILE];
    for (int i = 0; i < layers; i++) {
        memcpy(tile, rows + i * GRID_TILE, sizeof tile);
        if (turn->steps.transpose) grid_tile_transpose(tile);
        for (int y = 0; y < GRID_TILE; y++)
            turned[i][turn->steps.flip_y ? GRID_TILE - 1 - y : y] =
                turn->steps.flip_x ? grid_reverse_bits(tile[y]) : tile[y];
    }
    return turn->sink->tile(turn->sink->context, (const uint64_t *)turned, layers, id);
}

static grid_status turn_branch(void *context, int level, const grid_node_id quadrants[QUADRANTS], grid_node_id *id)
{
    const turning *turn = context;
    grid_node_id turned[QUADRANTS];
    for (int i = 0; i < QUADRANTS; i++) {
        int x = turn->steps.transpose ? i >> 1 : i & 1, y = turn->steps.transpose ? i & 1 : i >> 1;
        turned[(y ^ turn->steps.flip_y) * 2 + (x ^ turn->steps.flip_x)] = quadrants[i];
    }
    return turn->sink->branch(turn->sink->context, level, turned, id);
}

static grid_status give_turned(const void *context, const grid_quadtree_sink *sink, grid_root *root)
{
    turning turn = *(const turning *)context;
    turn.sink = sink;
    return grid_life_give_squares(turn.tree, turn.allocator, &(grid_quadtree_sink){turn_tile, turn_branch, &turn},
                                  root);
}

grid_status grid_squares_transform(const grid_life *from, grid_recipe steps, const grid_allocator *allocator,
                                   grid_life **to)
{
    return grid_life_create_tree(give_turned, &(turning){from, steps, allocator, NULL}, grid_life_rule(from), allocator,
                                 to);
}

/* The squares of two trees. A square's number is one more than the place of its first word. A tile has a word for each
   row of each layer, and a branch one for each quadrant. */
typedef struct operands {
    const grid_allocator *allocator;
    grid_mix_mode mode;
    int states;         /* that either may have */
    grid_root roots[2]; /* under and over */
    uint64_t *words;
    size_t count, capacity;
} operands;

static grid_status keep_words(operands *both, const uint64_t *words, size_t count, grid_node_id *id)
{
    if (both->count + count > both->capacity) {
        uint64_t capacity = 2 * (uint64_t)both->capacity + count;
        if (capacity > UINT32_MAX) return GRID_ERR_MEMORY;
        uint64_t *larger = GRID_RESIZE(both->allocator, uint64_t, both->words, both->capacity, capacity, both->count);
        if (!larger) return GRID_ERR_MEMORY;
        both->words = larger;
        both->capacity = (size_t)capacity;
    }
    memcpy(both->words + both->count, words, count * sizeof *words);
    *id = (grid_node_id)both->count + 1;
    both->count += count;
    return GRID_OK;
}

static grid_status keep_tile(void *context, const uint64_t *rows, int layers, grid_node_id *id)
{
    operands *both = context;
    uint64_t padded[GRID_MOST_LAYERS * GRID_TILE];
    int count = grid_layers_for(both->states) * GRID_TILE;
    for (int i = 0; i < count; i++) padded[i] = i < layers * GRID_TILE ? rows[i] : 0;
    return keep_words(both, padded, (size_t)count, id);
}

static grid_status keep_branch(void *both, int level, const grid_node_id quadrants[QUADRANTS], grid_node_id *id)
{
    (void)level;
    return keep_words(both, (uint64_t[]){quadrants[0], quadrants[1], quadrants[2], quadrants[3]}, QUADRANTS, id);
}

static uint64_t word_of(const operands *both, grid_node_id id, int index)
{
    return id ? both->words[id - 1 + (size_t)index] : 0;
}

static grid_status keep_tree(operands *both, const grid_life *tree, grid_root *root)
{
    return grid_life_give_squares(tree, both->allocator, &(grid_quadtree_sink){keep_tile, keep_branch, both}, root);
}

/* Keeps a pattern's cells, in file coordinates. */
static grid_status keep_pattern(operands *both, const grid_pattern *pattern, grid_root *root)
{
    grid_cell shift = grid_pattern_shift(pattern);
    if (pattern->tree && !shift.x && !shift.y) return keep_tree(both, pattern->tree, root);
    grid_rect bounds = grid_pattern_place(pattern).bounds;
    /* This borrows the cells, and has no board or rule that could keep them off the plane. */
    grid_rule holder = grid_rule_to_hold(both->states);
    grid_pattern bare = {
        .rule = &holder, .algorithm = GRID_ALGORITHM_HASHLIFE, .tree = pattern->tree, .position = {bounds.x, bounds.y}};
    memcpy(bare.layers, pattern->layers, sizeof bare.layers);
    grid_life *tree = NULL;
    grid_status status = grid_pattern_create_life(&bare, both->allocator, &tree, NULL);
    if (status == GRID_OK) status = keep_tree(both, tree, root);
    grid_life_destroy(tree);
    return status;
}

/* Surrounds a root with empty space until it has this level, if it is smaller. */
static grid_status widen(operands *both, grid_root *root, int level)
{
    grid_status status = GRID_OK;
    for (; root->level < level && status == GRID_OK; root->level++) {
        grid_node_id quadrants[QUADRANTS] = {0};
        for (int i = 0; i < QUADRANTS && status == GRID_OK; i++) {
            grid_node_id parts[QUADRANTS] = {0};
            parts[QUADRANTS - 1 - i] = (grid_node_id)word_of(both, root->id, i);
            status = keep_branch(both, root->level, parts, &quadrants[i]);
        }
        if (status == GRID_OK) status = keep_branch(both, root->level + 1, quadrants, &root->id);
    }
    return status;
}

/* Two squares of one level hold the same part of a rectangle if the same edges of the rectangle cut through both. */
typedef struct rectangle {
    grid_frame frame;
    grid_node_id squares[GRID_TOP_LEVEL + 1][EDGE_SETS];
} rectangle;

static grid_status keep_rectangle(operands *both, rectangle *solid, int level, grid_cell corner, grid_node_id *id)
{
    grid_frame frame = solid->frame;
    int64_t right = corner.x + (int64_t)grid_low_bits(level), bottom = corner.y + (int64_t)grid_low_bits(level);
    *id = 0;
    if (frame.left > right || frame.right < corner.x || frame.top > bottom || frame.bottom < corner.y) return GRID_OK;
    int cuts =
        (frame.left > corner.x) + 2 * (frame.right < right) + 4 * (frame.top > corner.y) + 8 * (frame.bottom < bottom);
    grid_node_id *known = &solid->squares[level][cuts];
    grid_status status = GRID_OK;
    if (!*known && level == GRID_TILE_LEVEL) {
        uint64_t rows[GRID_TILE] = {0};
        for (int64_t y = grid_max(frame.top, corner.y); y <= grid_min(frame.bottom, bottom); y++)
            rows[y - corner.y] = grid_columns_mask(corner.x, frame.left, frame.right);
        status = keep_tile(both, rows, 1, known);
    } else if (!*known) {
        int64_t half = (right - corner.x) / 2 + 1;
        grid_node_id quadrants[QUADRANTS] = {0};
        for (int i = 0; i < QUADRANTS && status == GRID_OK; i++) {
            grid_cell start = {corner.x + (i & 1) * half, corner.y + (i >> 1) * half};
            status = keep_rectangle(both, solid, level - 1, start, &quadrants[i]);
        }
        if (status == GRID_OK) status = keep_branch(both, level, quadrants, known);
    }
    *id = *known;
    return status;
}

/* What a pair of squares gave, by the sink's number. A free slot has two empty squares. */
typedef struct meeting {
    grid_node_id under, over, result;
} meeting;

typedef struct combiner {
    const operands *both;
    const grid_quadtree_sink *sink;
    meeting *slots;
    size_t count, capacity; /* the capacity is a power of two */
} combiner;

static meeting *slot_for(const combiner *work, grid_node_id under, grid_node_id over)
{
    for (size_t at = (size_t)grid_mix((uint64_t)under << 32 | over, 0);; at++) {
        meeting *slot = &work->slots[at & (work->capacity - 1)];
        if ((slot->under == under && slot->over == over) || !(slot->under | slot->over)) return slot;
    }
}

static grid_status grow(combiner *work)
{
    combiner old = *work;
    size_t capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    meeting *slots = GRID_NEW(old.both->allocator, meeting, capacity);
    if (!slots) return GRID_ERR_MEMORY;
    work->slots = memset(slots, 0, capacity * sizeof *slots);
    work->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++) *slot_for(work, old.slots[i].under, old.slots[i].over) = old.slots[i];
    GRID_DELETE(old.both->allocator, meeting, old.slots, old.capacity);
    return GRID_OK;
}

static grid_status give_tile(const combiner *work, meeting *pair)
{
    const operands *both = work->both;
    int layers = grid_layers_for(both->states);
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE];
    for (int i = 0; i < layers * GRID_TILE; i++) {
        int y = i % GRID_TILE;
        rows[i] = grid_mix_words(word_of(both, pair->under, i), word_of(both, pair->over, i),
                                 word_of(both, pair->under, y), word_of(both, pair->over, y), both->mode);
        if (both->mode.compares) rows[y] |= rows[i];
    }
    return work->sink->tile(work->sink->context, rows, both->mode.compares ? 1 : layers, &pair->result);
}

static grid_status give_square(combiner *work, int level, grid_node_id under, grid_node_id over, grid_node_id *id);

static grid_status give_branch(combiner *work, int level, meeting *pair)
{
    grid_node_id quadrants[QUADRANTS];
    for (int i = 0; i < QUADRANTS; i++) {
        grid_status status = give_square(work, level - 1, (grid_node_id)word_of(work->both, pair->under, i),
                                         (grid_node_id)word_of(work->both, pair->over, i), &quadrants[i]);
        if (status != GRID_OK) return status;
    }
    return work->sink->branch(work->sink->context, level, quadrants, &pair->result);
}

static grid_status give_square(combiner *work, int level, grid_node_id under, grid_node_id over, grid_node_id *id)
{
    *id = 0;
    bool must_be_empty = !(under && over) && !grid_mix_words(under, over, under, over, work->both->mode);
    if (must_be_empty) return GRID_OK;
    meeting pair = *slot_for(work, under, over);
    if (!(pair.under | pair.over)) {
        pair = (meeting){under, over, 0};
        grid_status status = level == GRID_TILE_LEVEL ? give_tile(work, &pair) : give_branch(work, level, &pair);
        if (status == GRID_OK && ++work->count > work->capacity / 2) status = grow(work);
        if (status != GRID_OK) return status;
        *slot_for(work, under, over) = pair;
    }
    *id = pair.result;
    return GRID_OK;
}

static grid_status give_combined(const void *context, const grid_quadtree_sink *sink, grid_root *root)
{
    const operands *both = context;
    combiner work = {.both = both, .sink = sink};
    root->level = both->roots[0].level;
    grid_status status = grow(&work);
    if (status == GRID_OK) status = give_square(&work, root->level, both->roots[0].id, both->roots[1].id, &root->id);
    GRID_DELETE(both->allocator, meeting, work.slots, work.capacity);
    return status;
}

/* Combines the operands if `status` is GRID_OK, and frees them. */
static grid_status conclude(operands *both, grid_status status, grid_life **to)
{
    *to = NULL;
    for (int i = 0; i < 2 && status == GRID_OK; i++) status = widen(both, &both->roots[i], both->roots[1 - i].level);
    grid_rule holder = grid_rule_to_hold(both->states);
    if (status == GRID_OK) status = grid_life_create_tree(give_combined, both, &holder, both->allocator, to);
    GRID_DELETE(both->allocator, uint64_t, both->words, both->capacity);
    return status;
}

grid_status grid_squares_crop(const grid_life *from, grid_frame kept, const grid_allocator *allocator, grid_life **to)
{
    operands both = {.allocator = allocator, .mode = {GRID_BLIT_AND, false}, .states = grid_life_rule(from)->states};
    grid_status status = keep_tree(&both, from, &both.roots[0]);
    if (status == GRID_OK) {
        int level = both.roots[1].level = both.roots[0].level;
        int64_t half = (int64_t)1 << (level - 1);
        status =
            keep_rectangle(&both, &(rectangle){.frame = kept}, level, (grid_cell){-half, 1 - half}, &both.roots[1].id);
    }
    return conclude(&both, status, to);
}

grid_status grid_squares_combine(const grid_pattern *under, const grid_pattern *over, grid_mix_mode mode,
                                 grid_life **to)
{
    int states = (int)grid_max(grid_pattern_rule(under)->states, grid_pattern_rule(over)->states);
    operands both = {.allocator = &under->allocator, .mode = mode, .states = states};
    grid_status status = keep_pattern(&both, under, &both.roots[0]);
    if (status == GRID_OK) status = keep_pattern(&both, over, &both.roots[1]);
    return conclude(&both, status, to);
}
