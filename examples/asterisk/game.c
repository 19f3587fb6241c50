#include "game.h"

game_state game_start(void)
{
    return (game_state){.level = 1, .y = START_Y};
}

static crash_cause wall_at(int32_t x, int32_t y)
{
    if (y <= 0) return CRASH_CEILING;
    if (y >= FIELD_HEIGHT) return CRASH_FLOOR;
    return x == FIELD_WIDTH && (y < GAP_TOP || y > GAP_BOTTOM) ? CRASH_WALL : CRASH_NONE;
}

game_event game_tick(game_state *game, game_collision_fn *collides, const void *context)
{
    if (game->crash) return GAME_OVER;
    int32_t next_y = game->climbing ? game->y - 1 : game->y + 1;
    game->crash = collides(context, game->x, game->y, next_y) ? CRASH_OBSTACLE : wall_at(game->x + 1, next_y);
    game->ticks++;
    game->x++;
    game->y = next_y;
    if (game->crash) return GAME_OVER;
    if (game->x < FIELD_WIDTH) return GAME_MOVED;
    game->level++;
    game->x = 0;
    game->y = START_Y;
    return GAME_NEW_LEVEL;
}
