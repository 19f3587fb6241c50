/* The families that build on a plain rule, one cell at a time, as their definitions give them. */
#ifndef GRID_TEST_RULES_REFERENCE_H
#define GRID_TEST_RULES_REFERENCE_H

#include <grid/life.h>

/* The next state of the middle cell of `block`, which is nine states, row by row. */
typedef int (*reference_family)(const grid_rule *plain, int states, const int block[9]);

int reference_generations(const grid_rule *plain, int states, const int block[9]);
int reference_super(const grid_rule *plain, int states, const int block[9]); /* and History */
int reference_investigator(const grid_rule *plain, int states, const int block[9]);

/* One generation on a torus. */
void reference_step(reference_family family, const grid_rule *plain, int states, const grid_bytemap *from,
                    const grid_bytemap *to);

#endif
