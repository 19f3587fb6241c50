/* Building sets of tiles, and covering them with boxes. */
#include "life/dense/tile_map.h"

#include "core/assert.h"

void grid_tile_map_clear(grid_tile_map *map)
{
    for (int32_t y = 0; (y = grid_tile_map_next_row(map, y)) < map->down; y++) {
        memset(grid_tile_map_row(map, y), 0, (size_t)map->across);
        map->rows[y] = 0;
    }
}

void grid_tile_map_fill(grid_tile_map *map)
{
    memset(map->tiles, 1, (size_t)map->across * (size_t)map->down);
    memset(map->rows, 1, (size_t)map->down);
}

static void add_run(grid_tile_map *map, int32_t y, int32_t start, int32_t end)
{
    memset(grid_tile_map_row(map, y) + start, 1, (size_t)(end - start));
    map->rows[y] = 1;
}

void grid_tile_map_add(grid_tile_map *map, const grid_tile_map *other)
{
    GRID_ASSERT(map->across == other->across && map->down == other->down);
    for (int32_t y = 0; (y = grid_tile_map_next_row(other, y)) < map->down; y++)
        for (int32_t start = 0, end = 0; grid_next_run(grid_tile_map_row(other, y), map->across, &start, &end);)
            add_run(map, y, start, end);
}

/* Adds a run with one more tile at each end. Row `y` may be just past an edge. */
static void add_wider_run(grid_tile_map *map, int32_t y, int32_t start, int32_t end, bool wraps)
{
    if (y < 0 || y == map->down) {
        if (!wraps) return;
        y = y < 0 ? map->down - 1 : 0;
    }
    add_run(map, y, start - (start > 0), end + (end < map->across));
    if (wraps && start == 0) grid_tile_map_row(map, y)[map->across - 1] = 1;
    if (wraps && end == map->across) grid_tile_map_row(map, y)[0] = 1;
}

void grid_tile_map_add_around(grid_tile_map *map, const grid_tile_map *other, bool wraps)
{
    GRID_ASSERT(map->across == other->across && map->down == other->down);
    for (int32_t y = 0; (y = grid_tile_map_next_row(other, y)) < map->down; y++)
        for (int32_t start = 0, end = 0; grid_next_run(grid_tile_map_row(other, y), map->across, &start, &end);)
            for (int32_t near = y - 1; near <= y + 1; near++) add_wider_run(map, near, start, end, wraps);
}

grid_dense_box grid_tile_map_bounds(const grid_tile_map *map)
{
    grid_dense_box box = {map->across, grid_tile_map_next_row(map, 0), 0, 0};
    GRID_ASSERT(box.top < map->down);
    for (int32_t y = box.top; y < map->down; y = grid_tile_map_next_row(map, y + 1)) {
        const uint8_t *row = grid_tile_map_row(map, y);
        box.left = grid_find_byte(row, 0, box.left, 1);
        for (int32_t start = 0; grid_next_run(row, map->across, &start, &box.right);) continue;
        box.bottom = y + 1;
    }
    return box;
}

static bool row_has_any(const grid_tile_map *map, grid_dense_box box, int32_t y)
{
    return map->rows[y] && grid_find_byte(grid_tile_map_row(map, y), box.left, box.right, 1) < box.right;
}

static bool column_has_any(const grid_tile_map *map, grid_dense_box box, int32_t x)
{
    for (int32_t y = box.top; y < box.bottom; y++)
        if (grid_tile_map_row(map, y)[x]) return true;
    return false;
}

/* Moves `part` down to the next run of rows of `box` that have tiles in the set. */
static bool next_rows(const grid_tile_map *map, grid_dense_box box, grid_dense_box *part)
{
    int32_t y = part->bottom;
    while (y < box.bottom && !row_has_any(map, box, y)) y++;
    if (y == box.bottom) return false;
    part->top = y++;
    while (y < box.bottom && row_has_any(map, box, y)) y++;
    part->bottom = y;
    return true;
}

/* Moves `part` right to the next run of columns of `box` that have tiles in the set. */
static bool next_columns(const grid_tile_map *map, grid_dense_box box, grid_dense_box *part)
{
    int32_t x = box.right;
    for (int32_t y = box.top; y < box.bottom && x > part->right; y++)
        x = grid_find_byte(grid_tile_map_row(map, y), part->right, x, 1);
    if (x == box.right) return false;
    part->left = x++;
    while (x < box.right && column_has_any(map, box, x)) x++;
    part->right = x;
    return true;
}

void grid_tile_map_cover(const grid_tile_map *map, grid_dense_box box, grid_dense_box_fn take, void *context)
{
    for (grid_dense_box rows = {box.left, box.top, box.right, box.top}; next_rows(map, box, &rows);)
        for (grid_dense_box part = {rows.left, rows.top, rows.left, rows.bottom}; next_columns(map, rows, &part);) {
            /* A part that has lost no column has no empty row either. */
            if (part.left == box.left && part.right == box.right)
                take(context, part);
            else
                grid_tile_map_cover(map, part, take, context);
        }
}
