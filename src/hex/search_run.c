/* Dijkstra's algorithm, which becomes A* when given a goal.

   Hexes with equal keys may be settled in any order, so they go in batches: settle all, mask their promising steps,
   price those, then queue them. Passes that miss the cache neither branch on what they load nor compute from it where
   to store, so their misses overlap.

   Where the distance proves a poor guide, a path is sought from both ends, as two small searches cover less ground than
   one large one. A flow spreads from the goal until it is halfway, then a search from the start meets it. Each steers
   by the mean of "near the other end" and "far from my own", so a hex's two estimates have the same sum everywhere. */
#include "hex/search.h"

#include <stdlib.h>

#define NO_GOAL SIZE_MAX

/* The flow from the goal counts its costs from here, so that to the search from the start its hexes look unreached. */
#define FAR_SIDE ((uint64_t)1 << 59)
#define TWO_ENDED_MAX_HEXES (FAR_SIDE >> 31)

/* A batch gains a hex for each BATCH_GROWTH reached, so a search across open ground still runs straight to its goal. */
enum { MAX_BATCH = 32, BATCH_GROWTH = 128 };

/* A word of masks has four bits for each of sixteen hexes, one for each onward step. */
enum { MASK_BITS = 4, MASKS_PER_WORD = 16 };

/* The distance is a poor guide once keys have risen by this fraction of the first. */
enum { POOR_GUIDE_DIVISOR = 4 };

/* A shorter path is not worth starting over for. */
enum { TWO_ENDED_MIN_DISTANCE = 12 };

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
} batch;

/* A hex of a batch, with the steps onward from it. */
typedef struct junction {
    const grid_search_move *moves;
    uint64_t so_far; /* in a flow, with the cost of the step, which is the same for all */
    grid_axial hex;
    grid_place place;
    uint32_t index, neighbors[GRID_SEARCH_ONWARD];
} junction;

typedef struct query {
    uint64_t budget;
    size_t goal;                                 /* its index */
    grid_axial goal_copies[GRID_MAP_MAX_SHIFTS]; /* on a wrapped map, those that may be the nearest */
    int goal_copy_count;

    /* The rest serves a search from both ends, where `goal` becomes the hex at which they meet. */
    grid_axial origin;   /* the end that this half starts from */
    int64_t span;        /* the distance between the ends, plus 1 in the half that rounds up; else 0 */
    uint64_t far_label;  /* the flow's labels are those from here up, short of GRID_LABEL_UNREACHED */
    uint64_t far_excess; /* how far the flow's keys rose */
    uint64_t best_total; /* of the cheapest whole path so far */
    uint64_t best_label; /* what that path would make of the label of `goal` */
    grid_place meeting;  /* the place of `goal` */
} query;

static inline int64_t steps_between(grid_axial a, grid_axial b)
{
    int64_t q = a.q - b.q, r = a.r - b.r;
    return (llabs(q) + llabs(r) + llabs(q + r)) >> 1;
}

/* The distance left, at the least cost of a step. It falls by no more than a step costs, so keys never fall. */
static inline uint64_t estimate(const grid_hex_search *search, const query *ask, grid_axial hex)
{
    if (ask->goal == NO_GOAL) return 0;
    int64_t steps = steps_between(ask->goal_copies[0], hex);
    if (ask->span) {
        steps = (steps - steps_between(ask->origin, hex) + ask->span) >> 1;
    } else {
        for (int i = 1; i < ask->goal_copy_count; i++) steps = grid_min(steps, steps_between(ask->goal_copies[i], hex));
    }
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

static inline uint64_t raised(const grid_hex_search *search, int32_t cost)
{
    return (uint64_t)grid_max(cost, search->least_cost);
}

static inline lead make_lead(uint64_t total, unsigned back, uint64_t left, grid_place place, size_t index)
{
    return (lead){total << GRID_LABEL_COST_SHIFT | GRID_LABEL_PENDING | back, total + left, place, (uint32_t)index};
}

static inline bool is_far(const query *ask, uint64_t label)
{
    return label - ask->far_label < GRID_LABEL_UNREACHED - ask->far_label;
}

/* A step onto the flow completes a path. Its hex is queued as the goal, at the key by which any cheaper path has shown.
 */
static void meet(grid_hex_search *search, query *ask, const lead *step)
{
    uint64_t rest = (search->labels[step->index] >> GRID_LABEL_COST_SHIFT) - FAR_SIDE;
    uint64_t total = (step->label >> GRID_LABEL_COST_SHIFT) + rest;
    if (total >= ask->best_total) return;
    ask->best_total = total;
    ask->best_label = step->label;
    ask->goal = step->index;
    ask->meeting = step->place;
    grid_queue_push(&search->queue, total - ask->far_excess, step->place);
}

static inline void follow_lead(grid_hex_search *search, query *ask, const lead *step)
{
    uint64_t total = step->label >> GRID_LABEL_COST_SHIFT, known = search->labels[step->index];
    if (total > ask->budget || total >= known >> GRID_LABEL_COST_SHIFT) return;
    if (is_far(ask, known)) {
        meet(search, ask, step);
        return;
    }
    search->labels[step->index] = step->label;
    grid_queue_push(&search->queue, step->key, step->place);
}

static void expand_anywhere(grid_hex_search *search, query *ask, grid_cell cell, uint64_t so_far)
{
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        if (!grid_map_step(&search->map, cell, side, &next)) continue;
        size_t index = grid_search_index(search, next);
        if (!(search->labels[index] & GRID_LABEL_PENDING) && !is_far(ask, search->labels[index])) continue;
        int32_t cost = step_cost(search, cell, next, so_far);
        if (cost <= GRID_HEX_BLOCKED) continue;
        lead step = make_lead(so_far + raised(search, cost), grid_search_opposite(side),
                              estimate(search, ask, grid_map_axial(&search->map, next)),
                              grid_search_place(search, next), index);
        follow_lead(search, ask, &step);
    }
}

/* Serves travel with no callback, away from the map's edges, where neighbors lie at known offsets. */
static inline void locate_junction(const grid_hex_search *search, junction *at, grid_place place, uint64_t label)
{
    grid_cell cell = grid_search_cell(search, place);
    at->moves = search->onward[grid_search_parity(search, cell)][label & GRID_LABEL_DIRECTION];
    at->so_far = label >> GRID_LABEL_COST_SHIFT;
    at->hex = grid_map_axial(&search->map, cell);
    at->place = place;
    at->index = (uint32_t)grid_search_index(search, cell);
    for (int i = 0; i < GRID_SEARCH_ONWARD; i++)
        at->neighbors[i] =
            (uint32_t)grid_search_index(search, (grid_cell){cell.x + at->moves[i].x, cell.y + at->moves[i].y});
}

/* Masks the steps from a word's worth of junctions that may lead somewhere more cheaply. Most cache misses fall here,
   so it does little else. */
static inline uint64_t mask_steps(const grid_hex_search *search, const junction *junctions, size_t count)
{
    static const int32_t unit_cost = 1;
    const int32_t *costs = search->costs ? search->costs : &unit_cost;
    uint32_t index_mask = search->costs ? UINT32_MAX : 0, cost_mask = search->flowing ? 0 : UINT32_MAX;
    uint64_t mask = 0;
    while (count-- > 0) {
        mask <<= MASK_BITS - GRID_SEARCH_ONWARD;
        for (int i = GRID_SEARCH_ONWARD; i-- > 0;) {
            uint32_t index = junctions[count].neighbors[i];
            int32_t cost = costs[index & index_mask];
            uint64_t total = junctions[count].so_far + ((uint32_t)cost & cost_mask);
            mask = 2 * mask + ((uint64_t)(cost > GRID_HEX_BLOCKED) &
                               (uint64_t)(total < search->labels[index] >> GRID_LABEL_COST_SHIFT));
        }
    }
    return mask;
}

/* Makes a lead of each step in a word of masks that no wall blocks, and returns their count. */
static inline size_t price_leads(const grid_hex_search *search, const query *ask, const junction *junctions,
                                 uint64_t mask, lead *leads)
{
    size_t count = 0;
    for (; mask; mask &= mask - 1) {
        size_t bit = (size_t)grid_lowest_bit(mask);
        const junction *from = &junctions[bit / MASK_BITS];
        const grid_search_move *move = &from->moves[bit % MASK_BITS];
        size_t index = from->neighbors[bit % MASK_BITS];
        grid_place place = from->place + move->place;
        if (search->walls.words && grid_map_bit(&search->walls, grid_search_cell(search, place))) continue;
        uint64_t total = from->so_far + (search->flowing ? 0 : raised(search, array_cost(search, index)));
        grid_axial hex = {from->hex.q + move->q, from->hex.r + move->r};
        leads[count++] = make_lead(total, move->back, estimate(search, ask, hex), place, index);
    }
    return count;
}

static void expand_junctions(grid_hex_search *search, query *ask, junction *junctions, size_t count)
{
    if (search->flowing)
        for (size_t i = 0; i < count; i++)
            junctions[i].so_far += raised(search, array_cost(search, junctions[i].index));
    lead leads[MAX_BATCH * GRID_SEARCH_ONWARD];
    size_t lead_count = 0;
    for (size_t i = 0; i < count; i += MASKS_PER_WORD) {
        uint64_t mask = mask_steps(search, junctions + i, (size_t)grid_min(MASKS_PER_WORD, (int64_t)(count - i)));
        lead_count += price_leads(search, ask, junctions + i, mask, leads + lead_count);
    }
    for (size_t i = 0; i < lead_count; i++) follow_lead(search, ask, &leads[i]);
}

static void expand(grid_hex_search *search, query *ask, const batch *work)
{
    junction junctions[MAX_BATCH];
    size_t count = 0;
    for (size_t i = 0; i < work->count; i++) {
        grid_cell cell = grid_search_cell(search, work->places[i]);
        bool is_source = (work->labels[i] & GRID_LABEL_DIRECTION) == GRID_LABEL_SOURCE;
        if (!search->cost_callback && !is_source && is_inland(&search->map, cell))
            locate_junction(search, &junctions[count++], work->places[i], work->labels[i]);
        else
            expand_anywhere(search, ask, cell, work->labels[i] >> GRID_LABEL_COST_SHIFT);
    }
    expand_junctions(search, ask, junctions, count);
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

static void add_source(grid_hex_search *search, const query *ask, grid_hex hex, uint64_t cost)
{
    grid_cell cell;
    if (!grid_map_find(&search->map, hex, &cell)) return;
    uint64_t *label = &search->labels[grid_search_index(search, cell)];
    if (*label != GRID_LABEL_UNREACHED) return;
    *label = cost << GRID_LABEL_COST_SHIFT | GRID_LABEL_PENDING | GRID_LABEL_SOURCE;
    grid_place place = grid_search_place(search, cell);
    grid_queue_push(&search->queue, cost + estimate(search, ask, grid_map_axial(&search->map, cell)), place);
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

static void run(grid_hex_search *search, query *ask, const grid_hex *sources, size_t count)
{
    for (size_t i = 0; i < count; i++) add_source(search, ask, sources[i], 0);
    batch work;
    while (settle(search, ask, &work)) expand(search, ask, &work);
    forget_pending(search);
}

/* The key that the hexes of a batch share. It must have some. */
static uint64_t batch_key(const grid_hex_search *search, const query *ask, const batch *work)
{
    grid_axial hex = grid_map_axial(&search->map, grid_search_cell(search, work->places[0]));
    return (work->labels[0] >> GRID_LABEL_COST_SHIFT) + estimate(search, ask, hex);
}

/* Searches from the start alone. False, with nothing reached, if the distance proves a poor guide. */
static bool run_while_guided(grid_hex_search *search, query *ask, grid_hex from, int64_t distance)
{
    uint64_t first_key = (uint64_t)(distance * search->least_cost),
             last_key = first_key + first_key / POOR_GUIDE_DIVISOR;
    add_source(search, ask, from, 0);
    bool guided = true;
    batch work;
    while (guided && settle(search, ask, &work)) {
        guided = work.count == 0 || batch_key(search, ask, &work) <= last_key;
        if (guided) expand(search, ask, &work);
    }
    forget_pending(search);
    if (!guided) forget_result(search);
    return guided;
}

static query aim(const grid_hex_search *search, grid_cell goal)
{
    query ask = {
        .budget = GRID_HEX_UNLIMITED, .goal = grid_search_index(search, goal), .far_label = GRID_LABEL_UNREACHED};
    ask.goal_copy_count = grid_map_shifts(&search->map, ask.goal_copies);
    for (int i = 0; i < ask.goal_copy_count; i++)
        ask.goal_copies[i] = grid_axial_move(ask.goal_copies[i], grid_map_axial(&search->map, goal), 1);
    return ask;
}

/* Spreads a flow from the goal until it is halfway to the start, and gives how far its keys rose. False if it dries up
 * first, so that there is no path. */
static bool flow_halfway(grid_hex_search *search, grid_cell start, grid_cell goal, int64_t distance, uint64_t *excess)
{
    query ask = aim(search, start);
    ask.origin = grid_map_axial(&search->map, goal);
    ask.span = distance + 1;
    search->flowing = true;
    add_source(search, &ask, grid_map_hex(&search->map, goal), FAR_SIDE);

    uint64_t first_key = FAR_SIDE + (uint64_t)(distance * search->least_cost);
    uint64_t near = (uint64_t)(distance / 2 * search->least_cost); /* the estimate halfway */
    bool halfway = false;
    batch work;
    while (!halfway && settle(search, &ask, &work)) {
        if (work.count == 0) continue;
        uint64_t key = batch_key(search, &ask, &work);
        *excess = key - first_key;
        for (size_t i = 0; i < work.count; i++) halfway |= key - (work.labels[i] >> GRID_LABEL_COST_SHIFT) <= near;
        if (!halfway) expand(search, &ask, &work);
    }
    forget_pending(search);
    search->flowing = false;
    return halfway;
}

/* Relabels the flow's path from the meeting to the goal as if the search from the start had gone on along it. */
static void join_halves(grid_hex_search *search, const query *ask)
{
    grid_cell cell = grid_search_cell(search, ask->meeting);
    for (uint64_t back = ask->best_label & GRID_LABEL_DIRECTION;;) {
        uint64_t *label = &search->labels[grid_search_index(search, cell)];
        uint64_t rest = (*label >> GRID_LABEL_COST_SHIFT) - FAR_SIDE;
        int onward = (int)(*label & GRID_LABEL_DIRECTION);
        *label = (ask->best_total - rest) << GRID_LABEL_COST_SHIFT | back;
        if (onward == GRID_LABEL_SOURCE) return;
        grid_map_step(&search->map, cell, onward, &cell);
        back = grid_search_opposite(onward);
    }
}

/* The flow's other hexes have no known cost from the start, so they count as not reached. */
static void forget_flow(grid_hex_search *search, size_t flow_count)
{
    for (size_t i = flow_count; i-- > 0;) {
        uint64_t *label = &search->labels[index_at(search, search->reached[i])];
        if (*label >> GRID_LABEL_COST_SHIFT < FAR_SIDE) continue;
        *label = GRID_LABEL_UNREACHED;
        search->reached[i] = search->reached[--search->reached_count];
    }
}

static void run_from_both_ends(grid_hex_search *search, query *ask, grid_cell start, grid_cell goal, int64_t distance)
{
    if (!flow_halfway(search, start, goal, distance, &ask->far_excess)) ask->budget = 0;
    size_t flow_count = search->reached_count;
    ask->origin = grid_map_axial(&search->map, start);
    ask->span = distance;
    ask->far_label = FAR_SIDE << GRID_LABEL_COST_SHIFT;
    ask->best_total = UINT64_MAX;
    grid_hex from = grid_map_hex(&search->map, start);
    run(search, ask, &from, 1);
    if (ask->best_total != UINT64_MAX) join_halves(search, ask);
    forget_flow(search, flow_count);
}

/* A callback may need the cost so far, which a flow does not know. */
static bool suits_both_ends(const grid_hex_search *search, int64_t distance)
{
    return distance >= TWO_ENDED_MIN_DISTANCE && !search->cost_callback && search->map.wrap == GRID_HEX_WRAP_NONE &&
           (uint64_t)search->map.count <= TWO_ENDED_MAX_HEXES;
}

uint64_t grid_hex_search_path(grid_hex_search *search, grid_hex from, grid_hex to, grid_hex *out, size_t capacity)
{
    forget_result(search);
    search->flowing = false;
    grid_cell start, goal;
    if (!grid_map_find(&search->map, from, &start) || !grid_map_find(&search->map, to, &goal)) return 0;
    query ask = aim(search, goal);
    if (entry_cost(search, goal) <= GRID_HEX_BLOCKED) ask.budget = 0; /* spares a search of the whole map */
    int64_t distance = steps_between(grid_axial_of(from), grid_axial_of(to));
    if (ask.budget == 0 || !suits_both_ends(search, distance))
        run(search, &ask, &from, 1);
    else if (!run_while_guided(search, &ask, from, distance))
        run_from_both_ends(search, &ask, start, goal, distance);
    return grid_hex_search_route(search, to, out, capacity);
}

static uint64_t spread(grid_hex_search *search, const grid_hex *sources, size_t count, int64_t budget, grid_hex *out,
                       size_t capacity)
{
    query ask = {.budget = (uint64_t)budget, .goal = NO_GOAL, .far_label = GRID_LABEL_UNREACHED};
    forget_result(search);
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
