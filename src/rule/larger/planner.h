/* Building a plan (plan.h) out of sums of terms.

   The planner keeps a stack of terms. To make a number, note the stack's height, push its terms, and pop them all with
   grid_plan_sum() or grid_plan_running_sum(). Other numbers may be made in between. */
#ifndef GRID_RULE_LARGER_PLANNER_H
#define GRID_RULE_LARGER_PLANNER_H

#include "rule/larger/plan.h"
#include "rule/larger/spec.h"

/* A number, and the values that it can have. It is signed if `least` is negative. */
typedef struct grid_operand {
    grid_number number;
    int32_t least, most;
    bool is_cells; /* the weights of the cells' states, which no stage makes */
} grid_operand;

/* `weight` times the operand's value at (x, y) from the cell. Unless the operand is the cells, y is 0 and x is not
   negative. */
typedef struct grid_term {
    grid_operand operand;
    int32_t x, y, weight;
} grid_term;

typedef struct grid_planner {
    grid_plan plan;
    /* These are NULL on a first pass, which only counts them. */
    grid_tap *taps;
    grid_stage *stages;
    grid_operand cells;
    grid_term *terms;
    int32_t height, capacity; /* of the stack of terms */
} grid_planner;

void grid_plan_push(grid_planner *planner, grid_operand operand, int32_t x, int32_t y, int32_t weight);

/* Pops the terms above `height`, and returns their sum. */
grid_operand grid_plan_sum(grid_planner *planner, int32_t height);

/* Pops the terms above `height`, and returns their running sum in a direction. The terms must cancel out in that
   direction, so that the result stays from `least` to `most`. A diagonal one takes only terms of the cells. */
grid_operand grid_plan_running_sum(grid_planner *planner, int32_t height, int32_t step_x, int32_t step_y, int32_t least,
                                   int32_t most);

/* These two are in shapes.c. The first tells how tall a stack the second needs. */
int32_t grid_shape_most_terms(const grid_larger_spec *spec);

/* Plans the count of a neighborhood, upside down if `is_flipped`. That count is the rule's without M1, plus
   `*middle_excess` for a cell in state 1. */
grid_operand grid_plan_shape(grid_planner *planner, const grid_larger_spec *spec, bool is_flipped,
                             int32_t *middle_excess);

#endif
