/* The parts of reading a file that only a grid_reader has. Other files call these through its grid_extras. */
#ifndef GRID_PATTERN_FORMATS_EXTRAS_H
#define GRID_PATTERN_FORMATS_EXTRAS_H

#include "pattern/formats/reading.h"

/* Takes the rule and board that a file gives. A rule's name is only noted. An error's column is within `text`. */
grid_status grid_note_rule(grid_reading *reading, const char *text, size_t size, grid_error *error);

/* Gives the pattern its final rule and board once the file has ended, and drops any marks that are not kept. */
grid_status grid_settle_rule(grid_reading *reading);

/* The rule that the pattern is to have, which is the reader's or else the file's. It has no board or outer spaces. */
typedef struct grid_wanted_rule {
    const char *text;
    size_t size;
} grid_wanted_rule;

grid_wanted_rule grid_reading_wanted_rule(const grid_reading *reading);

/* Whether that rule can only be the name of a rule file. */
static inline bool grid_reading_names_file(const grid_reading *reading)
{
    return reading->choices->rule.size ? reading->choices->rule_is_name : reading->own_rule.is_name;
}

/* Whether the current line is part of the file of the wanted rule, and keeping that line. */
bool grid_is_embedded(const grid_reading *reading);
grid_status grid_read_embedded(grid_reading *reading);

/* Makes the wanted rule from those lines. `*rule` stays NULL if there were none. */
grid_status grid_parse_embedded(const grid_reading *reading, grid_rule **rule);

/* Reading an MCell file, from the line after its signature. */
grid_status grid_mcell_read_line(grid_reading *reading, const char *text);
grid_status grid_mcell_finish(grid_reading *reading);

#endif
