/* A Larger than Life rule as its text describes it. parse.c reads one, spell.c writes it, and make.c makes the rule. */
#ifndef GRID_RULE_LARGER_SPEC_H
#define GRID_RULE_LARGER_SPEC_H

#include "rule/layers.h"
#include "rule/rule.h"

/* Each neighborhood is known by the character that follows N. */
enum {
    GRID_SHAPE_MOORE = 'M',
    GRID_SHAPE_VON_NEUMANN = 'N',
    GRID_SHAPE_CIRCLE = 'C',
    GRID_SHAPE_EUCLIDEAN = '2',
    GRID_SHAPE_CHECKERBOARD = 'B',
    GRID_SHAPE_ALIGNED_CHECKERBOARD = 'D',
    GRID_SHAPE_CROSS = '+',
    GRID_SHAPE_SALTIRE = 'X',
    GRID_SHAPE_STAR = '*',
    GRID_SHAPE_HASH = '#',
    GRID_SHAPE_HEXAGON = 'H',
    GRID_SHAPE_ASTERISK = 'A',
    GRID_SHAPE_TRIPOD = '3',
    GRID_SHAPE_TRIANGLES = 'L',
    GRID_SHAPE_GAUSSIAN = 'G',
    GRID_SHAPE_WEIGHTED = 'W',
    GRID_SHAPE_CUSTOM = '@'
};

/* The counts from `low` to `high`, both included. */
typedef struct grid_count_span {
    int32_t low, high;
} grid_count_span;

/* The spans are in rising order, and no two touch. */
typedef struct grid_count_list {
    grid_count_span *spans;
    int32_t length;
} grid_count_list;

typedef struct grid_larger_spec {
    int32_t range;
    int states;
    bool has_middle;    /* whether it is written with M0 or M1, and not in HROT notation */
    bool counts_middle; /* M1 */
    grid_count_list survivals, births;
    char shape;
    char grid; /* GRID_SHAPE_HEXAGON or GRID_SHAPE_TRIANGLES if the cells are not squares, and otherwise 0 */
    /* The values of the hexadecimal digits after NW or N@. */
    uint8_t *digits;
    int32_t digit_count;
    bool weighs_states;
    uint8_t state_weights[GRID_MOST_STATES]; /* how much a neighbor in each state counts, written out or not */
} grid_larger_spec;

/* What a neighborhood adds up to. The middle cell is left out, but for its weight in a weighted or Gaussian one. */
typedef struct grid_shape_size {
    int32_t reach_x, reach_y;
    int32_t least, most; /* the sums of its negative and of its positive weights */
} grid_shape_size;

grid_shape_size grid_measure_shape(const grid_larger_spec *spec);

static inline int32_t grid_highest_state_weight(const grid_larger_spec *spec)
{
    int32_t highest = 0;
    for (int state = 0; state < spec->states; state++)
        if (spec->state_weights[state] > highest) highest = spec->state_weights[state];
    return highest;
}

/* What M1 adds to a live cell's count. A weighted neighborhood ignores M, as it gives the middle a weight itself. */
static inline int32_t grid_middle_bonus(const grid_larger_spec *spec)
{
    return spec->counts_middle && spec->shape != GRID_SHAPE_WEIGHTED;
}

static inline bool grid_count_is_listed(grid_count_list list, int32_t count)
{
    for (int32_t i = 0; i < list.length; i++)
        if (count >= list.spans[i].low && count <= list.spans[i].high) return true;
    return false;
}

/* Whether a cell is born in the midst of empty space. */
static inline bool grid_larger_has_b0(const grid_larger_spec *spec, grid_shape_size size)
{
    return grid_count_is_listed(spec->births, spec->state_weights[0] * (size.least + size.most));
}

/* Rewrites a spec, with the same meaning, so that Golly reads its spelling with that meaning too. `limit` is the
   highest count without M1. */
void grid_larger_normalize(grid_larger_spec *spec, int32_t limit);

/* Writes the canonical text and its NUL, unless `text` is NULL. Returns its length. */
size_t grid_larger_spell(const grid_larger_spec *spec, char *text);

/* Fails only for lack of memory. */
grid_status grid_larger_make(const grid_larger_spec *spec, const grid_allocator *allocator, grid_rule **rule);

#endif
