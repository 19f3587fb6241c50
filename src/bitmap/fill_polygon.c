/* Polygons, with no list of sides to sort.

   Wherever a side crosses a row, it flips the bit of the first cell to its right. A cell is then inside if an odd
   number of bits are set up to its own, which a running XOR finds for a word at a time. The bits are kept for one patch
   of the bitmap, on the stack. A side counts in its top row but not in its bottom one, so that a corner is counted once
   where the border passes through it. Cells exactly on a side are drawn as they are met. */
#include "bitmap/rows.h"

enum { PATCH_WORDS = 512, PATCH_MAX_WIDTH = 32 * 64 };

typedef struct patch {
    grid_bitmap *bitmap;
    bool value;
    int64_t left, top, right, bottom; /* `left` is a multiple of 64; `right` and `bottom` are just past the patch */
    int64_t stride;
    uint64_t flips[PATCH_WORDS];
} patch;

static void cross_row(patch *p, int64_t x, int64_t y)
{
    if (x >= p->right) return;
    x = grid_max(x - p->left, 0);
    p->flips[(y - p->top) * p->stride + (x >> 6)] ^= (uint64_t)1 << (x & 63);
}

static void add_side(patch *p, grid_cell upper, grid_cell lower)
{
    if (lower.y < p->top || upper.y >= p->bottom) return;
    if (upper.y == lower.y) {
        grid_bitmap_fill_span(p->bitmap, upper.y, grid_max(grid_min(upper.x, lower.x), p->left),
                              grid_min(grid_max(upper.x, lower.x) + 1, p->right), p->value);
        return;
    }
    /* The side has gone `whole` + `rest` / `height` cells across. Sizes are below 2^32, so their product fits. */
    bool leftward = lower.x < upper.x;
    uint64_t width = (uint64_t)(leftward ? upper.x - lower.x : lower.x - upper.x);
    uint64_t height = (uint64_t)(lower.y - upper.y);
    int64_t first = grid_max(upper.y, p->top), last = grid_min(lower.y, p->bottom - 1);
    for (int64_t y = first; y <= last; y++) {
        uint64_t product = width * (uint64_t)(y - upper.y), rest = product % height;
        int64_t whole = (int64_t)(product / height), x = leftward ? upper.x - whole : upper.x + whole + (rest > 0);
        if (rest == 0) grid_bitmap_set(p->bitmap, (int32_t)x, (int32_t)y, p->value);
        if (y < lower.y) cross_row(p, x, y);
    }
}

static void fill_between_crossings(patch *p, int64_t y)
{
    const uint64_t *flips = p->flips + (y - p->top) * p->stride;
    uint64_t *word = grid_bitmap_row(p->bitmap, y) + p->left / 64, carry = 0;
    for (int64_t x = p->left; x < p->right; x += 64, word++) {
        uint64_t inside = *flips++;
        for (int shift = 1; shift < 64; shift *= 2) inside ^= inside << shift;
        inside ^= carry;
        carry = 0 - (inside >> 63);
        *word = grid_merge_bits(*word, p->value ? UINT64_MAX : 0, inside & grid_low_bits(p->right - x));
    }
}

static void fill_patch(patch *p, const grid_cell *corners, size_t count)
{
    memset(p->flips, 0, (size_t)((p->bottom - p->top) * p->stride) * sizeof *p->flips);
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        bool rises = corners[i].y < corners[before].y;
        add_side(p, corners[rises ? i : before], corners[rises ? before : i]);
    }
    for (int64_t y = p->top; y < p->bottom; y++) fill_between_crossings(p, y);
}

grid_status grid_bitmap_fill_polygon(grid_bitmap *bitmap, const grid_cell *corners, size_t count, bool value)
{
    grid_cell low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < count; i++) {
        if (!grid_position_fits(corners[i].x, corners[i].y)) return GRID_ERR_LIMIT;
        low = (grid_cell){grid_min(low.x, corners[i].x), grid_min(low.y, corners[i].y)};
        high = (grid_cell){grid_max(high.x, corners[i].x), grid_max(high.y, corners[i].y)};
    }
    int64_t right = grid_min(high.x + 1, bitmap->width), bottom = grid_min(high.y + 1, bitmap->height);
    patch p;
    p.bitmap = bitmap, p.value = value;
    for (p.left = grid_max(low.x, 0) / 64 * 64; p.left < right; p.left = p.right) {
        p.right = grid_min(p.left + PATCH_MAX_WIDTH, right);
        p.stride = (p.right - p.left + 63) / 64;
        for (p.top = grid_max(low.y, 0); p.top < bottom; p.top = p.bottom) {
            p.bottom = grid_min(p.top + PATCH_WORDS / p.stride, bottom);
            fill_patch(&p, corners, count);
        }
    }
    return GRID_OK;
}
