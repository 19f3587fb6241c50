/* The families that build on a plain rule. Each keeps that rule's table, neighborhood and circuit. */
#ifndef GRID_RULE_DERIVED_DERIVED_H
#define GRID_RULE_DERIVED_DERIVED_H

#include "rule/family.h"
#include "rule/spelling.h"

/* History and Super rules share a family, since the first seven states of each behave alike. */
extern const grid_family grid_generations_family, grid_history_family, grid_investigator_family;

enum { GRID_INVESTIGATOR_STATES = 21 };

/* Golly's colors for each state. */
extern const uint32_t grid_history_colors[], grid_super_colors[], grid_investigator_colors[];

/* Reads a text as a spelling, and returns the status alone. The name of a Generations rule is no spelling. */
grid_status grid_check_spelling(const grid_spelling *text);

/* How many characters come before a suffix such as History. */
int grid_length_before_suffix(const grid_spelling *text);

/* Whether a text that spells no rule is more likely a name than a mistyped rule. */
bool grid_rule_looks_like_name(const char *source);

/* Whether the text is W and a number. */
bool grid_spelling_is_wolfram(const grid_spelling *text);

/* A block's scratch, as bitmaps of the block's size. */
static inline grid_bitmap grid_scratch_plane(const grid_block *block, int index)
{
    const grid_layers *cells = &block->cells;
    return grid_bitmap_wrap(block->scratch + (size_t)index * cells->pitch, cells->live.width, cells->live.height);
}

/* The rows of a block's area, from edge to edge. */
static inline grid_rect grid_whole_rows(const grid_block *block)
{
    return (grid_rect){0, block->area.y, block->cells.live.width, block->area.height};
}

static inline uint64_t grid_plane_words(int32_t width, int32_t height)
{
    return (uint64_t)(width / 64) * (uint64_t)height;
}

#endif
