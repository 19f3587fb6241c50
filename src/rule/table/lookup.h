/* A rule file's table or tree once it is compiled, which is the rule's GRID_PART_DETAIL.

   Nearly every rule becomes a decision diagram. A node has an entry for each state. A lookup starts at the root, and
   the state of each input in turn picks the next node, until the last input picks the result. A @TREE is such a diagram
   already, and diagram.c makes one from a @TABLE.

   A few tables have no diagram of a sensible size. Those become bit masks over their transitions (masks.c), which are
   slower to search but only as large as the table. */
#ifndef GRID_RULE_TABLE_LOOKUP_H
#define GRID_RULE_TABLE_LOOKUP_H

#include "rule/family.h"
#include "rule/table/intern.h"

enum { GRID_MOST_INPUTS = 9 };

/* The result which means that the cell keeps its state. With it, many states can share one part of a diagram. */
enum { GRID_UNCHANGED = GRID_MOST_STATES };

/* Which cells are a rule's inputs. */
typedef enum grid_inputs_kind {
    GRID_INPUTS_MOORE,
    GRID_INPUTS_VON_NEUMANN,
    GRID_INPUTS_HEX,
    GRID_INPUTS_LINE,
    GRID_INPUTS_TREE_OF_8,
    GRID_INPUTS_TREE_OF_4
} grid_inputs_kind;

typedef struct grid_inputs {
    grid_neighborhood neighborhood;
    int count;
    /* Each input, in the file's order, as a place in the 3x3 block:   0 1 2
                                                                       3 4 5
                                                                       6 7 8   */
    uint8_t places[GRID_MOST_INPUTS];
} grid_inputs;

static inline const grid_inputs *grid_inputs_of(grid_inputs_kind kind)
{
    static const grid_inputs INPUTS[] = {
        [GRID_INPUTS_MOORE] = {GRID_NEIGHBORHOOD_MOORE, 9, {4, 1, 2, 5, 8, 7, 6, 3, 0}},
        [GRID_INPUTS_VON_NEUMANN] = {GRID_NEIGHBORHOOD_VON_NEUMANN, 5, {4, 1, 5, 7, 3}},
        [GRID_INPUTS_HEX] = {GRID_NEIGHBORHOOD_HEX, 7, {4, 1, 5, 8, 7, 3, 0}},
        [GRID_INPUTS_LINE] = {GRID_NEIGHBORHOOD_VON_NEUMANN, 3, {4, 3, 5}},
        [GRID_INPUTS_TREE_OF_8] = {GRID_NEIGHBORHOOD_MOORE, 9, {0, 2, 6, 8, 1, 3, 5, 7, 4}},
        [GRID_INPUTS_TREE_OF_4] = {GRID_NEIGHBORHOOD_VON_NEUMANN, 5, {1, 3, 5, 7, 4}},
    };
    return &INPUTS[kind];
}

/* The ways in which a transition's ring of neighbors may be rearranged. */
typedef struct grid_symmetry {
    uint8_t turns; /* how many equal turns make a full one */
    bool reflects; /* each turn also counts when mirrored */
    bool permutes; /* any order will do, whatever the other two say */
} grid_symmetry;

static inline int grid_symmetry_count(grid_symmetry symmetry)
{
    return symmetry.reflects ? 2 * symmetry.turns : symmetry.turns;
}

/* Which neighbor stands in the place of `neighbor`, in arrangement `index` of a ring of `neighbors`. */
static inline int grid_symmetry_move(grid_symmetry symmetry, int index, int neighbors, int neighbor)
{
    int turn = index % symmetry.turns * (neighbors / symmetry.turns);
    return (turn + (index < symmetry.turns ? neighbor : neighbors - neighbor)) % neighbors;
}

enum { GRID_MOST_ARRANGEMENTS = 16 };

typedef struct grid_lookup {
    grid_inputs_kind inputs;
    uint32_t root;      /* of a diagram, or 0 if the rule has masks */
    bool has_no_births; /* it is known that an empty cell stays empty, as in WireWorld, so none need be looked up */
    /* The rest is for masks. */
    uint32_t states, mask_words;
    uint32_t arrangement_count; /* 0 if the neighbors may be in any order */
    uint8_t arrangements[GRID_MOST_ARRANGEMENTS][GRID_MOST_INPUTS - 1];
    uint64_t data[]; /* a diagram's nodes, or the masks */
} grid_lookup;

/* A node is named by the index of its first entry. */
static inline const uint32_t *grid_lookup_nodes(const grid_lookup *lookup)
{
    return (const void *)lookup->data;
}

/* Gives a rule the diagram whose nodes are the strings of a store. */
grid_status grid_lookup_from_nodes(grid_rule *rule, grid_inputs_kind inputs, const grid_interned *nodes, uint32_t root,
                                   bool has_births);

/* The result of the first transition that matches the states of the inputs, or GRID_UNCHANGED. */
uint32_t grid_masks_search(const grid_lookup *lookup, const uint8_t *inputs);

/* Writes `next[i]` for each bit i of `wanted`: the next state of `cells[i]`, whose neighbors are in rows of `width`
   bytes. Returns the bits of the cells that change. */
uint64_t grid_lookup_cells(const grid_lookup *lookup, const uint8_t *cells, ptrdiff_t width, uint64_t wanted,
                           uint8_t *next);

extern const grid_family GRID_TABLE_FAMILY;

#endif
