/* Dijkstra's algorithm, which becomes A* when given a goal. */
#include "hex/search.h"

#define NO_GOAL SIZE_MAX

typedef struct query {
    uint64_t budget;
    size_t goal;                                 /* its index */
    grid_axial goal_copies[GRID_MAP_MAX_SHIFTS]; /* on a wrapped map, those that may be the nearest */
    int goal_copy_count;
} query;

/* The distance left, at the least cost of a step. It falls by no more than a step costs, so keys never fall. */
static inline uint64_t estimate(const grid_hex_search *search, const query *ask, grid_place place)
{
    if (ask->goal == NO_GOAL) return 0;
    grid_axial hex = grid_map_axial(&search->map, grid_search_cell(search, place));
    int64_t steps = grid_axial_length(grid_axial_move(ask->goal_copies[0], hex, -1));
    for (int i = 1; i < ask->goal_copy_count; i++)
        steps = grid_min(steps, grid_axial_length(grid_axial_move(ask->goal_copies[i], hex, -1)));
    return (uint64_t)(steps * search->least_cost);
}

static inline bool is_inland(const grid_hex_map *map, grid_cell cell)
{
    return cell.x > 0 && cell.y > 0 && cell.x < map->width - 1 && cell.y < map->height - 1 &&
           cell.x + cell.y > map->least_sum && cell.x + cell.y < map->greatest_sum;
}

static inline int32_t array_cost(const grid_hex_search *search, size_t index)
{
    return search->costs ? search->costs[index] : 1;
}

/* The cost of entering a cell, as far as the walls and the array tell. */
static inline int32_t entry_cost(const grid_hex_search *search, grid_cell cell)
{
    if (grid_map_bit(&search->walls, cell)) return GRID_HEX_BLOCKED;
    return array_cost(search, grid_search_index(search, cell));
}

/* The cost of the step that extends the search from `here` to `next`. In a flow field, travel goes the other way. */
static int32_t step_cost(const grid_hex_search *search, grid_cell here, grid_cell next, uint64_t so_far)
{
    int32_t cost = entry_cost(search, next);
    if (search->flowing && cost > GRID_HEX_BLOCKED) cost = entry_cost(search, here);
    if (!search->cost_callback || cost <= GRID_HEX_BLOCKED) return cost;
    grid_hex from = grid_map_hex(&search->map, search->flowing ? next : here);
    grid_hex to = grid_map_hex(&search->map, search->flowing ? here : next);
    return search->cost_callback(search->context, from, to, (int64_t)so_far);
}

static inline uint64_t total_after(const grid_hex_search *search, uint64_t so_far, int32_t cost)
{
    return so_far + (uint64_t)grid_max(cost, search->least_cost);
}

/* Whether a step of this cost is a cheaper way to hex `index`. It is hard to predict, so it has no branch. */
static inline unsigned improves(const grid_hex_search *search, size_t index, uint64_t so_far, int32_t cost)
{
    uint64_t best = search->labels[index] >> GRID_LABEL_COST_SHIFT;
    return (unsigned)(cost > GRID_HEX_BLOCKED) & (unsigned)(total_after(search, so_far, cost) < best);
}

/* Records a cheaper way to a hex, by a step in direction `side`. */
static inline void offer(grid_hex_search *search, const query *ask, grid_place place, size_t index, int side,
                         uint64_t total)
{
    static const uint8_t opposite[GRID_MAP_SIDES] = {3, 4, 5, 0, 1, 2};
    if (total > ask->budget) return;
    search->labels[index] = total << GRID_LABEL_COST_SHIFT | GRID_LABEL_PENDING | opposite[side];
    grid_queue_push(&search->queue, total + estimate(search, ask, place), place);
}

static void expand_anywhere(grid_hex_search *search, const query *ask, grid_cell cell, uint64_t so_far)
{
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        if (!grid_map_step(&search->map, cell, side, &next)) continue;
        size_t index = grid_search_index(search, next);
        if (!(search->labels[index] & GRID_LABEL_PENDING)) continue;
        int32_t cost = step_cost(search, cell, next, so_far);
        if (improves(search, index, so_far, cost))
            offer(search, ask, grid_search_place(search, next), index, side, total_after(search, so_far, cost));
    }
}

/* The same for outward travel with no callback, away from the map's edges, where neighbors lie at known offsets. */
static inline void expand_inland(grid_hex_search *search, const query *ask, grid_place place, grid_cell cell,
                                 uint64_t so_far)
{
    int64_t parity = grid_search_parity(search, cell);
    const int64_t *moves = search->index_moves[parity];
    const int32_t *bases = &search->row_bases[cell.y];
    /* Where rows differ in length, directions 1 and 2 lead to the row above, and 4 and 5 to the row below. */
    int64_t here = bases[0] + cell.x;
    int64_t above = bases[-1] + cell.x + search->map.width, below = bases[1] + cell.x - search->map.width;
    const int64_t indices[GRID_MAP_SIDES] = {here + moves[0], above + moves[1], above + moves[2],
                                             here + moves[3], below + moves[4], below + moves[5]};

    unsigned cheaper = 0;
    for (int side = 0; side < GRID_MAP_SIDES; side++)
        cheaper |= improves(search, (size_t)indices[side], so_far, array_cost(search, (size_t)indices[side])) << side;
    for (; cheaper; cheaper &= cheaper - 1) {
        int side = grid_lowest_bit(cheaper);
        size_t index = (size_t)indices[side];
        grid_place next = place + search->moves[parity][side];
        if (search->walls.words && grid_map_bit(&search->walls, grid_search_cell(search, next))) continue;
        offer(search, ask, next, index, side, total_after(search, so_far, array_cost(search, index)));
    }
}

static inline size_t index_at(const grid_hex_search *search, grid_place place)
{
    return grid_search_index(search, grid_search_cell(search, place));
}

static void forget_result(grid_hex_search *search)
{
    enum { SWEEP_SPEEDUP = 16 }; /* of writing labels in order over writing them here and there */
    size_t count = (size_t)search->map.count;
    if (search->reached_count > count / SWEEP_SPEEDUP) {
        memset(search->labels, UINT8_MAX, count * sizeof *search->labels);
    } else {
        for (size_t i = 0; i < search->reached_count; i++)
            search->labels[index_at(search, search->reached[i])] = GRID_LABEL_UNREACHED;
    }
    search->reached_count = 0;
}

/* Hexes still queued when the goal is found have no final cost, so they count as not reached. */
static void forget_pending(grid_hex_search *search)
{
    for (uint32_t entry = 1; entry <= search->queue.used; entry++) {
        uint64_t *label = &search->labels[index_at(search, search->queue.entries[entry].item)];
        if (*label & GRID_LABEL_PENDING) *label = GRID_LABEL_UNREACHED;
    }
    grid_queue_clear(&search->queue);
}

static void add_source(grid_hex_search *search, const query *ask, grid_hex hex)
{
    grid_cell cell;
    if (!grid_map_find(&search->map, hex, &cell)) return;
    uint64_t *label = &search->labels[grid_search_index(search, cell)];
    if (*label != GRID_LABEL_UNREACHED) return;
    *label = GRID_LABEL_PENDING | GRID_LABEL_SOURCE;
    grid_place place = grid_search_place(search, cell);
    grid_queue_push(&search->queue, estimate(search, ask, place), place);
}

static void run(grid_hex_search *search, const query *ask, const grid_hex *sources, size_t count)
{
    forget_result(search);
    for (size_t i = 0; i < count; i++) add_source(search, ask, sources[i]);
    bool plain = !search->flowing && !search->cost_callback;
    for (grid_place place; grid_queue_pop(&search->queue, &place);) {
        grid_cell cell = grid_search_cell(search, place);
        size_t index = grid_search_index(search, cell);
        uint64_t label = search->labels[index];
        if (!(label & GRID_LABEL_PENDING)) continue; /* a cheaper entry came first */
        search->labels[index] = label ^ GRID_LABEL_PENDING;
        search->reached[search->reached_count++] = place;
        if (index == ask->goal) break;
        if (plain && is_inland(&search->map, cell))
            expand_inland(search, ask, place, cell, label >> GRID_LABEL_COST_SHIFT);
        else
            expand_anywhere(search, ask, cell, label >> GRID_LABEL_COST_SHIFT);
    }
    forget_pending(search);
}

uint64_t grid_hex_search_path(grid_hex_search *search, grid_hex from, grid_hex to, grid_hex *out, size_t capacity)
{
    grid_cell goal;
    if (!grid_map_find(&search->map, to, &goal)) {
        forget_result(search);
        return 0;
    }
    query ask = {.budget = GRID_HEX_UNLIMITED, .goal = grid_search_index(search, goal)};
    if (entry_cost(search, goal) <= GRID_HEX_BLOCKED) ask.budget = 0; /* spares a search of the whole map */
    ask.goal_copy_count = grid_map_shifts(&search->map, ask.goal_copies);
    for (int i = 0; i < ask.goal_copy_count; i++)
        ask.goal_copies[i] = grid_axial_move(ask.goal_copies[i], grid_map_axial(&search->map, goal), 1);
    search->flowing = false;
    run(search, &ask, &from, 1);
    return grid_hex_search_route(search, to, out, capacity);
}

static uint64_t spread(grid_hex_search *search, const grid_hex *sources, size_t count, int64_t budget, grid_hex *out,
                       size_t capacity)
{
    query ask = {.budget = (uint64_t)budget, .goal = NO_GOAL};
    run(search, &ask, sources, budget < 0 ? 0 : count);
    for (size_t i = 0; i < search->reached_count && i < capacity; i++)
        out[i] = grid_map_hex(&search->map, grid_search_cell(search, search->reached[i]));
    return search->reached_count;
}

uint64_t grid_hex_search_range(grid_hex_search *search, const grid_hex *sources, size_t count, int64_t budget,
                               grid_hex *out, size_t capacity)
{
    search->flowing = false;
    return spread(search, sources, count, budget, out, capacity);
}

uint64_t grid_hex_search_flow(grid_hex_search *search, const grid_hex *goals, size_t count, int64_t budget,
                              grid_hex *out, size_t capacity)
{
    search->flowing = true;
    return spread(search, goals, count, budget, out, capacity);
}
