/* The rules, and the levels. */
#include "asterisk/level.h"
#include "support/test.h"

static bool answer(const void *context, int32_t x, int32_t y, int32_t next_y)
{
    (void)x, (void)y, (void)next_y;
    return *(const bool *)context;
}

static game_event tick_in_the_open(game_state *game)
{
    static const bool collides = false;
    return game_tick(game, answer, &collides);
}

static void assert_at(game_state game, int32_t level, int32_t x, int32_t y, crash_cause crash)
{
    assert_int_equal(game.level, level);
    assert_int_equal(game.x, x);
    assert_int_equal(game.y, y);
    assert_int_equal(game.crash, crash);
}

static void the_line_starts_diving_and_moves_one_cell_each_way_per_tick(void **state)
{
    (void)state;
    game_state game = game_start();
    assert_at(game, 1, 0, 100, CRASH_NONE);
    assert_int_equal(tick_in_the_open(&game), GAME_MOVED);
    assert_at(game, 1, 1, 101, CRASH_NONE);
    game.climbing = true;
    assert_int_equal(tick_in_the_open(&game), GAME_MOVED);
    assert_at(game, 1, 2, 100, CRASH_NONE);
    assert_int_equal(game.ticks, 2);
}

static void the_ceiling_and_the_floor_end_the_game_for_good(void **state)
{
    (void)state;
    for (int climbing = 0; climbing <= 1; climbing++) {
        game_state game = game_start();
        game.climbing = climbing;
        for (int tick = 1; tick < 110; tick++)
            assert_int_equal(tick_in_the_open(&game), tick < 100 ? GAME_MOVED : GAME_OVER);
        assert_at(game, 1, 100, climbing ? 0 : 200, climbing ? CRASH_CEILING : CRASH_FLOOR);
        assert_int_equal(game.ticks, 100);
    }
}

static void only_heights_86_to_114_pass_the_wall(void **state)
{
    (void)state;
    for (int32_t y = 2; y < 200; y++) {
        game_state game = {.level = 1, .x = 299, .y = y - 1};
        bool passes = y >= 86 && y <= 114;
        assert_int_equal(tick_in_the_open(&game), passes ? GAME_NEW_LEVEL : GAME_OVER);
        assert_at(game, passes ? 2 : 1, passes ? 0 : 300, passes ? 100 : y, passes ? CRASH_NONE : CRASH_WALL);
    }
}

static void the_gap_is_not_tested_a_second_time(void **state)
{
    (void)state;
    game_state game = {.level = 1, .x = 299, .y = 113};
    assert_int_equal(tick_in_the_open(&game), GAME_NEW_LEVEL);
    assert_int_equal(tick_in_the_open(&game), GAME_MOVED);
}

static void a_held_key_carries_into_the_next_level(void **state)
{
    (void)state;
    game_state game = {.level = 1, .x = 299, .y = 87, .climbing = true};
    tick_in_the_open(&game);
    tick_in_the_open(&game);
    assert_at(game, 2, 1, 99, CRASH_NONE);
}

static void the_injected_test_decides_what_is_an_obstacle(void **state)
{
    (void)state;
    game_state game = game_start();
    bool collides = true;
    assert_int_equal(game_tick(&game, answer, &collides), GAME_OVER);
    assert_at(game, 1, 1, 101, CRASH_OBSTACLE);
}

static void a_step_may_graze_a_cell_but_not_slip_between_two(void **state)
{
    (void)state;
    static level_map map;
    grid_bitmap solid = grid_bitmap_wrap(map.solid, 300, 200);
    for (int32_t next_y = 49; next_y <= 51; next_y += 2) {
        for (int cells = 0; cells < 8; cells++) {
            memset(&map, 0, sizeof map);
            grid_bitmap_set(&solid, 64, 50, cells & 1);
            grid_bitmap_set(&solid, 63, next_y, cells & 2);
            grid_bitmap_set(&solid, 64, next_y, cells & 4);
            assert_int_equal(level_collides(&map, 63, 50, next_y), cells >= 3);
        }
    }
}

/* A star has 57 cells and a tree 55, and those of these seeds do not overlap. */
static void the_first_level_has_three_filled_obstacles(void **state)
{
    (void)state;
    static level_map map;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        level_generate(&map, seed, 1);
        grid_bitmap solid = level_solid(&map);
        assert_in_range(grid_bitmap_count(&solid), 3 * 55, 3 * 57);
    }
}

static void obstacles_keep_clear_of_the_start_and_the_ceiling(void **state)
{
    (void)state;
    static level_map map;
    level_generate(&map, 1, 20000);
    grid_bitmap solid = level_solid(&map);
    for (int32_t y = 0; y < 200; y++) {
        for (int32_t x = 0; x < 300; x++) {
            if (x < 10 || y < 2) assert_false(grid_bitmap_get(&solid, x, y));
            if (x >= 15 && x < 295 && y >= 6 && y < 195) assert_true(grid_bitmap_get(&solid, x, y));
        }
    }
}

TEST_MAIN(cmocka_unit_test(the_line_starts_diving_and_moves_one_cell_each_way_per_tick),
          cmocka_unit_test(the_ceiling_and_the_floor_end_the_game_for_good),
          cmocka_unit_test(only_heights_86_to_114_pass_the_wall), cmocka_unit_test(the_gap_is_not_tested_a_second_time),
          cmocka_unit_test(a_held_key_carries_into_the_next_level),
          cmocka_unit_test(the_injected_test_decides_what_is_an_obstacle),
          cmocka_unit_test(a_step_may_graze_a_cell_but_not_slip_between_two),
          cmocka_unit_test(the_first_level_has_three_filled_obstacles),
          cmocka_unit_test(obstacles_keep_clear_of_the_start_and_the_ceiling))
