/* A rule's canonical spelling: B/S where that can say it, with Hensel's letters if need be, and MAP otherwise. A
   Generations rule is spelled as in Golly, with survival first: 345/2/4. */
#include "core/bits.h"
#include "rule/hensel.h"
#include "rule/spelling.h"

const char GRID_BASE64_DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static unsigned plain_map_bit(grid_neighborhood neighborhood, unsigned block)
{
    /* Top bit first. The hexagonal order is the one that Golly reads. */
    static const unsigned HEX[] = {GRID_S, GRID_SE, GRID_W, GRID_CENTER, GRID_E, GRID_NW, GRID_N, 0};
    static const unsigned VON_NEUMANN[] = {GRID_N, GRID_W, GRID_CENTER, GRID_E, GRID_S, 0};
    if (neighborhood == GRID_NEIGHBORHOOD_MOORE) return block;
    unsigned index = 0;
    for (const unsigned *cell = neighborhood == GRID_NEIGHBORHOOD_HEX ? HEX : VON_NEUMANN; *cell; cell++)
        index = index << 1 | ((block & *cell) != 0);
    return index;
}

/* A plain hexagonal MAP lists the bottom row of cells first. In the other dialects it lists the top row first. */
unsigned grid_dialect_map_bit(grid_dialect dialect, grid_neighborhood neighborhood, unsigned block)
{
    enum { TOP = GRID_NW | GRID_N, BOTTOM = GRID_S | GRID_SE, APART = GRID_N / GRID_SE };
    if (neighborhood == GRID_NEIGHBORHOOD_HEX && dialect != GRID_DIALECT_PLAIN)
        block = (block & ~(unsigned)(TOP | BOTTOM)) | (block & TOP) / APART | (block & BOTTOM) * APART;
    return plain_map_bit(neighborhood, block);
}

static char *write_map(const grid_rule *rule, grid_dialect dialect, char *out)
{
    uint8_t digits[GRID_TABLE_BITS / 6 + 1] = {0};
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) {
        unsigned index = grid_dialect_map_bit(dialect, rule->neighborhood, block);
        digits[index / 6] |= (uint8_t)(grid_rule_next_state(rule, block) << (5 - index % 6));
    }
    for (const char *prefix = "MAP"; *prefix; prefix++) *out++ = *prefix;
    unsigned last = plain_map_bit(rule->neighborhood, GRID_TABLE_BITS - 1) / 6;
    for (unsigned i = 0; i <= last; i++) *out++ = GRID_BASE64_DIGITS[digits[i]];
    return out;
}

/* For each state of the cell and each count of neighbors, the classes that lead to life and to death. */
typedef struct outcomes {
    grid_letters live[2][9], die[2][9];
} outcomes;

/* False if some class leads to both. */
static bool classify(const grid_rule *rule, outcomes *found)
{
    unsigned mask = grid_neighbor_mask(rule->neighborhood);
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) {
        int alive = (block & GRID_CENTER) != 0, count = grid_count_bits(block & mask);
        grid_letters class = rule->neighborhood == GRID_NEIGHBORHOOD_MOORE ? grid_hensel_class(block) : GRID_NO_LETTER;
        (grid_rule_next_state(rule, block) ? found->live : found->die)[alive][count] |= class;
        if (found->live[alive][count] & found->die[alive][count]) return false;
    }
    return true;
}

static char *write_counts(char *out, const grid_letters live[9], const grid_letters die[9])
{
    for (int count = 0; count <= 8; count++) {
        if (!live[count]) continue;
        *out++ = (char)('0' + count);
        if (!die[count]) continue;
        grid_letters shown = live[count];
        if (grid_count_bits(die[count]) + 1 < grid_count_bits(shown)) {
            *out++ = '-';
            shown = die[count];
        }
        for (; shown; shown &= shown - 1) *out++ = (char)('a' + grid_lowest_bit(shown));
    }
    return out;
}

static char *write_halves(char *out, const outcomes *found, bool is_generations)
{
    int first = is_generations;
    if (!is_generations) *out++ = 'B';
    out = write_counts(out, found->live[first], found->die[first]);
    *out++ = '/';
    if (!is_generations) *out++ = 'S';
    return write_counts(out, found->live[!first], found->die[!first]);
}

static char *write_states(char *out, int states)
{
    *out++ = '/';
    for (int unit = 100; unit > 0; unit /= 10)
        if (states >= unit) *out++ = (char)('0' + states / unit % 10);
    return out;
}

void grid_rule_spell(grid_rule *rule, grid_dialect dialect)
{
    outcomes found = {{{0}}, {{0}}};
    bool is_map = !classify(rule, &found), is_generations = dialect == GRID_DIALECT_GENERATIONS;
    char *out = is_map ? write_map(rule, dialect, rule->text) : write_halves(rule->text, &found, is_generations);
    if (is_generations) out = write_states(out, rule->states);
    if (!is_map && rule->neighborhood == GRID_NEIGHBORHOOD_HEX) *out++ = 'H';
    if (!is_map && rule->neighborhood == GRID_NEIGHBORHOOD_VON_NEUMANN) *out++ = 'V';
    *out = '\0';
}
