/**
 * @file
 * Rules, and one generation of a rule on the caller's bitmaps.
 *
 * A rule says which state a cell has next, given its own state and those of its neighbors. In `B3/S23`, which is
 * Conway's Life, a dead cell is born (B) if it has 3 live neighbors, and a live cell survives (S) if it has 2 or 3. A
 * rule "has B0" if a cell with no live neighbor is born, so that empty space comes alive, and it "has S8" if a cell
 * whose neighbors are all alive survives.
 *
 * A rule is *plain* if it has two states and looks only at the 3x3 block around a cell. grid_rule_parse() reads plain
 * rules. Rules with more states or a wider neighborhood come from grid_reader_parse_rule(), or from the patterns that a
 * grid_reader reads.
 *
 * Of the calls in this header, only grid_rule_parse() allocates. The rules in core.h apply.
 */
#ifndef GRID_RULE_H
#define GRID_RULE_H

#include "bitmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A parsed rule. It is immutable, so any number of threads may share it. */
typedef struct grid_rule grid_rule;

/** What lies past the edge of a bitmap or a bounded board. */
typedef enum grid_edges {
    GRID_EDGES_TORUS = 0,            /**< The opposite edge. On a tiny torus a cell may count twice, or itself. */
    GRID_EDGES_DEAD,                 /**< Cells that are always dead. */
    GRID_EDGES_LIVE,                 /**< Cells that are always alive. Only bitmaps have these, not boards. */
    GRID_EDGES_OTHER,                /**< A board such as a tube or a sphere. Only a grid_reader makes one. */
    GRID_EDGES_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_edges;

/**
 * For a B/S rule such as `B3/S23`, grid_rule_parse() makes one allocation of at most this many bytes, aligned to at
 * most 8. A rule from a grid_reader may take more memory, in several allocations.
 */
#define GRID_RULE_MAX_SIZE 512

/**
 * Reads a rule such as `B3/S23`, `b3s23`, `S23/B3`, `23/3` (survival first), or a well-known name such as `Life`,
 * `HighLife` or `Day & Night`.
 *
 * Every two-state rule of the 3x3 block is known: hexagonal (`B2/S34H`), von Neumann (`B2/S013V`), isotropic
 * (`B3/S2-i34q`) and `MAP`. Spaces do not matter, nor does letter case outside a `MAP` string.
 * A `History` suffix names the same two-state rule. Takes time linear in the text.
 *
 * @param text        NUL-terminated. A board suffix such as `:T64,64` is refused; pattern.h reads those.
 * @param allocator   NULL means malloc.
 * @param[out] rule   Gets the rule, which the caller frees with grid_rule_destroy().
 * @param[out] error  Gets the column of the fault, and its cause.
 * @return GRID_ERR_SYNTAX, GRID_ERR_UNSUPPORTED for a rule that is not plain, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_rule_parse(const char *text, const grid_allocator *allocator, grid_rule **rule,
                                     grid_error *error);

/** Frees a rule. Accepts NULL. */
GRID_API void grid_rule_destroy(grid_rule *rule);

/** Returns the canonical spelling, which lives as long as the rule. A NULL rule is B3/S23. */
GRID_API const char *grid_rule_text(const grid_rule *rule);

/**
 * Returns whether a rule is plain, which grid_rule_step() and grid_rule_next_state() require. A NULL rule is B3/S23.
 *
 * Every rule from grid_rule_parse() is plain. A rule that is written as Larger than Life need not count as plain, even
 * if it has two states and a range of 1.
 */
GRID_API bool grid_rule_is_plain(const grid_rule *rule);

/** Returns how many states a cell may have, from 2 to 256. A NULL rule is B3/S23. */
GRID_API int grid_rule_state_count(const grid_rule *rule);

/**
 * Returns the color in which to draw a state, as 0xRRGGBB. A NULL rule is B3/S23.
 *
 * The colors come from the rule's file, or else are the usual ones for that kind of rule. They suit a dark background,
 * which is what state 0 usually has. A rule with two states is white on black unless its file says otherwise. A state
 * that the rule lacks has the color of state 0.
 */
GRID_API uint32_t grid_rule_color(const grid_rule *rule, int state);

/**
 * Returns the neighborhood that the rule was written for. A NULL rule is B3/S23.
 *
 * A rule that looks beyond the 3x3 block gives GRID_NEIGHBORHOOD_HEX if its cells are hexagons, and one of the other
 * two values if they are not.
 */
GRID_API grid_neighborhood grid_rule_neighborhood(const grid_rule *rule);

/**
 * Returns the next state, 0 or 1, of a cell under a plain rule. A NULL rule is B3/S23.
 *
 * The low nine bits of `block` are the 3x3 block around the cell, row by row, with the north-west cell as bit 8 and the
 * cell itself as bit 4. So a rule has B0 if block 0 gives 1, and S8 if block 511 does. If the rule is not plain, the
 * result means nothing.
 */
GRID_API int grid_rule_next_state(const grid_rule *rule, uint32_t block);

/**
 * Writes the generation after `from` into `to`. It does not allocate or use threads, and takes little stack.
 *
 * Takes time linear in the words. A NULL rule is B3/S23. For more than a few generations, a grid_life board is faster.
 *
 * @return GRID_ERR_ARGUMENT if the bitmaps differ in size or share a word, if a stride is shorter than a row, or if
 *         `edges` is GRID_EDGES_OTHER or unknown. GRID_ERR_UNSUPPORTED for a rule that is not plain. If such a rule has
 *         two states, use grid_rule_step_with_scratch().
 */
GRID_API grid_status grid_rule_step(const grid_rule *rule, grid_edges edges, const grid_bitmap *from, grid_bitmap *to);

/**
 * Returns how many words of scratch grid_rule_step_with_scratch() needs for bitmaps of this size, or any smaller.
 *
 * The count is 0 for a plain rule, which needs no scratch, and for a rule with more than two states, which bitmaps
 * cannot run. For other rules it may change between releases, so always ask. At present a large bitmap is stepped in
 * pieces, so the count stops growing once the bitmap is about 2048 by 128 cells, or eight times the rule's range if
 * that is more.
 */
GRID_API size_t grid_rule_scratch_words(const grid_rule *rule, int32_t width, int32_t height);

/**
 * Does what grid_rule_step() does, for any rule with two states, such as one of Larger than Life. It does not allocate
 * or use threads.
 *
 * If the rule's cells are triangles, the bitmap's cell (0, 0) points the same way as the top-left cell of a bounded
 * board.
 *
 * @param rule           A rule with two states. NULL is B3/S23.
 * @param edges          What lies past the edges of `from`.
 * @param from           The present generation.
 * @param[out] to        Gets the next generation.
 * @param scratch        Memory to work in, apart from both bitmaps. What it holds matters neither before nor after.
 *                       May be NULL if no words are needed.
 * @param scratch_words  Its size, which must be at least grid_rule_scratch_words().
 * @return GRID_ERR_ARGUMENT as for grid_rule_step(), or if the scratch is too small or overlaps a bitmap.
 *         GRID_ERR_UNSUPPORTED for a rule with more than two states.
 */
GRID_API grid_status grid_rule_step_with_scratch(const grid_rule *rule, grid_edges edges, const grid_bitmap *from,
                                                 grid_bitmap *to, uint64_t *scratch, size_t scratch_words);

#ifdef __cplusplus
}
#endif

#endif
