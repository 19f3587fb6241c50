/* Reading a tree row by row, for a writer.

   A band is the squares of one level that lie side by side and are not empty. The north halves of its squares make a
   band of the next level, and the south halves another. Only the bands on the way down to one row are held at a time.
 */
#include "core/memory.h"
#include "life/tree/tree.h"

typedef struct placed {
    int64_t x;
    grid_node_id id;
} placed;

typedef struct scanner {
    const grid_store *store;
    const grid_allocator *allocator;
    grid_words_fn take;
    void *context;
    placed *squares; /* a stack of bands */
    size_t count, capacity;
} scanner;

static grid_status push(scanner *s, int64_t x, grid_node_id id)
{
    if (!id) return GRID_OK;
    if (s->count == s->capacity) {
        size_t capacity = 2 * s->capacity + GRID_TOP_LEVEL;
        placed *squares = GRID_RESIZE(s->allocator, placed, s->squares, s->capacity, capacity, s->count);
        if (!squares) return GRID_ERR_MEMORY;
        s->squares = squares;
        s->capacity = capacity;
    }
    s->squares[s->count++] = (placed){x, id};
    return GRID_OK;
}

static grid_status scan_row(const scanner *s, size_t first, int64_t y, int row)
{
    grid_status status = GRID_OK;
    for (size_t i = first; i < s->count && status == GRID_OK; i++) {
        uint64_t word = grid_store_live_row(s->store, grid_quad_at(s->store, s->squares[i].id), row);
        if (word) status = s->take(s->context, s->squares[i].x, y + row, &word, 1);
    }
    return status;
}

/* Scans the band on top of the stack, which starts at `first`. */
static grid_status scan_band(scanner *s, size_t first, int level, int64_t y)
{
    size_t end = s->count;
    grid_status status = GRID_OK;
    if (first == end) return GRID_OK;
    if (level == GRID_TILE_LEVEL) {
        for (int row = 0; row < GRID_TILE && status == GRID_OK; row++) status = scan_row(s, first, y, row);
        return status;
    }
    for (int south = 0; south < 2 && status == GRID_OK; south++) {
        for (size_t i = first; i < end && status == GRID_OK; i++) {
            placed square = s->squares[i];
            grid_quad quad = grid_quad_at(s->store, square.id);
            status = push(s, square.x, grid_quadrant(quad, 2 * south));
            if (status == GRID_OK)
                status = push(s, square.x + grid_half_side(level), grid_quadrant(quad, 2 * south + 1));
        }
        if (status == GRID_OK) status = scan_band(s, end, level - 1, y + south * grid_half_side(level));
        s->count = end;
    }
    return status;
}

grid_status grid_tree_scan(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                           void *context)
{
    const grid_tree *tree = (const grid_tree *)engine;
    scanner s = {.store = &tree->store, .allocator = allocator, .take = take, .context = context};
    grid_cell corner = grid_root_corner(tree->root);
    grid_status status = push(&s, corner.x, tree->root.id);
    if (status == GRID_OK) status = scan_band(&s, 0, tree->root.level, corner.y);
    GRID_DELETE(allocator, placed, s.squares, s.capacity);
    return status;
}
