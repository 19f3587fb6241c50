/* Reading a rule file. */
#include "rule/reading.h"

grid_status grid_rule_parse_file(const char *name, const char *text, const grid_allocator *allocator, grid_rule **rule,
                                 grid_error *error)
{
    (void)text;
    return grid_rule_parse(name, allocator, rule, error);
}

const char *grid_rule_builtin_file(const char **name)
{
    (void)name;
    return NULL;
}
