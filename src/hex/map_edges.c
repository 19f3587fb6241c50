/* The numbering of a map's edges.

   Each hex owns its sides 0 to 2, which are edges 3 * index + side. Its sides 3 to 5 belong to its neighbors, so the
   only edges left over are those on the rim. They follow, a direction at a time.

   The hexes of a map fall into straight lines that run in any one direction. No line comes back after it leaves the
   map, so each has one rim edge at its end, unless it circles a wrapped map forever. Numbering the lines therefore
   numbers those edges. */
#include "core/assert.h"
#include "hex/map.h"

/* The lines of one direction that end at the rim. A hex is on line grid_axial_cross(direction, hex), and lines that
   are `count` apart are the same line, seen across a seam. */
typedef struct lines {
    int64_t first, count;
} lines;

static lines lines_of_flat_map(const grid_hex_map *map, grid_axial direction)
{
    if (map->shape == GRID_MAP_HEXAGON) return (lines){-map->radius, map->width};
    int64_t least = INT64_MAX, greatest = INT64_MIN;
    for (int i = 0; i < 4; i++) {
        grid_cell corner = {i % 2 * (map->width - 1), i / 2 * (map->height - 1)};
        if (!grid_map_has(map, corner)) continue;
        int64_t line = grid_axial_cross(direction, grid_map_axial(map, corner));
        least = grid_min(least, line);
        greatest = grid_max(greatest, line);
    }
    return (lines){least, greatest - least + 1};
}

static lines lines_to_rim(const grid_hex_map *map, int side)
{
    grid_axial direction = grid_axial_direction(side);
    if (map->wrap == GRID_HEX_WRAP_NONE) return lines_of_flat_map(map, direction);
    if (map->wrap != GRID_HEX_WRAP_X && map->wrap != GRID_HEX_WRAP_Y) return (lines){0, 0};
    return (lines){0, llabs(grid_axial_cross(direction, map->periods[map->wrap == GRID_HEX_WRAP_Y]))};
}

/* How many edges come before the rim edges that face `side`, which is 3 to 6. */
static int64_t edges_before(const grid_hex_map *map, int side)
{
    int64_t count = GRID_MAP_OWN_SIDES * map->count;
    for (int earlier = GRID_MAP_OWN_SIDES; earlier < side; earlier++) count += lines_to_rim(map, earlier).count;
    return count;
}

int64_t grid_hex_map_edge_count(const grid_hex_map *map)
{
    return edges_before(map, GRID_MAP_SIDES);
}

int64_t grid_hex_map_edge_index(const grid_hex_map *map, grid_hex_edge edge)
{
    if (edge.hex.q == INT32_MIN) return -1;
    int side = (int)grid_floor_mod(edge.direction, GRID_MAP_SIDES), own_side = side % GRID_MAP_OWN_SIDES;
    grid_axial step = grid_axial_direction(own_side);
    grid_axial owner = grid_axial_move(grid_axial_of(edge.hex), step, side == own_side ? 0 : -1);
    grid_cell cell;
    if (grid_map_locate(map, owner, &cell)) return GRID_MAP_OWN_SIDES * (int64_t)grid_map_index(map, cell) + own_side;
    if (!grid_map_locate(map, grid_axial_move(owner, step, 1), &cell)) return -1;

    int outward = own_side + GRID_MAP_OWN_SIDES;
    lines rim = lines_to_rim(map, outward);
    GRID_ASSERT(rim.count > 0);
    int64_t line = grid_axial_cross(grid_axial_direction(outward), owner);
    return edges_before(map, outward) + grid_floor_mod(line - rim.first, rim.count);
}
