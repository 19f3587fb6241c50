/* Copying and freeing rules. This is apart from rule.c, so that a program that only steps bitmaps links no heap. */
#include "core/memory.h"
#include "rule/rule.h"

#include <string.h>

enum { PART_ALIGNMENT = 8 };

static void drop_part(grid_rule *rule, int part)
{
    grid_release(&rule->allocator, rule->parts[part].bytes, rule->parts[part].size, 1, PART_ALIGNMENT);
    rule->parts[part].bytes = NULL;
    rule->parts[part].size = 0;
}

void *grid_rule_add_part(grid_rule *rule, grid_rule_part part, uint64_t size)
{
    void *bytes = grid_allocate(&rule->allocator, size, 1, PART_ALIGNMENT);
    if (!bytes) return NULL;
    drop_part(rule, (int)part);
    rule->parts[part].bytes = memset(bytes, 0, (size_t)size);
    rule->parts[part].size = (size_t)size;
    return bytes;
}

char *grid_rule_room_for_text(grid_rule *rule, size_t size)
{
    return size <= sizeof rule->text ? rule->text : grid_rule_add_part(rule, GRID_PART_TEXT, size);
}

grid_status grid_rule_copy(const grid_rule *rule, const grid_allocator *allocator, grid_rule *copy)
{
    *copy = *rule;
    copy->allocator = grid_allocator_or_default(allocator);
    memset(copy->parts, 0, sizeof copy->parts);
    for (int part = 0; part < GRID_RULE_PARTS; part++) {
        if (!rule->parts[part].bytes) continue;
        void *bytes = grid_rule_add_part(copy, (grid_rule_part)part, rule->parts[part].size);
        if (!bytes) {
            grid_rule_release(copy);
            return GRID_ERR_MEMORY;
        }
        memcpy(bytes, rule->parts[part].bytes, rule->parts[part].size);
    }
    return GRID_OK;
}

void grid_rule_release(grid_rule *rule)
{
    for (int part = 0; part < GRID_RULE_PARTS; part++) drop_part(rule, part);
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
