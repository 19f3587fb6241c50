/* The rules of Asterisk: a state machine that knows nothing of obstacles but the test that it is given. */
#ifndef GRID_ASTERISK_GAME_H
#define GRID_ASTERISK_GAME_H

#include <stdbool.h>
#include <stdint.h>

/* The walls are at y = 0, y = FIELD_HEIGHT and x = FIELD_WIDTH. The gap includes both of its ends. */
enum { FIELD_WIDTH = 300, FIELD_HEIGHT = 200, START_Y = 100, GAP_TOP = 86, GAP_BOTTOM = 114, TICK_MS = 20 };

typedef enum crash_cause { CRASH_NONE, CRASH_CEILING, CRASH_FLOOR, CRASH_WALL, CRASH_OBSTACLE } crash_cause;
typedef enum game_event { GAME_MOVED, GAME_NEW_LEVEL, GAME_OVER } game_event;

typedef struct game_state {
    int32_t level, ticks, x, y;
    bool climbing; /* the only input: set it at any time */
    crash_cause crash;
} game_state;

/* Whether the step from (x, y) to (x + 1, next_y) meets an obstacle. */
typedef bool game_collision_fn(const void *context, int32_t x, int32_t y, int32_t next_y);

game_state game_start(void);

/* Takes one step. A crash leaves the player where it happened, and later ticks change nothing. */
game_event game_tick(game_state *game, game_collision_fn *collides, const void *context);

#endif
