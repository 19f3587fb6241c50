/* The autopilot. It follows every flight at once, as one bit for each height that the player can be at. */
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
