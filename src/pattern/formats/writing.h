/* The lines that several formats write alike. */
#ifndef GRID_PATTERN_FORMATS_WRITING_H
#define GRID_PATTERN_FORMATS_WRITING_H

#include "pattern/formats/sink.h"
#include "pattern/pattern.h"

/* Writes `prefix`, the rule with its board, and a newline. */
void grid_write_rule(const grid_pattern *pattern, const char *prefix, grid_sink *sink);

/* Writes the position and generation as a CXRLE line that starts with `mark`. */
void grid_write_extension(const grid_pattern *pattern, char mark, grid_sink *sink);

/* Writes the #N, #O and #C lines. */
void grid_write_description(const grid_pattern *pattern, grid_sink *sink);

#endif
