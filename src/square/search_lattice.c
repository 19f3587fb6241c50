/* The geometry and the rules of movement of squares, in the form that the shared searches take. */
#include "square/search.h"

static const grid_square_search *search_of(const grid_search *base)
{
    return (const grid_square_search *)base;
}

static inline bool is_on_map(const grid_search *base, grid_cell cell)
{
    return (uint64_t)cell.x < (uint64_t)search_of(base)->width && (uint64_t)cell.y < (uint64_t)base->height;
}

static bool load(const grid_search *base, const void *list, size_t i, grid_cell *cell)
{
    grid_square square = ((const grid_square *)list)[i];
    *cell = (grid_cell){square.x, square.y};
    return is_on_map(base, *cell);
}

static void store(const grid_search *base, const grid_place *places, size_t count, void *list, size_t first)
{
    grid_square *out = list;
    for (size_t i = 0; i < count; i++) out[first + i] = grid_square_of(grid_place_cell(base, places[i]));
}

static bool step(const grid_search *base, grid_cell from, int direction, grid_cell *to)
{
    grid_cell offset = grid_square_offset(direction);
    *to = (grid_cell){from.x + offset.x, from.y + offset.y};
    return is_on_map(base, *to) && (direction % 2 == 0 || search_of(base)->moves != GRID_SQUARE_ORTHOGONAL);
}

static bool is_open(const grid_search *base, grid_cell cell)
{
    return grid_search_entry_cost(base, cell) > GRID_SQUARE_BLOCKED;
}

static uint64_t price(const grid_search *base, grid_cell from, int direction, grid_cell to, uint64_t so_far)
{
    const grid_square_search *search = search_of(base);
    int32_t entry = grid_search_entry_cost(base, to);
    if (entry <= GRID_SQUARE_BLOCKED) return GRID_NO_STEP;
    if (direction % 2) {
        /* The rule is the same for every diagonal, so north-east stands for them, with east and north beside it. */
        enum { EAST = 1, NORTH_EAST = 2, NORTH = 4 };
        unsigned open = NORTH_EAST | (is_open(base, (grid_cell){to.x, from.y}) ? EAST : 0) |
                        (is_open(base, (grid_cell){from.x, to.y}) ? NORTH : 0);
        if (!(grid_square_allowed(search->moves, open) & NORTH_EAST)) return GRID_NO_STEP;
    }
    return grid_square_allowed_price(search, from, direction, to, entry, so_far);
}

static int64_t distance(const grid_search *base, grid_cell a, grid_cell b)
{
    return grid_square_distance(grid_square_of(a), grid_square_of(b), search_of(base)->moves);
}

/* Where diagonal steps are forbidden, or cost more than two straight ones, the line is a staircase of straight
   steps. */
static grid_straight straight(const grid_search *base, grid_cell from, grid_cell to)
{
    const grid_square_search *search = search_of(base);
    const uint64_t *multipliers = search->multipliers.by_parity;
    int64_t x = to.x - from.x, y = to.y - from.y;
    if (search->moves == GRID_SQUARE_ORTHOGONAL || multipliers[1] > 2 * multipliers[0]) {
        int64_t length = llabs(x) + llabs(y);
        return (grid_straight){.directions = {grid_square_heading(x, 0), grid_square_heading(0, y)},
                               .counts = {llabs(x), llabs(y)},
                               .error = -length,
                               .rise = 2 * llabs(y),
                               .run = 2 * length};
    }
    grid_square_line_iterator line = grid_square_line_start(grid_square_of(from), grid_square_of(to));
    return (grid_straight){
        .directions = {grid_square_heading(line.steps[0].x, line.steps[0].y), grid_square_heading(x, y)},
        .counts = {(line.run - line.rise) / 2, line.rise / 2},
        .error = line.error,
        .rise = line.rise,
        .run = line.run};
}

/* Picks the step costs for estimates. They may be lower than the true costs, which makes an estimate weaker but never
   wrong. So they can be capped to prevent overflow, and bent until a diagonal is worth one to two straight steps, as
   grid_square_open_cost() requires. */
static void aim(grid_search *base)
{
    grid_square_search *search = (grid_square_search *)base;
    int64_t straight_step = grid_min((int64_t)search->multipliers.by_parity[0] * base->least_cost, INT32_MAX);
    int64_t diagonal_step = grid_min((int64_t)search->multipliers.by_parity[1] * base->least_cost, INT32_MAX);
    if (search->moves != GRID_SQUARE_ORTHOGONAL) straight_step = grid_min(straight_step, diagonal_step);
    search->least = (grid_step_costs){{(uint64_t)straight_step, (uint64_t)grid_min(diagonal_step, 2 * straight_step)}};
}

static uint64_t estimate(const grid_search *base, grid_cell cell)
{
    return grid_square_open_cost(search_of(base), cell, search_of(base)->least);
}

const grid_lattice grid_square_lattice = {.sides = GRID_SQUARE_SIDES,
                                          .load = load,
                                          .store = store,
                                          .step = step,
                                          .price = price,
                                          .distance = distance,
                                          .straight = straight,
                                          .aim = aim,
                                          .estimate = estimate,
                                          .shortcut = grid_square_jump,
                                          .expand = grid_square_expand};
