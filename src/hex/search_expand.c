/* The steps onward from a batch of hexes: mask the promising ones, price those, then queue them.

   Passes that miss the cache neither branch on what they load nor compute from it where to store, so their misses
   overlap. Sources, hexes on an edge and searches with a callback take a plain loop over all six sides. */
#include "hex/search_run.h"

/* A word of masks has four bits for each of sixteen hexes, one for each onward step. */
enum { MASK_BITS = 4, MASKS_PER_WORD = 16 };

/* A step that may be a cheaper way to a hex. */
typedef struct lead {
    uint64_t label, key;
    grid_place place;
    uint32_t index;
} lead;

/* A hex of a batch, with the steps onward from it. */
typedef struct junction {
    const grid_search_move *moves;
    uint64_t so_far; /* in a flow, with the cost of the step, which is the same for all */
    grid_axial hex;
    grid_place place;
    uint32_t index, neighbors[GRID_SEARCH_ONWARD];
} junction;

static inline bool is_inland(const grid_hex_map *map, grid_cell cell)
{
    return cell.x > 0 && cell.y > 0 && cell.x < map->width - 1 && cell.y < map->height - 1 &&
           cell.x + cell.y > map->least_sum && cell.x + cell.y < map->greatest_sum;
}

/* The cost of the step that extends the search from `here` to `next`. In a flow field, travel goes the other way. */
static int32_t step_cost(const grid_hex_search *search, grid_cell here, grid_cell next, uint64_t so_far)
{
    int32_t cost = grid_search_entry_cost(search, next);
    if (search->flowing && cost > GRID_HEX_BLOCKED) cost = grid_search_entry_cost(search, here);
    if (!search->cost_callback || cost <= GRID_HEX_BLOCKED) return cost;
    grid_hex from = grid_map_hex(&search->map, search->flowing ? next : here);
    grid_hex to = grid_map_hex(&search->map, search->flowing ? here : next);
    return search->cost_callback(search->context, from, to, (int64_t)so_far);
}

/* A step's cost, once raised to the least that any may have. */
static inline uint64_t raised(const grid_hex_search *search, int32_t cost)
{
    return (uint64_t)grid_max(cost, search->least_cost);
}

static inline lead make_lead(uint64_t total, unsigned back, uint64_t left, grid_place place, size_t index)
{
    return (lead){total << GRID_LABEL_COST_SHIFT | GRID_LABEL_PENDING | back, total + left, place, (uint32_t)index};
}

/* Whether the flow from the goal holds this label, in a search from both ends. */
static inline bool is_far(const grid_query *ask, uint64_t label)
{
    return label - ask->far_label < GRID_LABEL_UNREACHED - ask->far_label;
}

/* A step onto the flow completes a path. Its hex is queued as the goal, at a key by which any cheaper path shows. */
static inline void meet(grid_hex_search *search, grid_query *ask, const lead *step)
{
    uint64_t rest = grid_label_cost(search->labels[step->index]) - GRID_FAR_SIDE;
    uint64_t total = grid_label_cost(step->label) + rest;
    if (total >= ask->best_total) return;
    ask->best_total = total;
    ask->best_label = step->label;
    ask->goal = step->index;
    ask->meeting = step->place;
    grid_queue_push(&search->queue, total - ask->far_excess, step->place);
}

static inline void follow_lead(grid_hex_search *search, grid_query *ask, const lead *step)
{
    uint64_t total = grid_label_cost(step->label), known = search->labels[step->index];
    if (total > ask->budget || total >= grid_label_cost(known)) return;
    if (is_far(ask, known)) {
        meet(search, ask, step);
        return;
    }
    search->labels[step->index] = step->label;
    grid_queue_push(&search->queue, step->key, step->place);
}

static void expand_anywhere(grid_hex_search *search, grid_query *ask, grid_cell cell, uint64_t so_far)
{
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        if (!grid_map_step(&search->map, cell, side, &next)) continue;
        size_t index = grid_search_index(search, next);
        if (!(search->labels[index] & GRID_LABEL_PENDING) && !is_far(ask, search->labels[index])) continue;
        int32_t cost = step_cost(search, cell, next, so_far);
        if (cost <= GRID_HEX_BLOCKED) continue;
        lead step = make_lead(so_far + raised(search, cost), grid_search_opposite(side),
                              grid_search_estimate(search, ask, grid_map_axial(&search->map, next)),
                              grid_search_place(search, next), index);
        follow_lead(search, ask, &step);
    }
}

/* Serves travel with no callback, away from the map's edges, where neighbors lie at known offsets. */
static inline void locate_junction(const grid_hex_search *search, junction *at, grid_place place, uint64_t label)
{
    grid_cell cell = grid_search_cell(search, place);
    at->moves = search->onward[grid_search_parity(search, cell)][label & GRID_LABEL_DIRECTION];
    at->so_far = grid_label_cost(label);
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
    /* With no array, every index is masked to 0. In a flow, `so_far` has the cost already. */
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
            mask = 2 * mask +
                   ((uint64_t)(cost > GRID_HEX_BLOCKED) & (uint64_t)(total < grid_label_cost(search->labels[index])));
        }
    }
    return mask;
}

/* Makes a lead of each step in a word of masks that no wall blocks, and returns their count. */
static inline size_t price_leads(const grid_hex_search *search, const grid_query *ask, const junction *junctions,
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
        uint64_t total = from->so_far + (search->flowing ? 0 : raised(search, grid_search_array_cost(search, index)));
        grid_axial hex = {from->hex.q + move->q, from->hex.r + move->r};
        leads[count++] = make_lead(total, move->back, grid_search_estimate(search, ask, hex), place, index);
    }
    return count;
}

static void expand_junctions(grid_hex_search *search, grid_query *ask, junction *junctions, size_t count)
{
    if (search->flowing)
        for (size_t i = 0; i < count; i++)
            junctions[i].so_far += raised(search, grid_search_array_cost(search, junctions[i].index));
    lead leads[GRID_MAX_BATCH * GRID_SEARCH_ONWARD];
    size_t lead_count = 0;
    for (size_t i = 0; i < count; i += MASKS_PER_WORD) {
        uint64_t mask = mask_steps(search, junctions + i, (size_t)grid_min(MASKS_PER_WORD, (int64_t)(count - i)));
        lead_count += price_leads(search, ask, junctions + i, mask, leads + lead_count);
    }
    for (size_t i = 0; i < lead_count; i++) follow_lead(search, ask, &leads[i]);
}

void grid_search_expand(grid_hex_search *search, grid_query *ask, const grid_batch *work)
{
    junction junctions[GRID_MAX_BATCH];
    size_t count = 0;
    for (size_t i = 0; i < work->count; i++) {
        grid_cell cell = grid_search_cell(search, work->places[i]);
        bool is_source = (work->labels[i] & GRID_LABEL_DIRECTION) == GRID_LABEL_SOURCE;
        if (!search->cost_callback && !is_source && is_inland(&search->map, cell))
            locate_junction(search, &junctions[count++], work->places[i], work->labels[i]);
        else
            expand_anywhere(search, ask, cell, grid_label_cost(work->labels[i]));
    }
    expand_junctions(search, ask, junctions, count);
}
