/* Reading a rule of any family from its spelling. */
#include "rule/reading.h"

#include <string.h>

bool grid_rule_is_file_name(const char *text)
{
    grid_rule *rule = NULL;
    grid_error error;
    grid_status status = grid_rule_parse(text, NULL, &rule, &error);
    grid_rule_destroy(rule);
    return status != GRID_OK && !strpbrk(text, "/,");
}

grid_marks grid_rule_marks_named(const char *text)
{
    return strstr(text, "History") ? GRID_MARKS_HISTORY : GRID_MARKS_NONE;
}

grid_status grid_rule_parse_any(const char *text, bool keeps_marks, const grid_allocator *allocator, grid_rule **rule,
                                grid_error *error)
{
    (void)keeps_marks;
    if (grid_rule_is_larger(text)) return grid_rule_parse_larger(text, allocator, rule, error);
    grid_status status = grid_rule_parse(text, allocator, rule, error);
    if (status == GRID_OK) (*rule)->from_reader = true;
    return status;
}
