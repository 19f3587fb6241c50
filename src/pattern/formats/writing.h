/* What the writers share: the content of a file, whether a pattern or a board holds it, and the lines that several
   formats write alike. */
#ifndef GRID_PATTERN_FORMATS_WRITING_H
#define GRID_PATTERN_FORMATS_WRITING_H

#include "pattern/formats/sink.h"
#include "pattern/pattern.h"

typedef struct grid_content {
    const grid_pattern *pattern; /* has the description and the allocator, and the cells unless `life` does */
    const grid_life *life;       /* a board, the pattern's own tree, or NULL */
    const grid_rule *rule;
    grid_topology topology;
    uint64_t generation, population;
    grid_rect bounds; /* in file coordinates */
    grid_cell shift;  /* added to a span's coordinates, it gives file coordinates */
} grid_content;

grid_content grid_content_of_pattern(const grid_pattern *pattern);
grid_content grid_content_of_life(const grid_pattern *description, const grid_life *life);

/* Takes the next spans. Any status but GRID_OK stops the scan, which returns it. */
typedef grid_status (*grid_spans_fn)(void *context, const grid_span *spans, size_t count);

/* Passes every live cell to `take`, in reading order. A board's scan may give GRID_ERR_MEMORY. */
grid_status grid_content_scan(const grid_content *content, grid_spans_fn take, void *context);

/* Takes a span's word in each of the rule's layers. The span's own bits are the live cells. */
typedef grid_status (*grid_layered_span_fn)(void *context, const grid_span *span, const uint64_t *words);

/* grid_content_scan() for every layer. */
grid_status grid_content_scan_layers(const grid_content *content, grid_layered_span_fn take, void *context);

/* GRID_ERR_UNSUPPORTED if a cell has a state above 1, which `format` cannot hold. It may give GRID_ERR_MEMORY. */
grid_status grid_check_two_states(const grid_content *content, const char *format, grid_error *error);

/* Writes the rule file that came with the pattern, if one did: in comments that start with `mark`, or bare for 0. */
void grid_write_embedded(const grid_content *content, char mark, grid_sink *sink);

/* Writes `prefix`, the rule with its board, and a newline. */
void grid_write_rule(const grid_content *content, const char *prefix, grid_sink *sink);

/* Writes the position and generation as a CXRLE line that starts with `mark`. */
void grid_write_extension(const grid_content *content, char mark, grid_sink *sink);

/* Writes each line of one part of the description after `prefix`, whose first character marks a comment. */
void grid_write_field(const grid_content *content, grid_pattern_field field, const char *prefix, grid_sink *sink);

/* Writes the #N, #O and #C lines. */
void grid_write_description(const grid_content *content, grid_sink *sink);

/* These refuse content that the format cannot hold, and write nothing. */
grid_status grid_check_rle(const grid_content *content, grid_error *error);
grid_status grid_check_plaintext(const grid_content *content, grid_error *error);
grid_status grid_check_life_106(const grid_content *content, grid_error *error);

/* Each writes a whole file. It may stop early if the sink has failed. */
grid_status grid_write_rle(const grid_content *content, grid_sink *sink);
grid_status grid_write_plaintext(const grid_content *content, grid_sink *sink);
grid_status grid_write_life_106(const grid_content *content, grid_sink *sink);
grid_status grid_write_macrocell(const grid_content *content, grid_sink *sink);

#endif
