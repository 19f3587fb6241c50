/* Settling, against published lifespans and periods. */
#include "boards.h"

#define EXACT(at, period, dx, dy) ((grid_fate){GRID_STABILITY_EXACT, at, period, dx, dy, 0})
#define ESCAPING(at, period) ((grid_fate){GRID_STABILITY_POPULATION, at, period, 0, 0, 0})
#define GROWING(period) ((grid_fate){.growth_period = (period)})

static void assert_fate(grid_fate fate, grid_fate expected)
{
    assert_int_equal(fate.stability, expected.stability);
    assert_int_equal(fate.settled_at, expected.settled_at);
    assert_int_equal(fate.period, expected.period);
    assert_int_equal(fate.dx, expected.dx);
    assert_int_equal(fate.dy, expected.dy);
    assert_int_equal(fate.growth_period, expected.growth_period);
}

/* Frees the board. */
static void check(grid_life *life, uint64_t limit, grid_fate expected)
{
    grid_fate fate;
    grid_life_set_generation(life, 7);
    expected.settled_at += expected.stability == GRID_STABILITY_NONE ? 0 : 7;
    grid_observer_destroy(observe(life, limit, &fate));
    assert_fate(fate, expected);
    grid_life_destroy(life);
}

static grid_life *pair(const char *first, int64_t x, int64_t y, const char *second)
{
    grid_life *life = board_with(PLANE, 0, 0, first);
    write_picture(life, x, y, second);
    return life;
}

static void oscillators_and_ships_repeat_exactly(void **state)
{
    (void)state;
    check(board_with(PLANE, 0, 0, "."), 1000, EXACT(0, 1, 0, 0));
    check(board_with(PLANE, -1, -1, "OO/O"), 1000, EXACT(1, 1, 0, 0));
    check(board_with(PLANE, 0, 0, DIEHARD), 1000, EXACT(130, 1, 0, 0));
    check(board_with(PLANE, 60, 60, "OOOOOOOOOO"), 1000, EXACT(2, 15, 0, 0));
    check(board_with(PLANE, -2, 62, GLIDER), 1000, EXACT(0, 4, 1, 1));
    check(board_with(PLANE, INT64_C(1) << 61, 0, LWSS), 1000, EXACT(0, 4, -2, 0));
    check(pair(PENTADECATHLON, 40, 0, "OOO"), 1000, EXACT(0, 30, 0, 0));
    check(pair(GLIDER, 6, 0, GLIDER), 1000, EXACT(0, 4, 1, 1));
}

static void the_last_look_finds_what_has_only_just_settled(void **state)
{
    (void)state;
    check(board_with(PLANE, 0, 0, GLIDER), 0, EXACT(0, 4, 1, 1));
    check(board_with(PLANE, 0, 0, DIEHARD), 130, EXACT(130, 1, 0, 0));
    check(board_with(PLANE, 0, 0, DIEHARD), 129, GROWING(0));
}

/* Under the rule 2x2, a bar of 2 by 4n cells has a period of 2 * (2^k - 1), where 2^k is 1 or -1 modulo 2n + 1. */
static void a_period_as_long_as_the_whole_run_is_found(void **state)
{
    (void)state;
    check(board_from_file("x = 36, y = 2, rule = B36/S125\n36o$36o!"), 1022, EXACT(0, 1022, 0, 0));
    check(board_from_file("x = 44, y = 2, rule = B36/S125\n44o$44o!"), 5000, EXACT(0, 4094, 0, 0));
}

static void methuselahs_have_their_published_lifespans(void **state)
{
    (void)state;
    check(board_with(PLANE, 0, 0, R_PENTOMINO), 100000, ESCAPING(1103, 1));
    check(board_with(PLANE, 0, 0, ACORN), 100000, ESCAPING(5206, 1));
    check(board_from_file("o10bo$b4o6bo$2b2o7bo$10bo$8bobo!"), 100000, ESCAPING(23314, 1));
    grid_life *tree = board_with(PLANE, 0, 0, R_PENTOMINO);
    assert_ok(grid_life_set_algorithm(tree, GRID_ALGORITHM_HASHLIFE, NULL));
    check(tree, 100000, ESCAPING(1103, 1));
}

static void a_ship_has_not_settled_while_it_may_meet_something(void **state)
{
    (void)state;
    grid_life *life = pair(GLIDER, 3000, 3000, BLOCK), *plain = pair(GLIDER, 3000, 3000, BLOCK);
    assert_ok(grid_life_advance(plain, 11000));
    while (grid_life_population(plain) > 0) assert_ok(grid_life_advance(plain, 1));
    check(life, 100000, EXACT(grid_life_generation(plain), 1, 0, 0));
    grid_life_destroy(plain);
    check(pair(GLIDER, INT64_C(1) << 60, INT64_C(1) << 60, BLOCK), 10000, GROWING(0));
    check(pair(GLIDER, 3000, 3030, BLOCK), 100, ESCAPING(0, 1));
    check(pair(GLIDER, 30000, 10000, LWSS), 10000, GROWING(0));
    check(pair(GLIDER, 30000, 11000, LWSS), 100, ESCAPING(0, 2));
}

static void guns_and_puffers_have_a_growth_period(void **state)
{
    (void)state;
    check(board_with(PLANE, 0, 0, GOSPER_GUN), 2000, GROWING(30));
    /* The block-laying switch engine is its own mirror image after half of its 288 generations. */
    check(board_from_file("6bo$4bob2o$4bobo$4bo$2bo$obo!"), 6000, GROWING(144));
}

static void a_ship_is_known_across_the_seam_of_a_torus(void **state)
{
    (void)state;
    for (int64_t x = -8; x < 70; x++) {
        check(board_with((grid_board){100, 13, GRID_EDGES_TORUS}, x, x, GLIDER), 100, EXACT(0, 4, 1, 1));
        check(board_with((grid_board){20, 70, GRID_EDGES_TORUS}, x, x, LWSS), 100, EXACT(0, 4, -2, 0));
    }
}

static void a_bounded_board_waits_for_a_crash_or_a_long_calm(void **state)
{
    (void)state;
    grid_fate fate;
    grid_life *life = board_with((grid_board){400, 400, GRID_EDGES_DEAD}, 0, 0, GLIDER);
    grid_observer_destroy(observe(life, 10000, &fate));
    assert_int_equal(fate.stability, GRID_STABILITY_EXACT);
    assert_in_range(fate.settled_at, 4 * 397, 4 * 400);
    assert_int_equal(grid_life_population(life), 4);
    grid_life_destroy(life);

    life = board_with((grid_board){100, 150, GRID_EDGES_TORUS}, 0, 0, GLIDER);
    write_picture(life, 25, 0, BLOCK);
    check(life, 10000, EXACT(0, 1200, 0, 0));
    life = board_with((grid_board){250, 300, GRID_EDGES_TORUS}, 0, 0, GLIDER);
    write_picture(life, 25, 0, BLOCK);
    check(life, 10000, ESCAPING(0, 1));
}

static void a_run_may_be_cut_anywhere(void **state)
{
    (void)state;
    grid_fate fate = {.stability = GRID_STABILITY_NONE};
    grid_life *whole = board_with(PLANE, 0, 0, R_PENTOMINO), *cut = board_with(PLANE, 0, 0, R_PENTOMINO);
    grid_observer *observer = NULL;
    assert_ok(grid_observer_create(cut, NULL, &observer));
    for (uint64_t i = 0; fate.stability == GRID_STABILITY_NONE; i++)
        assert_ok(grid_observer_run(observer, cut, i % 8, NULL, NULL, &fate));
    assert_fate(fate, ESCAPING(1103, 1));
    grid_observer_destroy(observe(whole, 100000, &fate));
    assert_int_equal(grid_life_generation(cut), grid_life_generation(whole));

    assert_ok(grid_life_advance(cut, 1));
    assert_int_equal(grid_observer_run(observer, cut, 1, NULL, NULL, &fate), GRID_ERR_ARGUMENT);
    grid_observer_destroy(observer);
    grid_life_destroy(whole);
    grid_life_destroy(cut);
}

static void a_look_that_is_stopped_is_taken_again(void **state)
{
    (void)state;
    grid_life *life = board_with(PLANE, 0, 0, ".");
    for (int i = 0; i < 160 * 160; i++) write_picture(life, 5 * (i % 160), 5 * (i / 160), BLOCK);
    grid_observer *observer = NULL;
    grid_fate fate;
    assert_ok(grid_observer_create(life, NULL, &observer));
    assert_ok(grid_observer_run(observer, life, 1000, refuse_to_go_on, NULL, &fate));
    assert_fate(fate, GROWING(0));
    assert_in_range(grid_life_generation(life), 0, 999);
    assert_ok(grid_observer_run(observer, life, 1000, NULL, NULL, &fate));
    assert_fate(fate, EXACT(0, 1, 0, 0));
    grid_observer_destroy(observer);
    grid_life_destroy(life);
}

static void a_huge_tree_is_run_but_not_taken_apart(void **state)
{
    (void)state;
    grid_life *life = board_with(PLANE, 0, 0, GOSPER_GUN);
    assert_ok(grid_life_set_algorithm(life, GRID_ALGORITHM_HASHLIFE, NULL));
    assert_ok(grid_life_advance(life, UINT64_C(1) << 40));
    grid_fate fate;
    grid_observer *observer = observe(life, 1000, &fate);
    assert_int_equal(fate.stability, GRID_STABILITY_NONE);
    const grid_object *objects = NULL;
    size_t count = 1;
    grid_error error;
    assert_int_equal(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, &error), GRID_ERR_LIMIT);
    assert_non_null(strstr(error.message, "4194304 live cells"));
    assert_int_equal(count, 0);
    grid_life_set_generation(life, 1);
    assert_int_equal(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, &error), GRID_ERR_ARGUMENT);
    assert_non_null(strstr(error.message, "has changed"));
    grid_observer_destroy(observer);
    grid_life_destroy(life);
}

TEST_MAIN(cmocka_unit_test(oscillators_and_ships_repeat_exactly),
          cmocka_unit_test(the_last_look_finds_what_has_only_just_settled),
          cmocka_unit_test(a_period_as_long_as_the_whole_run_is_found),
          cmocka_unit_test(methuselahs_have_their_published_lifespans),
          cmocka_unit_test(a_ship_has_not_settled_while_it_may_meet_something),
          cmocka_unit_test(guns_and_puffers_have_a_growth_period),
          cmocka_unit_test(a_ship_is_known_across_the_seam_of_a_torus),
          cmocka_unit_test(a_bounded_board_waits_for_a_crash_or_a_long_calm),
          cmocka_unit_test(a_run_may_be_cut_anywhere), cmocka_unit_test(a_look_that_is_stopped_is_taken_again),
          cmocka_unit_test(a_huge_tree_is_run_but_not_taken_apart))
