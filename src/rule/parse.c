/* Reads a plain rule, by its name or its notation, and tells the user what any other text is. */
#include "core/ascii.h"
#include "rule/spelling.h"

#include <string.h>

_Static_assert(sizeof(grid_rule) <= GRID_RULE_MAX_SIZE && _Alignof(grid_rule) <= 8, "rule.h promises this");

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

const char *grid_plain_rule_named(const grid_spelling *text)
{
    for (size_t i = 0; i < sizeof named_rules / sizeof *named_rules; i++)
        if (grid_spelling_is_name(text, named_rules[i].name)) return named_rules[i].rule;
    return NULL;
}

/* Whether the text is a name such as WireWorld or Banks-I, rather than an attempt at B/S notation. */
static bool is_word(const grid_spelling *text)
{
    const char *lower = text->lower;
    if (!grid_is_lowercase(lower[0]) || strchr(lower, '/')) return false;
    const char *after_prefix = lower + strspn(lower, "bs_");
    return after_prefix == lower ||
           (grid_is_lowercase(after_prefix[0]) && after_prefix[1] && !grid_is_digit(after_prefix[1]));
}

/* NULL unless the text looks like a rule of a family that libgrid lacks. */
static const char *lacking_family(const grid_spelling *text)
{
    const char *lower = text->lower, *slash = strchr(lower, '/');
    if (strchr(lower, '|')) return "alternating";
    if (lower[0] == 'm' && strchr(lower, ',')) return "Margolus";
    if (slash && strchr(slash, 'l') && strpbrk(slash, "0123456789s") && lower[0] == 'b') return "triangular";
    if (strcmp(lower, "jvn29") == 0 || strcmp(lower, "nobili32") == 0 || strcmp(lower, "hutton32") == 0)
        return "JvN29, Nobili32 and Hutton32";
    return NULL;
}

grid_status grid_refuse_lacking_family(const grid_spelling *text)
{
    const char *family = grid_spelling_is_map(text) ? NULL : lacking_family(text);
    if (!family) return GRID_OK;
    return GRID_FAIL_IN_SPELLING(text, 0, GRID_ERR_UNSUPPORTED, "%s rules are not supported: '%.100s'", family,
                                 text->exact);
}

/* NULL unless the text looks like a rule of a family that only a reader gives. */
static const char *family_for_readers(const grid_spelling *text)
{
    if (grid_spelling_is_map(text)) return grid_spelling_map_states(text) < 0 ? NULL : "Generations";
    const char *lower = text->lower, *slash = strchr(lower, '/');
    const char *third = slash ? strchr(slash + 1, '/') : NULL;
    bool numbered = grid_is_digit(lower[1]);
    if (grid_spelling_ends_with(text, "super")) return "Super";
    if (grid_spelling_ends_with(text, "investigator")) return "Investigator";
    if (lower[0] == 'r' && numbered) return "Larger than Life";
    if (grid_is_digit(lower[0]) && !slash && strchr(lower, ',') != strrchr(lower, ',')) return "Larger than Life";
    if (lower[0] == 'w' && numbered) return "one-dimensional (Wolfram)";
    if (lower[0] == 'g' && numbered) return "Generations";
    if (third && (grid_is_digit(third[1]) || (grid_is_lowercase(third[1]) && grid_is_digit(third[2]))))
        return "Generations";
    return NULL;
}

static grid_status parse(const char *source, grid_rule *rule, grid_error *error)
{
    grid_spelling text;
    grid_status status = grid_spelling_read(source, &text, error);
    if (status != GRID_OK) return status;
    bool is_history = grid_spelling_ends_with(&text, "history");
    if (is_history) grid_spelling_cut(&text, text.length - (int)strlen("history"), text.length);
    const char *spelled = grid_plain_rule_named(&text);
    if (spelled) return parse(spelled, rule, error);
    status = grid_refuse_lacking_family(&text);
    if (status != GRID_OK) return status;
    const char *family = family_for_readers(&text);
    if (family)
        return GRID_FAIL_IN_SPELLING(&text, 0, GRID_ERR_UNSUPPORTED, "%s rules need a grid_reader: '%.100s'", family,
                                     text.exact);
    if (!grid_spelling_is_map(&text) && is_word(&text))
        return GRID_FAIL_IN_SPELLING(
            &text, 0, GRID_ERR_UNSUPPORTED,
            "unknown rule name '%.100s': spell a two-state rule out, as in B36/S23; rule tables need a grid_reader",
            text.exact);
    return grid_read_notation(&text, is_history ? GRID_DIALECT_SUFFIXED : GRID_DIALECT_PLAIN, rule);
}

grid_status grid_rule_parse(const char *text, const grid_allocator *allocator, grid_rule **rule, grid_error *error)
{
    *rule = NULL;
    grid_rule parsed = grid_blank_rule();
    grid_status status = parse(text, &parsed, error);
    if (status != GRID_OK) return status;
    grid_rule_make_circuit(&parsed);
    grid_rule_spell(&parsed, GRID_DIALECT_PLAIN);
    status = grid_rule_clone(&parsed, allocator, rule);
    return status == GRID_OK ? GRID_OK : grid_fail_plainly(error, status);
}
