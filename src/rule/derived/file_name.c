/* Telling the name of a rule file from a rule that is spelled out, rightly or wrongly.

   Anything that spells a rule is that rule, so no file can change what B3/S23 or Life means. The names of Generations
   rules do count as file names, because users had files called Lava or Lines before libgrid knew those rules. */
#include "core/ascii.h"
#include "rule/derived/derived.h"
#include "rule/reading.h"

#include <string.h>

/* A text with any of these characters is a spelling, and never a name. */
#define PUNCTUATION "/,|:"

/* Whether the first `length` characters have three letters in a row that are not all Hensel's. A B or an S that starts
   a half of the rule is no part of a word. */
static bool has_word(const char *lower, int length)
{
    int run = 0;
    bool is_hensel = true;
    for (int i = 0; i < length; i++) {
        bool starts_half = (lower[i] == 'b' || lower[i] == 's') && !grid_is_lowercase(lower[i + 1]);
        run = grid_is_lowercase(lower[i]) && !starts_half ? run + 1 : 0;
        is_hensel = !run || (is_hensel && strchr("aceijknqrtwyz", lower[i]));
        if (run >= 3 && !is_hensel) return true;
    }
    return false;
}

/* Whether the text starts as B3S23, 23_3 or g4b2s345 does. */
static bool starts_like_a_spelling(const char *lower, int length)
{
    const char *at = lower;
    if (at[0] == 'g' && grid_is_digit(at[1])) at += 1 + strspn(at + 1, "0123456789");
    size_t prefix = strspn(at, "bs_");
    if (prefix > 0) return grid_is_digit(at[prefix]);
    return (int)strspn(lower, "0123456789_") >= length;
}

/* Whether a file could have this name. A rule of a family that libgrid lacks is not taken for one, so that the error
   can name its family. */
static bool could_be_name(const grid_spelling *text)
{
    return !strpbrk(text->exact, PUNCTUATION) && strncmp(text->exact, "MAP", strlen("MAP")) != 0 &&
           !grid_spelling_is_wolfram(text) && grid_refuse_lacking_family(text) == GRID_OK;
}

bool grid_rule_looks_like_name(const char *source)
{
    if (!source || strpbrk(source, PUNCTUATION) || !source[strspn(source, " \t\r\n")]) return false;
    /* A name may be too long for a spelling, or not ASCII. Then its start decides. */
    grid_spelling text;
    if (grid_spelling_read(source, &text, NULL) != GRID_OK)
        return text.length == 0 || !starts_like_a_spelling(text.lower, text.length);
    int length = grid_length_before_suffix(&text);
    return could_be_name(&text) && (!starts_like_a_spelling(text.lower, length) || has_word(text.lower, length));
}

bool grid_rule_is_file_name(const char *text)
{
    if (!text || grid_rule_is_larger(text)) return false;
    grid_spelling spelling;
    grid_status status = grid_spelling_read(text, &spelling, NULL);
    if (status == GRID_OK) status = grid_check_spelling(&spelling);
    /* Golly's users keep rules in notations that it lacks as files, such as B2o_S2m34H.rule. */
    if (status == GRID_ERR_UNSUPPORTED && could_be_name(&spelling)) return true;
    return status != GRID_OK && grid_rule_looks_like_name(text);
}
