/* Turning sums of terms into stages and taps. */
#include "rule/larger/planner.h"

#include "core/assert.h"

/* About how many vector operations each part of a plan takes. */
enum { TAP_OPERATIONS = 2, SHIFT_OPERATIONS = 3, ADDER_OPERATIONS = 8, RUNNING_DIGIT_OPERATIONS = 12 };

void grid_plan_push(grid_planner *planner, grid_operand operand, int32_t x, int32_t y, int32_t weight)
{
    GRID_ASSERT(planner->height < planner->capacity && (operand.is_cells || (x >= 0 && y == 0)));
    if (weight != 0) planner->terms[planner->height++] = (grid_term){operand, x, y, weight};
}

static grid_operand new_operand(grid_planner *planner, int32_t least, int32_t most)
{
    uint64_t magnitude = (uint64_t)grid_max(most, -1 - least);
    grid_number number = {planner->plan.planes, grid_highest_bit(magnitude | 1) + 1 + (least < 0)};
    GRID_ASSERT(number.planes <= GRID_MOST_DIGITS);
    planner->plan.planes += number.planes;
    return (grid_operand){number, least, most, false};
}

static void add_stage(grid_planner *planner, const grid_stage *stage)
{
    if (planner->stages) planner->stages[planner->plan.stage_count] = *stage;
    planner->plan.stage_count++;
}

static void add_tap(grid_planner *planner, grid_tap tap)
{
    if (planner->taps) planner->taps[planner->plan.tap_count] = tap;
    planner->plan.tap_count++;
    planner->plan.operations += tap.shift ? TAP_OPERATIONS + SHIFT_OPERATIONS : TAP_OPERATIONS;
}

/* A row of the cells starts `reach_x` before the first cell that gets a count. */
static grid_tap tap_of_term(const grid_planner *planner, const grid_term *term, int32_t plane, bool is_inverted)
{
    bool is_cells = term->operand.is_cells;
    int32_t x = is_cells ? term->x + planner->plan.reach_x : term->x;
    return (grid_tap){.row = is_cells ? term->y : term->operand.number.first_plane + plane,
                      .word = (int16_t)grid_floor_div(x, 64),
                      .shift = (uint8_t)grid_floor_mod(x, 64),
                      .bank = (uint8_t)(is_cells ? GRID_BANK_CELLS + plane : GRID_BANK_PLANES),
                      .inversion = is_inverted ? UINT64_MAX : 0};
}

/* Adds the taps that a term gives to one digit of a sum. A bit that counts against the sum is inverted, which makes the
   digit 1 too high. Returns how many were. */
static uint32_t add_taps_of_term(grid_planner *planner, const grid_term *term, int32_t digit)
{
    uint32_t magnitude = (uint32_t)grid_max(term->weight, -term->weight), inverted = 0;
    int32_t planes = term->operand.number.planes;
    for (int32_t plane = 0; plane < planes && plane <= digit; plane++) {
        if (!(magnitude >> (digit - plane) & 1)) continue;
        bool is_sign = term->operand.least < 0 && plane == planes - 1, is_inverted = is_sign != (term->weight < 0);
        add_tap(planner, tap_of_term(planner, term, plane, is_inverted));
        inverted += is_inverted;
    }
    return inverted;
}

/* A digit reads the carries first, so that its own adders overwrite only those that it has read. */
static void add_sum_stage(grid_planner *planner, int32_t height, grid_number result)
{
    grid_plan *plan = &planner->plan;
    grid_stage stage = {.result = result, .first_tap = plan->tap_count};
    uint32_t correction = 0; /* a constant that makes up for the inverted taps */
    for (int32_t digit = 0, carries = 0; digit < result.planes; digit++) {
        int32_t first_tap = plan->tap_count;
        if (carries > 0) add_tap(planner, (grid_tap){.bank = GRID_BANK_CARRIES, .row = 1});
        if (carries > 0 && carries % 2 == 0) add_tap(planner, (grid_tap){.bank = GRID_BANK_CARRIES, .row = carries});
        for (int32_t i = height; i < planner->height; i++)
            correction -= add_taps_of_term(planner, &planner->terms[i], digit) << digit;
        if (correction >> digit & 1) add_tap(planner, (grid_tap){.bank = GRID_BANK_CARRIES, .inversion = UINT64_MAX});
        if ((plan->tap_count - first_tap) % 2 == 0) add_tap(planner, (grid_tap){.bank = GRID_BANK_CARRIES});
        stage.digits[digit].carry_adders = (carries - 1) / 2;
        stage.digits[digit].tap_adders = (plan->tap_count - first_tap) / 2;
        carries = stage.digits[digit].carry_adders + stage.digits[digit].tap_adders;
        plan->most_adders = (int32_t)grid_max(plan->most_adders, carries);
        plan->operations += (uint64_t)carries * ADDER_OPERATIONS;
    }
    add_stage(planner, &stage);
}

grid_operand grid_plan_sum(grid_planner *planner, int32_t height)
{
    const grid_term *first = &planner->terms[height];
    if (planner->height == height + 1 && !first->operand.is_cells && first->x == 0 && first->weight == 1) {
        planner->height = height;
        return first->operand;
    }
    int32_t least = 0, most = 0;
    for (int32_t i = height; i < planner->height; i++) {
        const grid_term *term = &planner->terms[i];
        least += term->weight * (term->weight > 0 ? term->operand.least : term->operand.most);
        most += term->weight * (term->weight > 0 ? term->operand.most : term->operand.least);
    }
    grid_operand sum = new_operand(planner, least, most);
    add_sum_stage(planner, height, sum.number);
    planner->height = height;
    return sum;
}

grid_operand grid_plan_running_sum(grid_planner *planner, int32_t height, int32_t step_x, int32_t step_y, int32_t least,
                                   int32_t most)
{
    grid_operand input = grid_plan_sum(planner, height), sum = new_operand(planner, least, most);
    GRID_ASSERT((input.least < 0 || input.most == 0) && step_y >= 1 && step_y <= GRID_LONGEST_STEP);
    add_stage(planner, &(grid_stage){.result = sum.number, .input = input.number, .step_x = step_x, .step_y = step_y});
    planner->plan.has_running_sums = true;
    planner->plan.operations += (uint64_t)sum.number.planes * RUNNING_DIGIT_OPERATIONS;
    return sum;
}
