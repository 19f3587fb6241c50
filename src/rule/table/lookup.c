/* Looking up the next states of cells. No lookup in a diagram depends on another or takes a branch, so the processor
   overlaps several. */
#include "rule/table/lookup.h"

#include <string.h>

grid_status grid_lookup_from_nodes(grid_rule *rule, grid_inputs_kind inputs, const grid_interned *nodes, uint32_t root)
{
    grid_lookup *lookup = grid_rule_add_part(rule, GRID_PART_DETAIL, sizeof *lookup + nodes->words.size);
    if (!lookup) return GRID_ERR_MEMORY;
    lookup->inputs = inputs;
    lookup->root = root;
    memcpy(lookup->data, nodes->words.bytes, nodes->words.size);
    return GRID_OK;
}

GRID_ALWAYS_INLINE uint8_t state_of_input(const grid_inputs *inputs, int index, const uint8_t *cell, ptrdiff_t width)
{
    int place = inputs->places[index];
    return cell[(place / 3 - 1) * width + place % 3 - 1];
}

/* The steps are written out, so that each input's place is a constant wherever `inputs` is one. */
GRID_ALWAYS_INLINE uint32_t walk(const uint32_t *nodes, uint32_t at, const grid_inputs *inputs, const uint8_t *cell,
                                 ptrdiff_t width)
{
#define FOLLOW(index) \
    if ((index) < inputs->count) at = (nodes + state_of_input(inputs, index, cell, width))[at]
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
    return at;
}

static uint32_t search_masks(const grid_lookup *lookup, const uint8_t *cell, ptrdiff_t width)
{
    const grid_inputs *inputs = grid_inputs_of(lookup->inputs);
    uint8_t states[GRID_MOST_INPUTS] = {0};
    for (int i = 0; i < inputs->count; i++) states[i] = state_of_input(inputs, i, cell, width);
    return grid_masks_search(lookup, states);
}

/* `inputs` is NULL for a lookup that has masks. */
GRID_ALWAYS_INLINE uint64_t look_up(const grid_lookup *lookup, const grid_inputs *inputs, const uint8_t *cells,
                                    ptrdiff_t width, uint64_t wanted, uint8_t *next)
{
    const uint32_t *nodes = grid_lookup_nodes(lookup);
    uint32_t root = lookup->root;
    uint64_t changed = 0;
    for (; wanted; wanted &= wanted - 1) {
        size_t bit = (size_t)grid_lowest_bit(wanted);
        const uint8_t *cell = cells + bit;
        uint32_t state = *cell;
        uint32_t result = inputs ? walk(nodes, root, inputs, cell, width) : search_masks(lookup, cell, width);
        /* A comparison here would be compiled to a branch, and often mispredicted. */
        result = (result | state * (result / GRID_UNCHANGED)) % GRID_UNCHANGED;
        next[bit] = (uint8_t)result;
        changed |= (uint64_t)(result != state) << bit;
    }
    return changed;
}

uint64_t grid_lookup_cells(const grid_lookup *lookup, const uint8_t *cells, ptrdiff_t width, uint64_t wanted,
                           uint8_t *next)
{
    if (!lookup->root) return look_up(lookup, NULL, cells, width, wanted, next);
#define LOOK_UP(kind) look_up(lookup, grid_inputs_of(kind), cells, width, wanted, next)
    switch (lookup->inputs) {
    case GRID_INPUTS_MOORE: return LOOK_UP(GRID_INPUTS_MOORE);
    case GRID_INPUTS_VON_NEUMANN: return LOOK_UP(GRID_INPUTS_VON_NEUMANN);
    case GRID_INPUTS_HEX: return LOOK_UP(GRID_INPUTS_HEX);
    case GRID_INPUTS_LINE: return LOOK_UP(GRID_INPUTS_LINE);
    case GRID_INPUTS_TREE_OF_8: return LOOK_UP(GRID_INPUTS_TREE_OF_8);
    default: return LOOK_UP(GRID_INPUTS_TREE_OF_4);
    }
#undef LOOK_UP
}
