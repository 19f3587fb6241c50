/* The states that a pattern's cells have, and the rules that can hold them. */
#include "pattern/pattern.h"

grid_rule grid_rule_to_hold(int states)
{
    grid_rule rule = *grid_rule_or_life(NULL);
    if (states > 2) rule.family = grid_rule_family(&rule);
    rule.states = states;
    return rule;
}

grid_status grid_pattern_check_states(const grid_pattern *pattern, const grid_rule *rule, grid_error *error)
{
    if (pattern->tree) return grid_life_check_states(pattern->tree, rule, error);
    return grid_check_state(grid_layered_highest_state(pattern->layers), rule, error);
}
