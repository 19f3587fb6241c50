/* Expands a batch of hexes, for A* and for Dijkstra's algorithm.

   On a large map, most of the time goes to cache misses on the neighbors' labels and costs. So a batch goes through
   three passes. The first loads those values and sets a bit for each step that may improve a label. It neither branches
   on what it loads nor computes an address from it, so the processor overlaps its misses. The second pass prices the
   steps whose bits are set, and the third queues them.

   Those passes try only the three onward steps (see GRID_HEX_ONWARD), at fixed offsets. That is not enough for a
   source, for a hex on the map's rim, or in a search with a callback or edge costs. Those take a plain loop over all
   six sides. */
#include "hex/search.h"

#include <stdlib.h>

/* A word of masks has four bits for each of sixteen hexes, one for each onward step. */
enum { MASK_BITS = 4, MASKS_PER_WORD = 16 };

/* A step that may be a cheaper way to a hex. */
typedef struct lead {
    uint64_t total, key;
    grid_place place;
    uint32_t index, parent; /* the indices of the hex, and of the one before it */
    int back;
} lead;

/* A hex of a batch, with the steps onward from it. */
typedef struct junction {
    const grid_hex_move *moves;
    uint64_t so_far; /* the hex's cost. A flow adds the price of a step, which is the same for all three */
    grid_axial hex;
    grid_place place;
    uint32_t index, neighbors[GRID_HEX_ONWARD];
} junction;

static grid_hex_move make_move(const grid_hex_search *search, grid_cell from, int direction)
{
    grid_axial step = grid_axial_direction(direction);
    grid_cell to = grid_map_cell_beside(&search->map, from, direction);
    return (grid_hex_move){.x = (int16_t)(to.x - from.x),
                           .y = (int16_t)(to.y - from.y),
                           .q = (int16_t)step.q,
                           .r = (int16_t)step.r,
                           .place = grid_cell_place(&search->base, to) - grid_cell_place(&search->base, from),
                           .back = grid_opposite(direction, GRID_MAP_SIDES)};
}

/* The offsets to a cell's neighbors depend only on its parity, so cells (0, 0) and (1, 1) stand for all. */
void grid_hex_list_onward_moves(grid_hex_search *search)
{
    for (int parity = 0; parity < 2; parity++) {
        grid_cell from = {parity, parity};
        for (int back = 0; back < GRID_MAP_SIDES; back++) {
            grid_hex_move *move = search->onward[parity][back];
            for (int side = 0; side < GRID_MAP_SIDES; side++) /* straight on, and to either side of that */
                if (abs(abs(side - back) - GRID_MAP_SIDES / 2) <= 1) *move++ = make_move(search, from, side);
        }
    }
}

static inline bool is_inland(const grid_hex_map *map, grid_cell cell)
{
    return cell.x > 0 && cell.y > 0 && cell.x < map->width - 1 && cell.y < map->height - 1 &&
           cell.x + cell.y > map->least_sum && cell.x + cell.y < map->greatest_sum;
}

static inline uint64_t array_cost(const grid_search *base, size_t index)
{
    return grid_search_raised(base, base->costs ? base->costs[index] : 1);
}

static inline uint64_t key_of(const grid_hex_search *search, uint64_t total, grid_axial hex)
{
    return search->base.query.has_goal ? total + grid_hex_estimate(search, hex) : total;
}

static inline void follow_lead(grid_search *base, const lead *step)
{
    if (!grid_search_improves(base, step->index, step->total)) return;
    grid_search_offer(base, step->index, step->place, grid_label(step->total, step->back), step->key);
    grid_search_inherit(base, step->index, step->parent);
}

static void expand_anywhere(grid_hex_search *search, grid_cell cell, uint64_t so_far)
{
    grid_search *base = &search->base;
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        if (!grid_map_step(&search->map, cell, side, &next)) continue;
        size_t index = grid_cell_index(base, next);
        if (!(base->labels[index] & GRID_LABEL_PENDING)) continue;
        int back = grid_opposite(side, GRID_MAP_SIDES);
        if (base->query.flowing && grid_search_entry_cost(base, next) <= GRID_HEX_BLOCKED) continue;
        uint64_t price = base->query.flowing ? grid_hex_price(base, next, back, cell, so_far)
                                             : grid_hex_price(base, cell, side, next, so_far);
        if (price == GRID_NO_STEP) continue;
        follow_lead(base,
                    &(lead){so_far + price, key_of(search, so_far + price, grid_map_axial(&search->map, next)),
                            grid_cell_place(base, next), (uint32_t)index, (uint32_t)grid_cell_index(base, cell), back});
    }
}

/* Fills in the junction for a hex that is neither a source nor on the map's rim. */
static inline void locate_junction(const grid_hex_search *search, junction *at, grid_place place, uint64_t label)
{
    const grid_search *base = &search->base;
    grid_cell cell = grid_place_cell(base, place);
    at->moves = search->onward[grid_hex_parity(&search->map, cell)][grid_label_direction(label)];
    at->so_far = grid_label_cost(label);
    at->hex = grid_map_axial(&search->map, cell);
    at->place = place;
    at->index = (uint32_t)grid_cell_index(base, cell);
    for (int i = 0; i < GRID_HEX_ONWARD; i++)
        at->neighbors[i] =
            (uint32_t)grid_cell_index(base, (grid_cell){cell.x + at->moves[i].x, cell.y + at->moves[i].y});
}

/* Returns a bit for each step that may improve a label, from up to MASKS_PER_WORD junctions. Most of the search's cache
   misses fall in this loop, so it does little else. */
static inline uint64_t mask_steps(const grid_search *base, const junction *junctions, size_t count)
{
    /* Two masks stand in for branches. With no cost array, `index_mask` sends every lookup to `unit_cost`. In a flow,
       `cost_mask` drops the neighbor's cost, because `so_far` includes the price of the step already. */
    static const int32_t unit_cost = 1;
    const int32_t *costs = base->costs ? base->costs : &unit_cost;
    uint32_t index_mask = base->costs ? UINT32_MAX : 0, cost_mask = base->query.flowing ? 0 : UINT32_MAX;
    uint64_t mask = 0;
    while (count-- > 0) {
        mask <<= MASK_BITS - GRID_HEX_ONWARD;
        for (int i = GRID_HEX_ONWARD; i-- > 0;) {
            uint32_t index = junctions[count].neighbors[i];
            int32_t cost = costs[index & index_mask];
            uint64_t total = junctions[count].so_far + ((uint32_t)cost & cost_mask);
            mask = 2 * mask +
                   ((uint64_t)(cost > GRID_HEX_BLOCKED) & (uint64_t)(total < grid_label_cost(base->labels[index])));
        }
    }
    return mask;
}

/* Makes a lead of each step in a word of masks that no wall blocks, and returns their count. */
static inline size_t price_leads(const grid_hex_search *search, const junction *junctions, uint64_t mask, lead *leads)
{
    const grid_search *base = &search->base;
    size_t count = 0;
    for (; mask; mask &= mask - 1) {
        size_t bit = (size_t)grid_lowest_bit(mask);
        const junction *from = &junctions[bit / MASK_BITS];
        const grid_hex_move *move = &from->moves[bit % MASK_BITS];
        uint32_t index = from->neighbors[bit % MASK_BITS];
        grid_place place = from->place + move->place;
        if (base->walls.words && grid_map_bit(&base->walls, grid_place_cell(base, place))) continue;
        uint64_t total = from->so_far + (base->query.flowing ? 0 : array_cost(base, index));
        grid_axial hex = {from->hex.q + move->q, from->hex.r + move->r};
        leads[count++] = (lead){total, key_of(search, total, hex), place, index, from->index, move->back};
    }
    return count;
}

static void expand_junctions(grid_hex_search *search, junction *junctions, size_t count)
{
    grid_search *base = &search->base;
    if (base->query.flowing)
        for (size_t i = 0; i < count; i++) junctions[i].so_far += array_cost(base, junctions[i].index);
    lead leads[GRID_MAX_BATCH * GRID_HEX_ONWARD];
    size_t lead_count = 0;
    for (size_t i = 0; i < count; i += MASKS_PER_WORD) {
        uint64_t mask = mask_steps(base, junctions + i, (size_t)grid_min(MASKS_PER_WORD, (int64_t)(count - i)));
        lead_count += price_leads(search, junctions + i, mask, leads + lead_count);
    }
    for (size_t i = 0; i < lead_count; i++) follow_lead(base, &leads[i]);
}

void grid_hex_expand(grid_search *base, const grid_batch *work)
{
    grid_hex_search *search = (grid_hex_search *)base;
    bool costs_belong_to_hexes = !search->cost_callback && !search->edge_costs;
    junction junctions[GRID_MAX_BATCH];
    size_t count = 0;
    for (size_t i = 0; i < work->count; i++) {
        grid_cell cell = grid_place_cell(base, work->places[i]);
        bool is_source = grid_label_direction(work->labels[i]) == GRID_LABEL_SOURCE;
        if (costs_belong_to_hexes && !is_source && is_inland(&search->map, cell))
            locate_junction(search, &junctions[count++], work->places[i], work->labels[i]);
        else
            expand_anywhere(search, cell, grid_label_cost(work->labels[i]));
    }
    expand_junctions(search, junctions, count);
}
