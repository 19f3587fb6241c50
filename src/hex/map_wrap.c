/* Joined edges. A wrapped map tiles the plane, and its copies lie at the sums of its two periods. */
#include "hex/map.h"

#include "core/error.h"

static bool joins_columns(grid_hex_wrap wrap)
{
    return wrap == GRID_HEX_WRAP_X || wrap == GRID_HEX_WRAP_TORUS;
}

static bool joins_rows(grid_hex_wrap wrap)
{
    return wrap == GRID_HEX_WRAP_Y || wrap == GRID_HEX_WRAP_TORUS;
}

/* Why the map cannot wrap this way, or NULL if it can. */
static const char *objection(const grid_hex_map *map, grid_hex_wrap wrap)
{
    if (wrap == GRID_HEX_WRAP_NONE) return NULL;
    if (wrap == GRID_HEX_WRAP_HEXAGONAL)
        return map->shape == GRID_MAP_HEXAGON ? NULL : "only a hexagon wraps hexagonally";
    if (!joins_columns(wrap) && !joins_rows(wrap)) return "unknown kind of wrap";
    if (map->shape == GRID_MAP_HEXAGON || map->shape == GRID_MAP_TRIANGLE)
        return "only a rectangle or a parallelogram wraps as a cylinder or a torus";
    if (joins_rows(wrap) && map->row_stagger && map->height % 2 != 0)
        return "staggered rows wrap only if the height is even";
    if (joins_columns(wrap) && map->column_stagger && map->width % 2 != 0)
        return "staggered columns wrap only if the width is even";
    return NULL;
}

grid_status grid_hex_map_set_wrap(grid_hex_map *map, grid_hex_wrap wrap, grid_error *error)
{
    const char *reason = objection(map, wrap);
    if (reason) return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "%s", reason);
    map->wrap = wrap;
    if (wrap == GRID_HEX_WRAP_HEXAGONAL) {
        map->periods[0] = (grid_axial){2 * map->radius + 1, -map->radius};
        map->periods[1] = (grid_axial){map->radius, map->radius + 1};
    } else {
        int64_t across = joins_columns(wrap) ? map->width : 0, down = joins_rows(wrap) ? map->height : 0;
        map->periods[0] = (grid_axial){across, -(across / 2 & map->column_stagger)};
        map->periods[1] = (grid_axial){-(down / 2 & map->row_stagger), down};
    }
    return GRID_OK;
}

static grid_axial add_periods(const grid_hex_map *map, grid_axial hex, int64_t first, int64_t second)
{
    return grid_axial_move(grid_axial_move(hex, map->periods[0], first), map->periods[1], second);
}

/* The centers of four copies make a rhombus around the hex, and one of those copies holds it. */
static grid_cell wrap_hexagonally(const grid_hex_map *map, grid_axial hex)
{
    int64_t first = grid_floor_div(grid_axial_cross(map->periods[1], hex), map->count);
    int64_t second = grid_floor_div(grid_axial_cross(hex, map->periods[0]), map->count);
    grid_axial rest = hex;
    for (int corner = 0; corner < 4 && grid_axial_length(rest) > map->radius; corner++)
        rest = add_periods(map, hex, -first - corner % 2, -second - corner / 2);
    return grid_map_cell(map, rest);
}

grid_cell grid_map_wrapped_cell(const grid_hex_map *map, grid_axial hex)
{
    if (map->wrap == GRID_HEX_WRAP_HEXAGONAL) return wrap_hexagonally(map, hex);
    grid_cell cell = grid_map_cell(map, hex);
    if (joins_columns(map->wrap)) cell.x = grid_floor_mod(cell.x, map->width);
    if (joins_rows(map->wrap)) cell.y = grid_floor_mod(cell.y, map->height);
    return cell;
}

int grid_map_shifts(const grid_hex_map *map, grid_axial shifts[GRID_MAP_MAX_SHIFTS])
{
    int firsts = grid_axial_length(map->periods[0]) > 0, seconds = grid_axial_length(map->periods[1]) > 0;
    int count = 0;
    for (int i = -firsts; i <= firsts; i++)
        for (int j = -seconds; j <= seconds; j++) shifts[count++] = add_periods(map, (grid_axial){0, 0}, i, j);
    return count;
}

grid_axial grid_map_shortest_offset(const grid_hex_map *map, grid_cell from, grid_cell to)
{
    grid_axial direct = grid_axial_move(grid_map_axial(map, to), grid_map_axial(map, from), -1);
    grid_axial shortest = direct, shifts[GRID_MAP_MAX_SHIFTS];
    int count = grid_map_shifts(map, shifts);
    for (int i = 0; i < count; i++) {
        grid_axial offset = grid_axial_move(direct, shifts[i], 1);
        if (grid_axial_length(offset) < grid_axial_length(shortest)) shortest = offset;
    }
    return shortest;
}

int64_t grid_hex_map_distance(const grid_hex_map *map, grid_hex a, grid_hex b)
{
    grid_cell from, to;
    if (!grid_map_find(map, a, &from) || !grid_map_find(map, b, &to)) return -1;
    return grid_axial_length(grid_map_shortest_offset(map, from, to));
}

/* Adds the multiple of `period` that makes an offset shortest, if the period runs along the q or r axis. A
   parallelogram leans, so on a thin one that multiple can be large. */
static grid_axial slide_along(grid_axial offset, grid_axial period)
{
    if ((period.q == 0) == (period.r == 0)) return offset;
    int64_t length = period.q + period.r, twice_along = offset.q + offset.r + (period.r == 0 ? offset.q : offset.r);
    return grid_axial_move(offset, period, grid_floor_div(length - twice_along, 2 * length));
}

/* Of the shortest offsets from one cell of the map to another, one that is also shortest in a straight line. */
static grid_axial straightest_offset(const grid_hex_map *map, grid_cell from, grid_cell to)
{
    grid_axial direct = grid_axial_move(grid_map_axial(map, to), grid_map_axial(map, from), -1);
    grid_axial best = direct, shifts[GRID_MAP_MAX_SHIFTS];
    int count = grid_map_shifts(map, shifts);
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            grid_axial offset = slide_along(grid_axial_move(direct, shifts[i], 1), map->periods[axis]);
            int64_t extra_steps = grid_axial_length(offset) - grid_axial_length(best);
            if (extra_steps < 0 || (extra_steps == 0 && grid_axial_norm(offset) < grid_axial_norm(best))) best = offset;
        }
    }
    return best;
}

grid_hex grid_hex_map_nearest(const grid_hex_map *map, grid_hex from, grid_hex hex)
{
    grid_cell start, end;
    if (!grid_map_find(map, from, &start) || !grid_map_find(map, hex, &end)) return GRID_MAP_INVALID_HEX;
    grid_axial name = grid_axial_move(grid_axial_of(from), straightest_offset(map, start, end), 1);
    if (llabs(name.q) > INT32_MAX || name.r < INT32_MIN || name.r > INT32_MAX) return GRID_MAP_INVALID_HEX;
    return (grid_hex){(int32_t)name.q, (int32_t)name.r};
}

int grid_hex_map_direction_to(const grid_hex_map *map, grid_hex from, grid_hex to)
{
    grid_cell start, end;
    if (!grid_map_find(map, from, &start) || !grid_map_find(map, to, &end)) return -1;
    grid_axial offset = straightest_offset(map, start, end); /* no two hexes of a map are 2^31 steps apart */
    return grid_hex_direction_to((grid_hex){0, 0}, (grid_hex){(int32_t)offset.q, (int32_t)offset.r});
}
