#include "reference.h"
#include "support/test.h"

static void check_step(const reference_rule *meaning, grid_edges edges, const grid_bitmap *from, grid_bitmap *to)
{
    grid_bitmap expected = test_bitmap_clone(from), before = test_bitmap_clone(to);
    grid_rule *rule = parse_rule(meaning->text);
    reference_advance(meaning, edges, &expected, 1);
    assert_ok(grid_rule_step(rule, edges, from, to));
    assert_same_cells(to, &expected);
    assert_same_padding(to, &before);
    grid_rule_destroy(rule);
    test_bitmap_destroy(&expected);
    test_bitmap_destroy(&before);
}

static void check_size(int32_t width, int32_t height, test_random *random)
{
    for (int i = 0; i < 2 * FAMILIES; i++) {
        reference_rule rule = reference_rule_draw((rule_family)(i / 2), true, random);
        test_guard_side side = test_random_chance(random, 50) ? TEST_GUARD_AFTER : TEST_GUARD_BEFORE;
        grid_bitmap from = test_bitmap_create(width, height, (size_t)test_random_between(random, 0, 2), side, random);
        grid_bitmap to = test_bitmap_create(width, height, (size_t)test_random_between(random, 0, 2), side, random);
        check_step(&rule, (grid_edges)(i % 2), &from, &to);
        test_bitmap_destroy(&from);
        test_bitmap_destroy(&to);
    }
}

static void every_width_to_130_matches_the_reference(void **state)
{
    (void)state;
    test_random random = {1};
    for (int32_t width = 1; width <= 130; width++) check_size(width, test_random_between(&random, 1, 36), &random);
}

static void widths_around_whole_vectors_match_the_reference(void **state)
{
    (void)state;
    test_random random = {2};
    for (int32_t words = 3; words <= 26; words++)
        for (int32_t over = -2; over <= 2; over++)
            check_size(64 * words + over, test_random_between(&random, 1, 19), &random);
}

static void tiny_boards_follow_modular_indexing(void **state)
{
    (void)state;
    test_random random = {3};
    for (int i = 0; i < 64; i++) check_size(1 + i % 4, 1 + i / 4 % 4, &random);
}

static void each_of_the_512_blocks_gives_its_next_state(void **state)
{
    (void)state;
    test_random random = {4};
    grid_bitmap from = test_bitmap_create(3 * 512, 7, 0, TEST_GUARD_AFTER, &random), to = test_bitmap_clone(&from);
    for (int i = 0; i < 20 * FAMILIES; i++) {
        reference_rule rule = reference_rule_draw((rule_family)(i / 20), true, &random);
        int top = i % 4; /* both rows of a pair */
        for (int cell = 0; cell < 512 * 9; cell++)
            grid_bitmap_set(&from, cell / 9 * 3 + cell % 3, top + cell % 9 / 3, cell / 9 >> (8 - cell % 9) & 1);
        check_step(&rule, GRID_EDGES_DEAD, &from, &to);
        for (int block = 0; block < 512; block++)
            assert_int_equal(grid_bitmap_get(&to, 3 * block + 1, top + 1), rule.next[block]);
    }
    test_bitmap_destroy(&from);
    test_bitmap_destroy(&to);
}

static void life_step_is_b3_s23_on_a_torus(void **state)
{
    (void)state;
    uint64_t a[6] = {0x21, 0, 0, 0, 0, 0x21}, b[6] = {0}; /* the four corners are a block */
    grid_bitmap from = grid_bitmap_wrap(a, 6, 6), to = grid_bitmap_wrap(b, 6, 6);
    assert_ok(grid_life_step(&from, &to));
    assert_memory_equal(a, b, sizeof a);
    assert_ok(grid_rule_step(NULL, GRID_EDGES_DEAD, &from, &to));
    assert_int_equal(grid_bitmap_count(&to), 0);
}

static void mismatched_or_overlapping_bitmaps_are_refused(void **state)
{
    (void)state;
    uint64_t words[32] = {7, 7, 7}, before[32];
    memcpy(before, words, sizeof words);
    grid_bitmap from = {words, 4, 100, 3};
    grid_bitmap refused[] = {{words + 16, 2, 99, 3}, {words + 16, 2, 100, 2}, {words + 16, 1, 100, 3},
                             {words, 4, 100, 3},     {words + 1, 4, 100, 3},  {words + 9, 2, 100, 3}};
    for (size_t i = 0; i < TEST_COUNT(refused); i++) {
        assert_int_equal(grid_life_step(&from, &refused[i]), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_life_step(&refused[i], &from), GRID_ERR_ARGUMENT);
    }
    grid_bitmap other_half = {words + 2, 4, 100, 3}, empty = {NULL, 0, 0, 0};
    assert_int_equal(grid_rule_step(NULL, (grid_edges)2, &from, &other_half), GRID_ERR_ARGUMENT);
    assert_memory_equal(words, before, sizeof words);
    assert_ok(grid_life_step(&from, &other_half));
    assert_ok(grid_life_step(&empty, &empty));
    assert_ok(grid_life_step(&(grid_bitmap){NULL, 0, 5, -1}, &empty));
    assert_int_equal(grid_life_step(&empty, &other_half), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_step(&from, &empty), GRID_ERR_ARGUMENT);
}

TEST_MAIN(cmocka_unit_test(every_width_to_130_matches_the_reference),
          cmocka_unit_test(widths_around_whole_vectors_match_the_reference),
          cmocka_unit_test(tiny_boards_follow_modular_indexing),
          cmocka_unit_test(each_of_the_512_blocks_gives_its_next_state),
          cmocka_unit_test(life_step_is_b3_s23_on_a_torus),
          cmocka_unit_test(mismatched_or_overlapping_bitmaps_are_refused))
