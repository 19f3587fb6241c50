/* Reading a rule of any family from its spelling.

   Each family here cuts its own part from the text, which is a count of states or a suffix, and reads what is left as
   a plain rule. */
#include "core/ascii.h"
#include "core/memory.h"
#include "rule/derived/derived.h"
#include "rule/marks.h"

#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

/* ---- The plain rule within ---- */

static grid_status read_plain(grid_spelling *text, grid_dialect dialect, grid_rule *rule)
{
    const char *spelled = grid_plain_rule_named(text);
    if (dialect == GRID_DIALECT_SUFFIXED && grid_spelling_is_name(text, "lifeh")) spelled = "B3/S23H";
    if (dialect == GRID_DIALECT_SUFFIXED && grid_spelling_is_name(text, "lifev")) spelled = "B3/S23V";
    if (spelled) (void)grid_spelling_read(spelled, text, text->error);
    return grid_read_notation(text, dialect, rule);
}

/* The number at `digits`, or one past `most` if it is larger. */
static int number_up_to(const char *digits, int most)
{
    int number = 0;
    for (; grid_is_digit(*digits) && number <= most; digits++) number = number * 10 + *digits - '0';
    return number <= most ? number : most + 1;
}

/* ---- W rules ---- */

bool grid_spelling_is_wolfram(const grid_spelling *text)
{
    return text->lower[0] == 'w' && text->length > 1 && !text->lower[1 + strspn(text->lower + 1, DIGITS)];
}

/* Each row is born from the row above, and no cell dies. */
static grid_status read_wolfram(const grid_spelling *text, grid_rule *rule)
{
    enum { LAST_RULE = 255 };
    int number = number_up_to(text->lower + 1, LAST_RULE);
    if (number > LAST_RULE || number % 2)
        return GRID_FAIL_IN_SPELLING(text, 1, number > LAST_RULE ? GRID_ERR_SYNTAX : GRID_ERR_UNSUPPORTED,
                                     "a W rule takes an even number from 0 to 254, not %.20s", text->exact + 1);
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++)
        grid_rule_set_next_state(rule, block, (block & GRID_CENTER) || number >> (block / GRID_NE) & 1);
    (void)snprintf(rule->text, sizeof rule->text, "W%d", number);
    return GRID_OK;
}

/* ---- Generations ---- */

/* The names in Golly's help. docs/rules.md lists them. */
static const struct {
    const char *name, *rule;
} named_rules[] = {
    {"banners", "2367/3457/5"}, {"bloomerang", "234/34678/24"},
    {"briansbrain", "/2/3"},    {"caterpillars", "124567/378/4"},
    {"cooties", "23/2/8"},      {"fireworks", "2/13/21"},
    {"frogs", "12/34/3"},       {"lava", "12345/45678/8"},
    {"lines", "012345/458/3"},  {"starwars", "345/2/4"},
    {"sticks", "3456/2/6"},     {"transers", "345/26/5"},
    {"xtasy", "1456/2356/16"},
};

static void spell_out_generations_name(grid_spelling *text)
{
    for (size_t i = 0; i < sizeof named_rules / sizeof *named_rules; i++)
        if (grid_spelling_is_name(text, named_rules[i].name))
            (void)grid_spelling_read(named_rules[i].rule, text, text->error);
}

/* Where a text gives its count of states: the characters from `at` to before `end`, with the number at `digits`. */
typedef struct count_place {
    int at, digits, end;
} count_place;

static count_place count_from(const grid_spelling *text, int at, int digits)
{
    return (count_place){at, digits, digits + (int)strspn(text->lower + digits, DIGITS)};
}

/* Finds the count in g4b2s345, 345/2/4, B2/S345/C4 and their like. Its end is 0 if there is none. */
static count_place find_count(const grid_spelling *text)
{
    const char *lower = text->lower;
    if (grid_spelling_is_map(text)) {
        int slash = grid_spelling_map_states(text);
        return slash < 0 ? (count_place){0} : count_from(text, slash, slash + 1);
    }
    if (lower[0] == 'g' && grid_is_digit(lower[1])) {
        count_place place = count_from(text, 0, 1);
        place.end += lower[place.end] == '/' || lower[place.end] == '_';
        return place;
    }
    int separators = 0;
    for (int at = 0; at < text->length; at++) {
        if (lower[at] == 'g' && grid_is_digit(lower[at + 1])) return count_from(text, at, at + 1);
        if (lower[at] != '/' && lower[at] != '_') continue;
        bool lettered = lower[at + 1] == 'c' || lower[at + 1] == 'g';
        if (++separators == 2 || (lettered && grid_is_digit(lower[at + 2])))
            return count_from(text, at, at + 1 + lettered);
    }
    return (count_place){0};
}

static grid_status read_generations(grid_spelling *text, count_place count, grid_rule *rule)
{
    if (!grid_is_digit(text->lower[count.digits]))
        return GRID_FAIL_IN_SPELLING(text, count.digits, GRID_ERR_SYNTAX, "expected a number of states, as in 345/2/4");
    rule->states = number_up_to(text->lower + count.digits, GRID_MOST_STATES);
    if (rule->states < 2 || rule->states > GRID_MOST_STATES)
        return GRID_FAIL_IN_SPELLING(text, count.digits, rule->states < 2 ? GRID_ERR_SYNTAX : GRID_ERR_LIMIT,
                                     "a Generations rule has from 2 to %d states", GRID_MOST_STATES);
    const char *after = text->lower + count.end;
    int stray = count.end + (*after == 'h' || *after == 'v');
    if (count.at > 0 && stray < text->length)
        return GRID_FAIL_IN_SPELLING(text, stray, GRID_ERR_SYNTAX, "unexpected '%c' after the number of states",
                                     text->exact[stray]);
    grid_spelling_cut(text, count.at, count.end);
    grid_status status = grid_read_notation(text, GRID_DIALECT_GENERATIONS, rule);
    if (status != GRID_OK || rule->states == 2) return status;
    if (grid_rule_has_b0(rule))
        return GRID_FAIL_IN_SPELLING(text, 0, GRID_ERR_UNSUPPORTED,
                                     "a Generations rule cannot have B0 (birth with no neighbors)");
    rule->family = &grid_generations_family;
    return GRID_OK;
}

/* ---- History, Super and Investigator ---- */

typedef struct rule_suffix {
    const char *lower, *name;
    grid_marks marks; /* none if the states are more than marks, and so are always kept */
    int states;
    const grid_family *family;
    const uint32_t *colors;
} rule_suffix;

static const rule_suffix SUFFIXES[] = {
    {"history", "History", GRID_MARKS_HISTORY, GRID_HISTORY_STATES, &grid_history_family, grid_history_colors},
    {"super", "Super", GRID_MARKS_SUPER, GRID_SUPER_STATES, &grid_history_family, grid_super_colors},
    {"investigator", "Investigator", GRID_MARKS_NONE, GRID_INVESTIGATOR_STATES, &grid_investigator_family,
     grid_investigator_colors},
};

/* A MAP's own digits may spell Super, and grid_rule_parse() reads them as digits. */
static const rule_suffix *find_suffix(const grid_spelling *text)
{
    for (const rule_suffix *suffix = SUFFIXES; suffix < SUFFIXES + sizeof SUFFIXES / sizeof *SUFFIXES; suffix++)
        if (grid_spelling_ends_with(text, suffix->lower))
            return suffix->marks != GRID_MARKS_HISTORY && grid_spelling_is_whole_map(text) ? NULL : suffix;
    return NULL;
}

int grid_length_before_suffix(const grid_spelling *text)
{
    const rule_suffix *suffix = find_suffix(text);
    return text->length - (suffix ? (int)strlen(suffix->lower) : 0);
}

grid_marks grid_rule_marks_named(const char *text)
{
    grid_spelling spelling;
    const rule_suffix *suffix = grid_spelling_read(text, &spelling, NULL) == GRID_OK ? find_suffix(&spelling) : NULL;
    return suffix && !grid_rule_is_file_name(text) ? suffix->marks : GRID_MARKS_NONE;
}

/* Marks need a dead background. So under B0 and S8, the cells are those that differ from a live one, as in Golly. */
static void swap_life_and_death(grid_rule *rule)
{
    grid_rule original = *rule;
    memset(rule->table, 0, sizeof rule->table);
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++)
        grid_rule_set_next_state(rule, block, !grid_rule_next_state(&original, GRID_TABLE_BITS - 1 - block));
}

/* ---- Any of them ---- */

/* Fills in the table, the neighborhood and the states, and the family of a Generations rule. */
static grid_status read_without_suffix(grid_spelling *text, grid_rule *rule)
{
    const rule_suffix *suffix = find_suffix(text);
    grid_spelling_cut(text, grid_length_before_suffix(text), text->length);
    grid_status status = grid_refuse_lacking_family(text);
    if (status != GRID_OK) return status;
    if (strncmp(text->lower, "3d", 2) == 0 && strchr(text->lower, '/'))
        return GRID_FAIL_IN_SPELLING(text, 0, GRID_ERR_UNSUPPORTED,
                                     "three-dimensional rules are not supported: '%.100s'", text->exact);

    bool is_wolfram = grid_spelling_is_wolfram(text);
    count_place count = grid_plain_rule_named(text) ? (count_place){0} : find_count(text);
    if (!is_wolfram && !count.end) return read_plain(text, suffix ? GRID_DIALECT_SUFFIXED : GRID_DIALECT_PLAIN, rule);
    if (suffix)
        return GRID_FAIL_IN_SPELLING(text, 0, GRID_ERR_UNSUPPORTED, "%s cannot follow a %s rule", suffix->name,
                                     is_wolfram ? "W" : "Generations");
    return is_wolfram ? read_wolfram(text, rule) : read_generations(text, count, rule);
}

grid_status grid_check_spelling(const grid_spelling *text)
{
    grid_spelling copy = *text;
    grid_rule rule = grid_blank_rule();
    return read_without_suffix(&copy, &rule);
}

static grid_status add_suffix(const rule_suffix *suffix, const grid_spelling *text, grid_rule *rule)
{
    if (grid_rule_strobes(rule))
        return GRID_FAIL_IN_SPELLING(text, 0, GRID_ERR_UNSUPPORTED,
                                     "with its %s states, a rule with B0 must also keep a fully surrounded cell alive",
                                     suffix->name);
    grid_rule_spell(rule, GRID_DIALECT_SUFFIXED);
    char spelled[2 * GRID_RULE_TEXT_SIZE];
    const char *plain = strcmp(rule->text, grid_rule_text(NULL)) == 0 ? "Life" : rule->text;
    size_t text_size = (size_t)snprintf(spelled, sizeof spelled, "%s%s", plain, suffix->name) + 1;
    size_t colors_size = (size_t)suffix->states * sizeof *suffix->colors;
    void *text_part = grid_rule_add_part(rule, GRID_PART_TEXT, text_size);
    void *colors = grid_rule_add_part(rule, GRID_PART_COLORS, colors_size);
    if (!text_part || !colors) return grid_fail_plainly(text->error, GRID_ERR_MEMORY);
    memcpy(text_part, spelled, text_size);
    memcpy(colors, suffix->colors, colors_size);
    rule->states = suffix->states;
    rule->family = suffix->family;
    if (grid_rule_has_b0(rule)) swap_life_and_death(rule);
    return GRID_OK;
}

static grid_status parse(grid_spelling *text, bool keeps_marks, grid_rule *rule)
{
    spell_out_generations_name(text);
    const rule_suffix *suffix = find_suffix(text);
    grid_status status = read_without_suffix(text, rule);
    if (status != GRID_OK) return status;
    if (!grid_spelling_is_wolfram(text))
        grid_rule_spell(rule, rule->family ? GRID_DIALECT_GENERATIONS : GRID_DIALECT_PLAIN);
    if (suffix && (keeps_marks || suffix->marks == GRID_MARKS_NONE)) status = add_suffix(suffix, text, rule);
    grid_rule_make_circuit(rule);
    return status;
}

grid_status grid_rule_parse_any(const char *text, bool keeps_marks, const grid_allocator *allocator, grid_rule **rule,
                                grid_error *error)
{
    *rule = NULL;
    if (text && grid_rule_is_larger(text)) return grid_rule_parse_larger(text, allocator, rule, error);
    grid_rule parsed = grid_blank_rule();
    parsed.from_reader = true;
    parsed.allocator = grid_allocator_or_default(allocator);
    grid_spelling spelling;
    grid_status status = grid_spelling_read(text, &spelling, error);
    if (status == GRID_OK) status = parse(&spelling, keeps_marks, &parsed);
    if (status == GRID_OK && grid_rule_clone(&parsed, allocator, rule) != GRID_OK)
        status = grid_fail_plainly(error, GRID_ERR_MEMORY);
    grid_rule_release(&parsed);
    if (status == GRID_OK || status == GRID_ERR_MEMORY || !grid_rule_looks_like_name(text)) return status;
    return grid_fail(
        error, GRID_ERR_UNSUPPORTED, 1, 1,
        "unknown rule name '%.80s': no file %.80s.rule was found, and it does not spell a rule as B36/S23 does", text,
        text);
}
