/* Spelling an object's apgcode. */
#ifndef GRID_OBJECT_APGCODE_H
#define GRID_OBJECT_APGCODE_H

#include "object/cell_list.h"

typedef GRID_ARRAY(char) grid_characters;

/* A bit for each of the eight orientations that leaves the rule unchanged. */
unsigned grid_rule_orientations(const grid_rule *rule);

/* Appends the code of a cycle and a NUL to `text`. Returns false, with nothing added, if it is too large to have one or
   the work may not go on. */
bool grid_apgcode_append(grid_work *work, grid_characters *text, grid_cell_span cells, const grid_cycle *cycle,
                         unsigned orientations);

/* Writes a number in decimal, with no NUL, and returns the end. It takes at most 20 characters. */
char *grid_put_decimal(char *text, uint64_t number);

#endif
