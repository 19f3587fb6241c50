/* Larger than Life cell by cell, from the definitions in Golly's help, and random rules to try it with. */
#ifndef GRID_TEST_LARGER_REFERENCE_H
#define GRID_TEST_LARGER_REFERENCE_H

#include "support/random.h"
#include "support/test.h"

#include <grid/life.h>

#define LARGER_SHAPES "MNC2BD+X*#HA3LGW@"

enum { LARGER_LISTED_RANGE = 9, LARGER_LISTED_SIDE = 2 * LARGER_LISTED_RANGE + 1, LARGER_SPANS = 3 };

typedef struct larger_rule {
    char shape; /* one of LARGER_SHAPES */
    int range;  /* at most LARGER_LISTED_RANGE for W and @ */
    int states;
    bool counts_middle, on_triangles, weighs_states;
    int weights[LARGER_LISTED_SIDE][LARGER_LISTED_SIDE], state_weights[256];
    int births[LARGER_SPANS][2], survivals[LARGER_SPANS][2];
    char text[2048];
} larger_rule;

/* Makes up a rule whose spans begin and end at counts that some of these cells have, so that a wrong count shows. No
   cell is born in empty space. */
void larger_rule_invent(larger_rule *rule, char shape, int range, int states, const grid_bytemap *cells,
                        test_random *random);

/* The next state of a cell. On triangles, cell (0, 0) is an even one. */
int larger_next_state(const larger_rule *rule, const grid_bytemap *cells, grid_edges edges, int x, int y);

/* Half of the cells are in state 1, and an eighth are in higher states if there are any. Free `bytes` afterward. */
grid_bytemap larger_soup(int width, int height, int states, test_random *random);

/* Fails the test unless a reader takes the text. */
grid_rule *larger_parse(const char *text);

#endif
