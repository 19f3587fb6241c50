/* The autopilot, which plans a whole level at once.

   The player moves one column at each tick, so all the flights that are still alive in a column can be kept as a set of
   heights, with a bit for each. A forward pass shifts that set up and down from column to column, and drops the steps
   that crash. A backward pass then keeps only the heights from which the furthest column can be reached. Any step that
   stays within those sets is safe. */
#ifndef GRID_ASTERISK_PILOT_H
#define GRID_ASTERISK_PILOT_H

#include "level.h"

enum { HEIGHT_WORDS = FIELD_HEIGHT / 64 + 1 };

typedef struct height_set {
    uint64_t words[HEIGHT_WORDS];
} height_set;

typedef struct pilot_plan {
    bool winnable;
    height_set dives[FIELD_WIDTH];     /* each y at which the step from (x, y) to (x + 1, y + 1) is clear */
    height_set climbs[FIELD_WIDTH];    /* each y at which the step from (x, y + 1) to (x + 1, y) is clear */
    height_set route[FIELD_WIDTH + 1]; /* the heights in column x of the flights that get furthest */
} pilot_plan;

void pilot_plan_level(pilot_plan *plan, const level_map *map);

/* Whether to climb now, for a game that has followed the plan since the level began. */
bool pilot_climbs(const pilot_plan *plan, const game_state *game);

#endif
