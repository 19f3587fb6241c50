/* What a rule says of itself. */
#include "rule/rule.h"

#include "core/bits.h"

static const grid_rule LIFE = {
    .states = 2,
    .reach = 1,
    .table = {0x177E16687EE86880U, 0x01170116177E1668U, 0x01170116177E1668U, 0x0001000101170116U, 0x01170116177E1668U,
              0x0001000101170116U, 0x0001000101170116U, 0x0000000000010001U},
    .neighborhood = GRID_NEIGHBORHOOD_MOORE,
    .circuit = {.kind = GRID_CIRCUIT_LIFE},
    .text = "B3/S23",
};

const grid_rule *grid_rule_or_life(const grid_rule *rule)
{
    return rule ? rule : &LIFE;
}

const char *grid_rule_text(const grid_rule *rule)
{
    rule = grid_rule_or_life(rule);
    return rule->parts[GRID_PART_TEXT].bytes ? rule->parts[GRID_PART_TEXT].bytes : rule->text;
}

bool grid_rule_is_plain(const grid_rule *rule)
{
    return !grid_rule_or_life(rule)->family;
}

int grid_rule_state_count(const grid_rule *rule)
{
    return grid_rule_or_life(rule)->states;
}

/* With no colors of its own, a rule's live states run from red to yellow, as they do in Golly. */
uint32_t grid_rule_color(const grid_rule *rule, int state)
{
    enum { WHITE = 0xFFFFFF, RED = 0xFF0000 };
    rule = grid_rule_or_life(rule);
    const uint32_t *colors = rule->parts[GRID_PART_COLORS].bytes;
    if (state < 0 || state >= rule->states) state = 0;
    if (colors) return colors[state];
    if (state == 0) return 0;
    return rule->states == 2 ? WHITE : RED | (uint32_t)(255 * (state - 1) / (rule->states - 2)) << 8;
}

grid_neighborhood grid_rule_neighborhood(const grid_rule *rule)
{
    return grid_rule_or_life(rule)->neighborhood;
}

int grid_rule_next_state(const grid_rule *rule, uint32_t block)
{
    block %= GRID_TABLE_BITS;
    return (int)(grid_rule_or_life(rule)->table[block / 64] >> block % 64 & 1);
}

unsigned grid_neighbor_mask(grid_neighborhood neighborhood)
{
    unsigned mask = GRID_N | GRID_W | GRID_E | GRID_S;
    if (neighborhood != GRID_NEIGHBORHOOD_VON_NEUMANN) mask |= GRID_NW | GRID_SE;
    if (neighborhood == GRID_NEIGHBORHOOD_MOORE) mask |= GRID_NE | GRID_SW;
    return mask;
}

bool grid_rule_next_by_count(const grid_rule *rule, unsigned mask, bool alive, int count)
{
    while (grid_count_bits(mask) > count) mask &= mask - 1;
    return grid_rule_next_state(rule, alive ? mask | GRID_CENTER : mask);
}

bool grid_rule_is_totalistic(const grid_rule *rule, unsigned mask)
{
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) {
        bool by_count = grid_rule_next_by_count(rule, mask, block & GRID_CENTER, grid_count_bits(block & mask));
        if (grid_rule_next_state(rule, block) != by_count) return false;
    }
    return true;
}
