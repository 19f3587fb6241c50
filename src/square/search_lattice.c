/* The geometry and the rules of movement of squares, in the form that the shared searches take. */
#include "square/search.h"

static const grid_square_search *search_of(const grid_search *base)
{
    return (const grid_square_search *)base;
}

static grid_square square_of(grid_cell cell)
{
    return (grid_square){(int32_t)cell.x, (int32_t)cell.y};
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
    for (size_t i = 0; i < count; i++) out[first + i] = square_of(grid_place_cell(base, places[i]));
}

static inline bool step(const grid_search *base, grid_cell from, int direction, grid_cell *to)
{
    grid_cell offset = grid_square_offset(direction);
    *to = (grid_cell){from.x + offset.x, from.y + offset.y};
    return is_on_map(base, *to) && (direction % 2 == 0 || search_of(base)->moves != GRID_SQUARE_ORTHOGONAL);
}

/* The price of a step that the walls and the moves allow, into a cell that costs `entry`. */
static inline uint64_t allowed_price(const grid_square_search *search, grid_cell from, int direction, grid_cell to,
                                     int32_t entry, uint64_t so_far)
{
    if (search->cost_callback)
        entry = search->cost_callback(search->context, square_of(from), square_of(to), (int64_t)so_far);
    if (entry <= GRID_SQUARE_BLOCKED) return GRID_NO_STEP;
    return grid_search_raised(&search->base, entry) * search->multipliers.by_parity[direction % 2];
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
    return allowed_price(search, from, direction, to, entry, so_far);
}

static int64_t distance(const grid_search *base, grid_cell a, grid_cell b)
{
    return grid_square_distance(square_of(a), square_of(b), search_of(base)->moves);
}

/* Where diagonal steps do not pay, the line is a staircase. */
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
    grid_square_line_iterator line = grid_square_line_start(square_of(from), square_of(to));
    return (grid_straight){
        .directions = {grid_square_heading(line.steps[0].x, line.steps[0].y), grid_square_heading(x, y)},
        .counts = {(line.run - line.rise) / 2, line.rise / 2},
        .error = line.error,
        .rise = line.rise,
        .run = line.run};
}

/* Costs that are lower than the true ones give a weaker estimate, but a sound one. They are capped, so that no estimate
   overflows. */
static void aim(grid_search *base)
{
    grid_square_search *search = (grid_square_search *)base;
    int64_t straight_step = grid_min((int64_t)search->multipliers.by_parity[0] * base->least_cost, INT32_MAX);
    int64_t diagonal_step = grid_min((int64_t)search->multipliers.by_parity[1] * base->least_cost, INT32_MAX);
    if (search->moves != GRID_SQUARE_ORTHOGONAL) straight_step = grid_min(straight_step, diagonal_step);
    search->least = (grid_step_costs){{(uint64_t)straight_step, (uint64_t)grid_min(diagonal_step, 2 * straight_step)}};
}

static inline uint64_t estimate(const grid_search *base, grid_cell cell)
{
    return grid_square_open_cost(search_of(base), cell, search_of(base)->least);
}

/* Gives the cost of entering each neighbor, and returns a bit for each direction that the walls and the moves allow. */
static inline unsigned look_around(const grid_square_search *search, grid_cell cell, int32_t entries[GRID_SQUARE_SIDES])
{
    unsigned open = 0;
    for (int side = 0; side < GRID_SQUARE_SIDES; side++) {
        grid_cell next;
        entries[side] = step(&search->base, cell, side, &next) ? grid_search_entry_cost(&search->base, next) : 0;
        open |= (unsigned)(entries[side] > GRID_SQUARE_BLOCKED) << side;
    }
    return grid_square_allowed(search->moves, open);
}

static inline void expand_cell(grid_square_search *search, grid_cell cell, uint64_t so_far)
{
    grid_search *base = &search->base;
    bool flowing = base->query.flowing;
    int32_t entries[GRID_SQUARE_SIDES], own_entry = flowing ? grid_search_entry_cost(base, cell) : 1;
    if (own_entry <= GRID_SQUARE_BLOCKED) return;
    size_t here = grid_cell_index(base, cell);
    for (unsigned open = look_around(search, cell, entries); open; open &= open - 1) {
        int side = grid_lowest_bit(open), back = grid_opposite(side, GRID_SQUARE_SIDES);
        grid_cell offset = grid_square_offset(side), next = {cell.x + offset.x, cell.y + offset.y};
        size_t index = here + (size_t)(offset.y * search->width + offset.x);
        if (search->cost_callback && !(base->labels[index] & GRID_LABEL_PENDING)) continue;
        uint64_t cost = flowing ? allowed_price(search, next, back, cell, own_entry, so_far)
                                : allowed_price(search, cell, side, next, entries[side], so_far);
        if (cost == GRID_NO_STEP || !grid_search_improves(base, index, so_far + cost)) continue;
        grid_search_offer(base, index, grid_cell_place(base, next), grid_label(so_far + cost, back),
                          so_far + cost + (base->query.has_goal ? estimate(base, next) : 0));
        grid_search_inherit(base, index, here);
    }
}

static void expand(grid_search *base, const grid_batch *work)
{
    for (size_t i = 0; i < work->count; i++)
        expand_cell((grid_square_search *)base, grid_place_cell(base, work->places[i]),
                    grid_label_cost(work->labels[i]));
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
                                          .expand = expand};
