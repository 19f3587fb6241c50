/* Reading the rules that only a grid_reader gives. Each call makes a rule as grid_rule_parse() does, and marks it as
   `from_reader`. */
#ifndef GRID_RULE_READING_H
#define GRID_RULE_READING_H

#include "rule/rule.h"

/* Whether a text, without a board's suffix, spells no rule itself and so can only be the name of a rule file. */
bool grid_rule_is_file_name(const char *text);

/* Reads any rule that is spelled out. Unless `keeps_marks` is set, a History or Super rule gives its plain rule.
   It is also the last resort for a name that has no file, as it knows the names of some Generations rules. */
grid_status grid_rule_parse_any(const char *text, bool keeps_marks, const grid_allocator *allocator, grid_rule **rule,
                                grid_error *error);

/* The states that a rule's suffix adds to a plain rule. */
typedef enum grid_marks { GRID_MARKS_NONE, GRID_MARKS_HISTORY, GRID_MARKS_SUPER } grid_marks;

/* Which marks a text, without a board's suffix, asks for. */
grid_marks grid_rule_marks_named(const char *text);

/* Whether a text is meant as a Larger than Life rule, and that rule. grid_rule_parse_any() calls these. */
bool grid_rule_is_larger(const char *text);
grid_status grid_rule_parse_larger(const char *text, const grid_allocator *allocator, grid_rule **rule,
                                   grid_error *error);

/* Makes the rule that a file describes, and calls it `name`. The text is UTF-8 with a NUL after it, and each line ends
   in a newline alone. An error has the line and column within that text. */
grid_status grid_rule_parse_file(const char *name, const char *text, const grid_allocator *allocator, grid_rule **rule,
                                 grid_error *error);

/* The text of a rule file that is built in, or NULL. If `*name` differs from its own only by case, it is corrected. */
const char *grid_rule_builtin_file(const char **name);

#endif
