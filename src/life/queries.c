/* Questions about a board that any kind answers through its visit or its read. */
#include "bitmap/rows.h"

#include <grid/life.h>

typedef struct extent {
    int64_t left, top, right, bottom; /* inclusive */
} extent;

static grid_status grow_extent(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    extent *e = context;
    if (x >= e->left && y >= e->top && x + cells->width - 1 <= e->right && y + cells->height - 1 <= e->bottom)
        return GRID_OK;
    int32_t words = grid_row_words(cells->width);
    for (int32_t row = 0; row < cells->height; row++) {
        const uint64_t *word = grid_bitmap_row(cells, row);
        int64_t first = 0, last = words - 1;
        while (first < words && !word[first]) first++;
        if (first == words) continue;
        while (!word[last]) last--;
        e->left = grid_min(e->left, x + 64 * first + grid_lowest_bit(word[first]));
        e->right = grid_max(e->right, x + 64 * last + grid_highest_bit(word[last]));
        e->top = grid_min(e->top, y + row);
        e->bottom = grid_max(e->bottom, y + row);
    }
    return GRID_OK;
}

bool grid_life_bounds(const grid_life *life, grid_rect *bounds)
{
    extent e = {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    (void)grid_life_visit(life, grow_extent, &e);
    bool any = e.left <= e.right;
    *bounds = any ? (grid_rect){e.left, e.top, e.right - e.left + 1, e.bottom - e.top + 1} : (grid_rect){0, 0, 0, 0};
    return any;
}
