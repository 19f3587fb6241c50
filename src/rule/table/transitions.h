/* A @TABLE as it was read, and the two ways to compile it. */
#ifndef GRID_RULE_TABLE_TRANSITIONS_H
#define GRID_RULE_TABLE_TRANSITIONS_H

#include "rule/table/lookup.h"

enum { GRID_SET_WORDS = GRID_MOST_STATES / 32 };

typedef struct grid_state_set {
    uint32_t bits[GRID_SET_WORDS];
} grid_state_set;

static inline bool grid_set_has(const grid_state_set *set, unsigned state)
{
    return set->bits[state / 32] >> state % 32 & 1;
}

static inline void grid_set_add(grid_state_set *set, unsigned state)
{
    set->bits[state / 32] |= (uint32_t)1 << state % 32;
}

static inline bool grid_set_is_within(const grid_state_set *set, const grid_state_set *other)
{
    uint32_t outside = 0;
    for (int word = 0; word < GRID_SET_WORDS; word++) outside |= set->bits[word] & ~other->bits[word];
    return outside == 0;
}

/* A transition with no bound variable. It matches if each input's state is in that input's set. */
typedef struct grid_transition {
    uint32_t result;                 /* a state, or GRID_UNCHANGED */
    uint32_t sets[GRID_MOST_INPUTS]; /* ids in the table's `sets` */
} grid_transition;

enum { GRID_MOST_BOUND = (GRID_MOST_INPUTS + 1) / 2 };

/* A line of a table. It stands for a transition for each choice of states for its bound variables, which are those that
   it names more than once. The first variable's state changes fastest. */
typedef struct grid_table_line {
    grid_transition pattern; /* whose entries are replaced where they are bound */
    int bound_count;
    struct {
        uint32_t list;    /* an id in the table's `lists` */
        uint16_t entries; /* a bit for each input that the variable fills, and after those a bit for the result */
    } bound[GRID_MOST_BOUND];
} grid_table_line;

typedef struct grid_table {
    int states;
    grid_inputs_kind inputs;
    grid_symmetry symmetry;
    grid_interned sets;  /* each string is a grid_state_set */
    grid_interned lists; /* each string is the states of a variable in order, a byte each, and its note is their set */
    uint32_t set_of_state[GRID_MOST_STATES];
    grid_stack lines;
    uint32_t transition_count;
} grid_table;

static inline const grid_state_set *grid_table_set(const grid_table *table, uint32_t id)
{
    return (const void *)grid_interned_at(&table->sets, id);
}

/* A place among a table's transitions. It starts as zeros. */
typedef struct grid_table_cursor {
    size_t line;
    uint32_t choice;
} grid_table_cursor;

/* Gives the transitions in the order in which they are tried. Returns false after the last. */
bool grid_table_next(const grid_table *table, grid_table_cursor *cursor, grid_transition *transition);

/* Each gives a rule its lookup. The first returns GRID_ERR_LIMIT if the diagram would take too much time or memory. */
grid_status grid_table_make_diagram(const grid_table *table, grid_rule *rule);
grid_status grid_table_make_masks(const grid_table *table, grid_rule *rule);

#endif
