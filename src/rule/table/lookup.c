/* Looking up the next states of cells.

   A walk down a diagram is a chain of loads, each of which waits for the last. So four cells walk abreast, with no
   branch, and the processor overlaps their waits. */
#include "rule/table/lookup.h"

#include <string.h>

grid_status grid_lookup_from_nodes(grid_rule *rule, grid_inputs_kind inputs, const grid_interned *nodes, uint32_t root,
                                   bool has_births)
{
    grid_lookup *lookup = grid_rule_add_part(rule, GRID_PART_DETAIL, sizeof *lookup + nodes->words.size);
    if (!lookup) return GRID_ERR_MEMORY;
    lookup->inputs = inputs;
    lookup->root = root;
    lookup->has_no_births = !has_births;
    memcpy(lookup->data, nodes->words.bytes, nodes->words.size);
    return GRID_OK;
}

GRID_ALWAYS_INLINE uint8_t state_of_input(const grid_inputs *inputs, int index, const uint8_t *cell, ptrdiff_t width)
{
    int place = inputs->places[index];
    return cell[(place / 3 - 1) * width + place % 3 - 1];
}

/* Writes a cell's next state, and returns its bit if that is a change. */
GRID_ALWAYS_INLINE uint64_t settle(const uint8_t *cells, size_t bit, uint32_t result, uint8_t *next)
{
    uint32_t state = cells[bit];
    /* A comparison here would be compiled to a branch, and often mispredicted. */
    result = (result | state * (result / GRID_UNCHANGED)) % GRID_UNCHANGED;
    next[bit] = (uint8_t)result;
    return (uint64_t)(result != state) << bit;
}

static uint64_t search_masks(const grid_lookup *lookup, const uint8_t *cells, ptrdiff_t width, uint64_t wanted,
                             uint8_t *next)
{
    const grid_inputs *inputs = grid_inputs_of(lookup->inputs);
    uint64_t changed = 0;
    for (; wanted; wanted &= wanted - 1) {
        size_t bit = (size_t)grid_lowest_bit(wanted);
        uint8_t states[GRID_MOST_INPUTS] = {0};
        for (int i = 0; i < inputs->count; i++) states[i] = state_of_input(inputs, i, cells + bit, width);
        changed |= settle(cells, bit, grid_masks_search(lookup, states), next);
    }
    return changed;
}

/* Removes the lowest bit and returns its index. Once there are none, it repeats the bit `last`. */
GRID_ALWAYS_INLINE size_t take_bit(uint64_t *bits, uint64_t last)
{
    size_t bit = (size_t)grid_lowest_bit(*bits | last);
    *bits &= *bits - 1;
    return bit;
}

/* The steps are written out, so that each input's place is a constant. */
GRID_ALWAYS_INLINE uint64_t walk(const grid_lookup *lookup, const grid_inputs *inputs, const uint8_t *cells,
                                 ptrdiff_t width, uint64_t wanted, uint8_t *next)
{
    const uint32_t *nodes = grid_lookup_nodes(lookup), root = lookup->root;
    uint64_t changed = 0, last = (uint64_t)1 << grid_highest_bit(wanted | 1);
    while (wanted) {
        size_t a = take_bit(&wanted, last), b = take_bit(&wanted, last);
        size_t c = take_bit(&wanted, last), d = take_bit(&wanted, last);
        uint32_t at_a = root, at_b = root, at_c = root, at_d = root;
#define FOLLOW(index)                                                         \
    if ((index) < inputs->count) {                                            \
        at_a = nodes[at_a + state_of_input(inputs, index, cells + a, width)]; \
        at_b = nodes[at_b + state_of_input(inputs, index, cells + b, width)]; \
        at_c = nodes[at_c + state_of_input(inputs, index, cells + c, width)]; \
        at_d = nodes[at_d + state_of_input(inputs, index, cells + d, width)]; \
    }                                                                         \
    (void)0
        FOLLOW(0);
        FOLLOW(1);
        FOLLOW(2);
        FOLLOW(3);
        FOLLOW(4);
        FOLLOW(5);
        FOLLOW(6);
        FOLLOW(7);
        FOLLOW(8);
#undef FOLLOW
        changed |= settle(cells, a, at_a, next) | settle(cells, b, at_b, next);
        changed |= settle(cells, c, at_c, next) | settle(cells, d, at_d, next);
    }
    return changed;
}

uint64_t grid_lookup_cells(const grid_lookup *lookup, const uint8_t *cells, ptrdiff_t width, uint64_t wanted,
                           uint8_t *next)
{
    if (!lookup->root) return search_masks(lookup, cells, width, wanted, next);
#define WALK(kind) walk(lookup, grid_inputs_of(kind), cells, width, wanted, next)
    switch (lookup->inputs) {
    case GRID_INPUTS_MOORE: return WALK(GRID_INPUTS_MOORE);
    case GRID_INPUTS_VON_NEUMANN: return WALK(GRID_INPUTS_VON_NEUMANN);
    case GRID_INPUTS_HEX: return WALK(GRID_INPUTS_HEX);
    case GRID_INPUTS_LINE: return WALK(GRID_INPUTS_LINE);
    case GRID_INPUTS_TREE_OF_8: return WALK(GRID_INPUTS_TREE_OF_8);
    default: return WALK(GRID_INPUTS_TREE_OF_4);
    }
#undef WALK
}
