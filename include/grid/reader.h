/**
 * @file
 * Reading pattern files with choices of your own, such as a rule or a board in place of the file's.
 *
 * The rules in core.h apply.
 */
#ifndef GRID_READER_H
#define GRID_READER_H

#include "pattern.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A set of choices for reading any number of files. Its patterns do not depend on it once they are read.
 *
 * A macrocell file that it reads stays a tree, so a small file opens at once even if it describes more cells than
 * memory could hold. A board that is made from one of its patterns starts as GRID_ALGORITHM_AUTO.
 *
 * Later releases may read more through it than grid_pattern_parse() does, such as rules with more states or other kinds
 * of board. A program that handles only what pattern.h describes today should use grid_pattern_parse().
 */
typedef struct grid_reader grid_reader;

/**
 * Makes a reader that takes each file as it is. The allocator also serves its patterns, and NULL means malloc.
 *
 * The caller frees `*reader` with grid_reader_destroy().
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_reader_create(const grid_allocator *allocator, grid_reader **reader);

/** Frees a reader. Accepts NULL. */
GRID_API void grid_reader_destroy(grid_reader *reader);

/**
 * Uses this rule instead of each file's, which then need not be one that libgrid can read. NULL goes back to the
 * file's.
 *
 * The file's board is kept, unless the rule names one, as in `B3/S23:T64,64`.
 *
 * @return What grid_pattern_set_rule_text() does.
 */
GRID_API grid_status grid_reader_set_rule_text(grid_reader *reader, const char *text, grid_error *error);

/**
 * Uses this board instead of each file's, which then need not be one that libgrid can read. NULL goes back to the
 * file's.
 *
 * A size of 0 is the unbounded plane. This board also wins over one that grid_reader_set_rule_text() names.
 *
 * @return What grid_pattern_set_board() does.
 */
GRID_API grid_status grid_reader_set_board(grid_reader *reader, const grid_board *board);

/** grid_pattern_parse() with the reader's choices. The caller frees `*pattern` with grid_pattern_destroy(). */
GRID_API grid_status grid_reader_parse(const grid_reader *reader, const void *bytes, size_t size,
                                       grid_pattern **pattern, grid_error *error);

/** grid_reader_parse() for a file that `read` supplies. Holds one line of it at a time. */
GRID_API grid_status grid_reader_read(const grid_reader *reader, grid_read_fn read, void *context,
                                      grid_pattern **pattern, grid_error *error);

#ifdef __cplusplus
}
#endif

#endif
