/* Reads a rule's spelling into its truth table. */
#include "core/ascii.h"
#include "core/bits.h"
#include "core/error.h"
#include "rule/hensel.h"
#include "rule/rule.h"

#include <string.h>

_Static_assert(sizeof(grid_rule) <= GRID_RULE_MAX_SIZE && _Alignof(grid_rule) <= 8, "rule.h promises this");

enum { MAX_LENGTH = 255 };

/* The text without its spaces. */
typedef struct spelling {
    char exact[MAX_LENGTH + 1], lower[MAX_LENGTH + 1];
    int64_t columns[MAX_LENGTH + 1];
    int length;
    grid_error *error;
} spelling;

#define FAIL_AT(text, at, status, ...) grid_fail((text)->error, status, 1, (text)->columns[at], __VA_ARGS__)

static grid_status read_spelling(const char *source, spelling *text)
{
    for (int64_t i = 0;; i++) {
        char c = source[i];
        if (c && strchr(" \t\r\n", c)) continue;
        int at = text->length;
        text->columns[at] = i + 1;
        if (!c) return at ? GRID_OK : FAIL_AT(text, at, GRID_ERR_SYNTAX, "the rule is empty");
        if (at == MAX_LENGTH) return FAIL_AT(text, at, GRID_ERR_SYNTAX, "the rule is too long");
        if (c < ' ' || c > '~')
            return FAIL_AT(text, at, GRID_ERR_SYNTAX, "unexpected byte 0x%02X in the rule", (unsigned char)c);
        text->exact[at] = c;
        text->lower[at] = (char)grid_to_lower(c);
        text->length++;
    }
}

static bool ends_with(const spelling *text, const char *suffix)
{
    int length = (int)strlen(suffix);
    return text->length > length && strcmp(text->lower + text->length - length, suffix) == 0;
}

static void drop_end(spelling *text, int count)
{
    text->length -= count;
    text->exact[text->length] = text->lower[text->length] = '\0';
}

static void set_next_state(grid_rule *rule, unsigned block, bool alive)
{
    rule->table[block / 64] |= (uint64_t)alive << block % 64;
}

enum { PREFIX = 3, MOORE_DIGITS = 86, HEX_DIGITS = 22, VON_NEUMANN_DIGITS = 6 };

static bool is_map_length(size_t digits)
{
    return digits == MOORE_DIGITS || digits == HEX_DIGITS || digits == VON_NEUMANN_DIGITS;
}

/* Whether a whole MAP is followed by "/n". A '/' is a base64 digit too, so only the length tells. */
static bool map_has_states(const char *digits)
{
    const char *slash = strrchr(digits, '/');
    if (!slash || !slash[1] || slash[1 + strspn(slash + 1, "0123456789")]) return false;
    if (slash > digits && slash[-1] == '=') return true;
    return is_map_length((size_t)(slash - digits)) && !is_map_length(strlen(digits));
}

static grid_status parse_map(spelling *text, grid_rule *rule)
{
    if (map_has_states(text->exact + PREFIX))
        return FAIL_AT(text, 0, GRID_ERR_UNSUPPORTED, "Generations rules are not supported: '%.100s'", text->exact);
    if (ends_with(text, "==")) drop_end(text, 2);
    const char *digits = text->exact + PREFIX;
    int count = (int)strspn(digits, GRID_BASE64_DIGITS);
    if (digits[count])
        return FAIL_AT(text, PREFIX + count, GRID_ERR_SYNTAX, "'%c' is not a base64 digit", digits[count]);
    if (count == HEX_DIGITS) {
        rule->neighborhood = GRID_NEIGHBORHOOD_HEX;
    } else if (count == VON_NEUMANN_DIGITS) {
        rule->neighborhood = GRID_NEIGHBORHOOD_VON_NEUMANN;
    } else if (count != MOORE_DIGITS) {
        return FAIL_AT(text, PREFIX, GRID_ERR_SYNTAX, "MAP takes 86, 22 or 6 base64 digits, not %d", count);
    }
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) {
        unsigned index = grid_rule_map_bit(rule->neighborhood, block);
        ptrdiff_t value = strchr(GRID_BASE64_DIGITS, digits[index / 6]) - GRID_BASE64_DIGITS;
        set_next_state(rule, block, value >> (5 - index % 6) & 1);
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
static grid_status parse_letters(const spelling *text, int *at, grid_neighborhood neighborhood, grid_letters *classes)
{
    int count = text->lower[*at - 1] - '0';
    grid_letters all = grid_hensel_classes(count), named = 0;
    bool negated = text->lower[*at] == '-';
    *at += negated;
    for (; is_hensel_letter(text->lower[*at]); ++*at) {
        char letter = text->lower[*at];
        if (neighborhood == GRID_NEIGHBORHOOD_HEX && strchr("omp", letter))
            return FAIL_AT(text, *at, GRID_ERR_UNSUPPORTED,
                           "isotropic hexagonal notation is not supported; write the rule as a MAP");
        if (neighborhood != GRID_NEIGHBORHOOD_MOORE || !(all & GRID_LETTER(letter)))
            return FAIL_AT(text, *at, GRID_ERR_SYNTAX, "'%c' cannot follow %d in this rule", text->exact[*at], count);
        named |= GRID_LETTER(letter);
    }
    if (negated && !named) return FAIL_AT(text, *at - 1, GRID_ERR_SYNTAX, "'-' needs letters after it");
    *classes |= negated || !named ? all & ~named : named;
    return GRID_OK;
}

static grid_status parse_half(const spelling *text, int *at, grid_neighborhood neighborhood, rule_half *half)
{
    int neighbors = grid_count_bits(grid_neighbor_mask(neighborhood));
    if (text->lower[*at] == 'b' || text->lower[*at] == 's') half->name = text->lower[(*at)++];
    while (grid_is_digit(text->lower[*at])) {
        int count = text->lower[*at] - '0';
        if (count > neighbors)
            return FAIL_AT(text, *at, GRID_ERR_SYNTAX, "a cell has %d neighbors, so it cannot count %d", neighbors,
                           count);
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
        set_next_state(rule, block, half->classes[grid_count_bits(block & mask)] & grid_hensel_class(block & mask));
    }
}

static grid_status parse_birth_and_survival(spelling *text, grid_rule *rule)
{
    if (ends_with(text, "h") || ends_with(text, "v")) {
        rule->neighborhood = ends_with(text, "h") ? GRID_NEIGHBORHOOD_HEX : GRID_NEIGHBORHOOD_VON_NEUMANN;
        drop_end(text, 1);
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

    if (at < text->length) return FAIL_AT(text, at, GRID_ERR_SYNTAX, "unexpected '%c' in the rule", text->exact[at]);
    if (first.name && first.name == second.name)
        return FAIL_AT(text, second_at, GRID_ERR_SYNTAX, "the rule has '%c' twice", text->exact[second_at]);
    if (!first.name && !second.name && !parted)
        return FAIL_AT(text, 0, GRID_ERR_SYNTAX, "the rule needs B and S, or a slash, as in B3/S23 or 23/3");
    bool birth_first = first.name == 'b' || second.name == 's';
    fill_table(rule, birth_first ? &first : &second, birth_first ? &second : &first);
    return GRID_OK;
}

/* Names the family of a rule that has more states or reaches farther; NULL for any other text. */
static const char *unsupported_family(const spelling *text)
{
    const char *lower = text->lower, *slash = strchr(lower, '/');
    const char *third = slash ? strchr(slash + 1, '/') : NULL;
    bool numbered = grid_is_digit(lower[1]);
    if (ends_with(text, "super")) return "Super";
    if (ends_with(text, "investigator")) return "Investigator";
    if (strchr(lower, '|')) return "alternating";
    if (lower[0] == 'r' && numbered) return "Larger than Life";
    if (grid_is_digit(lower[0]) && !slash && strchr(lower, ',') != strrchr(lower, ',')) return "Larger than Life";
    if (lower[0] == 'w' && numbered) return "one-dimensional (Wolfram)";
    if (lower[0] == 'm' && strchr(lower, ',')) return "Margolus";
    if (lower[0] == 'g' && numbered) return "Generations";
    if (third && (grid_is_digit(third[1]) || (grid_is_lowercase(third[1]) && grid_is_digit(third[2]))))
        return "Generations";
    if (slash && strchr(slash, 'l') && strpbrk(slash, "0123456789s") && lower[0] == 'b') return "triangular";
    return NULL;
}

/* A name such as WireWorld or Banks-I, which Golly looks up in a file. */
static bool is_table_name(const char *lower)
{
    if (!grid_is_lowercase(lower[0]) || strchr(lower, '/')) return false;
    const char *after_prefix = lower + strspn(lower, "bs_");
    return after_prefix == lower ||
           (grid_is_lowercase(after_prefix[0]) && after_prefix[1] && !grid_is_digit(after_prefix[1]));
}

/* The well-known names, by their letters and digits alone. docs/formats.md lists them. */
static const struct {
    const char *name, *rule;
} named_rules[] = {
    {"life", "B3/S23"},
    {"conway", "B3/S23"},
    {"conwayslife", "B3/S23"},
    {"gameoflife", "B3/S23"},
    {"conwaysgameoflife", "B3/S23"},
    {"highlife", "B36/S23"},
    {"seeds", "B2/S"},
    {"daynight", "B3678/S34678"},
    {"dayandnight", "B3678/S34678"},
    {"2x2", "B36/S125"},
    {"34life", "B34/S34"},
    {"lifewithoutdeath", "B3/S012345678"},
    {"diamoeba", "B35678/S5678"},
    {"longlife", "B345/S5"},
    {"replicator", "B1357/S1357"},
    {"fredkin", "B1357/S02468"},
    {"morley", "B368/S245"},
    {"move", "B368/S245"},
    {"maze", "B3/S12345"},
    {"mazectric", "B3/S1234"},
    {"anneal", "B4678/S35678"},
    {"coral", "B3/S45678"},
    {"drylife", "B37/S23"},
};

/* NULL for any other text. */
static const char *spelling_of_name(const char *lower)
{
    char name[MAX_LENGTH + 1];
    size_t length = 0;
    for (; *lower; lower++)
        if (!strchr("-_&'", *lower)) name[length++] = *lower;
    name[length] = '\0';
    for (size_t i = 0; i < sizeof named_rules / sizeof *named_rules; i++)
        if (strcmp(name, named_rules[i].name) == 0) return named_rules[i].rule;
    return NULL;
}

static grid_status parse(const char *source, grid_rule *rule, grid_error *error)
{
    spelling text = {.error = error};
    grid_status status = read_spelling(source, &text);
    if (status != GRID_OK) return status;
    const char *colon = strchr(text.exact, ':');
    if (colon)
        return FAIL_AT(&text, colon - text.exact, GRID_ERR_SYNTAX,
                       "'%.40s' names a board, which is not part of a rule; give the size to the board", colon);
    if (ends_with(&text, "history")) drop_end(&text, (int)strlen("history"));
    if (strncmp(text.lower, "map", 3) == 0) return parse_map(&text, rule);
    const char *spelled = spelling_of_name(text.lower);
    if (spelled) return parse(spelled, rule, error);
    const char *family = unsupported_family(&text);
    if (family)
        return FAIL_AT(&text, 0, GRID_ERR_UNSUPPORTED, "%s rules are not supported: '%.100s'", family, text.exact);
    if (is_table_name(text.lower))
        return FAIL_AT(
            &text, 0, GRID_ERR_UNSUPPORTED,
            "unknown rule name '%.100s': spell a two-state rule out, as in B36/S23; rule tables are not supported",
            text.exact);
    return parse_birth_and_survival(&text, rule);
}

grid_status grid_rule_parse(const char *text, const grid_allocator *allocator, grid_rule **rule, grid_error *error)
{
    *rule = NULL;
    if (!text) return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "the rule's text is NULL");
    grid_rule parsed = {.states = 2, .reach = 1, .neighborhood = GRID_NEIGHBORHOOD_MOORE};
    grid_status status = parse(text, &parsed, error);
    if (status != GRID_OK) return status;
    grid_rule_make_circuit(&parsed);
    grid_rule_make_text(&parsed);
    status = grid_rule_clone(&parsed, allocator, rule);
    return status == GRID_OK ? GRID_OK : grid_fail_plainly(error, status);
}
