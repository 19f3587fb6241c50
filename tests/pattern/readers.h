/* Files that need a grid_reader, for tests. */
#ifndef GRID_TEST_READERS_H
#define GRID_TEST_READERS_H

#include "files.h"

#include <grid/reader.h>

/* A reader with this rule in place of each file's, unless that is NULL. */
grid_reader *reader_with(const char *rule);

/* Fails the test unless the file reads. */
grid_pattern *read_with(const grid_reader *reader, const char *text);

/* The rule, board, corner and states of a small pattern, as in "WireWorld:T8,8 -1,0 3 2/0 1". The next call reuses the
   buffer. */
const char *described(const grid_pattern *pattern);

typedef struct reading {
    const char *text, *description, *note;
} reading;

/* Checks that each text reads as described, with its note, and does so again from RLE and from macrocell. */
void check_readings(const grid_reader *reader, const reading *readings, size_t count);

/* check_refusals() for a reader. */
void check_reader_refusals(const grid_reader *reader, const refusal *refusals, size_t count);

#endif
