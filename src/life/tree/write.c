/* Writing cells into a tree. Only the branches that they touch are made anew. */
#include "bitmap/rows.h"
#include "life/tree/tree.h"

typedef struct edit {
    grid_cell corner;
    const grid_layers *cells;
    grid_frame frame; /* the part of the cells that is on the plane */
} edit;

static edit edit_at(int64_t x, int64_t y, const grid_layers *cells)
{
    return (edit){{x, y}, cells, grid_frame_overlap(grid_frame_under(x, y, 1, &cells->live), GRID_PLANE_FRAME)};
}

static grid_node_id write_rows(grid_store *store, const edit *e, grid_quad quad, int level, grid_cell corner,
                               grid_frame part)
{
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE];
    int width = (int)(part.right - part.left + 1), shift = (int)(part.left - corner.x);
    grid_store_get_rows(store, quad, level, store->layers, rows);
    for (int i = 0; i < store->layers; i++) {
        uint64_t *row = &rows[(i << level) + (part.top - corner.y)];
        for (int64_t y = part.top; y <= part.bottom; y++, row++) {
            *row &= ~(grid_low_bits(width) << shift);
            if (i >= e->cells->count) continue;
            const uint64_t *from = grid_bitmap_row(&e->cells->live, y - e->corner.y) + (size_t)i * e->cells->pitch;
            *row |= grid_row_get(from, part.left - e->corner.x, width) << shift;
        }
    }
    return grid_store_put_rows(store, level, rows);
}

static grid_node_id write_square(grid_store *store, const edit *e, grid_node_id id, int level, grid_cell corner)
{
    grid_frame square = grid_square_frame(corner, level), part = grid_frame_overlap(e->frame, square);
    if (grid_frame_is_empty(part)) return id;
    grid_quad quad = grid_quad_at(store, id);
    if (grid_goes_by_rows(store, level, square, part)) return write_rows(store, e, quad, level, corner, part);
    grid_node_id quadrants[4];
    for (int i = 0; i < 4; i++) {
        quadrants[i] =
            write_square(store, e, grid_quadrant(quad, i), level - 1, grid_quadrant_corner(corner, level, i));
        if (quadrants[i] == GRID_NO_NODE) return GRID_NO_NODE;
    }
    return grid_store_has_room(store) ? grid_store_branch(store, grid_quad_of(quadrants)) : GRID_NO_NODE;
}

/* Leaves the root unsettled. */
static grid_status write_root(grid_store *store, const edit *e, grid_root *root)
{
    if (grid_frame_is_empty(e->frame)) return GRID_OK;
    int64_t reach =
        grid_max(grid_max(-e->frame.left - 1, e->frame.right), grid_max(-e->frame.top, e->frame.bottom - 1));
    if (!grid_root_widen(store, root, grid_highest_bit((uint64_t)reach | 1) + 2)) return GRID_ERR_MEMORY;
    root->id = write_square(store, e, root->id, root->level, grid_root_corner(*root));
    return root->id == GRID_NO_NODE ? GRID_ERR_MEMORY : GRID_OK;
}

static grid_status write_and_settle(grid_tree *tree, const void *context, grid_root *root)
{
    grid_status status = write_root(&tree->store, context, root);
    return status == GRID_OK ? grid_root_settle(tree, root) : status;
}

static bool has_cells_off_the_plane(const edit *e)
{
    grid_rect live;
    if (grid_frame_holds(GRID_PLANE_FRAME, grid_frame_under(e->corner.x, e->corner.y, 1, &e->cells->live)) ||
        !grid_bitmap_bounds(&e->cells->live, &live))
        return false;
    if (grid_frame_is_empty(e->frame)) return true;
    int64_t left = e->corner.x + live.x, top = e->corner.y + live.y;
    return !grid_frame_holds(e->frame, (grid_frame){left, top, left + live.width - 1, top + live.height - 1});
}

grid_status grid_tree_write_layers(grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells)
{
    edit e = edit_at(x, y, cells);
    return has_cells_off_the_plane(&e) ? GRID_ERR_LIMIT : grid_tree_change((grid_tree *)engine, write_and_settle, &e);
}

grid_status grid_tree_write(grid_engine *engine, int64_t x, int64_t y, const grid_bitmap *cells)
{
    grid_layers live = grid_layers_of_bitmap(cells);
    return grid_tree_write_layers(engine, x, y, &live);
}

typedef struct intake {
    grid_store *store;
    grid_root *root;
} intake;

static grid_status take_block(void *context, int64_t x, int64_t y, const grid_layers *cells)
{
    const intake *into = context;
    edit e = edit_at(x, y, cells);
    return write_root(into->store, &e, into->root);
}

static grid_status take_every_block(grid_tree *tree, const void *context, grid_root *root)
{
    const grid_engine *from = context;
    grid_status status = grid_engine_visit_layers(from, take_block, &(intake){&tree->store, root});
    return status == GRID_OK ? grid_root_settle(tree, root) : status;
}

grid_status grid_tree_take_cells(grid_engine *empty, const grid_engine *from)
{
    grid_status status = grid_tree_change((grid_tree *)empty, take_every_block, from);
    grid_tree_drop_cache(empty);
    return status;
}
