/* Making a rule from the text of a rule file, and building such a text. */
#ifndef GRID_TEST_RULE_FILE_H
#define GRID_TEST_RULE_FILE_H

#include "support/test.h"

#include <grid/grid.h>

typedef struct file_text {
    char *bytes;
    size_t size;
} file_text;

enum { FILE_TEXT_ROOM = 1 << 21 };

static inline file_text file_text_create(void)
{
    file_text text = {calloc(FILE_TEXT_ROOM, 1), 0};
    assert_non_null(text.bytes);
    return text;
}

#define APPEND(text, ...)                                                                                           \
    do {                                                                                                            \
        (text)->size += (size_t)snprintf((text)->bytes + (text)->size, FILE_TEXT_ROOM - (text)->size, __VA_ARGS__); \
        assert_true((text)->size < FILE_TEXT_ROOM);                                                                 \
    } while (0)

/* Defines a variable that has every state. */
static inline void append_wildcard(file_text *text, char name, int states)
{
    APPEND(text, "var %c={0", name);
    for (int state = 1; state < states; state++) APPEND(text, ",%d", state);
    APPEND(text, "}\n");
}

static inline grid_status supply_text(void *context, const char *name, grid_write_fn write, void *sink)
{
    const char *const *text = context;
    (void)name;
    return write(sink, *text, strlen(*text));
}

/* Reads the rule `name` from a file that holds `text`, or with no file if that is NULL. */
static inline grid_status parse_named(const char *name, const char *text, const grid_allocator *allocator,
                                      grid_rule **rule, grid_error *error)
{
    grid_reader *reader;
    grid_status status = grid_reader_create(allocator, &reader);
    if (status != GRID_OK) return status;
    if (text) grid_reader_set_rule_files(reader, supply_text, (void *)&text);
    status = grid_reader_parse_rule(reader, name, rule, error);
    grid_reader_destroy(reader);
    return status;
}

static inline grid_rule *rule_from(const char *text)
{
    grid_rule *rule = NULL;
    grid_error error = {0};
    if (parse_named("Sample", text, NULL, &rule, &error) != GRID_OK) fail_msg("%s", error.message);
    return rule;
}

/* Replaces `cells` with what they become on a torus of their size, or with that part of the plane. */
static inline void advance_cells(const grid_rule *rule, bool is_torus, grid_algorithm algorithm, grid_bytemap *cells,
                                 uint64_t generations)
{
    grid_life *life;
    assert_ok(is_torus ? grid_life_create(cells->width, cells->height, GRID_EDGES_TORUS, NULL, &life)
                       : grid_life_create_unbounded(NULL, &life));
    assert_ok(grid_life_set_rule(life, rule, NULL));
    assert_ok(grid_life_set_algorithm(life, algorithm, NULL));
    assert_ok(grid_life_write_bytemap(life, 0, 0, cells));
    assert_ok(grid_life_advance(life, generations));
    assert_ok(grid_life_read_bytemap(life, 0, 0, cells));
    grid_life_destroy(life);
}

/* The next state of the middle of a 3x3 block, which is given as nine digits, row by row. */
static inline int next_of_block(const grid_rule *rule, const char *digits)
{
    uint8_t block[9];
    for (int i = 0; i < 9; i++) block[i] = (uint8_t)(digits[i] - '0');
    advance_cells(rule, true, GRID_ALGORITHM_DIRECT, &(grid_bytemap){block, 3, 3, 3}, 1);
    return block[4];
}

#endif
