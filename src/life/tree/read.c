/* Reading a tree's cells. Each walk turns back at a branch whose bounds show that it has nothing to give. */
#include "bitmap/rows.h"
#include "life/tree/tree.h"

static grid_status visit_tile(const grid_tree *tree, grid_node_id id, grid_cell corner, grid_life_visit_fn visit,
                              void *context)
{
    uint64_t rows[GRID_TILE];
    grid_store_get_rows(&tree->store, grid_quad_at(&tree->store, id), GRID_TILE_LEVEL, 1, rows);
    const grid_bitmap cells = grid_bitmap_wrap(rows, GRID_TILE, GRID_TILE);
    return visit(context, corner.x, corner.y, &cells);
}

static grid_status visit_square(const grid_tree *tree, grid_node_id id, int level, grid_cell corner,
                                grid_life_visit_fn visit, void *context)
{
    if (!id) return GRID_OK;
    if (level == GRID_TILE_LEVEL) return visit_tile(tree, id, corner, visit, context);
    grid_quad quad = grid_quad_at(&tree->store, id);
    grid_status status = GRID_OK;
    for (int i = 0; i < 4 && status == GRID_OK; i++)
        status = visit_square(tree, grid_quadrant(quad, i), level - 1, grid_quadrant_corner(corner, level, i), visit,
                              context);
    return status;
}

grid_status grid_tree_visit(const grid_engine *engine, grid_life_visit_fn visit, void *context)
{
    const grid_tree *tree = (const grid_tree *)engine;
    return visit_square(tree, tree->root.id, tree->root.level, grid_root_corner(tree->root), visit, context);
}

/* Sets the dots for a branch if its bounds alone can tell them, and returns whether nothing is left to do. A live cell
   touches each side of the bounds, so bounds that cover only one dot, or two, have a live cell in each. */
static bool reduce_by_bounds(grid_reduction *to, grid_frame live)
{
    grid_frame shown = grid_frame_overlap(to->view, live);
    if (grid_frame_is_empty(shown)) return true;
    if ((uint64_t)(shown.right - shown.left) / 2 >= to->scale || (uint64_t)(shown.bottom - shown.top) / 2 >= to->scale)
        return false;
    int32_t left = grid_reduction_dot(to, shown.left, to->view.left),
            top = grid_reduction_dot(to, shown.top, to->view.top);
    int32_t right = grid_reduction_dot(to, shown.right, to->view.left);
    int32_t bottom = grid_reduction_dot(to, shown.bottom, to->view.top);
    if (right - left + bottom - top <= 1 && grid_frame_holds(to->view, live)) {
        grid_bitmap_set(to->dots, left, top, true);
        grid_bitmap_set(to->dots, right, bottom, true);
        return true;
    }
    for (int32_t y = top; y <= bottom; y++)
        for (int32_t x = left; x <= right; x++)
            if (!grid_bitmap_get(to->dots, x, y)) return false;
    return true;
}

static void reduce_square(const grid_tree *tree, grid_node_id id, int level, grid_cell corner, grid_reduction *to)
{
    if (!id || reduce_by_bounds(to, grid_tree_live_frame(tree, id, corner))) return;
    if (level == GRID_TILE_LEVEL) {
        (void)visit_tile(tree, id, corner, grid_reduce_block, to);
        return;
    }
    grid_quad quad = grid_quad_at(&tree->store, id);
    for (int i = 0; i < 4; i++)
        reduce_square(tree, grid_quadrant(quad, i), level - 1, grid_quadrant_corner(corner, level, i), to);
}

void grid_tree_reduce(const grid_engine *engine, grid_reduction *reduction)
{
    const grid_tree *tree = (const grid_tree *)engine;
    reduce_square(tree, tree->root.id, tree->root.level, grid_root_corner(tree->root), reduction);
}

typedef struct reading {
    const grid_store *store;
    grid_frame frame; /* of `cells` */
    const grid_layers *cells;
} reading;

static void read_rows(const reading *r, grid_quad quad, int level, grid_cell corner, grid_frame part)
{
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE];
    int layers = (int)grid_min(r->cells->count, r->store->layers), width = (int)(part.right - part.left + 1);
    grid_store_get_rows(r->store, quad, level, layers, rows);
    for (int i = 0; i < layers; i++) {
        grid_bitmap layer = grid_layer(r->cells, i);
        for (int64_t y = part.top; y <= part.bottom; y++)
            grid_row_add(grid_bitmap_row(&layer, y - r->frame.top), part.left - r->frame.left, width,
                         grid_row_get(&rows[(i << level) + (y - corner.y)], part.left - corner.x, width));
    }
}

static void read_square(const reading *r, grid_node_id id, int level, grid_cell corner)
{
    grid_frame square = grid_square_frame(corner, level), part = grid_frame_overlap(r->frame, square);
    if (!id || grid_frame_is_empty(part)) return;
    grid_quad quad = grid_quad_at(r->store, id);
    if (grid_goes_by_rows(r->store, level, square, part)) {
        read_rows(r, quad, level, corner, part);
        return;
    }
    for (int i = 0; i < 4; i++)
        read_square(r, grid_quadrant(quad, i), level - 1, grid_quadrant_corner(corner, level, i));
}

void grid_tree_read_layers(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    const grid_tree *tree = (const grid_tree *)engine;
    grid_layers_clear(cells);
    read_square(&(reading){&tree->store, grid_frame_under(x, y, 1, &cells->live), cells}, tree->root.id,
                tree->root.level, grid_root_corner(tree->root));
}

void grid_tree_read(const grid_engine *engine, int64_t x, int64_t y, grid_bitmap *cells)
{
    grid_layers live = grid_layers_of_bitmap(cells);
    grid_tree_read_layers(engine, x, y, &live);
}
