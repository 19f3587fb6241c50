/* The geometry and the rules of movement of hexes, in the form that the shared searches take. */
#include "hex/search.h"

static const grid_hex_map *map_of(const grid_search *base)
{
    return &grid_hex_search_of(base)->map;
}

static bool load(const grid_search *base, const void *list, size_t i, grid_cell *cell)
{
    return grid_map_find(map_of(base), ((const grid_hex *)list)[i], cell);
}

static void store(const grid_search *base, const grid_place *places, size_t count, void *list, size_t first)
{
    grid_hex *out = list;
    for (size_t i = 0; i < count; i++) out[first + i] = grid_map_hex(map_of(base), grid_place_cell(base, places[i]));
}

static bool step(const grid_search *base, grid_cell from, int direction, grid_cell *to)
{
    return grid_map_step(map_of(base), from, direction, to);
}

/* The cost of crossing between two neighbors. Both are on the map, so one of them owns the edge, even across a seam. */
static int32_t edge_cost(const grid_hex_search *search, grid_cell from, int direction, grid_cell to)
{
    if (!search->edge_costs) return 0;
    size_t owner = grid_cell_index(&search->base, direction < GRID_MAP_OWN_SIDES ? from : to);
    return search->edge_costs[GRID_MAP_OWN_SIDES * owner + (size_t)direction % GRID_MAP_OWN_SIDES];
}

uint64_t grid_hex_price(const grid_search *base, grid_cell from, int direction, grid_cell to, uint64_t so_far)
{
    const grid_hex_search *search = grid_hex_search_of(base);
    int32_t cost = grid_search_entry_cost(base, to), toll = edge_cost(search, from, direction, to);
    if (cost <= GRID_HEX_BLOCKED || toll <= GRID_HEX_EDGE_WALL) return GRID_NO_STEP;
    if (search->cost_callback) {
        cost = search->cost_callback(search->context, grid_map_hex(&search->map, from), grid_map_hex(&search->map, to),
                                     (int64_t)so_far);
        if (cost <= GRID_HEX_BLOCKED) return GRID_NO_STEP;
    }
    return grid_search_raised(base, cost) + (uint64_t)toll;
}

static int64_t distance(const grid_search *base, grid_cell a, grid_cell b)
{
    return grid_axial_length(grid_map_shortest_offset(map_of(base), a, b));
}

static grid_straight straight(const grid_search *base, grid_cell from, grid_cell to)
{
    grid_axial offset = grid_map_shortest_offset(map_of(base), from, to);
    grid_hex origin = {0, 0};
    grid_hex_line_iterator line = grid_hex_line_start(origin, (grid_hex){(int32_t)offset.q, (int32_t)offset.r});
    return (grid_straight){
        .directions = {grid_hex_direction_to(origin, line.steps[0]), grid_hex_direction_to(origin, line.steps[1])},
        .counts = {(line.run - line.rise) / 2, line.rise / 2},
        .error = line.error,
        .rise = line.rise,
        .run = line.run};
}

static void aim(grid_search *base)
{
    grid_hex_search *search = (grid_hex_search *)base;
    grid_axial goal = grid_map_axial(&search->map, base->query.goal);
    search->goal_copy_count = grid_map_shifts(&search->map, search->goal_copies);
    for (int i = 0; i < search->goal_copy_count; i++)
        search->goal_copies[i] = grid_axial_move(search->goal_copies[i], goal, 1);
}

static uint64_t estimate(const grid_search *base, grid_cell cell)
{
    return grid_hex_estimate(grid_hex_search_of(base), grid_map_axial(map_of(base), cell));
}

const grid_lattice grid_hex_lattice = {.sides = GRID_MAP_SIDES,
                                       .load = load,
                                       .store = store,
                                       .step = step,
                                       .price = grid_hex_price,
                                       .distance = distance,
                                       .straight = straight,
                                       .aim = aim,
                                       .estimate = estimate,
                                       .shortcut = grid_hex_meet,
                                       .expand = grid_hex_expand};
