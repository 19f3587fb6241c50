/* Applying a Life runner's options. */
#ifndef GRID_EXAMPLES_LIFE_SETUP_H
#define GRID_EXAMPLES_LIFE_SETUP_H

#include "common/life_options.h"

#include <grid/reader.h>

/* What messages call the file, or the soup if it is NULL. */
const char *life_source_name(const char *file);

/* Reads a file whose rule or board need not be valid where --rule or --size replaces it. Follow it with
   life_setup_pattern(), which reports a fault in the options themselves. */
grid_status life_read_pattern(const life_options *options, grid_read_fn read, void *context,
                              const grid_allocator *allocator, grid_pattern **pattern, grid_error *error);

/* Gives the pattern the rule of --rule and the torus of --size, where those were given. Refuses --generations that
   would overflow its count. */
cli_status life_setup_pattern(grid_pattern *pattern, const life_options *options);

/* Prints the library's notes on the pattern, which a change of its board can add to. */
void life_print_notes(const grid_pattern *pattern, const char *file);

/* Fills `area` of the board with the part of the soup that starts at `source`, a small block at a time. */
cli_status life_setup_soup(grid_life *life, grid_rect area, grid_cell source, const life_options *options);

#endif
