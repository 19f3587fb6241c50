/* Applying a Life runner's options. */
#ifndef GRID_EXAMPLES_LIFE_SETUP_H
#define GRID_EXAMPLES_LIFE_SETUP_H

#include "common/life_options.h"

#include <grid/reader.h>

/* What messages call the file, or the soup if it is NULL. */
const char *life_source_name(const char *file);

/* Makes a reader that applies --rule and --size. Any failure but GRID_ERR_MEMORY is a fault in --rule. */
grid_status life_create_reader(const life_options *options, const grid_allocator *allocator, grid_reader **reader,
                               grid_error *error);

/* Whether --rule, and not the pattern's file, is the cause of an error that the reader gave. */
bool life_rule_caused(const grid_reader *reader, const grid_error *error);

/* Whether an error says that a rule is only a name, whose file the reader was not given. */
bool life_rule_is_unknown(const grid_error *error);

/* Reports a fault in --rule, with `advice` right after the cause. */
cli_status life_fail_in_rule(const life_options *options, const grid_error *error, const char *advice);

/* Refuses --generations that would overflow the pattern's count. */
cli_status life_check_generations(const grid_pattern *pattern, const life_options *options);

/* Prints the library's notes on the pattern, which a change of its board can add to. */
void life_print_notes(const grid_pattern *pattern, const char *file);

/* Fills `area` of the board with the part of the soup that starts at `source`, a small block at a time. */
cli_status life_setup_soup(grid_life *life, grid_rect area, grid_cell source, const life_options *options);

#endif
