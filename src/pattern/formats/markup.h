/* What forums, mail, Markdown and web pages put around a pattern. The source hides it, so no format's reader meets it.
 */
#ifndef GRID_PATTERN_FORMATS_MARKUP_H
#define GRID_PATTERN_FORMATS_MARKUP_H

#include <grid/core.h>

/* Skips the markup and spaces that start a line. */
const char *grid_skip_leading_markup(const char *text);

/* Whether the rest of a line may hold markup. Few lines do. */
bool grid_may_hold_markup(const char *text);

/* Turns the markup in the rest of a line to spaces, so that everything else keeps its place. */
void grid_blank_markup(char *text);

#endif
