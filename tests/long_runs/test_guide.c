/* Runs the snippets of docs/long-runs.md. Gosper's gun has 36 cells, and adds a glider of 5 every 30 generations. */
#include "support/test.h"

#include <grid/grid.h>

#include <time.h>

static grid_life *make_gun(void)
{
    const char gun[] = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                       "10bo5bo7bo$11bo3bo$12b2o!";
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    grid_status status = grid_pattern_parse(gun, sizeof gun - 1, NULL, &pattern, NULL);
    if (status == GRID_OK) status = grid_pattern_create_life(pattern, NULL, &life, NULL);
    grid_pattern_destroy(pattern);
    if (status == GRID_OK) status = grid_life_set_algorithm(life, GRID_ALGORITHM_AUTO, NULL);
    assert_ok(status);
    return life;
}

static void a_gun_fires_a_trillion_gliders(void **state)
{
    (void)state;
    grid_life *life = make_gun();
    grid_status status = grid_life_advance(life, 30000000000000);
    char population[GRID_POPULATION_TEXT_SIZE];
    grid_life_population_text(life, population); // "5000000000036"
    assert_ok(status);
    assert_string_equal(population, "5000000000036");
    grid_life_destroy(life);
}

static bool has_time_left(void *deadline, const grid_life *life)
{
    (void)life; // a progress bar would read grid_life_generation(life)
    return clock() < *(const clock_t *)deadline;
}

static grid_status run_one_frame(grid_life *life, uint64_t goal)
{
    clock_t deadline = clock() + CLOCKS_PER_SEC / 60;
    return grid_life_run(life, goal - grid_life_generation(life), has_time_left, &deadline);
}

static void frames_reach_the_goal_under_a_cache_limit(void **state)
{
    (void)state;
    const uint64_t gliders = 1000000000;
    grid_life *life = make_gun();
    grid_life_set_cache_limit(life, 16 << 20);
    while (grid_life_generation(life) < 30 * gliders) assert_ok(run_one_frame(life, 30 * gliders));
    assert_true(grid_life_population(life) == 36 + 5 * gliders);
    grid_life_destroy(life);
}

static void from_afar_the_gliders_are_a_diagonal_line(void **state)
{
    (void)state;
    grid_life *life = make_gun();
    assert_ok(grid_life_advance(life, 30000000));
    enum { SIDE = 64 };
    uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)] = {0};
    grid_bitmap dots = grid_bitmap_wrap(words, SIDE, SIDE);

    grid_rect bounds;
    (void)grid_life_bounds(life, &bounds);
    int64_t scale = (bounds.width > bounds.height ? bounds.width : bounds.height) / SIDE + 1;
    grid_status status = grid_life_read_reduced(life, bounds.x, bounds.y, scale, &dots);
    assert_ok(status);
    for (int32_t y = 0; y < SIDE; y++) {
        assert_true(grid_bitmap_get(&dots, y, y));
        for (int32_t x = 0; x < SIDE; x++)
            if (x < y - 1 || x > y + 1) assert_false(grid_bitmap_get(&dots, x, y));
    }
    grid_life_destroy(life);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gun_fires_a_trillion_gliders),
        cmocka_unit_test(frames_reach_the_goal_under_a_cache_limit),
        cmocka_unit_test(from_afar_the_gliders_are_a_diagonal_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
