/* Settling under rules that are not plain, and on the other boards, where only a repeat of the whole counts. */
#include "boards.h"

#define GLIDER_RLE "bo$2bo$3o"
#define BRAIN_SHIP "2A$2B" /* under Brian's Brain, it moves up a cell in each generation */
#define EXACT(at, period, dx, dy) ((grid_fate){GRID_STABILITY_EXACT, at, period, dx, dy, 0})
#define NOT_SEEN ((grid_fate){0})

/* A rule in which each cell copies its western neighbor. */
#define COPY_WEST "R1,C2,S1,B1,NW000100000"

static void assert_fate(grid_fate fate, grid_fate expected)
{
    assert_int_equal(fate.stability, expected.stability);
    assert_int_equal(fate.settled_at, expected.settled_at);
    assert_int_equal(fate.period, expected.period);
    assert_int_equal(fate.dx, expected.dx);
    assert_int_equal(fate.dy, expected.dy);
    assert_int_equal(fate.growth_period, 0);
}

static void check(const char *rule, const char *cells, uint64_t limit, grid_fate expected)
{
    grid_life *life = board_under(rule, cells);
    grid_fate fate;
    grid_observer *observer = observe(life, limit, &fate);
    assert_fate(fate, expected);

    grid_object whole;
    assert_ok(grid_observer_identify(observer, life, NULL, NULL, &whole));
    assert_null(whole.apgcode);
    assert_int_equal(whole.period, expected.period);
    assert_int_equal(whole.dy, expected.dy);
    const grid_object *objects = NULL;
    size_t count = 0;
    grid_error error;
    assert_int_equal(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, &error),
                     GRID_ERR_UNSUPPORTED);
    const char *cause = "two-state rule";
    if (rule[0] == 'B') cause = rule[1] == '0' ? "B0" : "on the plane";
    if (!strstr(error.message, cause)) fail_msg("under %s, '%s' does not say '%s'", rule, error.message, cause);
    grid_observer_destroy(observer);
    grid_life_destroy(life);
}

static void a_ship_with_states_is_seen_to_move(void **state)
{
    (void)state;
    check("/2/3", BRAIN_SHIP, 1000, EXACT(0, 1, 0, -1));
    check("/2/3", BRAIN_SHIP, 0, EXACT(0, 1, 0, -1));
    check("/2/3:T9,7", BRAIN_SHIP, 1000, EXACT(0, 1, 0, -1));
    check("/2/3:P9,0", BRAIN_SHIP, 1000, EXACT(0, 1, 0, -1));
}

static void a_lone_cell_settles_when_it_has_faded(void **state)
{
    (void)state;
    check("/2/200", "A", 1000, EXACT(199, 1, 0, 0));
    check("/2/200:T5,5", "A", 1000, EXACT(199, 1, 0, 0));
    check("/2/200", "A", 150, NOT_SEEN);
}

/* The live cells and the population never change, and only the states go around. */
static void an_electron_has_the_period_of_its_loop(void **state)
{
    (void)state;
    const char *loop_of_ten = ".BA2C$C4.C$.4C";
    check("WireWorld", loop_of_ten, 1000, EXACT(0, 10, 0, 0));
    check("WireWorld:T20,9", loop_of_ten, 1000, EXACT(0, 10, 0, 0));
    check("WireWorld:P1500,1", "BA1498C", 8000, EXACT(1500, 1, 0, 0));
}

static void a_move_counts_only_where_the_board_allows_it(void **state)
{
    (void)state;
    check("B3/S23:T0,7", GLIDER_RLE, 1000, EXACT(0, 4, 1, 1));
    check("B3/S23:T7,0", GLIDER_RLE, 1000, EXACT(0, 4, 1, 1));
    check("/2/3:T70,0", "AB$AB", 1000, EXACT(0, 1, -1, 0));
    check("/2/3:T70,0", "B68.A$B68.A", 0, EXACT(0, 1, -1, 0));
    check("/2/3:T0,70", "2A69$2B", 0, EXACT(0, 1, 0, 1));
    /* Each lap moves the ship 3 cells sideways, so it is back after four laps of 8. */
    check("/2/3:T12+3,8", BRAIN_SHIP, 1000, EXACT(0, 32, 0, 0));
    /* Off the middle, it takes a second lap to undo the twist. */
    check("/2/3:K12*,8", "2.2A$2.2B", 1000, EXACT(0, 16, 0, 0));
}

static void ships_that_part_never_repeat(void **state)
{
    (void)state;
    check("/2/3", "2A$2B3$2B$2A", 300, NOT_SEEN);
}

/* A lone cell differs from the background in every generation, but the background differs from one to the next. */
static void a_flashing_background_makes_the_period_even(void **state)
{
    (void)state;
    check("B012345678/S", "o", 1000, EXACT(0, 2, 0, 0));
    check("B012345678/S:T0,9", "o", 1000, EXACT(0, 2, 0, 0));
    /* With S8 it does not flash. This rule is Life, with the dead and the live traded. */
    check("B0123478/S01234678", GLIDER_RLE, 1000, EXACT(0, 4, 1, 1));
}

static void a_move_keeps_the_way_that_triangles_point(void **state)
{
    (void)state;
    check(COPY_WEST, "o", 1000, EXACT(0, 1, 1, 0));
    check(COPY_WEST "L", "o", 1000, EXACT(0, 2, 2, 0));
    check(COPY_WEST "L:T10,8", "o", 1000, EXACT(0, 2, 2, 0));
    check(COPY_WEST "L:T9,8", "o", 1000, EXACT(0, 9, 0, 0));
}

static void a_run_may_be_cut_anywhere(void **state)
{
    (void)state;
    grid_life *life = board_under("/2/90", "A");
    grid_life_set_generation(life, 7);
    grid_observer *observer = NULL;
    assert_ok(grid_observer_create(life, NULL, &observer));
    grid_fate fate = {0};
    for (int calls = 0; calls < 100 && !fate.stability; calls++)
        assert_ok(grid_observer_run(observer, life, 3, NULL, NULL, &fate));
    assert_fate(fate, EXACT(7 + 89, 1, 0, 0));
    grid_observer_destroy(observer);
    grid_life_destroy(life);
}

static void a_census_refuses_other_rules(void **state)
{
    (void)state;
    const char *rules[] = {"/2/3", "WireWorld", COPY_WEST, "B03/S23"};
    for (size_t i = 0; i < TEST_COUNT(rules); i++) {
        grid_life *life = board_under(rules[i], "o");
        grid_census *census = NULL;
        grid_error error;
        assert_int_equal(grid_census_create(grid_life_rule(life), NULL, &census, &error), GRID_ERR_UNSUPPORTED);
        assert_non_null(strstr(error.message, grid_rule_text(grid_life_rule(life))));
        grid_life_destroy(life);
    }
}

TEST_MAIN(cmocka_unit_test(a_ship_with_states_is_seen_to_move), cmocka_unit_test(a_lone_cell_settles_when_it_has_faded),
          cmocka_unit_test(an_electron_has_the_period_of_its_loop),
          cmocka_unit_test(a_move_counts_only_where_the_board_allows_it),
          cmocka_unit_test(ships_that_part_never_repeat), cmocka_unit_test(a_flashing_background_makes_the_period_even),
          cmocka_unit_test(a_move_keeps_the_way_that_triangles_point), cmocka_unit_test(a_run_may_be_cut_anywhere),
          cmocka_unit_test(a_census_refuses_other_rules))
