/* The inside of a grid_reader: the caller's choices, which every format's reader can see. */
#ifndef GRID_PATTERN_READER_H
#define GRID_PATTERN_READER_H

#include "core/memory.h"
#include "pattern/pattern.h"

#include <grid/reader.h>

/* Zeros, with an allocator, give what grid_pattern_read() promises. So any choice that lets more through is off at 0.
 */
struct grid_reader {
    grid_allocator allocator;
    bool is_extended; /* it may give what release 1.0 did not: other rules and boards, trees, and boards under AUTO */
    bool keeps_marks;
    grid_text rule; /* with any suffix; empty to keep the file's */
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
grid_rule_parts grid_reader_replaced_parts(const grid_reader *reader);

/* grid_pattern_set_rule_text() for `size` bytes, and for whatever `reader` can read. An `optional` part that cannot be
   read is passed over. */
grid_status grid_pattern_take_rule(grid_pattern *pattern, const grid_reader *reader, const char *text, size_t size,
                                   grid_rule_parts optional, grid_error *error);

/* Whether such a text names a rule with the History states. */
bool grid_rule_names_history(const char *text, size_t size);

/* Reads the suffix after the colon at `colon`, within `text`. Unless `any_board` is set, it must name a plain one. */
grid_status grid_parse_board(const char *text, const char *colon, bool any_board, grid_topology *topology,
                             grid_error *error);

/* grid_reader_parse_rule(), into memory from `allocator`. A plain reader does what grid_rule_parse() does. */
grid_status grid_reader_find_rule(const grid_reader *reader, const char *text, const grid_allocator *allocator,
                                  grid_rule **rule, grid_error *error);

#endif
