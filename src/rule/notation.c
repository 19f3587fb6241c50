/* Reads B/S and MAP notation into a truth table. */
#include "core/ascii.h"
#include "core/bits.h"
#include "rule/hensel.h"
#include "rule/spelling.h"

#include <string.h>

enum { PREFIX = 3, MOORE_DIGITS = 86, HEX_DIGITS = 22, VON_NEUMANN_DIGITS = 6 };

static bool is_map_length(size_t digits)
{
    return digits == MOORE_DIGITS || digits == HEX_DIGITS || digits == VON_NEUMANN_DIGITS;
}

bool grid_spelling_is_map(const grid_spelling *text)
{
    return strncmp(text->lower, "map", PREFIX) == 0;
}

bool grid_spelling_is_whole_map(const grid_spelling *text)
{
    return grid_spelling_is_map(text) && is_map_length((size_t)(text->length - PREFIX));
}

/* A '/' is a base64 digit too, so only the length tells. */
int grid_spelling_map_states(const grid_spelling *text)
{
    if (!grid_spelling_is_map(text)) return -1;
    const char *digits = text->exact + PREFIX, *slash = strrchr(digits, '/');
    if (!slash || !slash[1] || slash[1 + strspn(slash + 1, "0123456789")]) return -1;
    bool padded = slash[-1] == '=';
    bool counts = padded || (is_map_length((size_t)(slash - digits)) && !grid_spelling_is_whole_map(text));
    return counts ? (int)(slash - text->exact) : -1;
}

static grid_status parse_map(grid_spelling *text, grid_dialect dialect, grid_rule *rule)
{
    if (grid_spelling_ends_with(text, "==")) grid_spelling_cut(text, text->length - 2, text->length);
    const char *digits = text->exact + PREFIX;
    int count = (int)strspn(digits, GRID_BASE64_DIGITS);
    if (digits[count])
        return GRID_FAIL_IN_SPELLING(text, PREFIX + count, GRID_ERR_SYNTAX, "'%c' is not a base64 digit",
                                     digits[count]);
    if (count == HEX_DIGITS) {
        rule->neighborhood = GRID_NEIGHBORHOOD_HEX;
    } else if (count == VON_NEUMANN_DIGITS) {
        rule->neighborhood = GRID_NEIGHBORHOOD_VON_NEUMANN;
    } else if (count != MOORE_DIGITS) {
        return GRID_FAIL_IN_SPELLING(text, PREFIX, GRID_ERR_SYNTAX, "MAP takes 86, 22 or 6 base64 digits, not %d",
                                     count);
    }
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) {
        unsigned index = grid_dialect_map_bit(dialect, rule->neighborhood, block);
        ptrdiff_t value = strchr(GRID_BASE64_DIGITS, digits[index / 6]) - GRID_BASE64_DIGITS;
        grid_rule_set_next_state(rule, block, value >> (5 - index % 6) & 1);
    }
    return GRID_OK;
}

/* One half of a B/S rule. */
typedef struct rule_half {
    char name; /* 'b', 's', or 0 if the text gives none */
    grid_letters classes[9];
} rule_half;

static bool is_hensel_letter(char c)
{
    return grid_is_lowercase(c) && c != 'b' && c != 's';
}

/* Reads what may follow a digit: "ak" or "-ak". */
static grid_status parse_letters(const grid_spelling *text, int *at, grid_neighborhood neighborhood,
                                 grid_letters *classes)
{
    int count = text->lower[*at - 1] - '0';
    grid_letters all = grid_hensel_classes(count), named = 0;
    bool negated = text->lower[*at] == '-';
    *at += negated;
    for (; is_hensel_letter(text->lower[*at]); ++*at) {
        char letter = text->lower[*at];
        if (neighborhood == GRID_NEIGHBORHOOD_HEX && strchr("omp", letter))
            return GRID_FAIL_IN_SPELLING(text, *at, GRID_ERR_UNSUPPORTED,
                                         "isotropic hexagonal notation is not supported; write the rule as a MAP");
        if (neighborhood != GRID_NEIGHBORHOOD_MOORE || !(all & GRID_LETTER(letter)))
            return GRID_FAIL_IN_SPELLING(text, *at, GRID_ERR_SYNTAX, "'%c' cannot follow %d in this rule",
                                         text->exact[*at], count);
        named |= GRID_LETTER(letter);
    }
    if (negated && !named) return GRID_FAIL_IN_SPELLING(text, *at - 1, GRID_ERR_SYNTAX, "'-' needs letters after it");
    *classes |= negated || !named ? all & ~named : named;
    return GRID_OK;
}

static grid_status parse_half(const grid_spelling *text, int *at, grid_neighborhood neighborhood, rule_half *half)
{
    int neighbors = grid_count_bits(grid_neighbor_mask(neighborhood));
    if (text->lower[*at] == 'b' || text->lower[*at] == 's') half->name = text->lower[(*at)++];
    while (grid_is_digit(text->lower[*at])) {
        int count = text->lower[*at] - '0';
        if (count > neighbors)
            return GRID_FAIL_IN_SPELLING(text, *at, GRID_ERR_SYNTAX, "a cell has %d neighbors, so it cannot count %d",
                                         neighbors, count);
        ++*at;
        grid_status status = parse_letters(text, at, neighborhood, &half->classes[count]);
        if (status != GRID_OK) return status;
    }
    return GRID_OK;
}

static void fill_table(grid_rule *rule, const rule_half *birth, const rule_half *survival)
{
    unsigned mask = grid_neighbor_mask(rule->neighborhood);
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) {
        const rule_half *half = block & GRID_CENTER ? survival : birth;
        grid_rule_set_next_state(rule, block,
                                 half->classes[grid_count_bits(block & mask)] & grid_hensel_class(block & mask));
    }
}

static grid_status parse_birth_and_survival(grid_spelling *text, grid_rule *rule)
{
    if (grid_spelling_ends_with(text, "h") || grid_spelling_ends_with(text, "v")) {
        rule->neighborhood = grid_spelling_ends_with(text, "h") ? GRID_NEIGHBORHOOD_HEX : GRID_NEIGHBORHOOD_VON_NEUMANN;
        grid_spelling_cut(text, text->length - 1, text->length);
    }
    rule_half first = {0}, second = {0};
    int at = 0;
    grid_status status = parse_half(text, &at, rule->neighborhood, &first);
    if (status != GRID_OK) return status;
    bool parted = text->lower[at] == '/' || text->lower[at] == '_';
    at += parted;
    int second_at = at;
    status = parse_half(text, &at, rule->neighborhood, &second);
    if (status != GRID_OK) return status;

    if (at < text->length)
        return GRID_FAIL_IN_SPELLING(text, at, GRID_ERR_SYNTAX, "unexpected '%c' in the rule", text->exact[at]);
    if (first.name && first.name == second.name)
        return GRID_FAIL_IN_SPELLING(text, second_at, GRID_ERR_SYNTAX, "the rule has '%c' twice",
                                     text->exact[second_at]);
    if (!first.name && !second.name && !parted)
        return GRID_FAIL_IN_SPELLING(text, 0, GRID_ERR_SYNTAX,
                                     "the rule needs B and S, or a slash, as in B3/S23 or 23/3");
    bool birth_first = first.name == 'b' || second.name == 's';
    fill_table(rule, birth_first ? &first : &second, birth_first ? &second : &first);
    return GRID_OK;
}

grid_status grid_read_notation(grid_spelling *text, grid_dialect dialect, grid_rule *rule)
{
    return grid_spelling_is_map(text) ? parse_map(text, dialect, rule) : parse_birth_and_survival(text, rule);
}
