/* A board with a byte for each cell, stepped one cell at a time from the definitions. */
#ifndef GRID_TEST_GENERAL_MODEL_H
#define GRID_TEST_GENERAL_MODEL_H

#include "support/random.h"
#include "support/test.h"

#include <grid/reader.h>

/* A board as its suffix describes it. */
typedef struct model_shape {
    char kind;         /* 'P', 'T', 'K', 'C' or 'S' */
    int width, height; /* 0 where it is endless */
    bool marks_sides;  /* the twist or the shift is on the left and right edges */
    int shift;
} model_shape;

/* A rule by its text, and by what it does. */
typedef struct model_rule {
    const char *text;
    /* With a range of 0, `plain` spells the rule that gives births and survivals. Otherwise they come from the count of
       the square of that range, the cell included. */
    const char *plain;
    int states, range, survival[2], birth[2];
} model_rule;

typedef struct model {
    model_shape shape;
    model_rule rule;
    grid_rule *plain;
    grid_bytemap cells; /* an endless axis is cut short, so cells must keep away from its ends */
    int64_t x, y;       /* of `cells` on the board */
    uint64_t generation;
    grid_life *life; /* the board under test */
} model;

/* An empty, DIRECT board for a rule with any suffix. */
grid_life *board_for(const char *rule, const grid_allocator *allocator);

/* The model has `endless_side` cells of each endless axis, with 0 in the middle. */
model model_make(model_shape shape, model_rule rule, int endless_side);
void model_free(model *m);

/* Writes random states to both boards. The rectangle is in the model's cells, and is cut down to them. */
void model_sow(model *m, test_random *random, int x, int y, int width, int height);

/* Advances both boards, and fails the test if they differ. */
void model_run(model *m, int generations);

#endif
