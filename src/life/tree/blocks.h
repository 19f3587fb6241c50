/* HashLife's base case for a rule that is run by blocks: twigs go into a block, and their centers come out of it. */
#ifndef GRID_LIFE_TREE_BLOCKS_H
#define GRID_LIFE_TREE_BLOCKS_H

#include "life/tree/store.h"

typedef struct grid_twig_stepper {
    const grid_rule *rule;
    uint64_t *scratch; /* grid_twig_scratch_words() of them */
    bool is_odd;       /* the twigs are at an odd generation, and the rule's background strobes */
} grid_twig_stepper;

/* The level of the leaves that suit a rule. */
int grid_packed_leaf_level(const grid_rule *rule);

uint64_t grid_twig_scratch_words(const grid_rule *rule);

/* About what the result of one twig costs, in a grid_run's unit. */
uint64_t grid_twig_work(const grid_rule *rule);

/* Writes the words of the central leaf of each twig, after 1 to grid_store_twig_generations() generations. */
void grid_advance_twigs(const grid_twig_stepper *stepper, const grid_store *store, const grid_quad *twigs, int count,
                        int generations, uint64_t (*centers)[GRID_MOST_LEAF_WORDS]);

#endif
