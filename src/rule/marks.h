/* What the states of History and Super rules mean, for code that drops their marks. */
#ifndef GRID_RULE_MARKS_H
#define GRID_RULE_MARKS_H

#include "rule/reading.h"

enum { GRID_HISTORY_STATES = 7, GRID_SUPER_STATES = 26, GRID_BOUNDARY_STATE = 6 };

/* How many states a rule with these marks has. */
static inline int grid_marks_state_count(grid_marks marks)
{
    return marks == GRID_MARKS_SUPER ? GRID_SUPER_STATES : marks == GRID_MARKS_HISTORY ? GRID_HISTORY_STATES : 2;
}

/* Whether a cell of this state is alive under the plain rule. */
static inline bool grid_mark_is_alive(int state)
{
    return state % 2 == 1;
}

/* Whether a state changes which cells live, so that a pattern which holds it cannot do without its marks. */
static inline bool grid_mark_matters(int state)
{
    return state == GRID_BOUNDARY_STATE;
}

#endif
