/* Stepping a block under a rule file's lookup, a cell at a time.

   The cells that matter are copied once to a window of bytes, whose rows follow each other with no gap. Bitmaps beside
   it have a bit for each byte, so one word covers four rows of a window as narrow as HashLife's. A cell is looked up
   only if it is near one that changed in the last generation, or near a live one in the first. No lookup depends on
   another or takes a branch, so the processor overlaps them. At the end, only the cells that changed are copied back.

   The window has two buffers, which start alike and take turns. A cell that is not looked up did not change last time,
   so it is already right in both. */
#include "rule/table/lookup.h"

#include <string.h>

#define LOW_BITS 0x0101010101010101U

/* Cells pass between layers and bytes in groups of this many. */
enum { GROUP = 8 };

enum { WINDOW_BITMAPS = 4 };

typedef struct window {
    int64_t x, y;         /* of its corner in the block. `x` is a multiple of GROUP */
    size_t width, height; /* `width` is a multiple of GROUP */
    size_t words;         /* in each bitmap, which has a row's worth of zeros before and after it */
    uint8_t *now, *next;
    uint64_t *changed; /* in the last generation */
    uint64_t *touched; /* changed in any generation */
    uint64_t *stale;   /* too near the edge to be known in the coming generation */
    uint64_t *spare;
} window;

static uint64_t padding_words(uint64_t width)
{
    return width / 64 + 1;
}

static uint64_t scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    (void)rule;
    uint64_t words = (uint64_t)width * (uint64_t)height / 64 + 1;
    return (2 * GROUP + WINDOW_BITMAPS) * words + (WINDOW_BITMAPS + 1) * padding_words((uint64_t)width);
}

static void clear_range(uint64_t *bitmap, size_t start, size_t end)
{
    for (; start < end; start = (start | 63) + 1)
        bitmap[start / 64] &= ~(grid_low_bits((int64_t)(end - start)) << start % 64);
}

static window open_window(const grid_block *block, int generations)
{
    grid_rect area = block->area;
    window view = {.x = (area.x - generations) / GROUP * GROUP, .y = area.y - generations};
    view.width = (size_t)((area.x + area.width + generations - view.x + GROUP - 1) / GROUP * GROUP);
    view.height = (size_t)(area.height + 2 * generations);
    view.words = (view.width * view.height + 63) / 64;
    size_t padding = (size_t)padding_words(view.width), pitch = view.words + padding;
    view.changed = block->scratch + padding;
    view.touched = view.changed + pitch;
    view.stale = view.touched + pitch;
    view.spare = view.stale + pitch;
    view.now = (uint8_t *)(view.spare + pitch);
    view.next = view.now + view.words * 64;
    memset(block->scratch, 0, (size_t)(view.next - (uint8_t *)block->scratch));

    memset(view.stale, 0xFF, view.words * sizeof *view.stale);
    size_t left = (size_t)(area.x - generations - view.x) + 1, length = (size_t)(area.width + 2 * generations) - 2;
    for (size_t y = 1; y + 1 < view.height; y++)
        clear_range(view.stale, y * view.width + left, y * view.width + left + length);
    return view;
}

/* Bit i of the low byte becomes byte i, counted from the top. */
static uint64_t spread_group(uint64_t bits)
{
    return (bits & UINT8_MAX) * 0x8040201008040201U >> 7 & LOW_BITS;
}

/* The reverse, for the low bit of each byte. */
static uint64_t gather_group(uint64_t bytes)
{
    return (bytes & LOW_BITS) * 0x8040201008040201U >> 56;
}

static void store_group(uint8_t *cells, uint64_t bytes)
{
    const uint8_t in_order[GROUP] = {(uint8_t)(bytes >> 56), (uint8_t)(bytes >> 48), (uint8_t)(bytes >> 40),
                                     (uint8_t)(bytes >> 32), (uint8_t)(bytes >> 24), (uint8_t)(bytes >> 16),
                                     (uint8_t)(bytes >> 8),  (uint8_t)bytes};
    memcpy(cells, in_order, GROUP);
}

static uint64_t load_group(const uint8_t *cells)
{
    return (uint64_t)cells[0] << 56 | (uint64_t)cells[1] << 48 | (uint64_t)cells[2] << 40 | (uint64_t)cells[3] << 32 |
           (uint64_t)cells[4] << 24 | (uint64_t)cells[5] << 16 | (uint64_t)cells[6] << 8 | cells[7];
}

/* Fills both buffers, and marks the live cells as changed. */
static void read_cells(const window *view, const grid_layers *cells)
{
    size_t left = (size_t)view->x, right = left + view->width, pitch = cells->pitch;
    uint8_t *now = view->now;
    uint64_t *changed = view->changed;
    int layers = cells->count;
    for (size_t y = 0; y < view->height; y++) {
        const uint64_t *row = cells->live.words + ((size_t)view->y + y) * cells->live.stride;
        size_t row_start = y * view->width;
        for (size_t x = left; x < right; x += GROUP) {
            const uint64_t *word = row + x / 64;
            uint64_t live = *word >> x % 64;
            if (!live) {
                x |= 64 - GROUP;
                continue;
            }
            uint64_t digits = 0;
            for (int i = layers - 1; i > 0; i--) digits = 2 * digits + spread_group(word[(size_t)i * pitch] >> x % 64);
            size_t at = row_start + x - left;
            store_group(now + at, digits + spread_group(live));
            changed[at / 64] |= (live & UINT8_MAX) << at % 64;
        }
    }
    memcpy(view->next, view->now, view->words * 64);
}

static void write_group(uint64_t *word, size_t shift, size_t pitch, int layers, uint64_t states)
{
    uint64_t live = (states | ((states & 0x7F * LOW_BITS) + 0x7F * LOW_BITS)) >> 7 & LOW_BITS;
    uint64_t digits = states - live, others = ~((uint64_t)UINT8_MAX << shift);
    *word = (*word & others) | gather_group(live) << shift;
    for (int i = 1; i < layers; i++, digits >>= 1) {
        word += pitch;
        *word = (*word & others) | gather_group(digits) << shift;
    }
}

static void write_cells(const window *view, const grid_block *block)
{
    size_t left = (size_t)view->x, stride = block->next.live.stride, pitch = block->next.pitch;
    size_t first = (size_t)block->area.x / GROUP * GROUP, right = (size_t)(block->area.x + block->area.width);
    int layers = block->next.count;
    memcpy(block->next.live.words, block->cells.live.words, (size_t)layers * pitch * sizeof(uint64_t));
    for (int64_t y = block->area.y; y < block->area.y + block->area.height; y++) {
        uint64_t *row = block->next.live.words + (size_t)y * stride;
        size_t at = (size_t)(y - view->y) * view->width + first - left;
        for (size_t x = first; x < right; x += GROUP, at += GROUP)
            if (view->touched[at / 64] >> at % 64 & UINT8_MAX)
                write_group(row + x / 64, x % 64, pitch, layers, load_group(view->now + at));
    }
}

/* Adds to a bitmap every cell that is next to one of its own, with or without those that share only a corner. */
static void grow(const window *view, uint64_t *bitmap, bool by_corners)
{
    uint64_t *wide = view->spare;
    ptrdiff_t words = (ptrdiff_t)view->words, skip = (ptrdiff_t)(view->width / 64);
    unsigned shift = view->width % 64;
    if (by_corners) {
        for (ptrdiff_t i = 0; i < words; i++)
            wide[i] = bitmap[i] | bitmap[i] << 1 | bitmap[i - 1] >> 63 | bitmap[i] >> 1 | bitmap[i + 1] << 63;
    } else {
        for (ptrdiff_t i = 0; i < words; i++) wide[i] = bitmap[i];
    }
    for (ptrdiff_t i = 0; i < words; i++) {
        uint64_t from_above = wide[i - skip] << shift | wide[i - skip - 1] >> 1 >> (63 - shift);
        uint64_t from_below = wide[i + skip] >> shift | wide[i + skip + 1] << 1 << (63 - shift);
        uint64_t level = wide[i];
        if (!by_corners) level |= level << 1 | wide[i - 1] >> 63 | level >> 1 | wide[i + 1] << 63;
        bitmap[i] = level | from_above | from_below;
    }
}

GRID_ALWAYS_INLINE uint8_t state_of_input(const grid_inputs *inputs, int index, const uint8_t *cell, ptrdiff_t width)
{
    int place = inputs->places[index];
    return cell[(place / 3 - 1) * width + place % 3 - 1];
}

/* The steps are written out, so that each input's place is a constant wherever `inputs` is one. */
GRID_ALWAYS_INLINE uint32_t walk(const uint32_t *nodes, uint32_t at, const grid_inputs *inputs, const uint8_t *cell,
                                 ptrdiff_t width)
{
#define FOLLOW(index) \
    if ((index) < inputs->count) at = (nodes + state_of_input(inputs, index, cell, width))[at]
    FOLLOW(0);
    FOLLOW(1);
    FOLLOW(2);
    FOLLOW(3);
    FOLLOW(4);
    FOLLOW(5);
    FOLLOW(6);
    FOLLOW(7);
    FOLLOW(8);
#undef FOLLOW
    return at;
}

static uint32_t search_masks(const grid_lookup *lookup, const uint8_t *cell, ptrdiff_t width)
{
    const grid_inputs *inputs = grid_inputs_of(lookup->inputs);
    uint8_t states[GRID_MOST_INPUTS] = {0};
    for (int i = 0; i < inputs->count; i++) states[i] = state_of_input(inputs, i, cell, width);
    return grid_masks_search(lookup, states);
}

int grid_lookup_next_state(const grid_lookup *lookup, const uint8_t *block)
{
    const uint8_t *cell = block + 4;
    uint32_t result = lookup->root
                          ? walk(grid_lookup_nodes(lookup), lookup->root, grid_inputs_of(lookup->inputs), cell, 3)
                          : search_masks(lookup, cell, 3);
    return result == GRID_UNCHANGED ? *cell : (int)result;
}

/* Looks up the cells in `changed`, and leaves there those that do change. Returns whether any does. `inputs` is NULL
   for a lookup that has masks. */
GRID_ALWAYS_INLINE bool look_up_with(const grid_lookup *lookup, const window *view, const grid_inputs *inputs)
{
    const uint32_t *nodes = grid_lookup_nodes(lookup);
    uint32_t root = lookup->root;
    ptrdiff_t width = (ptrdiff_t)view->width;
    uint64_t any = 0;
    for (size_t i = 0; i < view->words; i++) {
        const uint8_t *now = view->now + i * 64;
        uint8_t *next = view->next + i * 64;
        uint64_t changed = 0;
        for (uint64_t left = view->changed[i] & ~view->stale[i]; left; left &= left - 1) {
            unsigned bit = (unsigned)grid_lowest_bit(left);
            uint32_t state = now[bit];
            uint32_t result =
                inputs ? walk(nodes, root, inputs, now + bit, width) : search_masks(lookup, now + bit, width);
            result = result == GRID_UNCHANGED ? state : result;
            next[bit] = (uint8_t)result;
            changed |= (uint64_t)(result != state) << bit;
        }
        view->changed[i] = changed;
        view->touched[i] |= changed;
        any |= changed;
    }
    return any != 0;
}

static bool look_up(const grid_lookup *lookup, const window *view)
{
    if (!lookup->root) return look_up_with(lookup, view, NULL);
    switch (lookup->inputs) {
    case GRID_INPUTS_MOORE: return look_up_with(lookup, view, grid_inputs_of(GRID_INPUTS_MOORE));
    case GRID_INPUTS_VON_NEUMANN: return look_up_with(lookup, view, grid_inputs_of(GRID_INPUTS_VON_NEUMANN));
    case GRID_INPUTS_HEX: return look_up_with(lookup, view, grid_inputs_of(GRID_INPUTS_HEX));
    case GRID_INPUTS_LINE: return look_up_with(lookup, view, grid_inputs_of(GRID_INPUTS_LINE));
    case GRID_INPUTS_TREE_OF_8: return look_up_with(lookup, view, grid_inputs_of(GRID_INPUTS_TREE_OF_8));
    default: return look_up_with(lookup, view, grid_inputs_of(GRID_INPUTS_TREE_OF_4));
    }
}

static void run(const grid_rule *rule, const grid_block *block, int generations)
{
    const grid_lookup *lookup = rule->parts[GRID_PART_DETAIL].bytes;
    window view = open_window(block, generations);
    read_cells(&view, &block->cells);
    if (grid_rule_has_b0(rule)) memset(view.changed, 0xFF, view.words * sizeof *view.changed);
    for (int generation = 0; generation < generations; generation++) {
        if (generation > 0) grow(&view, view.stale, true);
        grow(&view, view.changed, rule->neighborhood != GRID_NEIGHBORHOOD_VON_NEUMANN);
        if (!look_up(lookup, &view)) break;
        uint8_t *older = view.now;
        view.now = view.next;
        view.next = older;
    }
    write_cells(&view, block);
}

static void step(const grid_rule *rule, const grid_block *block)
{
    run(rule, block, 1);
}

static uint64_t work(const grid_rule *rule)
{
    enum { CELLS = 64 * 64 };
    const grid_lookup *lookup = rule->parts[GRID_PART_DETAIL].bytes;
    uint64_t inputs = (uint64_t)grid_inputs_of(lookup->inputs)->count;
    return lookup->root ? CELLS * (inputs + 3) / 4 : CELLS * inputs * (4 + lookup->mask_words);
}

const grid_family GRID_TABLE_FAMILY = {
    .step = step, .run = run, .scratch_words = scratch_words, .work = work, .steps_cell_by_cell = true};
