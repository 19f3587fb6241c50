/* Turns a rule's truth table into the coefficients of a circuit. */
#include "core/bits.h"
#include "rule/rule.h"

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
    uint8_t dead[GRID_COUNTS], alive[GRID_COUNTS];
    for (int count = 0; count < GRID_COUNTS; count++) {
        dead[count] = grid_rule_next_by_count(rule, mask, false, count);
        alive[count] = grid_rule_next_by_count(rule, mask, true, count);
    }
    to_coefficients(dead, GRID_COUNTS);
    to_coefficients(alive, GRID_COUNTS);
    for (int i = 0; i < GRID_COUNTS; i++) {
        rule->circuit.terms.count.alone[i] = dead[i] ? UINT64_MAX : 0;
        rule->circuit.terms.count.with_cell[i] = dead[i] != alive[i] ? UINT64_MAX : 0;
    }
    rule->circuit.terms.count.diagonals = mask & GRID_NW ? UINT64_MAX : 0;
}

/* The block in which cell `order[i]` is bit i of `bits`. */
static unsigned arrange(unsigned bits, const unsigned order[9])
{
    unsigned block = 0;
    for (int i = 0; i < 9; i++)
        if (bits >> i & 1) block |= order[i];
    return block;
}

static void make_leaves(grid_rule *rule)
{
    static const unsigned INPUTS[] = {GRID_SE, GRID_SW, GRID_NE, GRID_NW, GRID_CENTER, GRID_W, GRID_E, GRID_N, GRID_S};
    uint8_t terms[GRID_TABLE_BITS];
    for (unsigned i = 0; i < GRID_TABLE_BITS; i++) terms[i] = (uint8_t)grid_rule_next_state(rule, arrange(i, INPUTS));
    for (int sides = 0; sides < GRID_SIDE_CASES; sides++)
        to_coefficients(terms + sides * 4 * GRID_LEAVES, 4 * GRID_LEAVES);
    for (int i = 0; i < GRID_SIDE_CASES * GRID_LEAVES; i++) {
        const uint8_t *four = &terms[4 * i];
        rule->circuit.terms.leaves[i] =
            (uint8_t)((four[0] | four[1] << 1 | four[2] << 2 | four[3] << 3) * GRID_LEAF_STEP);
    }
}

static bool is_isotropic(const grid_rule *rule)
{
    static const unsigned MIRRORED[] = {GRID_SW, GRID_S,  GRID_SE, GRID_W, GRID_CENTER,
                                        GRID_E,  GRID_NW, GRID_N,  GRID_NE};
    static const unsigned TRANSPOSED[] = {GRID_SE, GRID_E,  GRID_NE, GRID_S, GRID_CENTER,
                                          GRID_N,  GRID_SW, GRID_W,  GRID_NW};
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) {
        int next = grid_rule_next_state(rule, block);
        if (next != grid_rule_next_state(rule, arrange(block, MIRRORED))) return false;
        if (next != grid_rule_next_state(rule, arrange(block, TRANSPOSED))) return false;
    }
    return true;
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
        rule->circuit.kind = is_isotropic(rule) ? GRID_CIRCUIT_ISOTROPIC : GRID_CIRCUIT_TABLE;
        make_leaves(rule);
    }
}
