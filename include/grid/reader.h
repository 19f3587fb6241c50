/**
 * @file
 * Reading patterns and rules of every kind, with choices of your own, such as a rule in place of the file's.
 *
 * - To open a file, call grid_reader_parse() or grid_reader_read(), and then grid_pattern_create_life().
 * - To run a rule on a board that you made, call grid_reader_parse_rule(), and then grid_life_set_rule().
 * - To make an empty board from a text such as `/2/3:K40*,20`, call grid_reader_set_rule_text(). Then call
 *   grid_reader_apply() on a new pattern, and grid_pattern_create_life().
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
 * It reads more than grid_pattern_parse() does: cells with up to 256 states, Generations and Larger than Life rules,
 * rule files, MCell files, and all of Golly's boards. Later releases may add to that. A program that handles only plain
 * rules, on the plane, a torus or a rectangle, should use grid_pattern_parse().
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
 * @return What grid_reader_parse_rule() does. A fault in the board's suffix gives the same statuses. If the text names
 *         a rule file, that file is not looked for until a pattern is read, as the pattern's own file may hold the
 *         rule.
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

/**
 * Supplies the rule file called `name`.rule, by passing its bytes to `write` with `sink`, in any number of pieces.
 *
 * `name` has no slash, backslash, colon or control character, and does not start with a dot, so it is safe to join to
 * the path of a folder. Return GRID_ERR_UNSUPPORTED if there is no such file. Any other status but GRID_OK stops the
 * reader, which returns it.
 */
typedef grid_status (*grid_rule_file_fn)(void *context, const char *name, grid_write_fn write, void *sink);

/**
 * Makes the reader ask `supply` for the rule files that patterns name. `context` is kept for it. NULL removes the
 * callback.
 *
 * The reader looks for a rule first within the pattern's own file, then asks `supply`, and last tries the built-in
 * WireWorld.
 */
GRID_API void grid_reader_set_rule_files(grid_reader *reader, grid_rule_file_fn supply, void *context);

/**
 * Chooses whether History and Super rules keep the states that only mark cells. At first they do not.
 *
 * Without its marks, such a rule becomes the plain rule that it is built on, which runs much faster. If a file has
 * marks that change which cells live, as boundary cells do, its marks are kept either way.
 */
GRID_API void grid_reader_set_keep_marks(grid_reader *reader, bool keep);

/**
 * Does what grid_rule_parse() does, for a rule of any kind, such as `345/2/4`, `R5,C2,S33-57,B34-45` or `WireWorld`.
 *
 * The caller frees `*rule` with grid_rule_destroy().
 *
 * @return What grid_rule_parse() does, GRID_ERR_LIMIT for a rule that is too large, or what the supplier of rule files
 *         failed with. For a fault in a rule file, the message gives the file's name and line.
 */
GRID_API grid_status grid_reader_parse_rule(const grid_reader *reader, const char *text, grid_rule **rule,
                                            grid_error *error);

/**
 * Gives a pattern the reader's rule and board, if it has any, as if the reader had read it.
 *
 * This is how a pattern that was made in memory gets a rule or a board that grid_pattern_set_rule_text() and
 * grid_pattern_set_board() refuse.
 *
 * @return What grid_reader_parse_rule() does, or GRID_ERR_ARGUMENT if a cell has a state that the rule lacks.
 */
GRID_API grid_status grid_reader_apply(const grid_reader *reader, grid_pattern *pattern, grid_error *error);

/**
 * Does what grid_pattern_parse() does, with the reader's choices. The caller frees `*pattern` with
 * grid_pattern_destroy().
 */
GRID_API grid_status grid_reader_parse(const grid_reader *reader, const void *bytes, size_t size,
                                       grid_pattern **pattern, grid_error *error);

/** Does what grid_reader_parse() does, for a file that `read` supplies in pieces. */
GRID_API grid_status grid_reader_read(const grid_reader *reader, grid_read_fn read, void *context,
                                      grid_pattern **pattern, grid_error *error);

#ifdef __cplusplus
}
#endif

#endif
