/* Scanning NUL-terminated text, whatever the locale. A grid_take_ function moves `*text` only if it matches. */
#ifndef GRID_PATTERN_SCAN_H
#define GRID_PATTERN_SCAN_H

#include "core/ascii.h"

#include <grid/core.h>

static inline const char *grid_skip_spaces(const char *text)
{
    while (*text == ' ' || *text == '\t') text++;
    return text;
}

static inline bool grid_is_blank(const char *text)
{
    return !*grid_skip_spaces(text);
}

/* Takes spaces, then a lowercase `word` in any case. */
bool grid_take_word(const char **text, const char *word);

/* Takes `key =`, with any spaces around. */
bool grid_take_key(const char **text, const char *key);

/* Takes spaces, then digits. Returns GRID_ERR_SYNTAX for none, and GRID_ERR_LIMIT for a value above `most`. */
grid_status grid_take_number(const char **text, uint64_t most, uint64_t *value);

/* The same for two signed coordinates, with a comma or spaces between. */
grid_status grid_take_position(const char **text, grid_cell *position);

#endif
