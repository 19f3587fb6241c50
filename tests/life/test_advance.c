/* Bounded boards against the reference, on every vector path. */
#include "reference.h"
#include "support/test.h"

static grid_life *make_board(const grid_bitmap *cells, grid_edges edges, const char *rule, int threads)
{
    grid_life *life = NULL;
    assert_ok(grid_life_create(cells->width, cells->height, edges, NULL, &life));
    set_rule(life, rule);
    assert_ok(grid_life_set_threads(life, threads));
    assert_ok(grid_life_write(life, 0, 0, cells));
    return life;
}

static void check_size(int32_t width, int32_t height, rule_family family, test_random *random)
{
    for (int edges = 0; edges < 2; edges++) {
        reference_rule rule = reference_rule_draw(family, true, random);
        grid_bitmap cells = test_bitmap_create(width, height, 1, TEST_GUARD_AFTER, random);
        grid_life *life = make_board(&cells, (grid_edges)edges, rule.text, 1);
        const int calls[] = {test_random_between(random, 6, 9), 1, 6};
        for (size_t i = 0; i < TEST_COUNT(calls); i++) {
            assert_ok(grid_life_advance(life, (uint64_t)calls[i]));
            reference_advance(&rule, (grid_edges)edges, &cells, calls[i]);
            assert_board_is(life, 0, 0, &cells);
        }
        grid_life_destroy(life);
        test_bitmap_destroy(&cells);
    }
}

static void every_width_and_height_to_130_matches_the_reference(void **state)
{
    (void)state;
    test_random random = {1};
    for (int32_t size = 1; size <= 130; size++) {
        check_size(size, test_random_between(&random, 1, 20), FAMILY_MAP, &random);
        check_size(size, test_random_between(&random, 1, 20), FAMILY_LIFE, &random);
        check_size(test_random_between(&random, 1, 70), size, (rule_family)(size % FAMILIES), &random);
    }
    for (int i = 0; i < 16; i++) check_size(1 + i % 4, 1 + i / 4, FAMILY_MAP, &random);
    for (int family = 0; family < FAMILIES; family++) check_size(64, 64, (rule_family)family, &random);
}

static void widths_around_whole_words_match_the_reference(void **state)
{
    (void)state;
    test_random random = {2};
    for (int32_t words = 3; words <= 17; words++)
        for (int32_t over = -2; over <= 2; over++)
            check_size(64 * words + over, test_random_between(&random, 1, 17), (rule_family)((words + over) % FAMILIES),
                       &random);
}

static void every_thread_count_matches_the_reference(void **state)
{
    (void)state;
    test_random random = {3};
    reference_rule rule = reference_rule_draw(FAMILY_LIFE, false, &random);
    grid_bitmap soup = test_bitmap_create(2101, 1983, 0, TEST_GUARD_AFTER, &random),
                expected = test_bitmap_clone(&soup);
    reference_advance(&rule, GRID_EDGES_TORUS, &expected, 32);
    for (int threads = 0; threads <= 4; threads++) {
        grid_life *life = make_board(&soup, GRID_EDGES_TORUS, rule.text, threads);
        assert_ok(grid_life_advance(life, 32));
        assert_board_is(life, 0, 0, &expected);
        grid_life_destroy(life);
    }
    test_bitmap_destroy(&soup);
    test_bitmap_destroy(&expected);
}

/* Boards that are cut into panels are too large for the reference, so they are held to grid_rule_step(), which
   test_step.c holds to the reference. */
static void check_against_steps(grid_bitmap *cells, grid_edges edges, const char *text, int threads)
{
    grid_life *life = make_board(cells, edges, text, threads);
    grid_rule *rule = parse_rule(text);
    grid_bitmap other = test_bitmap_clone(cells);
    const int calls[] = {64, 2, 8};
    for (size_t i = 0; i < TEST_COUNT(calls); i++) {
        assert_ok(grid_life_advance(life, (uint64_t)calls[i]));
        for (int g = 0; g < calls[i]; g += 2) {
            assert_ok(grid_rule_step(rule, edges, cells, &other));
            assert_ok(grid_rule_step(rule, edges, &other, cells));
        }
    }
    assert_board_is(life, 0, 0, cells);
    test_bitmap_destroy(&other);
    grid_rule_destroy(rule);
    grid_life_destroy(life);
}

static const int32_t PANELED_SIZES[][2] = {{8325, 130}, {16384, 70}, {8255, 900}, {70, 24001}, {30, 30000}, {9001, 3}};

/* Under B1357/S1357 every cell in reach affects every other, so a margin one cell short shows. */
static void boards_cut_into_panels_match_single_steps(void **state)
{
    (void)state;
    test_random random = {4};
    for (size_t i = 0; i < 2 * TEST_COUNT(PANELED_SIZES); i++) {
        const int32_t *size = PANELED_SIZES[i / 2];
        grid_bitmap soup = test_bitmap_create(size[0], size[1], 0, TEST_GUARD_AFTER, &random);
        check_against_steps(&soup, (grid_edges)(i % 2), i % 3 ? "B1357/S1357" : "B0246/S0246", 1 + (int)i % 3);
        test_bitmap_destroy(&soup);
    }
}

static void sparse_boards_match_single_steps(void **state)
{
    (void)state;
    test_random random = {5};
    for (size_t i = 0; i < 2 * TEST_COUNT(PANELED_SIZES); i++) {
        const int32_t *size = PANELED_SIZES[i / 2];
        grid_bitmap cells = test_bitmap_create(size[0], size[1], 0, TEST_GUARD_AFTER, &random);
        grid_bitmap_randomize(&cells, 0, 0, 0.00001, i);
        grid_bitmap_set(&cells, i % 4 < 2 ? 0 : size[0] - 1, i % 3 ? 0 : size[1] - 1, true);
        check_against_steps(&cells, (grid_edges)(i % 2), i == 4 ? "B0246/S0246" : "B1357/S1357", 2);
        test_bitmap_destroy(&cells);
    }
}

static void a_large_board_forgets_where_cells_were(void **state)
{
    (void)state;
    grid_life *life = NULL;
    assert_ok(grid_life_create(6000, 2100, GRID_EDGES_TORUS, NULL, &life));
    write_picture(life, -200, -300, GLIDER);
    assert_ok(grid_life_advance(life, 4000));
    const uint64_t glider[] = {2, 4, 7};
    grid_bitmap expected = grid_bitmap_wrap_const(glider, 3, 3);
    assert_board_is(life, 800, 700, &expected);
    grid_life_clear(life);
    write_picture(life, 0, 0, ACORN);
    assert_ok(grid_life_advance(life, 1));
    assert_int_equal(grid_life_population(life), 8);
    grid_life_destroy(life);
}

/* Patches grow across the edges of boards that are cheaper as one window only some of the time. */
static void patches_on_small_boards_match_single_steps(void **state)
{
    (void)state;
    test_random random = {6};
    for (int i = 0; i < 24; i++) {
        grid_bitmap cells = test_bitmap_create(test_random_between(&random, 200, 1100),
                                               test_random_between(&random, 200, 1100), 0, TEST_GUARD_AFTER, &random);
        grid_bitmap_randomize(&cells, 0, 0, 0, 0);
        for (int n = 0; n <= i % 5; n++)
            grid_bitmap_set(&cells, n == 1 ? cells.width - 1 : test_random_between(&random, 0, cells.width - 1),
                            n == 2 ? 0 : test_random_between(&random, 0, cells.height - 1), true);
        check_against_steps(&cells, (grid_edges)(i % 2), "B1357/S1357", 1);
        test_bitmap_destroy(&cells);
    }
}

/* Lone cells make the first pass a whole one. They die at once, and the glider goes on in passes that skip tiles. */
static void a_board_that_thins_out_in_one_call_keeps_its_glider(void **state)
{
    (void)state;
    grid_life *life = NULL;
    assert_ok(grid_life_create(1000, 1030, GRID_EDGES_TORUS, NULL, &life));
    for (int y = 0; y < 1000; y += 50)
        for (int x = 0; x < 1000; x += 50) write_picture(life, x, y, "O");
    write_picture(life, 20, 20, GLIDER);
    assert_ok(grid_life_advance(life, 4400));
    grid_bitmap expected = grid_bitmap_wrap_const((const uint64_t[]){2, 4, 7}, 3, 3);
    assert_board_is(life, 120, 90, &expected);
    grid_life_destroy(life);
}

TEST_MAIN(cmocka_unit_test(patches_on_small_boards_match_single_steps),
          cmocka_unit_test(a_board_that_thins_out_in_one_call_keeps_its_glider),
          cmocka_unit_test(every_width_and_height_to_130_matches_the_reference),
          cmocka_unit_test(widths_around_whole_words_match_the_reference),
          cmocka_unit_test(every_thread_count_matches_the_reference),
          cmocka_unit_test(boards_cut_into_panels_match_single_steps),
          cmocka_unit_test(sparse_boards_match_single_steps), cmocka_unit_test(a_large_board_forgets_where_cells_were))
