/* Dijkstra's algorithm, which becomes A* when given a goal. */
#include "hex/search.h"

#define NO_GOAL SIZE_MAX

typedef struct query {
    uint64_t budget;
    size_t goal;                                 /* its index */
    grid_axial goal_copies[GRID_MAP_MAX_SHIFTS]; /* on a wrapped map, those that may be the nearest */
    int goal_copy_count;
} query;

/* The hexes around one. Where the map ends it is its own neighbor, which no step can make cheaper. */
typedef struct neighbors {
    grid_place places[GRID_MAP_SIDES];
    size_t indices[GRID_MAP_SIDES];
    int32_t costs[GRID_MAP_SIDES];
} neighbors;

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

static void find_neighbors_at_edge(const grid_hex_search *search, grid_cell cell, neighbors *around)
{
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        around->places[side] = grid_search_place(search, grid_map_step(&search->map, cell, side, &next) ? next : cell);
    }
}

static inline void find_neighbors(const grid_hex_search *search, grid_place place, neighbors *around)
{
    grid_cell cell = grid_search_cell(search, place);
    if (is_inland(&search->map, cell)) {
        const grid_place *moves = search->moves[grid_search_parity(search, cell)];
        for (int side = 0; side < GRID_MAP_SIDES; side++) around->places[side] = place + moves[side];
    } else {
        find_neighbors_at_edge(search, cell, around);
    }
    for (int side = 0; side < GRID_MAP_SIDES; side++)
        around->indices[side] = grid_search_index(search, grid_search_cell(search, around->places[side]));
}

/* The cost of entering a cell, as far as the walls and the array tell. */
static inline int32_t entry_cost(const grid_hex_search *search, grid_cell cell)
{
    if (grid_map_bit(&search->walls, cell)) return GRID_HEX_BLOCKED;
    return search->costs ? search->costs[grid_search_index(search, cell)] : 1;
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

static inline void price_steps(const grid_hex_search *search, grid_place place, uint64_t so_far, neighbors *around)
{
    if (search->flowing || search->cost_callback) {
        grid_cell here = grid_search_cell(search, place);
        for (int side = 0; side < GRID_MAP_SIDES; side++) {
            bool settled = !(search->labels[around->indices[side]] & GRID_LABEL_PENDING);
            grid_cell next = grid_search_cell(search, around->places[side]);
            around->costs[side] = settled ? GRID_HEX_BLOCKED : step_cost(search, here, next, so_far);
        }
        return;
    }
    for (int side = 0; side < GRID_MAP_SIDES; side++)
        around->costs[side] = search->costs ? search->costs[around->indices[side]] : 1;
    if (!search->walls.words) return;
    for (int side = 0; side < GRID_MAP_SIDES; side++)
        around->costs[side] *= !grid_map_bit(&search->walls, grid_search_cell(search, around->places[side]));
}

/* Queues the neighbors that are cheaper by way of `place`. Which ones are is hard to predict, so a mask gathers them
   without branches. */
static inline void expand(grid_hex_search *search, const query *ask, grid_place place, uint64_t so_far)
{
    static const uint8_t opposite[GRID_MAP_SIDES] = {3, 4, 5, 0, 1, 2};
    neighbors around;
    find_neighbors(search, place, &around);
    price_steps(search, place, so_far, &around);

    uint64_t totals[GRID_MAP_SIDES];
    unsigned cheaper = 0;
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        totals[side] = so_far + (uint64_t)grid_max(around.costs[side], search->least_cost);
        unsigned open = around.costs[side] > GRID_HEX_BLOCKED;
        cheaper |= (open & (totals[side] < search->labels[around.indices[side]] >> GRID_LABEL_COST_SHIFT)) << side;
    }
    for (; cheaper; cheaper &= cheaper - 1) {
        int side = grid_lowest_bit(cheaper);
        if (totals[side] > ask->budget) continue;
        search->labels[around.indices[side]] =
            totals[side] << GRID_LABEL_COST_SHIFT | GRID_LABEL_PENDING | opposite[side];
        grid_queue_push(&search->queue, totals[side] + estimate(search, ask, around.places[side]), around.places[side]);
    }
}

static inline size_t index_at(const grid_hex_search *search, grid_place place)
{
    return grid_search_index(search, grid_search_cell(search, place));
}

static void forget_result(grid_hex_search *search)
{
    for (size_t i = 0; i < search->reached_count; i++)
        search->labels[index_at(search, search->reached[i])] = GRID_LABEL_UNREACHED;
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
    for (grid_place place; grid_queue_pop(&search->queue, &place);) {
        size_t index = index_at(search, place);
        uint64_t label = search->labels[index];
        if (!(label & GRID_LABEL_PENDING)) continue; /* a cheaper entry came first */
        search->labels[index] = label ^ GRID_LABEL_PENDING;
        search->reached[search->reached_count++] = place;
        if (index == ask->goal) break;
        expand(search, ask, place, label >> GRID_LABEL_COST_SHIFT);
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
