/* A word of 64 cells, sorted by state and by the states of their neighbors.

   Rules with many special states are written on these masks, so that each clause of the rule is one line that treats
   all 64 cells. Sorting costs far more than a circuit does, so it is only for words that are near a special state. */
#ifndef GRID_RULE_DERIVED_VICINITY_H
#define GRID_RULE_DERIVED_VICINITY_H

#include "rule/family.h"

/* Super and Investigator rules both have this many layers, which can hold this many states. */
enum { GRID_SORTED_LAYERS = 6, GRID_SORTED_STATES = 33 };

/* For each state, a mask of some of the word's cells. */
typedef struct grid_by_state {
    uint64_t cells[GRID_SORTED_STATES];
} grid_by_state;

/* The cells that have any state of a set, which has a bit for each state. */
static inline uint64_t grid_with_any(const grid_by_state *sorted, uint32_t states)
{
    uint64_t cells = 0;
    for (; states; states &= states - 1) cells |= sorted->cells[grid_lowest_bit(states)];
    return cells;
}

/* Sorts the cells of a word, which is given by its index within a layer. */
void grid_sort_word(const grid_layers *layers, size_t word, grid_by_state *is);

/* Writes a word of each layer from the masks. A cell that is in no mask gets state 0. */
void grid_store_sorted(const grid_by_state *is, const grid_layers *layers, size_t word);

/* For each state, finds the cells of a word that have a neighbor in that state. The word must have rows above and
   below it. Cells at the ends of a row may get wrong answers, as a block's margin does. */
void grid_sort_neighbors(const grid_rule *rule, const grid_layers *layers, size_t word, grid_by_state *near);

/* The cells of a word that have a neighbor in `cells`, which has no gaps between its rows. */
uint64_t grid_cells_touching(const grid_rule *rule, const grid_bitmap *cells, size_t word);

/* Calls `redo` for each word of the block's area that holds or touches a cell of `special`. */
void grid_for_words_near(const grid_rule *rule, const grid_block *block, const uint64_t *special,
                         void (*redo)(const grid_rule *rule, const grid_block *block, size_t word));

#endif
