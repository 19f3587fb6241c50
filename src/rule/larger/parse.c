/* Reading a Larger than Life rule. */
#include "rule/reading.h"

bool grid_rule_is_larger(const char *text)
{
    (void)text;
    return false;
}

grid_status grid_rule_parse_larger(const char *text, const grid_allocator *allocator, grid_rule **rule,
                                   grid_error *error)
{
    return grid_rule_parse(text, allocator, rule, error);
}
