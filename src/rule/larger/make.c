/* Making a Larger than Life rule from its spec. */
#include "core/memory.h"
#include "rule/larger/planner.h"

#include <string.h>

/* Turns a list into bounds: the counts at which each span starts, and just after it ends. Each is raised by `excess`,
   which is how much higher the plan's count is than the rule's. Returns how many bounds there are, and writes them
   unless `bounds` is NULL. A negative count looks higher than `count.most`, so no list holds it. */
static int32_t write_bounds(grid_count_list list, int32_t excess, grid_operand count, uint32_t *bounds)
{
    int32_t length = 0;
    for (int32_t i = 0; i < 2 * list.length; i++) {
        grid_count_span span = list.spans[i / 2];
        int64_t bound = grid_min((i % 2 ? span.high + 1 : span.low) + excess, count.most + 1);
        if (bound >> count.number.planes > 0) break;
        if (bounds) bounds[length] = (uint32_t)grid_max(bound, 0);
        length++;
    }
    return length;
}

/* Fills in `planner->plan`. With no `sized`, this only counts the taps, stages and bounds. A second pass is given the
   plan that the first made, with room after it, and writes them there. */
static void run_planner(grid_planner *planner, const grid_larger_spec *spec, grid_shape_size size, grid_plan *sized)
{
    int32_t heaviest = grid_highest_state_weight(spec), digits = grid_highest_bit((uint64_t)heaviest | 1) + 1;
    grid_plan *plan = &planner->plan;
    *plan = (grid_plan){.reach_x = size.reach_x,
                        .reach_y = size.reach_y,
                        .orientations = spec->grid == GRID_SHAPE_TRIANGLES ? 2 : 1,
                        .weight_planes = spec->weighs_states ? digits : 0};
    memcpy(plan->state_weights, spec->state_weights, sizeof plan->state_weights);
    planner->cells = (grid_operand){{0, digits}, 0, heaviest, true};
    planner->taps = sized ? grid_plan_taps(sized) : NULL;
    planner->stages = sized ? grid_plan_stages(sized) : NULL;

    int32_t excess = 0;
    grid_operand count = grid_plan_shape(planner, spec, false, &excess);
    plan->counts[0] = count.number;
    if (plan->orientations == 2) plan->counts[1] = grid_plan_shape(planner, spec, true, &excess).number;

    uint32_t *bounds = sized ? grid_plan_bounds(sized) : NULL;
    plan->birth_bounds = write_bounds(spec->births, 0, count, bounds);
    plan->survival_bounds = write_bounds(spec->survivals, excess - grid_middle_bonus(spec), count,
                                         bounds ? bounds + plan->birth_bounds : NULL);
    plan->operations += (uint64_t)(plan->birth_bounds + plan->survival_bounds) *
                        (uint64_t)(2 * plan->orientations * count.number.planes);
    if (sized) *sized = *plan;
}

static bool add_plan(grid_rule *rule, const grid_larger_spec *spec, grid_shape_size size)
{
    grid_planner planner = {.capacity = grid_shape_most_terms(spec)};
    planner.terms = GRID_NEW(&rule->allocator, grid_term, (uint64_t)planner.capacity);
    if (!planner.terms) return false;
    run_planner(&planner, spec, size, NULL);
    const grid_plan *counted = &planner.plan;
    grid_plan *plan =
        grid_rule_add_part(rule, GRID_PART_DETAIL,
                           sizeof *plan + (uint64_t)counted->tap_count * sizeof(grid_tap) +
                               (uint64_t)counted->stage_count * sizeof(grid_stage) +
                               (uint64_t)(counted->birth_bounds + counted->survival_bounds) * sizeof(uint32_t));
    if (plan) {
        *plan = *counted;
        run_planner(&planner, spec, size, plan);
    }
    GRID_DELETE(&rule->allocator, grid_term, planner.terms, (uint64_t)planner.capacity);
    return plan != NULL;
}

static bool add_text(grid_rule *rule, const grid_larger_spec *spec)
{
    size_t size = grid_larger_spell(spec, NULL) + 1;
    char *text = grid_rule_room_for_text(rule, size);
    if (text) grid_larger_spell(spec, text);
    return text != NULL;
}

/* In this family, Golly's cells age from yellow to red. */
static bool add_colors(grid_rule *rule)
{
    enum { YELLOW = 0xFFFF00 };
    if (rule->states == 2) return true;
    uint32_t *colors = grid_rule_add_part(rule, GRID_PART_COLORS, (uint64_t)rule->states * sizeof *colors);
    for (int state = 1; colors && state < rule->states; state++)
        colors[state] = YELLOW - ((uint32_t)(255 * (state - 1) / (rule->states - 2)) << 8);
    return colors != NULL;
}

static void describe(grid_rule *rule, const grid_larger_spec *spec, grid_shape_size size)
{
    /* An engine may take a rule with a reach of 1 to be the same in every place, which one on triangles is not. */
    int32_t least_reach = spec->grid == GRID_SHAPE_TRIANGLES ? 2 : 1;
    rule->reach = (int32_t)grid_max(least_reach, grid_max(size.reach_x, size.reach_y));
    rule->neighborhood = spec->grid == GRID_SHAPE_HEXAGON        ? GRID_NEIGHBORHOOD_HEX
                         : spec->shape == GRID_SHAPE_VON_NEUMANN ? GRID_NEIGHBORHOOD_VON_NEUMANN
                                                                 : GRID_NEIGHBORHOOD_MOORE;
    int32_t full_count = spec->state_weights[1] * (size.least + size.most) + grid_middle_bonus(spec);
    rule->table[0] = grid_larger_has_b0(spec, size);
    rule->table[GRID_TABLE_BITS / 64 - 1] = (uint64_t)grid_count_is_listed(spec->survivals, full_count) << 63;
}

grid_status grid_larger_make(const grid_larger_spec *spec, const grid_allocator *allocator, grid_rule **rule)
{
    grid_rule blank = {.family = &GRID_LARGER_FAMILY, .states = spec->states, .from_reader = true};
    grid_shape_size size = grid_measure_shape(spec);
    describe(&blank, spec, size);
    grid_status status = grid_rule_clone(&blank, allocator, rule);
    if (status != GRID_OK) return status;
    if (add_plan(*rule, spec, size) && add_text(*rule, spec) && add_colors(*rule)) return GRID_OK;
    grid_rule_destroy(*rule);
    *rule = NULL;
    return GRID_ERR_MEMORY;
}
