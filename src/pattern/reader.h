/* The inside of a grid_reader: the caller's choices, which every format's reader can see. */
#ifndef GRID_PATTERN_READER_H
#define GRID_PATTERN_READER_H

#include "core/memory.h"
#include "pattern/pattern.h"
#include "rule/reading.h"

#include <grid/reader.h>
#include <string.h>

/* What only a reader from grid_reader_create() can do. It is reached through these pointers alone, so that a static
   program that calls only grid_pattern_parse() links none of it. */
typedef struct grid_extras {
    /* grid_reader_parse_rule(), into memory from `allocator`. */
    grid_status (*find_rule)(const grid_reader *reader, const char *text, const grid_allocator *allocator,
                             grid_rule **rule, grid_error *error);
    /* The rest are declared in formats/extras.h. */
    grid_status (*note_rule)(grid_reading *reading, const char *text, size_t size, grid_error *error);
    grid_status (*settle_rule)(grid_reading *reading);
    bool (*is_embedded)(const grid_reading *reading);
    grid_status (*read_embedded)(grid_reading *reading);
    grid_status (*read_mcell_line)(grid_reading *reading, const char *text);
    grid_status (*finish_mcell)(grid_reading *reading);
} grid_extras;

/* A reader that is all zeros but for its allocator behaves as grid_pattern_read() promises. So each choice that lets
   more files through must be off when it is 0. */
struct grid_reader {
    grid_allocator allocator;
    /* NULL unless it may give what release 1.0 did not: other rules and boards, trees, and boards under AUTO. */
    const grid_extras *extras;
    bool keeps_marks;
    grid_text rule; /* with any suffix; empty to keep the file's */
    bool rule_is_name;
    int rule_states;       /* of that rule without any marks; GRID_MOST_STATES if it names a file */
    grid_marks rule_marks; /* that it asks for */
    bool has_board;
    grid_board board;
    grid_rule_file_fn supply; /* may be NULL */
    void *supply_context;
};

static inline grid_reader grid_plain_reader(const grid_allocator *allocator)
{
    return (grid_reader){.allocator = grid_allocator_or_default(allocator)};
}

static inline const char *grid_reader_rule(const grid_reader *reader)
{
    return reader->rule.size ? reader->rule.bytes : "";
}

/* The two parts of a text such as "B3/S23:T64,64". */
typedef struct grid_rule_parts {
    bool rule, board;
} grid_rule_parts;

/* The parts of a file's rule text that the choices replace. */
static inline grid_rule_parts grid_reader_replaced_parts(const grid_reader *reader)
{
    return (grid_rule_parts){.rule = reader->rule.size > 0,
                             .board = reader->has_board || strchr(grid_reader_rule(reader), ':')};
}

static inline size_t grid_size_before_board(const char *text, size_t size)
{
    const char *colon = memchr(text, ':', size);
    return colon ? (size_t)(colon - text) : size;
}

/* The size of a rule's text without the spaces and line ends at its end. */
static inline size_t grid_size_before_spaces(const char *text, size_t size)
{
    while (size && strchr(" \t\r\n", text[size - 1])) size--;
    return size;
}

/* grid_pattern_set_rule_text() for `size` bytes, and for whatever `reader` can read. An `optional` part that cannot be
   read is passed over. */
grid_status grid_pattern_take_rule(grid_pattern *pattern, const grid_reader *reader, const char *text, size_t size,
                                   grid_rule_parts optional, grid_error *error);

/* Gives a pattern a rule, which it then owns. */
void grid_pattern_replace_rule(grid_pattern *pattern, grid_rule *rule);

/* Enlarges a board that Golly would not run the pattern's rule on, with a note. */
void grid_pattern_widen_board(grid_pattern *pattern);

/* Gives a pattern the board that the suffix after `colon` was read as, enlarged in the same way, even from `:T0,0`. */
void grid_pattern_take_suffix(grid_pattern *pattern, grid_topology board, const char *colon);

/* The last step of grid_reader_apply(), once the pattern has the reader's rule. */
void grid_reader_apply_board(const grid_reader *reader, grid_pattern *pattern);

/* Reads the suffix after the colon at `colon`, within `text`. Unless `any_board` is set, it must name a plain one. */
grid_status grid_parse_board(const char *text, const char *colon, bool any_board, grid_topology *topology,
                             grid_error *error);

/* Both limits are in bytes. */
enum { GRID_LONGEST_RULE_NAME = 250, GRID_LARGEST_RULE_FILE = 64 << 20 };

typedef struct grid_rule_name {
    char text[GRID_LONGEST_RULE_NAME + 1];
} grid_rule_name;

/* Copies the name of a rule file, unless it is unsafe in a path or would not be read back from a pattern's file. */
grid_status grid_take_rule_name(const char *text, size_t size, grid_rule_name *name, grid_error *error);

/* grid_reader_parse_rule(), into memory from `allocator`. */
grid_status grid_reader_find_rule(const grid_reader *reader, const char *text, const grid_allocator *allocator,
                                  grid_rule **rule, grid_error *error);

#endif
