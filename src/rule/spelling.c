/* Tidying a rule's text, and cutting parts out of it. */
#include "rule/spelling.h"

#include "core/ascii.h"
#include "core/assert.h"

#include <string.h>

static grid_status drop_spaces(const char *source, grid_spelling *text)
{
    for (int64_t i = 0;; i++) {
        char c = source[i];
        if (c && strchr(" \t\r\n", c)) continue;
        int at = text->length;
        text->columns[at] = i + 1;
        if (!c) return at ? GRID_OK : GRID_FAIL_IN_SPELLING(text, at, GRID_ERR_SYNTAX, "the rule is empty");
        if (at == GRID_LONGEST_SPELLING)
            return GRID_FAIL_IN_SPELLING(text, at, GRID_ERR_SYNTAX, "the rule is too long");
        if (c < ' ' || c > '~')
            return GRID_FAIL_IN_SPELLING(text, at, GRID_ERR_SYNTAX, "unexpected byte 0x%02X in the rule",
                                         (unsigned char)c);
        text->exact[at] = c;
        text->lower[at] = (char)grid_to_lower(c);
        text->length++;
    }
}

grid_status grid_spelling_read(const char *source, grid_spelling *text, grid_error *error)
{
    *text = (grid_spelling){.error = error};
    if (!source) return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "the rule's text is NULL");
    grid_status status = drop_spaces(source, text);
    const char *colon = strchr(text->exact, ':');
    if (status != GRID_OK || !colon) return status;
    return GRID_FAIL_IN_SPELLING(text, colon - text->exact, GRID_ERR_SYNTAX,
                                 "'%.40s' names a board, which is not part of a rule; give the size to the board",
                                 colon);
}

bool grid_spelling_ends_with(const grid_spelling *text, const char *suffix)
{
    int length = (int)strlen(suffix);
    return text->length > length && strcmp(text->lower + text->length - length, suffix) == 0;
}

void grid_spelling_cut(grid_spelling *text, int at, int end)
{
    GRID_ASSERT(at >= 0 && at <= end && end <= text->length);
    size_t rest = (size_t)(text->length - end) + 1;
    memmove(text->exact + at, text->exact + end, rest);
    memmove(text->lower + at, text->lower + end, rest);
    memmove(text->columns + at, text->columns + end, rest * sizeof *text->columns);
    text->length -= end - at;
}

bool grid_spelling_is_name(const grid_spelling *text, const char *name)
{
    for (const char *at = text->lower; *at; at++)
        if (!strchr("-_&'", *at) && *at != *name++) return false;
    return !*name;
}
