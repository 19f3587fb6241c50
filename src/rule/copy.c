/* Copying and freeing rules. This is apart from rule.c, so that a program that only steps bitmaps links no heap. */
#include "core/memory.h"
#include "rule/rule.h"

grid_status grid_rule_copy(const grid_rule *rule, const grid_allocator *allocator, grid_rule *copy)
{
    *copy = *rule;
    copy->allocator = grid_allocator_or_default(allocator);
    return GRID_OK;
}

void grid_rule_release(grid_rule *rule)
{
    *rule = (grid_rule){.allocator = rule->allocator};
}

grid_status grid_rule_clone(const grid_rule *rule, const grid_allocator *allocator, grid_rule **clone)
{
    grid_allocator source = grid_allocator_or_default(allocator);
    *clone = GRID_NEW(&source, grid_rule, 1);
    grid_status status = *clone ? grid_rule_copy(rule, &source, *clone) : GRID_ERR_MEMORY;
    if (status == GRID_OK) return GRID_OK;
    GRID_DELETE(&source, grid_rule, *clone, 1);
    *clone = NULL;
    return status;
}

void grid_rule_destroy(grid_rule *rule)
{
    if (!rule) return;
    grid_rule_release(rule);
    GRID_DELETE(&rule->allocator, grid_rule, rule, 1);
}
