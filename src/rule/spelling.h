/* A rule's text while it is being read, and the pieces that every family's parser shares.

   A family that builds on a plain rule cuts its own part out of the text and reads the rest as a plain rule. Each
   character keeps the column that it had in the user's text, so an error still points at the fault. */
#ifndef GRID_RULE_SPELLING_H
#define GRID_RULE_SPELLING_H

#include "core/error.h"
#include "rule/rule.h"

enum { GRID_LONGEST_SPELLING = 255 };

/* The text without its spaces. */
typedef struct grid_spelling {
    char exact[GRID_LONGEST_SPELLING + 1], lower[GRID_LONGEST_SPELLING + 1];
    int64_t columns[GRID_LONGEST_SPELLING + 1];
    int length;
    grid_error *error;
} grid_spelling;

#define GRID_FAIL_IN_SPELLING(text, at, status, ...) \
    grid_fail((text)->error, status, 1, (text)->columns[at], __VA_ARGS__)

/* Refuses a source that is NULL, empty, too long or not ASCII, or that names a board. */
grid_status grid_spelling_read(const char *source, grid_spelling *text, grid_error *error);

/* Whether the text has this lowercase suffix, with something before it. */
bool grid_spelling_ends_with(const grid_spelling *text, const char *suffix);

/* Removes the characters from `at` to before `end`. */
void grid_spelling_cut(grid_spelling *text, int at, int end);

/* Whether the text is a name, such as "Day & Night", given by its lowercase letters and digits alone. */
bool grid_spelling_is_name(const grid_spelling *text, const char *name);

/* The family for which a truth table is spelled. Golly reads each with a parser of its own, and they differ. */
typedef enum grid_dialect {
    GRID_DIALECT_PLAIN,
    GRID_DIALECT_GENERATIONS,
    GRID_DIALECT_SUFFIXED /* History, Super and Investigator */
} grid_dialect;

/* ---- format.c ---- */

extern const char GRID_BASE64_DIGITS[];

/* The bit of a MAP string that gives the next state of `block`. */
unsigned grid_dialect_map_bit(grid_dialect dialect, grid_neighborhood neighborhood, unsigned block);

/* Fills in the rule's `text`, from its table and its neighborhood. It leaves out a suffix such as History. */
void grid_rule_spell(grid_rule *rule, grid_dialect dialect);

/* ---- notation.c ---- */

/* Whether the text starts as a MAP does. */
bool grid_spelling_is_map(const grid_spelling *text);

/* Whether it is a MAP with the right number of characters. */
bool grid_spelling_is_whole_map(const grid_spelling *text);

/* The place of the slash, if the text is a whole MAP followed by "/n", and otherwise -1. */
int grid_spelling_map_states(const grid_spelling *text);

/* Reads a MAP or a B/S rule into the neighborhood and the table, which must be clear. */
grid_status grid_read_notation(grid_spelling *text, grid_dialect dialect, grid_rule *rule);

/* ---- parse.c ---- */

/* The B/S spelling of a well-known plain rule, or NULL if the text names none. */
const char *grid_plain_rule_named(const grid_spelling *text);

/* Fails if the text belongs to a family that libgrid lacks even in a reader. */
grid_status grid_refuse_lacking_family(const grid_spelling *text);

/* A two-state rule with a clear table and no parts. */
static inline grid_rule grid_blank_rule(void)
{
    return (grid_rule){.states = 2, .reach = 1, .neighborhood = GRID_NEIGHBORHOOD_MOORE};
}

#endif
