#include "pilot.h"

#include <string.h>

static height_set span(int32_t top, int32_t bottom)
{
    height_set set = {{0}};
    grid_bitmap row = grid_bitmap_wrap(set.words, FIELD_HEIGHT, 1);
    grid_bitmap_fill_rect(&row, top, 0, bottom - top + 1, 1, true);
    return set;
}

static bool contains(const height_set *set, int32_t y)
{
    grid_bitmap row = grid_bitmap_wrap_const(set->words, FIELD_HEIGHT, 1);
    return grid_bitmap_get(&row, y, 0);
}

static bool is_empty(const height_set *set)
{
    grid_bitmap row = grid_bitmap_wrap_const(set->words, FIELD_HEIGHT, 1);
    return grid_bitmap_count(&row) == 0;
}

static height_set both(height_set a, height_set b)
{
    for (int i = 0; i < HEIGHT_WORDS; i++) a.words[i] &= b.words[i];
    return a;
}

static height_set either(height_set a, height_set b)
{
    for (int i = 0; i < HEIGHT_WORDS; i++) a.words[i] |= b.words[i];
    return a;
}

static height_set raised(height_set set)
{
    for (int i = 0; i < HEIGHT_WORDS; i++)
        set.words[i] = set.words[i] >> 1 | (i + 1 < HEIGHT_WORDS ? set.words[i + 1] << 63 : 0);
    return set;
}

static height_set lowered(height_set set)
{
    for (int i = HEIGHT_WORDS - 1; i >= 0; i--) set.words[i] = set.words[i] << 1 | (i ? set.words[i - 1] >> 63 : 0);
    return set;
}

/* The heights one step away. A step and its mirror image cross the same square, so this serves in both directions. */
static height_set step(height_set from, height_set open)
{
    return either(both(raised(from), open), lowered(both(from, open)));
}

static height_set free_heights(const level_map *map, int32_t x)
{
    height_set set;
    memset(&set, 0, sizeof set);
    for (int32_t y = 0; y < FIELD_HEIGHT; y++) set.words[y / 64] |= (uint64_t)!level_is_solid(map, x, y) << y % 64;
    return set;
}

static void find_open_steps(pilot_plan *plan, const level_map *map)
{
    height_set left = free_heights(map, 0);
    for (int32_t x = 0; x < FIELD_WIDTH; x++) {
        height_set right = free_heights(map, x + 1);
        height_set pairs = both(left, right);
        plan->open[x] = both(pairs, raised(pairs));
        left = right;
    }
}

void pilot_plan_level(pilot_plan *plan, const level_map *map)
{
    find_open_steps(plan, map);
    plan->route[0] = span(START_Y, START_Y);
    int32_t furthest = 0;
    for (int32_t x = 1; x <= FIELD_WIDTH; x++) {
        height_set safe = x == FIELD_WIDTH ? span(GAP_TOP, GAP_BOTTOM) : span(1, FIELD_HEIGHT - 1);
        plan->route[x] = both(step(plan->route[x - 1], plan->open[x - 1]), safe);
        if (!is_empty(&plan->route[x])) furthest = x;
    }
    plan->winnable = furthest == FIELD_WIDTH;
    for (int32_t x = furthest - 1; x >= 0; x--)
        plan->route[x] = both(plan->route[x], step(plan->route[x + 1], plan->open[x]));
}

static bool stays_on_route(const pilot_plan *plan, const game_state *game, bool climbing)
{
    int32_t next_y = climbing ? game->y - 1 : game->y + 1;
    return contains(&plan->open[game->x], climbing ? next_y : game->y) && contains(&plan->route[game->x + 1], next_y);
}

/* Turning only when it must gives long strokes, like a player's. */
bool pilot_climbs(const pilot_plan *plan, const game_state *game)
{
    bool turn = !stays_on_route(plan, game, game->climbing) && stays_on_route(plan, game, !game->climbing);
    return game->climbing != turn;
}
