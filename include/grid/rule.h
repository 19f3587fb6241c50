/**
 * @file
 * Rules, and one generation of a rule on the caller's bitmaps.
 *
 * A rule is *plain* if it has two states and looks only at the 3x3 block around a cell. grid_rule_parse() reads those.
 * Rules with more states or a wider neighborhood come from grid_reader_parse_rule(), or from a grid_reader's patterns.
 *
 * Only grid_rule_parse() allocates. The rules in core.h apply.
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

/** A B/S rule takes one allocation of at most this many bytes, aligned to at most 8. */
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
 * @return GRID_ERR_SYNTAX, GRID_ERR_UNSUPPORTED for a family that libgrid lacks, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_rule_parse(const char *text, const grid_allocator *allocator, grid_rule **rule,
                                     grid_error *error);

/** Frees a rule. Accepts NULL. */
GRID_API void grid_rule_destroy(grid_rule *rule);

/** Returns the canonical spelling, which lives as long as the rule. A NULL rule is B3/S23. */
GRID_API const char *grid_rule_text(const grid_rule *rule);

/** Returns how many states a cell may have, from 2 to 256. A NULL rule is B3/S23. */
GRID_API int grid_rule_state_count(const grid_rule *rule);

/**
 * Returns the color in which to draw a state, as 0xRRGGBB. A NULL rule is B3/S23.
 *
 * The colors are those of the rule's file or its family, and suit the dark background that state 0 usually has. Two
 * states are white on black unless a file says otherwise. A state that the rule lacks has the color of state 0.
 */
GRID_API uint32_t grid_rule_color(const grid_rule *rule, int state);

/**
 * Returns the neighborhood that the rule was written for. A NULL rule is B3/S23.
 *
 * A rule that reaches farther gives GRID_NEIGHBORHOOD_HEX if its cells are hexagons, and otherwise one of the others.
 */
GRID_API grid_neighborhood grid_rule_neighborhood(const grid_rule *rule);

/**
 * Returns the next state, 0 or 1, of a cell under a plain rule. A NULL rule is B3/S23.
 *
 * The low nine bits of `block` are the 3x3 block around the cell, row by row, with the north-west cell as bit 8 and
 * the cell itself as bit 4. So a rule has B0 if block 0 gives 1, and S8 if block 511 does.
 */
GRID_API int grid_rule_next_state(const grid_rule *rule, uint32_t block);

/**
 * Writes the generation after `from` into `to`. No allocation, no threads, and under 8 KB of stack.
 *
 * Takes time linear in the words. A NULL rule is B3/S23. For more than a few generations, a grid_life board is faster.
 *
 * @return GRID_ERR_ARGUMENT if the bitmaps differ in size or share a word, if a stride is shorter than a row, or if
 *         `edges` is GRID_EDGES_OTHER or unknown. GRID_ERR_UNSUPPORTED for a rule that is not plain; use
 *         grid_rule_step_with_scratch() for one that reaches farther.
 */
GRID_API grid_status grid_rule_step(const grid_rule *rule, grid_edges edges, const grid_bitmap *from, grid_bitmap *to);

/**
 * Returns how many words of scratch grid_rule_step_with_scratch() needs for bitmaps of this size, or any smaller.
 *
 * That is 0 for a plain rule, and for one with more than two states. A large bitmap is stepped in pieces, so the size
 * stops growing at about 2048 by 128 cells, or eight times the rule's range if that is more.
 */
GRID_API size_t grid_rule_scratch_words(const grid_rule *rule, int32_t width, int32_t height);

/**
 * Does what grid_rule_step() does, for any rule with two states, such as one of Larger than Life. No allocation and no
 * threads.
 *
 * On a grid of triangles, the bitmap's cell (0, 0) is like the top-left cell of a bounded board.
 *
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
