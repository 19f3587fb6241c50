/* The states that a file's cells may have, and those that they turn out to have. */
#ifndef GRID_PATTERN_FORMATS_STATES_H
#define GRID_PATTERN_FORMATS_STATES_H

#include "pattern/formats/source.h"
#include "rule/layers.h"
#include "rule/marks.h"

/* The same letter means different things under different rules. 'B' is a capital 'b' or state 2, for one. */
typedef enum grid_alphabet {
    GRID_ALPHABET_TWO_STATES,
    GRID_ALPHABET_ODD_STATES, /* History without a reader: the odd states are read as 1, and the even ones as 0 */
    GRID_ALPHABET_HISTORY,    /* the letters of GRID_ALPHABET_ODD_STATES, with each state kept */
    GRID_ALPHABET_ALL_STATES
} grid_alphabet;

enum { GRID_STATE_LETTERS = 24 }; /* A to X. A higher state has a small letter before one of them */

/* The rule may not be known until the file ends, so the cells are checked against it then. */
typedef struct grid_states_seen {
    bool needs_marks; /* if the rule is History or Super */
    int highest;
    int64_t line, column; /* of the first cell that has the highest state */
} grid_states_seen;

/* Records a cell at `at`, in the source's current line. */
static inline void grid_see_state(grid_states_seen *seen, int state, const grid_source *source, const char *at)
{
    seen->needs_marks |= grid_mark_matters(state);
    if (state <= seen->highest) return;
    seen->highest = state;
    seen->line = source->line_number;
    seen->column = grid_source_column(source, at);
}

#endif
