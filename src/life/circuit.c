/* Turns a rule's truth table into the coefficients of a circuit. */
#include "core/bits.h"
#include "life/rule.h"

#include <string.h>

/* Replaces a function's values with its polynomial's coefficients: the Moebius transform. */
static void to_coefficients(uint8_t *values, unsigned count)
{
    for (unsigned bit = 1; bit < count; bit *= 2)
        for (unsigned i = 0; i < count; i++)
            if (i & bit) values[i] ^= values[i ^ bit];
}

static void make_count_terms(grid_rule *rule, unsigned mask)
{
    uint8_t dead[GRID_TOTALS], alive[GRID_TOTALS];
    for (int total = 0; total < GRID_TOTALS; total++) {
        dead[total] = grid_rule_next_by_count(rule, mask, false, total);
        alive[total] = total > 0 && grid_rule_next_by_count(rule, mask, true, total - 1);
    }
    to_coefficients(dead, GRID_TOTALS);
    to_coefficients(alive, GRID_TOTALS);
    for (int i = 0; i < GRID_TOTALS; i++) {
        rule->circuit.terms.count.alone[i] = dead[i] ? UINT64_MAX : 0;
        rule->circuit.terms.count.with_cell[i] = dead[i] != alive[i] ? UINT64_MAX : 0;
    }
    rule->circuit.terms.count.diagonals = mask & GRID_NW ? UINT64_MAX : 0;
}

static void make_leaves(grid_rule *rule)
{
    uint8_t terms[GRID_BLOCKS];
    for (unsigned block = 0; block < GRID_BLOCKS; block++) terms[block] = (uint8_t)grid_rule_next_state(rule, block);
    to_coefficients(terms, GRID_BLOCKS);
    for (int i = 0; i < GRID_LEAVES; i++) {
        const uint8_t *four = &terms[4 * i];
        rule->circuit.terms.leaves[i] =
            (uint8_t)((four[0] | four[1] << 1 | four[2] << 2 | four[3] << 3) * GRID_LEAF_STEP);
    }
}

void grid_rule_make_circuit(grid_rule *rule)
{
    unsigned mask = grid_neighbor_mask(rule->neighborhood);
    if (memcmp(rule->table, grid_rule_or_life(NULL)->table, sizeof rule->table) == 0) {
        rule->circuit.kind = GRID_CIRCUIT_LIFE;
    } else if (grid_rule_is_totalistic(rule, mask)) {
        rule->circuit.kind = rule->neighborhood == GRID_NEIGHBORHOOD_MOORE ? GRID_CIRCUIT_MOORE : GRID_CIRCUIT_SIDES;
        make_count_terms(rule, mask);
    } else {
        rule->circuit.kind = GRID_CIRCUIT_TABLE;
        make_leaves(rule);
    }
}
