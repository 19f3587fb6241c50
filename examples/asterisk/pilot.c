#include "pilot.h"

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

/* Returns the heights that are one step from those in `from`, where `up` and `down` are the steps that are clear. To go
   back a column instead of forward, swap the two. */
static height_set step(height_set from, height_set up, height_set down)
{
    return either(both(raised(from), up), lowered(both(from, down)));
}

static height_set free_heights(const grid_bitmap *solid, int32_t x)
{
    height_set set = span(0, FIELD_HEIGHT - 1);
    grid_bitmap row = grid_bitmap_wrap(set.words, FIELD_HEIGHT, 1);
    for (int32_t y = 0; y < FIELD_HEIGHT; y++)
        if (grid_bitmap_get(solid, x, y)) grid_bitmap_set(&row, y, 0, false);
    return set;
}

/* level_collides() for a whole column: a step needs both of its ends free, and one of the two cells beside it. */
static void find_clear_steps(pilot_plan *plan, const level_map *map)
{
    grid_bitmap solid = level_solid(map);
    height_set left = free_heights(&solid, 0);
    for (int32_t x = 0; x < FIELD_WIDTH; x++) {
        height_set right = free_heights(&solid, x + 1);
        plan->dives[x] = both(both(left, raised(right)), either(raised(left), right));
        plan->climbs[x] = both(both(raised(left), right), either(left, raised(right)));
        left = right;
    }
}

void pilot_plan_level(pilot_plan *plan, const level_map *map)
{
    find_clear_steps(plan, map);
    plan->route[0] = span(START_Y, START_Y);
    int32_t furthest = 0;
    for (int32_t x = 1; x <= FIELD_WIDTH; x++) {
        height_set safe = x == FIELD_WIDTH ? span(GAP_TOP, GAP_BOTTOM) : span(1, FIELD_HEIGHT - 1);
        plan->route[x] = both(step(plan->route[x - 1], plan->climbs[x - 1], plan->dives[x - 1]), safe);
        if (!is_empty(&plan->route[x])) furthest = x;
    }
    plan->winnable = furthest == FIELD_WIDTH;
    for (int32_t x = furthest - 1; x >= 0; x--)
        plan->route[x] = both(plan->route[x], step(plan->route[x + 1], plan->dives[x], plan->climbs[x]));
}

static bool stays_on_route(const pilot_plan *plan, const game_state *game, bool climbing)
{
    int32_t next_y = climbing ? game->y - 1 : game->y + 1;
    bool clear = climbing ? contains(&plan->climbs[game->x], next_y) : contains(&plan->dives[game->x], game->y);
    return clear && contains(&plan->route[game->x + 1], next_y);
}

/* The pilot turns only when it must, which gives long strokes like a player's. */
bool pilot_climbs(const pilot_plan *plan, const game_state *game)
{
    bool turn = !stays_on_route(plan, game, game->climbing) && stays_on_route(plan, game, !game->climbing);
    return game->climbing != turn;
}
