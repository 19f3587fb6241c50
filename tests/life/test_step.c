#include "reference.h"
#include "support/test.h"

#include <grid/reader.h>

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

static const grid_edges EDGES[] = {GRID_EDGES_TORUS, GRID_EDGES_DEAD, GRID_EDGES_LIVE};

/* Half of these have no gaps between their rows, as such bitmaps have code of their own. */
static grid_bitmap draw_bitmap(int32_t width, int32_t height, test_random *random)
{
    size_t gap = test_random_chance(random, 50) ? 0 : (size_t)test_random_between(random, 1, 2);
    test_guard_side side = test_random_chance(random, 50) ? TEST_GUARD_AFTER : TEST_GUARD_BEFORE;
    return test_bitmap_create(width, height, gap, side, random);
}

static void check_family(rule_family family, int32_t width, int32_t height, test_random *random)
{
    reference_rule rule = reference_rule_draw(family, true, random);
    for (size_t i = 0; i < TEST_COUNT(EDGES); i++) {
        grid_bitmap from = draw_bitmap(width, height, random), to = draw_bitmap(width, height, random);
        check_step(&rule, EDGES[i], &from, &to);
        test_bitmap_destroy(&from);
        test_bitmap_destroy(&to);
    }
}

static void check_size(int32_t width, int32_t height, test_random *random)
{
    for (int family = 0; family < FAMILIES; family++) check_family((rule_family)family, width, height, random);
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

static void narrow_bitmaps_of_every_small_height_match_the_reference(void **state)
{
    (void)state;
    test_random random = {5};
    for (int32_t words = 1; words <= 8; words++)
        for (int32_t height = 1; height <= 10; height++) {
            check_family(FAMILY_LIFE, 64 * words, height, &random);
            check_family(FAMILY_LIFE, 64 * words - test_random_between(&random, 1, 63), height, &random);
            check_family(FAMILY_MAP, 64 * words - test_random_between(&random, 0, 2), height, &random);
        }
}

/* The kernels work on about 128 words, or 1024, at a time. These heights leave short and odd remainders. */
static void tall_bitmaps_have_no_seams(void **state)
{
    (void)state;
    test_random random = {6};
    for (int32_t words = 1; words <= 9; words++)
        for (int32_t over = 0; over <= 3; over++) {
            int32_t width = 64 * words - test_random_between(&random, 0, 1);
            check_family(over == 3 ? FAMILY_MAP : FAMILY_LIFE, width, 128 / words * 2 + over, &random);
            if (over == 1) check_family(words % 2 ? FAMILY_MOORE : FAMILY_LIFE, width, 1024 / words + 1, &random);
        }
}

/* A bitmap of more than 2^19 words is prefetched. Tiling a torus must tile its next generation. */
static void a_large_torus_steps_as_its_tile_does(void **state)
{
    (void)state;
    enum { WORDS = 3, ROWS = 7, ACROSS = 23, DOWN = 1100 };
    test_random random = {7};
    grid_bitmap tile = test_bitmap_create(64 * WORDS, ROWS, 0, TEST_GUARD_AFTER, &random);
    grid_bitmap from = test_bitmap_create(64 * WORDS * ACROSS, ROWS * DOWN, 0, TEST_GUARD_AFTER, &random);
    grid_bitmap to = test_bitmap_clone(&from);
    size_t count = from.stride * ROWS * DOWN, wrong = 0;
    for (size_t i = 0; i < count; i++) from.words[i] = tile.words[i / from.stride % ROWS * WORDS + i % WORDS];
    assert_ok(grid_life_step(&from, &to));
    reference_rule life = reference_rule_draw(FAMILY_LIFE, false, &random);
    reference_advance(&life, GRID_EDGES_TORUS, &tile, 1);
    for (size_t i = 0; i < count; i++) wrong += to.words[i] != tile.words[i / from.stride % ROWS * WORDS + i % WORDS];
    assert_int_equal(wrong, 0);
    test_bitmap_destroy(&tile);
    test_bitmap_destroy(&from);
    test_bitmap_destroy(&to);
}

/* Draws the blocks side by side, `across` of them in each band of four rows, and checks their centers. */
static void check_blocks(const reference_rule *rule, int across, int top, test_random *random)
{
    grid_bitmap from = test_bitmap_create(3 * across, 512 / across * 4, 0, TEST_GUARD_AFTER, random);
    grid_bitmap to = test_bitmap_clone(&from);
    for (int block = 0; block < 512; block++)
        for (int cell = 0; cell < 9; cell++)
            grid_bitmap_set(&from, block % across * 3 + cell % 3, block / across * 4 + top + cell / 3,
                            block >> (8 - cell) & 1);
    check_step(rule, GRID_EDGES_DEAD, &from, &to);
    for (int block = 0; block < 512; block++)
        assert_int_equal(grid_bitmap_get(&to, block % across * 3 + 1, block / across * 4 + top + 1), rule->next[block]);
    test_bitmap_destroy(&from);
    test_bitmap_destroy(&to);
}

/* This is the proof of the circuits that src/rule/circuit_template.h points to. */
static void each_of_the_512_blocks_gives_its_next_state(void **state)
{
    (void)state;
    test_random random = {4};
    for (int i = 0; i < 10 * FAMILIES; i++) {
        reference_rule rule = reference_rule_draw((rule_family)(i / 10), true, &random);
        check_blocks(&rule, 512, 1, &random); /* centers in row 2, the upper row of a pair */
        check_blocks(&rule, 512, 0, &random); /* centers in row 1, the lower row of a pair */
        check_blocks(&rule, 16, 0, &random);  /* rows that are shorter than a vector */
    }
}

static void live_edges_count_as_neighbors(void **state)
{
    (void)state;
    /* In an empty bitmap, a corner has five live neighbors, and any other cell on the border has three. */
    uint64_t empty[4] = {0}, next[4] = {0};
    const uint64_t sides[4] = {0x0E, 0x11, 0x11, 0x0E};
    grid_bitmap from = grid_bitmap_wrap(empty, 5, 4), to = grid_bitmap_wrap(next, 5, 4);
    assert_ok(grid_rule_step(NULL, GRID_EDGES_LIVE, &from, &to));
    assert_memory_equal(next, sides, sizeof sides);
}

static void live_edges_keep_a_caves_border(void **state)
{
    (void)state;
    const uint64_t border[5] = {0x7F, 0x41, 0x41, 0x41, 0x7F}, rounded[5] = {0x7F, 0x63, 0x41, 0x63, 0x7F};
    uint64_t next[5] = {0};
    grid_bitmap from = grid_bitmap_wrap_const(border, 7, 5), to = grid_bitmap_wrap(next, 7, 5);
    grid_rule *majority = parse_rule("B5678/S45678");
    assert_ok(grid_rule_step(majority, GRID_EDGES_LIVE, &from, &to));
    assert_memory_equal(next, rounded, sizeof rounded);
    grid_rule_destroy(majority);
}

static void boards_patterns_and_readers_refuse_live_edges(void **state)
{
    (void)state;
    grid_life *life = NULL;
    assert_int_equal(grid_life_create(8, 8, GRID_EDGES_LIVE, NULL, &life), GRID_ERR_ARGUMENT);
    assert_null(life);

    const char text[] = "x = 1, y = 1, rule = B3/S23:P5,6\no!";
    const grid_board walled = {8, 8, GRID_EDGES_LIVE};
    grid_pattern *pattern = NULL;
    assert_ok(grid_pattern_parse(text, sizeof text - 1, NULL, &pattern, NULL));
    assert_int_equal(grid_pattern_set_board(pattern, walled), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_pattern_board(pattern).edges, GRID_EDGES_DEAD);
    grid_pattern_destroy(pattern);

    grid_reader *reader = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    assert_int_equal(grid_reader_set_board(reader, &walled), GRID_ERR_ARGUMENT);
    grid_reader_destroy(reader);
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
    assert_int_equal(grid_rule_step(NULL, (grid_edges)3, &from, &other_half), GRID_ERR_ARGUMENT);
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
          cmocka_unit_test(narrow_bitmaps_of_every_small_height_match_the_reference),
          cmocka_unit_test(tall_bitmaps_have_no_seams), cmocka_unit_test(a_large_torus_steps_as_its_tile_does),
          cmocka_unit_test(live_edges_count_as_neighbors), cmocka_unit_test(live_edges_keep_a_caves_border),
          cmocka_unit_test(boards_patterns_and_readers_refuse_live_edges),
          cmocka_unit_test(life_step_is_b3_s23_on_a_torus),
          cmocka_unit_test(mismatched_or_overlapping_bitmaps_are_refused))
