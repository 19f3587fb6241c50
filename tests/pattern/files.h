/* Patterns from text and back, for tests. */
#ifndef GRID_TEST_FILES_H
#define GRID_TEST_FILES_H

#include "support/test.h"

#include <grid/pattern.h>

/* Fails the test unless the file reads, both from memory and a byte at a time, to the same pattern. */
grid_pattern *parse_bytes(const char *bytes, size_t size);
grid_pattern *parse(const char *text);

/* The pattern as RLE or in any format, in a buffer that the next call reuses. */
const char *written(const grid_pattern *pattern);
const char *written_as(const grid_pattern *pattern, grid_format format);

/* Checks the corner of the bounds, and the cells within them, drawn as ".O./..O/OOO". */
void assert_cells(const grid_pattern *pattern, int64_t x, int64_t y, const char *picture);

/* Checks that the only note contains `words`, or that there is none if that is NULL. */
void assert_note(const grid_pattern *pattern, const char *words);

typedef struct sample {
    const char *text;
    int64_t x, y;
    const char *picture, *note;
} sample;

/* Checks that each text reads to its cells and its note. */
void check_samples(const sample *samples, size_t count);

typedef struct refusal {
    const char *text;
    grid_status status;
    int64_t line, column;
    const char *cause;
} refusal;

void assert_refusal(const refusal *expected, grid_status status, const grid_error *error);

/* Checks that each text is refused at its place, with a message that contains its cause. */
void check_refusals(const refusal *refusals, size_t count);

#endif
