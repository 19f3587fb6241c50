/* HashLife gives the cells that the reference and the direct engine do, on each vector path. */
#include "boards.h"

enum { TINY_CACHE = 16 << 10 }; /* a few hundred nodes */

static void every_count_of_every_kind_of_rule_matches_the_reference(void **state)
{
    (void)state;
    enum { SEED = 24, MOST = 37, SIDE = SEED + 2 * MOST };
    test_random random = {11};
    for (int generations = 1; generations <= MOST; generations++) {
        reference_rule rule = reference_rule_draw((rule_family)(generations % FAMILIES), false, &random);
        uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)] = {0};
        grid_bitmap cells = grid_bitmap_wrap(words, SIDE, SIDE);
        for (int i = 0; i < SEED * SEED; i++)
            grid_bitmap_set(&cells, MOST + i % SEED, MOST + i / SEED, test_random_chance(&random, 40));
        int64_t x = test_random_between(&random, -200, 100), y = test_random_between(&random, -200, 100);

        grid_life *life = create_plane(GRID_ALGORITHM_HASHLIFE, rule.text, NULL);
        assert_ok(grid_life_write(life, x, y, &cells));
        assert_ok(grid_life_advance(life, (uint64_t)generations));
        reference_advance(&rule, GRID_EDGES_DEAD, &cells, generations);
        assert_board_is(life, x, y, &cells);
        grid_life_destroy(life);
    }
}

/* Does one thing, drawn from `seed`, near `center`. */
static void act(grid_life **life, uint64_t seed, grid_cell center, bool grows_fast)
{
    test_random random = {seed};
    int64_t x = center.x + test_random_between(&random, -90, 30), y = center.y + test_random_between(&random, -90, 30);
    uint64_t words[GRID_BITMAP_WORDS(70, 70)] = {0};
    grid_bitmap cells =
        grid_bitmap_wrap(words, test_random_between(&random, 1, 70), test_random_between(&random, 1, 70));
    grid_life *copy = NULL;
    switch (test_random_between(&random, 0, 7)) {
    case 0: assert_ok(grid_life_write(*life, x, y, &cells)); break;
    case 1: assert_ok(grid_life_set(*life, x, y, !grid_life_get(*life, x, y))); break;
    case 2:
        assert_ok(grid_life_copy(*life, NULL, &copy));
        grid_life_destroy(*life);
        *life = copy;
        break;
    case 3:
    case 4:
        grid_bitmap_randomize(&cells, 0, 0, 0.35, seed);
        assert_ok(grid_life_write(*life, x, y, &cells));
        break;
    default: assert_ok(grid_life_advance(*life, (uint64_t)test_random_between(&random, 1, grows_fast ? 24 : 900)));
    }
}

static void check_random_history(test_random *random, rule_family family, uint64_t cache, grid_cell center)
{
    reference_rule rule = reference_rule_draw(family, false, random);
    grid_life *boards[TEST_COUNT(ALGORITHMS)];
    for (size_t i = 0; i < TEST_COUNT(boards); i++) {
        boards[i] = create_plane(ALGORITHMS[i], rule.text, NULL);
        grid_life_set_cache_limit(boards[i], cache);
    }
    for (int turn = 0; turn < 12; turn++) {
        uint64_t seed = test_random_u64(random);
        if (turn == 8) rule = reference_rule_draw(family, false, random);
        for (size_t i = 0; i < TEST_COUNT(boards); i++) {
            if (turn == 8) set_rule(boards[i], rule.text);
            act(&boards[i], seed, center, family != FAMILY_LIFE);
            if (i > 0) assert_same_board(boards[i], boards[0]);
        }
    }
    for (size_t i = 0; i < TEST_COUNT(boards); i++) grid_life_destroy(boards[i]);
}

static void the_algorithms_agree_through_random_runs_and_edits(void **state)
{
    (void)state;
    test_random random = {12};
    for (int family = 0; family < FAMILIES; family++)
        check_random_history(&random, (rule_family)family, UINT64_MAX, (grid_cell){0, 0});
}

static void a_cache_of_a_few_hundred_nodes_or_none_changes_no_cell(void **state)
{
    (void)state;
    test_random random = {13};
    for (int family = 0; family < FAMILIES; family++)
        check_random_history(&random, (rule_family)family, family % 3 == 2 ? 0 : TINY_CACHE, (grid_cell){500, -70});
}

static void the_algorithms_agree_near_each_corner_of_the_plane(void **state)
{
    (void)state;
    const int64_t far = (INT64_C(1) << 62) - 6000;
    test_random random = {14};
    for (int corner = 0; corner < 4; corner++)
        check_random_history(&random, corner % 3 ? FAMILY_MOORE : FAMILY_LIFE, corner < 2 ? TINY_CACHE : UINT64_MAX,
                             (grid_cell){corner & 1 ? far : -far, corner & 2 ? far : -far});
}

TEST_MAIN(cmocka_unit_test(every_count_of_every_kind_of_rule_matches_the_reference),
          cmocka_unit_test(the_algorithms_agree_through_random_runs_and_edits),
          cmocka_unit_test(a_cache_of_a_few_hundred_nodes_or_none_changes_no_cell),
          cmocka_unit_test(the_algorithms_agree_near_each_corner_of_the_plane))
