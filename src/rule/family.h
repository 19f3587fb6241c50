/* A family of rules supplies a way to step a block of cells, and that is all that an engine knows of it.

   An engine copies the cells that it wants advanced into a block, with a margin of their neighbors, and copies the
   result back. So a family knows nothing of boards or their edges, and every family runs on every engine that takes
   blocks. Plain rules can be stepped in the same way, for the boards that their own engines do not serve. */
#ifndef GRID_RULE_FAMILY_H
#define GRID_RULE_FAMILY_H

#include "rule/layers.h"
#include "rule/rule.h"

typedef struct grid_block {
    /* Both have one size, whose width is a multiple of 64, and the rule's layers. They are as grid_layers_wrap() makes
       them, with no gaps. Every cell of `cells` has a state that the rule has, within the margin or not. */
    grid_layers cells, next;
    grid_rect area;    /* the cells that are wanted. The rule's reach, for each generation, fits all around them */
    grid_cell corner;  /* of the block, in the board's coordinates, which tell which way each triangle points */
    uint64_t *scratch; /* grid_block_scratch_words() words, which may hold anything */
    /* If this is set, the cells of a two-state rule with B0 are those that differ from the background. */
    bool is_endless;
    uint64_t generation; /* of `cells`, which tells the state of that background */
} grid_block;

struct grid_family {
    /* Writes `area` of `next`, one generation on from `cells`. It may fill the rest of `next` with any of the rule's
       states, and changes nothing in `cells`. */
    void (*step)(const grid_rule *rule, const grid_block *block);
    /* The same for two generations or more. NULL unless that is faster than a step for each. */
    void (*run)(const grid_rule *rule, const grid_block *block, int generations);
    /* For a block of this size. A smaller block never needs more. */
    uint64_t (*scratch_words)(const grid_rule *rule, int32_t width, int32_t height);
    /* About how many nanoseconds of one core with AVX2 a generation of 64 by 64 cells takes. */
    uint64_t (*work)(const grid_rule *rule);
    bool steps_cell_by_cell; /* and not by whole words, so a narrow area costs less than a wide one */
};

/* About how many nanoseconds the rule's circuit takes for a generation of 64 by 64 cells, as a part of `work` above. */
static inline uint64_t grid_circuit_work(const grid_rule *rule)
{
    enum { LIFE_WORK = 40 };
    return LIFE_WORK * grid_circuit_cost(&rule->circuit);
}

static inline int grid_rule_layers(const grid_rule *rule)
{
    return grid_layers_for(rule->states);
}

/* A rule's own family, or the one for plain rules. */
const grid_family *grid_rule_family(const grid_rule *rule);

static inline uint64_t grid_block_scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    return grid_rule_family(rule)->scratch_words(rule, width, height);
}

/* Advances a block by one generation or more, under any rule. Afterward `area` of `block->next` has the result. The
   block's two buffers may have traded places, and both may hold any of the rule's states elsewhere. */
void grid_block_advance(const grid_rule *rule, grid_block *block, int generations);

/* One generation of the rule's circuit, for `area` of a bitmap that is as large as the block. Families that build on a
   plain rule call this. */
void grid_block_step_circuit(const grid_rule *rule, grid_rect area, const grid_bitmap *from, grid_bitmap *to);

#endif
