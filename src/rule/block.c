/* Advancing a block under any rule, and the family of the plain rules. */
#include "rule/family.h"

#include "bitmap/rows.h"
#include "core/assert.h"
#include "rule/step.h"

void grid_block_step_circuit(const grid_rule *rule, grid_rect area, const grid_bitmap *from, grid_bitmap *to)
{
    grid_run_step(&(grid_step){&rule->circuit, GRID_EDGES_DEAD, from, to, (int32_t)(area.x / 64),
                               grid_row_words(area.x + area.width), (int32_t)area.y, (int32_t)(area.y + area.height)});
}

static void step_plain(const grid_rule *rule, const grid_block *block)
{
    grid_bitmap next = block->next.live;
    grid_block_step_circuit(rule, block->area, &block->cells.live, &next);
}

static uint64_t no_scratch(const grid_rule *rule, int32_t width, int32_t height)
{
    (void)rule, (void)width, (void)height;
    return 0;
}

const grid_family *grid_rule_family(const grid_rule *rule)
{
    static const grid_family PLAIN = {.step = step_plain, .scratch_words = no_scratch, .work = grid_circuit_work};
    return rule->family ? rule->family : &PLAIN;
}

static void run_generations(const grid_rule *rule, grid_block *block, int generations)
{
    const grid_family *family = grid_rule_family(rule);
    if (family->run && generations > 1) {
        family->run(rule, block, generations);
        return;
    }
    for (int64_t margin = (int64_t)(generations - 1) * rule->reach; margin > 0; margin -= rule->reach) {
        grid_block wider = *block;
        wider.area = (grid_rect){block->area.x - margin, block->area.y - margin, block->area.width + 2 * margin,
                                 block->area.height + 2 * margin};
        family->step(rule, &wider);
        block->cells = wider.next;
        block->next = wider.cells;
    }
    family->step(rule, block);
}

/* With S8 the background is taken to be alive from the start, as in Golly. Without it, the background strobes. */
static bool background_is_alive(const grid_rule *rule, const grid_block *block, uint64_t generation)
{
    return block->is_endless && grid_rule_has_b0(rule) && (grid_rule_has_s8(rule) || generation % 2);
}

static void invert(const grid_layers *cells)
{
    GRID_ASSERT(cells->count == 1);
    uint64_t *words = cells->live.words;
    for (size_t i = 0, count = cells->pitch; i < count; i++) words[i] = ~words[i];
}

void grid_block_advance(const grid_rule *rule, grid_block *block, int generations)
{
    GRID_ASSERT(generations >= 1 && block->cells.count == grid_rule_layers(rule) && block->cells.live.width % 64 == 0);
    GRID_ASSERT(grid_min(grid_min(block->area.x, block->cells.live.width - block->area.x - block->area.width),
                         grid_min(block->area.y, block->cells.live.height - block->area.y - block->area.height)) >=
                (int64_t)generations * rule->reach);
    if (background_is_alive(rule, block, block->generation)) invert(&block->cells);
    run_generations(rule, block, generations);
    if (background_is_alive(rule, block, block->generation + (uint64_t)generations)) invert(&block->next);
}
