/* Map shapes, and the numbering of their hexes. */
#include "hex/map.h"

#include "core/memory.h"
#include "hex/triangular.h"

static grid_hex_map whole_rectangle(grid_map_shape shape, int64_t width, int64_t height)
{
    return (grid_hex_map){.shape = shape, .width = width, .height = height, .greatest_sum = width + height};
}

static grid_status create(grid_hex_map shape, const grid_allocator *allocator, grid_hex_map **map)
{
    *map = NULL;
    if (shape.width < 1 || shape.height < 1) return GRID_ERR_ARGUMENT;
    if (shape.width > INT32_MAX) return GRID_ERR_LIMIT;
    shape.count = shape.width * shape.height - 2 * grid_triangular(shape.radius);
    if (shape.shape == GRID_MAP_TRIANGLE) shape.count = grid_triangular(shape.width);
    if (shape.count > INT32_MAX) return GRID_ERR_LIMIT;

    shape.allocator = grid_allocator_or_default(allocator);
    *map = GRID_NEW(&shape.allocator, grid_hex_map, 1);
    if (!*map) return GRID_ERR_MEMORY;
    **map = shape;
    return GRID_OK;
}

grid_status grid_hex_map_create_rectangle(int32_t width, int32_t height, grid_hex_offset_kind kind,
                                          const grid_allocator *allocator, grid_hex_map **map)
{
    grid_hex_map shape = whole_rectangle(GRID_MAP_RECTANGLE, width, height);
    shape.row_stagger = kind == GRID_HEX_ODD_R || kind == GRID_HEX_EVEN_R ? -1 : 0;
    shape.column_stagger = kind == GRID_HEX_ODD_Q || kind == GRID_HEX_EVEN_Q ? -1 : 0;
    shape.even = kind == GRID_HEX_EVEN_R || kind == GRID_HEX_EVEN_Q;
    if (shape.row_stagger || shape.column_stagger) return create(shape, allocator, map);
    *map = NULL;
    return GRID_ERR_ARGUMENT;
}

grid_status grid_hex_map_create_hexagon(int32_t radius, const grid_allocator *allocator, grid_hex_map **map)
{
    int64_t across = 2 * (int64_t)radius + 1;
    grid_hex_map shape = whole_rectangle(GRID_MAP_HEXAGON, across, across);
    shape.radius = radius;
    shape.least_sum = radius;
    shape.greatest_sum = 3 * shape.radius;
    return create(shape, allocator, map);
}

grid_status grid_hex_map_create_parallelogram(int32_t width, int32_t height, const grid_allocator *allocator,
                                              grid_hex_map **map)
{
    return create(whole_rectangle(GRID_MAP_PARALLELOGRAM, width, height), allocator, map);
}

grid_status grid_hex_map_create_triangle(int32_t side, const grid_allocator *allocator, grid_hex_map **map)
{
    grid_hex_map shape = whole_rectangle(GRID_MAP_TRIANGLE, side, side);
    shape.greatest_sum = shape.width - 1;
    return create(shape, allocator, map);
}

void grid_hex_map_destroy(grid_hex_map *map)
{
    if (map) GRID_DELETE(&map->allocator, grid_hex_map, map, 1);
}

int32_t grid_hex_map_count(const grid_hex_map *map)
{
    return (int32_t)map->count;
}

int32_t grid_hex_map_width(const grid_hex_map *map)
{
    return (int32_t)map->width;
}

int32_t grid_hex_map_height(const grid_hex_map *map)
{
    return (int32_t)map->height;
}

/* A cell's index is what it would be in the whole rectangle, minus the earlier cells that the two cut corners
   remove. */
int32_t grid_map_index(const grid_hex_map *map, grid_cell cell)
{
    int64_t top_left = grid_triangular(map->least_sum) - grid_triangular(grid_max(map->least_sum - cell.y - 1, 0));
    int64_t bottom_right = grid_triangular(grid_max(map->width + cell.y - 2 - map->greatest_sum, 0));
    return (int32_t)(cell.y * map->width + cell.x - top_left - bottom_right);
}

static int64_t row_of(const grid_hex_map *map, int64_t index)
{
    int64_t from_end = map->count - 1 - index;
    if (map->shape == GRID_MAP_TRIANGLE) return map->height - 1 - grid_triangular_root(from_end);
    if (map->shape != GRID_MAP_HEXAGON) return index / map->width;
    /* Each half of a hexagon is a triangle without its tip. */
    int64_t from_edge = grid_triangular_root(grid_min(index, from_end) + grid_triangular(map->radius)) - map->radius;
    return index < from_end ? from_edge : map->height - 1 - from_edge;
}

static bool cell_of(const grid_hex_map *map, int32_t index, grid_cell *cell)
{
    if (index < 0 || index >= map->count) return false;
    int64_t y = row_of(map, index);
    *cell = (grid_cell){index - grid_map_index(map, (grid_cell){0, y}), y};
    return true;
}

int32_t grid_hex_map_index(const grid_hex_map *map, grid_hex hex)
{
    grid_cell cell;
    return grid_map_find(map, hex, &cell) ? grid_map_index(map, cell) : -1;
}

grid_hex grid_hex_map_hex(const grid_hex_map *map, int32_t index)
{
    grid_cell cell;
    return cell_of(map, index, &cell) ? grid_map_hex(map, cell) : GRID_MAP_INVALID_HEX;
}

grid_hex grid_hex_map_normalize(const grid_hex_map *map, grid_hex hex)
{
    grid_cell cell;
    return grid_map_find(map, hex, &cell) ? grid_map_hex(map, cell) : GRID_MAP_INVALID_HEX;
}

int32_t grid_hex_map_neighbor(const grid_hex_map *map, int32_t index, int direction)
{
    grid_cell cell;
    return cell_of(map, index, &cell) && grid_map_step(map, cell, direction, &cell) ? grid_map_index(map, cell) : -1;
}

grid_cell grid_hex_map_to_cell(const grid_hex_map *map, grid_hex hex)
{
    grid_cell cell;
    return grid_map_find(map, hex, &cell) ? cell : (grid_cell){-1, -1};
}

grid_hex grid_hex_map_from_cell(const grid_hex_map *map, grid_cell cell)
{
    return grid_map_has(map, cell) ? grid_map_hex(map, cell) : GRID_MAP_INVALID_HEX;
}

bool grid_hex_map_get_bit(const grid_hex_map *map, const grid_bitmap *bitmap, grid_hex hex)
{
    grid_cell cell;
    return grid_map_find(map, hex, &cell) && grid_map_bit(bitmap, cell);
}

void grid_hex_map_set_bit(const grid_hex_map *map, grid_bitmap *bitmap, grid_hex hex, bool value)
{
    grid_cell cell;
    if (grid_map_find(map, hex, &cell)) grid_bitmap_set(bitmap, (int32_t)cell.x, (int32_t)cell.y, value);
}
