/* The readers of a rule file's sections. Each starts on the section's heading, and reports faults through `words`. */
#ifndef GRID_RULE_TABLE_SECTIONS_H
#define GRID_RULE_TABLE_SECTIONS_H

#include "rule/rule.h"
#include "rule/table/words.h"

/* These two give a rule its number of states and its lookup. A lack of memory is left for the caller to report. */
grid_status grid_read_table(grid_words *words, grid_rule *rule);
grid_status grid_read_tree(grid_words *words, grid_rule *rule);

/* Gives colors to a rule that has its states. It fails only for lack of memory. */
grid_status grid_read_colors(grid_words *words, grid_rule *rule);

#endif
