/**
 * @file
 * Life patterns: reading and writing their files, editing them, and moving their cells to and from bitmaps and boards.
 *
 * Positions here are file coordinates, as Golly shows them: a bounded board is centered on (0, 0). A grid_life counts
 * from its top-left cell instead, so the two differ by grid_pattern_board_corner(). On the plane they are the same.
 *
 * A call that moves text or cells takes time about linear in them. What it allocates comes from the pattern's
 * allocator, even for a const pattern. The rules in core.h apply.
 */
#ifndef GRID_PATTERN_H
#define GRID_PATTERN_H

#include "life.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Live cells, with a rule, a board, a generation and a description.
 *
 * A cell is alive if its state is not 0. A bitmap or a list that is filled from a pattern gets all the live cells,
 * whatever their states. Cells that come from a bitmap or a list get state 1.
 *
 * Memory follows the cells, never their distance or a size that a file claims. Every live cell's coordinates are
 * strictly between -2^62 and 2^62.
 *
 * A macrocell file that a grid_reader read is held as a tree, in which parts that are alike exist once. So are the
 * cells that grid_pattern_from_life() takes from a board that is running HashLife. Memory and time then follow the
 * tree, however many cells it stands for.
 */
typedef struct grid_pattern grid_pattern;

/** A file format to write. Reading tells the format from the content. */
typedef enum grid_format {
    GRID_FORMAT_RLE = 0,              /**< Extended RLE, the usual choice. */
    GRID_FORMAT_PLAINTEXT,            /**< A character per cell, for small patterns. Usually named .cells. */
    GRID_FORMAT_LIFE_106,             /**< Life 1.06: a line per live cell. Usually named .lif. */
    GRID_FORMAT_MACROCELL,            /**< Golly's quadtree, small where a pattern repeats. Usually named .mc. */
    GRID_FORMAT_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_format;

/** A part of a pattern's description. */
typedef enum grid_pattern_field {
    GRID_PATTERN_NAME = 0,                   /**< One line, with no newline. */
    GRID_PATTERN_AUTHOR,                     /**< One line, with no newline. */
    GRID_PATTERN_COMMENTS,                   /**< Any number of lines, each ending in a newline. */
    GRID_PATTERN_FIELD_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_pattern_field;

/** @name Making, reading and writing
 * @{ */

/**
 * Makes an empty pattern: B3/S23, no board, generation 0. A NULL allocator means malloc.
 *
 * The caller frees `*pattern` with grid_pattern_destroy().
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_create(const grid_allocator *allocator, grid_pattern **pattern);

/**
 * Reads a pattern held in memory, in any of the formats that people use.
 *
 * Those are RLE, plaintext, a typed grid such as `0,1,0`, dblife, Life 1.05, Life 1.06, macrocell, PBM and apgcodes.
 * The rule must be plain, and the board must be the plane, a torus or a rectangle. To read other rules and boards, to
 * replace the file's own, or to keep a macrocell file as a tree, use a grid_reader.
 *
 * Time and memory are linear in its size, except that a macrocell file is expanded. The allocator is first asked for
 * the memory to hold and to run its cells, so one with a cap refuses too large a pattern at once.
 *
 * @param bytes, size   The file, in UTF-8, UTF-16 or Latin-1. `bytes` may be NULL when `size` is 0.
 * @param allocator     NULL means malloc.
 * @param[out] pattern  Gets the pattern, which the caller frees with grid_pattern_destroy().
 * @param[out] error    Gets the line and column of the fault, and its cause.
 * @return GRID_ERR_SYNTAX, GRID_ERR_UNSUPPORTED for a format, rule, board or cell state that this call cannot read,
 *         GRID_ERR_LIMIT or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_parse(const void *bytes, size_t size, const grid_allocator *allocator,
                                        grid_pattern **pattern, grid_error *error);

/** grid_pattern_parse() for a file that `read` supplies. Holds one line of it at a time. */
GRID_API grid_status grid_pattern_read(grid_read_fn read, void *context, const grid_allocator *allocator,
                                       grid_pattern **pattern, grid_error *error);

/**
 * Passes the pattern to `write` as a UTF-8 file. What a format has no place for goes in comments that libgrid reads
 * back, so nothing is lost. After a failure, discard what was written.
 *
 * @return GRID_ERR_LIMIT, with nothing written, for plaintext with a side above 16,384, Life 1.06 of over 2^28 cells,
 *         or RLE of a tree with live cells in over 2^31 squares of 64x64; GRID_ERR_MEMORY for macrocell or a tree;
 *         GRID_ERR_UNSUPPORTED, with nothing written, for a state above 1 in plaintext or Life 1.06;
 *         GRID_ERR_ARGUMENT for an unknown format; or what `write` failed with.
 */
GRID_API grid_status grid_pattern_write(const grid_pattern *pattern, grid_format format, grid_write_fn write,
                                        void *context, grid_error *error);

/**
 * Saves a board. It does what grid_pattern_write() does, with the cells, rule, board and generation of `life`, and the
 * name, author and comments of `pattern`. The pattern's own cells are not used, so a new, empty pattern will do.
 *
 * The file is the same as if grid_pattern_from_life() had been called first, but no copy of all the cells is made. At
 * present, writing RLE, plaintext or Life 1.06 takes at most a tenth of the memory that the board does. Under HashLife
 * it works through one row of 64x64 squares at a time, and takes about 100 bytes for each square in the row that has
 * live cells.
 *
 * @return What grid_pattern_write() does, or GRID_ERR_MEMORY in any format.
 */
GRID_API grid_status grid_pattern_write_life(const grid_pattern *pattern, const grid_life *life, grid_format format,
                                             grid_write_fn write, void *context, grid_error *error);

/**
 * Makes a pattern that is the same in every way. A tree stays a tree.
 *
 * The caller frees `*copy` with grid_pattern_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_copy(const grid_pattern *pattern, const grid_allocator *allocator,
                                       grid_pattern **copy);

/** Frees a pattern. Accepts NULL. */
GRID_API void grid_pattern_destroy(grid_pattern *pattern);

/** @}
 * @name Notes and description
 * @{ */

/**
 * Returns note number `index`, from 0, or NULL past the last. The string is static.
 *
 * A note is a line of English that the user should see: the file looks cut short, say, or its cells were moved.
 */
GRID_API const char *grid_pattern_note(const grid_pattern *pattern, size_t index);

/**
 * Returns a part of the description, valid until it is next set; "" if there is none.
 *
 * It is valid UTF-8 with no control character but the comments' newlines, so it is safe to show on a terminal.
 */
GRID_API const char *grid_pattern_text(const grid_pattern *pattern, grid_pattern_field field);

/**
 * Replaces a part of the description with a cleaned copy of `text`, which is NUL-terminated UTF-8.
 *
 * @return GRID_ERR_ARGUMENT for an unknown field, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_set_text(grid_pattern *pattern, grid_pattern_field field, const char *text);

/** @}
 * @name Rule, board and generation
 * @{ */

/** Returns the rule, valid until it is next changed. It is B3/S23 if none was given. */
GRID_API const grid_rule *grid_pattern_rule(const grid_pattern *pattern);

/**
 * Changes the rule, as grid_rule_parse() reads it. A suffix `:Tw,h` (torus) or `:Pw,h` (dead edges) changes the
 * board too.
 *
 * @return What grid_rule_parse() does, GRID_ERR_UNSUPPORTED for another kind of board, or GRID_ERR_LIMIT for a side
 *         above INT32_MAX or too long a text. GRID_ERR_ARGUMENT if a cell has a state above 1.
 */
GRID_API grid_status grid_pattern_set_rule_text(grid_pattern *pattern, const char *text, grid_error *error);

/** Returns the board that the pattern names; of size 0 if it names none. */
GRID_API grid_board grid_pattern_board(const grid_pattern *pattern);

/** Writes the text that names the pattern's board after a rule, as grid_life_board_suffix() does. */
GRID_API void grid_pattern_board_suffix(const grid_pattern *pattern, char suffix[GRID_BOARD_SUFFIX_SIZE]);

/**
 * Changes the board. Cells from a file that gave no position are centered on it, as in Golly. Cells past its edge are
 * moved onto it, with a note. If they cannot all fit, they stay, and grid_pattern_create_life() refuses them.
 *
 * The position that was asked for is remembered, and each change of board places the cells afresh from it.
 *
 * @return GRID_ERR_ARGUMENT for edges other than a torus or dead ones, or unless both sizes are positive or both are 0.
 */
GRID_API grid_status grid_pattern_set_board(grid_pattern *pattern, grid_board board);

/** Returns the file coordinates of a board's cell (0, 0): (-width / 2, -height / 2), rounded toward 0. */
GRID_API grid_cell grid_pattern_board_corner(grid_board board);

/** Returns the generation count. */
GRID_API uint64_t grid_pattern_generation(const grid_pattern *pattern);

/** Sets the generation count. */
GRID_API void grid_pattern_set_generation(grid_pattern *pattern, uint64_t generation);

/** @}
 * @name Cells
 * @{ */

/** Returns how many cells are alive, or UINT64_MAX if there are more. */
GRID_API uint64_t grid_pattern_population(const grid_pattern *pattern);

/** Returns whether any cell is alive. `bounds` gets the least rectangle that holds them all, or zeros. */
GRID_API bool grid_pattern_bounds(const grid_pattern *pattern, grid_rect *bounds);

/**
 * Moves the cells so that their bounds start at (x, y), or as near as keeps them on the board.
 *
 * @return GRID_ERR_LIMIT if a cell would reach 2^62 either way.
 */
GRID_API grid_status grid_pattern_set_position(grid_pattern *pattern, int64_t x, int64_t y);

/**
 * Lists the live cells, in an order that may change between releases. The time is about linear in the cells listed.
 *
 * @return grid_pattern_population(), which may be more than `capacity`.
 */
GRID_API uint64_t grid_pattern_cells(const grid_pattern *pattern, grid_cell *out, size_t capacity);

/**
 * Replaces all the cells with those of a list, and drops the notes. If any lies past the edge of the pattern's board,
 * they are all moved together, as grid_pattern_set_board() says.
 *
 * The list may be in any order, and may name a cell twice. `cells` may be NULL when `count` is 0.
 *
 * @return GRID_ERR_LIMIT if a cell reaches 2^62 either way, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_from_cells(grid_pattern *pattern, const grid_cell *cells, size_t count);

/**
 * Replaces all the cells with a copy of a bitmap's, whose top-left cell goes at (x, y), or as near as keeps them on the
 * board. Drops the notes.
 *
 * @return GRID_ERR_ARGUMENT for a stride shorter than a row, GRID_ERR_LIMIT if the bitmap would reach 2^62 either
 *         way, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_from_bitmap(grid_pattern *pattern, int64_t x, int64_t y, const grid_bitmap *cells);

/**
 * Fills `cells` with the rectangle whose top-left cell is (x, y).
 *
 * @return GRID_ERR_ARGUMENT for a stride shorter than a row.
 */
GRID_API grid_status grid_pattern_to_bitmap(const grid_pattern *pattern, int64_t x, int64_t y, grid_bitmap *cells);

/**
 * Does what grid_pattern_from_bitmap() does, for cells of any state.
 *
 * @return GRID_ERR_ARGUMENT for a state that the pattern's rule lacks, or what grid_pattern_from_bitmap() does.
 */
GRID_API grid_status grid_pattern_from_bytemap(grid_pattern *pattern, int64_t x, int64_t y, const grid_bytemap *states);

/** Does what grid_pattern_to_bitmap() does, but gives each cell's state. */
GRID_API grid_status grid_pattern_to_bytemap(const grid_pattern *pattern, int64_t x, int64_t y, grid_bytemap *states);

/**
 * Replaces the cells, rule, board and generation with those of `life`. Keeps the description, and drops the notes.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_from_life(grid_pattern *pattern, const grid_life *life);

/**
 * Makes the board that the pattern names, or else an unbounded plane, with its cells, rule and generation.
 *
 * For another board, call grid_pattern_set_board() first. No cell is ever dropped. For the plane, the allocator is
 * first asked for what the cells will need, as one block that is released untouched, so one with a cap refuses a huge
 * run at once. The board's algorithm is AUTO if a grid_reader read the pattern or it has held a tree, and DIRECT
 * otherwise. The caller frees `*life` with grid_life_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_LIMIT if the cells do not fit, GRID_ERR_UNSUPPORTED if the board cannot run the rule, or
 *         GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_create_life(const grid_pattern *pattern, const grid_allocator *allocator,
                                              grid_life **life, grid_error *error);

/** @}
 * @name Algebra
 *
 * These work on the live cells, where grid_pattern_bounds() shows them. To move them, call grid_pattern_set_position().
 * A call that changes the cells drops the notes, and keeps the rule, board, generation and description. Nothing wraps
 * around a torus: a result that lies past the board's edge is placed as grid_pattern_set_board() says.
 *
 * Only grid_pattern_find() may expand a tree into its cells. The other calls keep a tree as a tree, so their time
 * depends on how many distinct parts it has, or on how many distinct pairs of parts overlap. If a pattern is a tree,
 * they may give GRID_ERR_LIMIT for a coordinate that is within 64 of 2^62 or -2^62.
 * @{ */

/**
 * Flips or turns the cells. Their bounds keep their top-left corner. The rule is not turned with them.
 *
 * @return GRID_ERR_ARGUMENT for an unknown transform, GRID_ERR_LIMIT if a cell would reach 2^62, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_transform(grid_pattern *pattern, grid_transform transform);

/**
 * Keeps only the cells within `area`, which may be anywhere. A size of 0 or less keeps none.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_crop(grid_pattern *pattern, grid_rect area);

/**
 * Draws `other` on the pattern, as grid_bitmap_blit() would if `other` covered the whole plane.
 *
 * So GRID_BLIT_OR gives the union, GRID_BLIT_AND the intersection, GRID_BLIT_XOR the cells that differ, GRID_BLIT_ERASE
 * the cells that `other` lacks, and GRID_BLIT_COPY the cells of `other`. Both arguments may be the same pattern. If
 * either is a tree, so is the result. A cell of the result that is alive in `other` has the state that it has in
 * `other`, except that under GRID_BLIT_AND it keeps its own.
 *
 * @return GRID_ERR_ARGUMENT for an unknown mode or for a state that the pattern's rule lacks, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_combine(grid_pattern *pattern, const grid_pattern *other, grid_blit mode);

/**
 * Finds whether two patterns have the same states in the same places. Nothing else about them is compared.
 *
 * To compare only their shapes, first move both to the same position with grid_pattern_set_position(). Memory is
 * borrowed from the allocator of `pattern`.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_equal(const grid_pattern *pattern, const grid_pattern *other, bool *equal);

/**
 * Lists the places where `wanted` occurs, in reading order, as the top-left corners of its bounds.
 *
 * Every cell within those bounds must have the same state, and every other cell within `margin` of them must be dead.
 * Only the given orientation and phase are sought. At worst, the time is the product of the two populations. Usually it
 * is a few steps for each word of 64 cells that has a live one.
 *
 * At present, both patterns are expanded, to 32 bytes for each such word. The allocator of `pattern` is asked for that
 * memory first, so too large a tree is refused at once.
 *
 * `out` gets the first `capacity` places, and may be NULL when `capacity` is 0. `count` gets how many there are.
 *
 * @return GRID_ERR_ARGUMENT if `wanted` is empty or `margin` is negative, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_pattern_find(const grid_pattern *pattern, const grid_pattern *wanted, int32_t margin,
                                       grid_cell *out, size_t capacity, uint64_t *count);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
