/* A table as bit masks, for when its diagram would be too large.

   For each input and state there is a mask, with a bit for each transition that allows the state there. ANDing the
   masks of a cell's inputs tries 64 transitions at once, and the lowest bit that is left is the first match. Symmetries
   rearrange the cell's neighbors instead of the transitions, so they take no memory.

   The lookup's data has the masks, by input and then by state, and after them a uint16_t result for each transition. */
#include "rule/table/transitions.h"

enum { MOST_NEIGHBORS = GRID_MOST_INPUTS - 1 };

static size_t mask_start(const grid_lookup *lookup, int input, unsigned state)
{
    return ((size_t)input * lookup->states + state) * lookup->mask_words;
}

static void allow(grid_lookup *lookup, int input, const grid_state_set *set, uint32_t word, uint64_t transitions)
{
    for (unsigned first = 0; first < lookup->states; first += 32)
        for (uint32_t bits = set->bits[first / 32]; bits; bits &= bits - 1)
            lookup->data[mask_start(lookup, input, first + (unsigned)grid_lowest_bit(bits)) + word] |= transitions;
}

/* Transitions in a row often share a set, and then they are added to its masks together. */
static void fill_word(const grid_table *table, grid_table_cursor *cursor, grid_lookup *lookup, uint32_t word)
{
    int inputs = grid_inputs_of(table->inputs)->count, count = 0;
    uint16_t *results = (void *)(lookup->data + mask_start(lookup, inputs, 0));
    grid_transition transitions[64];
    for (; count < 64 && grid_table_next(table, cursor, &transitions[count]); count++)
        results[(size_t)word * 64 + (size_t)count] = (uint16_t)transitions[count].result;
    for (int input = 0; input < inputs; input++) {
        for (int start = 0, end = 1; start < count; start = end++) {
            uint32_t set = transitions[start].sets[input];
            while (end < count && transitions[end].sets[input] == set) end++;
            allow(lookup, input, grid_table_set(table, set), word, grid_low_bits(end - start) << start);
        }
    }
}

grid_status grid_table_make_masks(const grid_table *table, grid_rule *rule)
{
    int inputs = grid_inputs_of(table->inputs)->count;
    /* An odd length spreads the masks over the cache's sets. */
    uint32_t words = (table->transition_count + 63) / 64 | 1;
    uint64_t bytes_for_a_word = (uint64_t)(inputs * table->states) * sizeof(uint64_t) + 64 * sizeof(uint16_t);
    grid_lookup *lookup = grid_rule_add_part(rule, GRID_PART_DETAIL, sizeof *lookup + words * bytes_for_a_word);
    if (!lookup) return GRID_ERR_MEMORY;
    lookup->inputs = table->inputs;
    lookup->states = (uint32_t)table->states;
    lookup->mask_words = words;
    lookup->arrangement_count = table->symmetry.permutes ? 0 : (uint32_t)grid_symmetry_count(table->symmetry);
    for (int index = 0; index < (int)lookup->arrangement_count; index++)
        for (int i = 0; i < inputs - 1; i++)
            lookup->arrangements[index][i] = (uint8_t)grid_symmetry_move(table->symmetry, index, inputs - 1, i);
    grid_table_cursor cursor = {0, 0};
    for (uint32_t word = 0; word < words; word++) fill_word(table, &cursor, lookup, word);
    return GRID_OK;
}

/* One word of a search. The mask of the neighbor `i` in the place `p` is `word[place_pitch * p + state_starts[i]]`. */
typedef struct search {
    const uint64_t *word;
    size_t place_pitch, state_starts[MOST_NEIGHBORS];
    int neighbors;
} search;

static uint64_t fits(const search *at, int place, int neighbor)
{
    return at->word[at->place_pitch * (size_t)place + at->state_starts[neighbor]];
}

/* Neighbors are tried in pairs, which halves the branches that may be mispredicted. */
static uint64_t match_arranged(const grid_lookup *lookup, const search *at, uint64_t candidates)
{
    uint64_t matches = 0;
    for (uint32_t index = 0; index < lookup->arrangement_count; index++) {
        uint64_t left = candidates;
        const uint8_t *order = lookup->arrangements[index];
        for (int place = 0; left && place < at->neighbors; place += 2)
            left &= fits(at, place, order[place]) & fits(at, place + 1, order[place + 1]);
        matches |= left;
    }
    return matches;
}

/* A transition matches in some order if each place can have a neighbor of its own. Most fail because some place or
   some neighbor fits nothing. For the others, `filled[used]` has the transitions whose first places can be filled by
   just the neighbors in `used`. */
static uint64_t match_in_any_order(const search *at, uint64_t candidates)
{
    uint64_t has_place[MOST_NEIGHBORS] = {0};
    for (int place = 0; candidates && place < at->neighbors; place++) {
        uint64_t has_neighbor = 0;
        for (int i = 0; i < at->neighbors; i++) {
            has_neighbor |= fits(at, place, i);
            has_place[i] |= fits(at, place, i);
        }
        candidates &= has_neighbor;
    }
    for (int i = 0; i < at->neighbors; i++) candidates &= has_place[i];
    if (!candidates) return 0;

    uint64_t filled[1 << MOST_NEIGHBORS] = {candidates};
    unsigned all = (1U << at->neighbors) - 1;
    for (unsigned used = 0; used < all; used++) {
        if (!filled[used]) continue;
        int place = grid_count_bits(used);
        for (unsigned unused = all & ~used; unused; unused &= unused - 1) {
            int i = grid_lowest_bit(unused);
            filled[used | 1U << i] |= filled[used] & fits(at, place, i);
        }
    }
    return filled[all];
}

uint32_t grid_masks_search(const grid_lookup *lookup, const uint8_t *inputs)
{
    search at = {.place_pitch = mask_start(lookup, 1, 0), .neighbors = grid_inputs_of(lookup->inputs)->count - 1};
    for (int i = 0; i < at.neighbors; i++) at.state_starts[i] = mask_start(lookup, 1, inputs[1 + i]);
    const uint64_t *for_cell = lookup->data + mask_start(lookup, 0, inputs[0]);
    const uint16_t *results = (const void *)(lookup->data + mask_start(lookup, 1 + at.neighbors, 0));
    for (size_t word = 0; word < lookup->mask_words; word++) {
        if (!for_cell[word]) continue;
        at.word = lookup->data + word;
        uint64_t matches = lookup->arrangement_count ? match_arranged(lookup, &at, for_cell[word])
                                                     : match_in_any_order(&at, for_cell[word]);
        if (matches) return results[word * 64 + (size_t)grid_lowest_bit(matches)];
    }
    return GRID_UNCHANGED;
}
