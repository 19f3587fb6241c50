/* The inside of a grid_reader: the caller's choices, which every format's reader can see. */
#ifndef GRID_PATTERN_READER_H
#define GRID_PATTERN_READER_H

#include "pattern/pattern.h"

#include <grid/reader.h>

/* Zeros, with an allocator, give what grid_pattern_read() promises. So any choice that lets more through is off at 0.
 */
struct grid_reader {
    grid_allocator allocator;
    bool is_extended; /* it may give what release 1.0 did not: a macrocell file as a tree, and boards under AUTO */
    char rule[GRID_LONGEST_RULE + 1]; /* with any suffix; empty to keep the file's */
    bool has_board;
    grid_board board;
};

/* The parts of a file's rule text that the choices replace. */
grid_rule_parts grid_reader_replaced_parts(const grid_reader *reader);

#endif
