/* Reading a rule through a reader of its own. */
#ifndef GRID_TEST_RULES_READING_H
#define GRID_TEST_RULES_READING_H

#include "support/test.h"

#include <grid/reader.h>

static inline grid_status try_rule(const char *text, bool keeps_marks, grid_rule **rule, grid_error *error)
{
    grid_reader *reader = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    grid_reader_set_keep_marks(reader, keeps_marks);
    grid_status status = grid_reader_parse_rule(reader, text, rule, error);
    grid_reader_destroy(reader);
    return status;
}

static inline grid_rule *read_rule(const char *text, bool keeps_marks)
{
    grid_rule *rule = NULL;
    grid_error error;
    if (try_rule(text, keeps_marks, &rule, &error) != GRID_OK) fail_msg("%s: %s", text, error.message);
    return rule;
}

#endif
