/* Generations rules: a plain rule whose dying cells age through more states, as aging.h describes. */
#include "rule/aging.h"
#include "rule/derived/derived.h"

static void step(const grid_rule *rule, const grid_block *block)
{
    int64_t top = block->area.y, bottom = top + block->area.height;
    grid_bitmap firing = grid_scratch_plane(block, 0), verdict = block->next.live;
    grid_find_firing(&block->cells, top - 1, bottom + 1, firing.words);
    grid_block_step_circuit(rule, block->area, &firing, &verdict);
    grid_age_cells(rule->states, &block->cells, top, bottom, &block->next);
}

static uint64_t scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    (void)rule;
    return grid_plane_words(width, height);
}

static uint64_t work(const grid_rule *rule)
{
    enum { LAYER_WORK = 20 };
    return grid_circuit_work(rule) + LAYER_WORK * (uint64_t)grid_rule_layers(rule);
}

const grid_family grid_generations_family = {.step = step, .scratch_words = scratch_words, .work = work};
