/* Parses a rule into a static buffer, and steps a bitmap by it. */
#include <grid/rule.h>

static void *lend_buffer(void *buffer, size_t size, size_t alignment)
{
    return size <= GRID_RULE_MAX_SIZE && (uintptr_t)buffer % alignment == 0 ? buffer : NULL;
}

static void keep_buffer(void *buffer, void *block, size_t size, size_t alignment)
{
    (void)buffer, (void)block, (void)size, (void)alignment;
}

int main(void)
{
    static _Alignas(8) unsigned char buffer[GRID_RULE_MAX_SIZE];
    grid_rule *rule = NULL;
    if (grid_rule_parse("B1/S", &(grid_allocator){lend_buffer, keep_buffer, buffer}, &rule, NULL) != GRID_OK) return 1;

    /* A lone cell dies, and its eight neighbors are born. */
    uint64_t before[3] = {0, 2, 0}, after[3] = {0};
    grid_bitmap from = grid_bitmap_wrap(before, 3, 3), to = grid_bitmap_wrap(after, 3, 3);
    grid_status status = grid_rule_step(rule, GRID_EDGES_DEAD, &from, &to);
    grid_rule_destroy(rule);
    return status == GRID_OK && after[0] == 7 && after[1] == 5 && after[2] == 7 ? 0 : 1;
}
