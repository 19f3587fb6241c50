/* Finding the generation at which a board settled, once it is known to have. */
#ifndef GRID_OBJECT_BISECT_H
#define GRID_OBJECT_BISECT_H

#include "object/work.h"

/* Whether a board, which is at this age, has settled. `life` may be NULL if the work may not go on. */
typedef bool (*grid_settled_fn)(grid_work *work, const void *context, const grid_life *life, uint64_t age);

/* Returns the first age at which a board has settled. `start` is the board at the age `unsettled`, when it has not, and
   it has by the age `settled`. A board that has settled stays so, which allows a binary search. */
uint64_t grid_bisect(grid_work *work, const grid_life *start, uint64_t unsettled, uint64_t settled,
                     grid_settled_fn has_settled, const void *context);

#endif
