/* Grouping the due tiles into windows.

   A window starts as one tile, and takes in the row or column of tiles beside it for as long as that is cheaper than
   leaving them to windows of their own. Windows may overlap, but each due tile belongs to just one. */
#include "life/general/general.h"

enum {
    TILE_CELLS = GRID_TILE * GRID_TILE,
    /* In a grid_run's unit of work. */
    WINDOW_WORK = 150,
    STEP_WORK = 40,      /* for a call to the family */
    LAYER_COPY_WORK = 90 /* for gathering and scattering a layer of a tile */
};

typedef struct prices {
    const grid_general_pass *pass;
    bool by_cell;
    uint64_t window, steps, copying; /* the last two are for a tile's worth of cells */
} prices;

static uint64_t price_of(const prices *price, grid_frame cells)
{
    int64_t margin = price->pass->margin, width = grid_frame_width(cells), height = grid_frame_height(cells);
    uint64_t block_width = (uint64_t)(width + 2 * margin + 63) / 64 * 64;
    /* The area shrinks with each generation, so on average the steps cover half of the margin. */
    uint64_t stepped = (price->by_cell ? (uint64_t)(width + margin) : block_width) * (uint64_t)(height + margin);
    uint64_t copied = block_width * (uint64_t)(height + 2 * margin);
    return price->window + (stepped * price->steps + copied * price->copying) / TILE_CELLS;
}

typedef struct window {
    grid_frame tiles, cells;
    uint64_t price;
    grid_layered_tile *last;
} window;

static grid_layered_tile *waiting_tile(const grid_tile_store *store, int64_t x, int64_t y)
{
    grid_layered_tile *tile = grid_tile_store_find(store, x, y);
    return tile && tile->due.rows && !tile->has_window ? tile : NULL;
}

static bool block_has_room(const grid_general_pass *pass, grid_frame cells)
{
    return grid_frame_width(cells) + 2 * pass->margin <= pass->general->block_width &&
           grid_frame_height(cells) + 2 * pass->margin <= pass->general->block_height;
}

/* Adds the due tiles of `line`, a row or column beside the window, if that is cheaper than a window for each. Returns
   whether it added them. */
static bool take_in(window *w, const prices *price, grid_frame line)
{
    grid_frame cells = w->cells;
    uint64_t apart = w->price;
    grid_layered_tile *last = w->last;
    for (int64_t y = line.top; y <= line.bottom; y++) {
        for (int64_t x = line.left; x <= line.right; x++) {
            grid_layered_tile *tile = waiting_tile(&price->pass->general->store, x, y);
            if (!tile) continue;
            grid_frame due = grid_patch_frame(tile, tile->due);
            cells = grid_frame_union(cells, due);
            if (!block_has_room(price->pass, cells)) return false;
            apart += price_of(price, due);
            last = last->next_in_window = tile;
        }
    }
    if (last == w->last) return false;
    uint64_t together = price_of(price, cells);
    if (together > apart) return false;
    for (; w->last != last; w->last = w->last->next_in_window) w->last->next_in_window->has_window = true;
    *w = (window){grid_frame_union(w->tiles, line), cells, together, last};
    return true;
}

static uint64_t grow_window(const prices *price, grid_layered_tile *first)
{
    grid_frame cells = grid_patch_frame(first, first->due);
    window w = {{first->x, first->y, first->x, first->y}, cells, price_of(price, cells), first};
    const grid_frame *t = &w.tiles;
    first->has_window = true;
    for (int64_t height = 0; height != grid_frame_height(*t);) {
        height = grid_frame_height(*t);
        while (take_in(&w, price, (grid_frame){t->left - 1, t->top, t->left - 1, t->bottom})) continue;
        while (take_in(&w, price, (grid_frame){t->right + 1, t->top, t->right + 1, t->bottom})) continue;
        while (take_in(&w, price, (grid_frame){t->left, t->top - 1, t->right, t->top - 1})) continue;
        while (take_in(&w, price, (grid_frame){t->left, t->bottom + 1, t->right, t->bottom + 1})) continue;
    }
    w.last->next_in_window = NULL;
    return w.price;
}

uint64_t grid_general_cover(const grid_general_pass *pass)
{
    grid_tile_store *store = &pass->general->store;
    const grid_family *family = grid_rule_family(pass->rule);
    uint64_t generations = (uint64_t)pass->generations, work = 0;
    const prices price = {pass, family->steps_cell_by_cell, WINDOW_WORK + STEP_WORK * generations,
                          family->work(pass->rule) * generations, LAYER_COPY_WORK * (uint64_t)store->layers};
    for (size_t i = 0; i < store->due.count; i++) {
        grid_layered_tile *tile = store->due.tiles[i];
        if (tile->has_window) continue;
        grid_tile_list_add(&store->windows, tile);
        work += grow_window(&price, tile);
    }
    return work;
}
