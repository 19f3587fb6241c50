/* Stepping a block under a rule file's lookup, a cell at a time.

   The cells that matter are copied once to a window of bytes, whose rows follow each other with no gap. Bitmaps beside
   it have a bit for each byte, so a narrow window takes few words. A cell is looked up only if it is near one that
   changed in the last generation, or near a live one in the first. Under a rule with no births, it must also have been
   alive at the start. At the end, only the cells that changed are copied back.

   The window has two buffers, which start alike and take turns. A cell that is not looked up did not change last time,
   so it is already right in both. */
#include "core/assert.h"
#include "rule/groups.h"
#include "rule/table/lookup.h"

#include <string.h>

enum { GROUP = GRID_GROUP, WINDOW_BITMAPS = 5 };

typedef struct window {
    int64_t x, y;         /* of its corner in the block. `x` is a multiple of GROUP */
    size_t width, height; /* `width` is a multiple of GROUP */
    size_t words;         /* in each bitmap, which has a row's worth of zeros before and after it */
    uint8_t *now, *next;
    uint64_t *changed; /* in the last generation */
    uint64_t *touched; /* changed in any generation */
    uint64_t *stale;   /* too near the edge to be known in the coming generation */
    uint64_t *inert;   /* empty, under a rule with no births */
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
    view.inert = view.stale + pitch;
    view.spare = view.inert + pitch;
    view.now = (uint8_t *)(view.spare + pitch);
    view.next = view.now + view.words * 64;
    GRID_ASSERT(view.x + (int64_t)view.width <= block->cells.live.width && view.y >= 0);
    memset(block->scratch, 0, (size_t)(view.next - (uint8_t *)block->scratch));

    memset(view.stale, 0xFF, view.words * sizeof *view.stale);
    size_t left = (size_t)(area.x - generations - view.x) + 1, length = (size_t)(area.width + 2 * generations) - 2;
    for (size_t y = 1; y + 1 < view.height; y++)
        clear_range(view.stale, y * view.width + left, y * view.width + left + length);
    return view;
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
            size_t at = row_start + x - left;
            grid_group_read(word, x % 64, pitch, layers, now + at);
            changed[at / 64] |= (live & UINT8_MAX) << at % 64;
        }
    }
    memcpy(view->next, view->now, view->words * 64);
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
                grid_group_write(row + x / 64, x % 64, pitch, layers, view->now + at);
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

/* Looks up the cells in `changed`, and leaves there those that do change. Returns whether any does. */
static bool look_up(const grid_lookup *lookup, const window *view)
{
    uint64_t any = 0;
    for (size_t i = 0; i < view->words; i++) {
        uint64_t cells = view->changed[i] & ~(view->stale[i] | view->inert[i]);
        if (cells)
            cells = grid_lookup_cells(lookup, view->now + i * 64, (ptrdiff_t)view->width, cells, view->next + i * 64);
        view->changed[i] = cells;
        view->touched[i] |= cells;
        any |= cells;
    }
    return any != 0;
}

static void run_window(const grid_rule *rule, const grid_block *block, int generations)
{
    const grid_lookup *lookup = rule->parts[GRID_PART_DETAIL].bytes;
    window view = open_window(block, generations);
    read_cells(&view, &block->cells);
    if (lookup->has_no_births)
        for (size_t i = 0; i < view.words; i++) view.inert[i] = ~view.changed[i];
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

/* Does what run_window() does, for the 8 by 8 cells at a block's corner. HashLife asks for those by the million, and
   each of their bitmaps fits in one word. */
static void run_corner(const grid_rule *rule, const grid_block *block, int generations)
{
    const grid_lookup *lookup = rule->parts[GRID_PART_DETAIL].bytes;
    size_t stride = block->cells.live.stride, pitch = block->cells.pitch;
    int layers = block->cells.count;
    uint8_t buffers[2][GROUP * GROUP], *now = buffers[0], *next = buffers[1];
    uint64_t changed = grid_rule_has_b0(rule) ? UINT64_MAX : 0, known = 0x007E7E7E7E7E7E00U;
    for (size_t y = 0; y < GROUP; y++) {
        const uint64_t *word = block->cells.live.words + y * stride;
        grid_group_read(word, 0, pitch, layers, now + y * GROUP);
        changed |= (*word & UINT8_MAX) << y * GROUP;
    }
    memcpy(next, now, sizeof buffers[0]);
    uint64_t inert = lookup->has_no_births ? ~changed : 0;
    for (; generations > 0 && changed; generations--) {
        uint64_t wide = changed | changed << 1 | changed >> 1;
        uint64_t tall = rule->neighborhood == GRID_NEIGHBORHOOD_VON_NEUMANN ? changed : wide;
        changed = grid_lookup_cells(lookup, now, GROUP, (wide | tall << GROUP | tall >> GROUP) & known & ~inert, next);
        known &= known << 1 & known >> 1 & known << GROUP & known >> GROUP;
        uint8_t *older = now;
        now = next;
        next = older;
    }
    for (size_t y = (size_t)block->area.y, end = y + (size_t)block->area.height; y < end; y++)
        grid_group_write(block->next.live.words + y * stride, 0, pitch, layers, now + y * GROUP);
}

static void run(const grid_rule *rule, const grid_block *block, int generations)
{
    int64_t right = block->area.x + block->area.width, bottom = block->area.y + block->area.height;
    if (grid_max(right, bottom) + generations <= GROUP && block->cells.live.height >= GROUP)
        run_corner(rule, block, generations);
    else
        run_window(rule, block, generations);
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
