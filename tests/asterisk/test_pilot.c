/* The autopilot, against a search that tries every move through the game's own tick. */
#include "asterisk/pilot.h"
#include "support/test.h"

enum { WON = FIELD_WIDTH + 1 };

static level_map map;
static bool seen[FIELD_WIDTH][FIELD_HEIGHT];

/* The furthest x at which a flight from here can crash, or WON. */
static int32_t search(game_state from)
{
    if (seen[from.x][from.y]) return 0;
    seen[from.x][from.y] = true;
    int32_t best = 0;
    for (int climbing = 0; climbing <= 1 && best != WON; climbing++) {
        game_state game = from;
        game.climbing = climbing;
        game_event event = game_tick(&game, level_collides, &map);
        if (event == GAME_NEW_LEVEL) return WON;
        int32_t reached = event == GAME_OVER ? game.x : search(game);
        if (reached > best) best = reached;
    }
    return best;
}

/* Returns whether the level can be won. */
static bool check_pilot(void)
{
    static pilot_plan plan;
    pilot_plan_level(&plan, &map);
    game_state game = game_start();
    do game.climbing = pilot_climbs(&plan, &game);
    while (game_tick(&game, level_collides, &map) == GAME_MOVED);

    memset(seen, 0, sizeof seen);
    int32_t best = search(game_start());
    assert_int_equal(game.crash ? game.x : WON, best);
    assert_int_equal(plan.winnable, best == WON);
    return best == WON;
}

static void the_pilot_wins_each_level_that_can_be_won_and_gets_furthest_in_the_rest(void **state)
{
    (void)state;
    int wins = 0;
    for (int seed = 0; seed < 400; seed++) {
        level_generate(&map, (uint64_t)seed, 1 + seed % 200);
        wins += check_pilot();
    }
    assert_in_range(wins, 100, 300);
}

/* Scattered cells make the diagonal pinches that filled shapes seldom do. */
static void the_pilot_agrees_with_the_game_among_scattered_cells(void **state)
{
    (void)state;
    int wins = 0;
    for (int seed = 0; seed < 200; seed++) {
        grid_bitmap solid = grid_bitmap_wrap(map.solid, FIELD_WIDTH, FIELD_HEIGHT);
        grid_bitmap_randomize(&solid, 0, 0, 0.15 + seed * 0.001, (uint64_t)seed);
        grid_bitmap_fill_rect(&solid, 0, 0, 10, FIELD_HEIGHT, false);
        wins += check_pilot();
    }
    assert_in_range(wins, 40, 160);
}

TEST_MAIN(cmocka_unit_test(the_pilot_wins_each_level_that_can_be_won_and_gets_furthest_in_the_rest),
          cmocka_unit_test(the_pilot_agrees_with_the_game_among_scattered_cells))
