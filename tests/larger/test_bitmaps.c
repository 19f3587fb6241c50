/* grid_rule_step_with_scratch(), and through it every neighborhood, against the cell-by-cell reference. */
#include "reference.h"
#include "support/guard.h"

#include <grid/grid.h>

/* Steps a bitmap with just as much scratch as is asked for, full of junk and against a guard page. */
static void step(const char *text, grid_edges edges, const grid_bitmap *from, grid_bitmap *to, test_guard_side side)
{
    grid_rule *rule = larger_parse(text);
    size_t words = grid_rule_scratch_words(rule, from->width, from->height);
    uint64_t *scratch = test_guarded_create(words * sizeof *scratch, side);
    memset(scratch, 0xA7, words * sizeof *scratch);
    assert_ok(grid_rule_step_with_scratch(rule, edges, from, to, scratch, words));
    test_guarded_destroy(scratch, words * sizeof *scratch);
    grid_rule_destroy(rule);
}

/* The reference is slow, so it looks at `samples` cells if the bitmap has more. */
static void check_random_rule(char shape, int range, int width, int height, int samples, test_random *random)
{
    grid_bytemap cells = larger_soup(width, height, 2, random);
    larger_rule rule;
    larger_rule_invent(&rule, shape, range, 2, &cells, random);
    grid_edges edges = (grid_edges)test_random_between(random, GRID_EDGES_TORUS, GRID_EDGES_LIVE);
    if (range > height / 4) edges = GRID_EDGES_TORUS; /* so that the counts are near the rule's */
    test_guard_side side = (test_guard_side)test_random_between(random, 0, 1);
    grid_bitmap from = test_bitmap_create(width, height, 1, side, random);
    grid_bitmap to = test_bitmap_create(width, height, 2, side, random), before = test_bitmap_clone(&to);
    grid_bitmap_from_bytes(&from, cells.bytes, 1, width, 1);

    step(rule.text, edges, &from, &to, side);
    assert_same_padding(&to, &before);
    for (int i = 0, count = width * height; i < count && i < samples; i++) {
        int cell = count > samples ? test_random_between(random, 0, count - 1) : i, x = cell % width, y = cell / width;
        if (grid_bitmap_get(&to, x, y) != larger_next_state(&rule, &cells, edges, x, y))
            fail_msg("%s on %d by %d with edges %d is wrong at (%d, %d)", rule.text, width, height, (int)edges, x, y);
    }
    test_bitmap_destroy(&before);
    test_bitmap_destroy(&to);
    test_bitmap_destroy(&from);
    free(cells.bytes);
}

static void short_ranges_match_the_definition(void **state)
{
    (void)state;
    test_random random = {1};
    for (const char *shape = LARGER_SHAPES; *shape; shape++) {
        for (int range = 1; range <= LARGER_LISTED_RANGE; range++) {
            int width = test_random_between(&random, 1, range % 3 ? 70 : 700);
            check_random_rule(*shape, range, width, test_random_between(&random, 1, 60), 500, &random);
        }
    }
}

static void listed_weights_match_the_definition(void **state)
{
    (void)state;
    test_random random = {2};
    for (int i = 0; i < 60; i++) check_random_rule("W@"[i % 3 / 2], 1 + i % 5, 70, 30, 500, &random);
}

/* These have lines that are long enough for running sums and for sums of sums. */
static void long_ranges_match_the_definition(void **state)
{
    (void)state;
    test_random random = {3};
    for (const char *shape = LARGER_SHAPES; *shape != 'W'; shape++) {
        check_random_rule(*shape, test_random_between(&random, 15, 17), 29, 70, 150, &random);
        check_random_rule(*shape, test_random_between(&random, 31, 33), 600, 140, 80, &random);
        check_random_rule(*shape, *shape == 'G' ? 50 : test_random_between(&random, 63, 70), 190, 170, 40, &random);
    }
}

/* A full torus has the highest count that there is, and one dead cell takes 1 from the counts of just its neighbors. */
static void the_longest_ranges_count_every_neighbor(void **state)
{
    (void)state;
    static const struct {
        const char *rule;
        uint64_t neighbors;
    } cases[] = {{"R500,C2,S1001999,B", 1001 * 1001 - 1},
                 {"R500,C2,S500999,B,NN", 2 * 500 * 501},
                 {"R100,C2,S31415,B,N2", 31416}, /* Gauss's circle problem */
                 {"R250,C2,S376499,B,NL", 6 * 250 * 251}};
    enum { SIDE = 1002 };
    static uint64_t words[2][GRID_BITMAP_WORDS(SIDE, SIDE)];
    grid_bitmap from = grid_bitmap_wrap(words[0], SIDE, SIDE), to = grid_bitmap_wrap(words[1], SIDE, SIDE);
    grid_bitmap_fill_rect(&from, 0, 0, SIDE, SIDE, true);
    grid_bitmap_set(&from, 7, 900, false);
    for (size_t i = 0; i < (test_is_emulated() ? 2 : TEST_COUNT(cases)); i++) {
        step(cases[i].rule, GRID_EDGES_TORUS, &from, &to, TEST_GUARD_AFTER);
        assert_int_equal(grid_bitmap_count(&to), cases[i].neighbors);
    }
}

static void a_large_bitmap_is_stepped_in_pieces(void **state)
{
    (void)state;
    test_random random = {4};
    check_random_rule('L', 1, 2115, 131, 20000, &random);

    grid_bitmap from = test_bitmap_create(4200, 300, 0, TEST_GUARD_AFTER, &random);
    grid_bitmap to = test_bitmap_clone(&from), expected = test_bitmap_clone(&from);
    for (grid_edges edges = GRID_EDGES_TORUS; edges <= GRID_EDGES_LIVE; edges++) {
        step("1,3,3,3,4", edges, &from, &to, TEST_GUARD_AFTER);
        assert_ok(grid_rule_step(NULL, edges, &from, &expected));
        assert_memory_equal(to.words, expected.words, 300 * to.stride * sizeof *to.words);
    }
    test_bitmap_destroy(&expected);
    test_bitmap_destroy(&to);
    test_bitmap_destroy(&from);
}

static void scratch_grows_with_the_bitmap_only_so_far(void **state)
{
    (void)state;
    grid_rule *rule = larger_parse("5,34,45,34,58");
    size_t most = grid_rule_scratch_words(rule, INT32_MAX, INT32_MAX);
    assert_in_range(most, 1, 20000);
    for (int32_t side = 1; side < 3000; side++)
        assert_in_range(grid_rule_scratch_words(rule, side, side), grid_rule_scratch_words(rule, side - 1, side), most);
    assert_int_equal(grid_rule_scratch_words(rule, -1, 5), 0);
    grid_rule_destroy(rule);
}

static void a_plain_rule_needs_no_scratch(void **state)
{
    (void)state;
    uint64_t row[3] = {0, 7, 0}, column[3] = {0};
    grid_bitmap from = grid_bitmap_wrap(row, 3, 3), to = grid_bitmap_wrap(column, 3, 3);
    assert_int_equal(grid_rule_scratch_words(NULL, 3, 3), 0);
    assert_ok(grid_rule_step_with_scratch(NULL, GRID_EDGES_DEAD, &from, &to, NULL, 0));
    assert_memory_equal(column, ((uint64_t[]){2, 2, 2}), sizeof column);
}

static void bad_arguments_change_nothing(void **state)
{
    (void)state;
    static uint64_t scratch[20000];
    uint64_t before[3] = {0, 7, 0}, after[3] = {5, 5, 5};
    grid_bitmap from = grid_bitmap_wrap(before, 3, 3), to = grid_bitmap_wrap(after, 3, 3);
    grid_bitmap shorter = grid_bitmap_wrap(after, 3, 2), within = grid_bitmap_wrap(scratch + 9, 3, 3), empty = {0};
    grid_rule *rule = larger_parse("R2,C2,S2-3,B3"), *aging = larger_parse("R2,C3,S2-3,B3");
    size_t words = grid_rule_scratch_words(rule, 3, 3);
    const grid_edges dead = GRID_EDGES_DEAD;

    assert_int_equal(grid_rule_step_with_scratch(rule, dead, &from, &to, scratch, words - 1), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_rule_step_with_scratch(rule, dead, &from, &to, NULL, words), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_rule_step_with_scratch(rule, dead, &within, &to, scratch, words), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_rule_step_with_scratch(rule, dead, &from, &within, scratch, words), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_rule_step_with_scratch(rule, dead, &from, &shorter, scratch, words), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_rule_step_with_scratch(rule, dead, &to, &to, scratch, words), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_rule_step_with_scratch(rule, GRID_EDGES_OTHER, &from, &to, scratch, words),
                     GRID_ERR_ARGUMENT);
    assert_int_equal(grid_rule_step_with_scratch(aging, dead, &from, &to, scratch, 20000), GRID_ERR_UNSUPPORTED);
    assert_int_equal(grid_rule_step(rule, dead, &from, &to), GRID_ERR_UNSUPPORTED);
    assert_ok(grid_rule_step_with_scratch(rule, dead, &empty, &empty, NULL, 0));
    assert_memory_equal(after, ((uint64_t[]){5, 5, 5}), sizeof after);
    grid_rule_destroy(aging);
    grid_rule_destroy(rule);
}

TEST_MAIN(cmocka_unit_test(short_ranges_match_the_definition), cmocka_unit_test(listed_weights_match_the_definition),
          cmocka_unit_test(long_ranges_match_the_definition), cmocka_unit_test(the_longest_ranges_count_every_neighbor),
          cmocka_unit_test(a_large_bitmap_is_stepped_in_pieces),
          cmocka_unit_test(scratch_grows_with_the_bitmap_only_so_far), cmocka_unit_test(a_plain_rule_needs_no_scratch),
          cmocka_unit_test(bad_arguments_change_nothing))
