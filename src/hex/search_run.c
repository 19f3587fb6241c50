/* Dijkstra's algorithm, which becomes A* when given a goal.

   Hexes with equal keys may be settled in any order, so they go in batches: settle all, mask their promising steps,
   price those, then queue them. Passes that miss the cache neither branch on what they load nor compute from it where
   to store, so their misses overlap. */
#include "hex/search.h"

#define NO_GOAL SIZE_MAX

/* A batch gains a hex for each BATCH_GROWTH reached, so a search across open ground still runs straight to its goal. */
enum { MAX_BATCH = 32, BATCH_GROWTH = 128 };

/* A word of masks has a byte for each of eight hexes, and a bit in it for each side. */
enum { MASK_BITS = 8, MASKS_PER_WORD = 8 };

/* A step that may be a cheaper way to a hex. */
typedef struct lead {
    uint64_t label, key;
    grid_place place;
    uint32_t index;
} lead;

typedef struct batch {
    size_t count;
    grid_place places[MAX_BATCH];
    uint64_t labels[MAX_BATCH];
    const grid_place *moves[MAX_BATCH];
    uint32_t neighbors[MAX_BATCH * MASK_BITS]; /* indices */
    uint64_t masks[MAX_BATCH / MASKS_PER_WORD];
    lead leads[MAX_BATCH * GRID_MAP_SIDES];
} batch;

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

/* A step in direction `side` onto a hex, at a cost that is not blocked. */
static inline lead make_lead(const grid_hex_search *search, const query *ask, grid_place place, size_t index, int side,
                             uint64_t so_far, int32_t cost)
{
    static const uint8_t opposite[GRID_MAP_SIDES] = {3, 4, 5, 0, 1, 2};
    uint64_t total = so_far + (uint64_t)grid_max(cost, search->least_cost);
    return (lead){total << GRID_LABEL_COST_SHIFT | GRID_LABEL_PENDING | opposite[side],
                  total + estimate(search, ask, place), place, (uint32_t)index};
}

static inline void follow_lead(grid_hex_search *search, const query *ask, const lead *step)
{
    uint64_t total = step->label >> GRID_LABEL_COST_SHIFT;
    if (total > ask->budget || total >= search->labels[step->index] >> GRID_LABEL_COST_SHIFT) return;
    search->labels[step->index] = step->label;
    grid_queue_push(&search->queue, step->key, step->place);
}

static void expand_anywhere(grid_hex_search *search, const query *ask, grid_cell cell, uint64_t so_far)
{
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        if (!grid_map_step(&search->map, cell, side, &next)) continue;
        size_t index = grid_search_index(search, next);
        if (!(search->labels[index] & GRID_LABEL_PENDING)) continue;
        int32_t cost = step_cost(search, cell, next, so_far);
        if (cost <= GRID_HEX_BLOCKED) continue;
        lead step = make_lead(search, ask, grid_search_place(search, next), index, side, so_far, cost);
        follow_lead(search, ask, &step);
    }
}

/* Masks the sides of a batch's hex that may lead somewhere more cheaply. Serves outward travel with no callback, away
   from the map's edges, where neighbors lie at known offsets. */
static inline uint64_t mask_sides(const grid_hex_search *search, batch *work, size_t from, grid_cell cell)
{
    int64_t parity = grid_search_parity(search, cell);
    const int32_t *bases = &search->row_bases[cell.y];
    /* Where rows differ in length, directions 1 and 2 lead to the row above, and 4 and 5 to the row below. */
    int64_t here = bases[0] + cell.x;
    int64_t above = bases[-1] + cell.x + search->map.width, below = bases[1] + cell.x - search->map.width;
    const int64_t origins[GRID_MAP_SIDES] = {here, above, above, here, below, below};

    uint64_t mask = 0, so_far = work->labels[from] >> GRID_LABEL_COST_SHIFT;
    /* A step costs the same from every side, so the hex before this one was a cheaper way to the two that both touch.
     */
    static const uint8_t ahead[GRID_MAP_SIDES][3] = {{2, 3, 4}, {3, 4, 5}, {4, 5, 0}, {5, 0, 1}, {0, 1, 2}, {1, 2, 3}};
    for (int i = 0; i < 3; i++) {
        size_t side = ahead[work->labels[from] & GRID_LABEL_DIRECTION][i];
        size_t index = (size_t)(origins[side] + search->index_moves[parity][side]);
        int32_t cost = array_cost(search, index);
        uint64_t best = search->labels[index] >> GRID_LABEL_COST_SHIFT;
        work->neighbors[from * MASK_BITS + side] = (uint32_t)index;
        mask |= ((uint64_t)(cost > GRID_HEX_BLOCKED) & (uint64_t)(so_far + (uint32_t)cost < best)) << side;
    }
    work->moves[from] = search->moves[parity];
    return mask;
}

/* Makes a lead of each masked side that no wall blocks, and returns their count. */
static inline size_t price_leads(const grid_hex_search *search, const query *ask, batch *work)
{
    size_t count = 0;
    for (size_t word = 0; word * MASKS_PER_WORD < work->count; word++) {
        for (uint64_t mask = work->masks[word]; mask; mask &= mask - 1) {
            size_t bit = word * MASKS_PER_WORD * MASK_BITS + (size_t)grid_lowest_bit(mask);
            size_t from = bit / MASK_BITS, side = bit % MASK_BITS, index = work->neighbors[bit];
            grid_place place = work->places[from] + work->moves[from][side];
            if (search->walls.words && grid_map_bit(&search->walls, grid_search_cell(search, place))) continue;
            work->leads[count++] = make_lead(search, ask, place, index, (int)side,
                                             work->labels[from] >> GRID_LABEL_COST_SHIFT, array_cost(search, index));
        }
    }
    return count;
}

static void expand(grid_hex_search *search, const query *ask, batch *work)
{
    bool plain = !search->flowing && !search->cost_callback;
    memset(work->masks, 0, sizeof work->masks);
    for (size_t i = 0; i < work->count; i++) {
        grid_cell cell = grid_search_cell(search, work->places[i]);
        bool is_source = work->labels[i] >> GRID_LABEL_COST_SHIFT == 0;
        if (plain && !is_source && is_inland(&search->map, cell))
            work->masks[i / MASKS_PER_WORD] |= mask_sides(search, work, i, cell) << i % MASKS_PER_WORD * MASK_BITS;
        else
            expand_anywhere(search, ask, cell, work->labels[i] >> GRID_LABEL_COST_SHIFT);
    }
    size_t count = price_leads(search, ask, work);
    for (size_t i = 0; i < count; i++) follow_lead(search, ask, &work->leads[i]);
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

/* Takes a batch from the queue, and makes its costs final. False once the goal is among them, or nothing is left. */
static bool settle(grid_hex_search *search, const query *ask, batch *work)
{
    size_t most = (size_t)grid_min(MAX_BATCH, 1 + (int64_t)search->reached_count / BATCH_GROWTH);
    size_t taken = grid_queue_take(&search->queue, work->places, most), count = 0;
    bool arrived = false;
    for (size_t i = 0; i < taken; i++) {
        size_t index = index_at(search, work->places[i]);
        work->labels[i] = search->labels[index];
        search->labels[index] &= ~(uint64_t)GRID_LABEL_PENDING;
        arrived |= index == ask->goal;
    }
    for (size_t i = 0; i < taken; i++) {
        uint64_t label = work->labels[i];
        work->places[count] = work->places[i];
        work->labels[count] = label;
        count += (label & GRID_LABEL_PENDING) != 0; /* else a cheaper entry came first */
    }
    memcpy(search->reached + search->reached_count, work->places, count * sizeof *work->places);
    search->reached_count += count;
    work->count = count;
    return taken > 0 && !arrived;
}

static void run(grid_hex_search *search, const query *ask, const grid_hex *sources, size_t count)
{
    forget_result(search);
    for (size_t i = 0; i < count; i++) add_source(search, ask, sources[i]);
    batch work;
    while (settle(search, ask, &work)) expand(search, ask, &work);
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
