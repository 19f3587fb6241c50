/* The one thing that code outside the family needs to know of a Larger than Life rule. */
#ifndef GRID_RULE_LARGER_TRIANGLES_H
#define GRID_RULE_LARGER_TRIANGLES_H

#include <grid/rule.h>

/* Whether a rule's cells are triangles, so that only a move with an even dx + dy keeps a pattern the same. This is
   false for NULL, and for every other family. */
bool grid_rule_has_triangles(const grid_rule *rule);

#endif
