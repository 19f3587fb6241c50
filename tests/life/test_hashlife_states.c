/* HashLife gives the states that the direct engine does, under each family of rules. */
#include "boards.h"
#include "support/allocator.h"

#include <grid/reader.h>

enum { TINY_CACHE = 16 << 10, PATCH = 70 };

/* A table with many states and no symmetry, in which some states travel east and others south. */
static const char DRIFT[] = "@RULE Drift\n@TABLE\nn_states:20\nneighborhood:vonNeumann\nsymmetries:none\n"
                            "var a={0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19}\n"
                            "var b=a\nvar c=a\nvar d=a\nvar w={1,2,3,5,7,11,13,17,19}\n"
                            "0,a,b,c,w,w\na,1,b,c,d,2\na,2,b,c,d,4\na,4,b,c,0,19\nw,a,b,c,0,0\n";

/* A live cell never dies, and trades states 1 and 2 if one or three of its four neighbors have state 2. */
static const char CHURN[] = "@RULE Churn\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n"
                            "var a={0,1}\nvar b=a\nvar c=a\n1,2,a,b,c,2\n2,2,a,b,c,1\n1,2,2,2,a,2\n2,2,2,2,a,1\n";

static grid_status supply_table(void *context, const char *name, grid_write_fn write, void *sink)
{
    (void)context;
    const char *text = !strcmp(name, "Drift") ? DRIFT : !strcmp(name, "Churn") ? CHURN : NULL;
    return text ? write(sink, text, strlen(text)) : GRID_ERR_UNSUPPORTED;
}

static grid_status try_rule(grid_life *life, const char *text, grid_error *error)
{
    grid_reader *reader = NULL;
    grid_rule *rule = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    grid_reader_set_keep_marks(reader, true);
    grid_reader_set_rule_files(reader, supply_table, NULL);
    assert_ok(grid_reader_parse_rule(reader, text, &rule, NULL));
    grid_status status = grid_life_set_rule(life, rule, error);
    grid_rule_destroy(rule);
    grid_reader_destroy(reader);
    return status;
}

static grid_life *create_under(grid_algorithm algorithm, const char *rule)
{
    grid_life *life = create_plane(algorithm, "B3/S23", NULL);
    assert_ok(try_rule(life, rule, NULL));
    return life;
}

static void write_soup(grid_life *life, int64_t x, int64_t y, int32_t width, int32_t height, test_random *random)
{
    uint8_t bytes[PATCH * PATCH] = {0};
    int last = grid_rule_state_count(grid_life_rule(life)) - 1;
    for (size_t i = 0; i < sizeof bytes; i++)
        if (test_random_chance(random, 45))
            bytes[i] = (uint8_t)(test_random_chance(random, 70) ? 1 : test_random_between(random, 1, last));
    assert_ok(grid_life_write_bytemap(life, x, y, &(grid_bytemap){bytes, PATCH, width, height}));
}

/* The windows are not aligned to any square of the tree. */
static void assert_same_states(grid_life *life, grid_life *expected)
{
    assert_same_board(life, expected);
    grid_rect bounds;
    (void)grid_life_bounds(expected, &bounds);
    for (int64_t y = bounds.y - 3; y < bounds.y + bounds.height; y += PATCH) {
        for (int64_t x = bounds.x - 3; x < bounds.x + bounds.width; x += PATCH) {
            uint8_t found[PATCH * PATCH], wanted[PATCH * PATCH];
            assert_ok(grid_life_read_bytemap(life, x, y, &(grid_bytemap){found, PATCH, PATCH, PATCH}));
            assert_ok(grid_life_read_bytemap(expected, x, y, &(grid_bytemap){wanted, PATCH, PATCH, PATCH}));
            assert_true(!memcmp(found, wanted, sizeof found));
        }
    }
}

/* Does one thing, drawn from `seed`, near `center`. */
static void act(grid_life **life, uint64_t seed, grid_cell center)
{
    test_random random = {seed};
    int64_t x = center.x + test_random_between(&random, -50, 10), y = center.y + test_random_between(&random, -50, 10);
    int32_t width = test_random_between(&random, 1, PATCH), height = test_random_between(&random, 1, PATCH);
    int last = grid_rule_state_count(grid_life_rule(*life)) - 1;
    uint64_t words[GRID_BITMAP_WORDS(PATCH, PATCH)] = {0};
    grid_bitmap live = grid_bitmap_wrap(words, width, height);
    grid_life *copy = NULL;
    switch (test_random_between(&random, 0, 4)) {
    case 0:
        grid_bitmap_randomize(&live, 0, 0, 0.2, seed);
        assert_ok(grid_life_write(*life, x, y, &live));
        break;
    case 1: assert_ok(grid_life_set(*life, x, y, last)); break;
    case 2:
        assert_ok(grid_life_copy(*life, NULL, &copy));
        grid_life_destroy(*life);
        *life = copy;
        break;
    default: write_soup(*life, x, y, width, height, &random);
    }
    assert_ok(grid_life_advance(*life, (uint64_t)test_random_between(&random, 1, 19)));
}

/* The rule changes half way, to one that has at least as many states. */
static void check_history(const char *first, const char *second, uint64_t cache, grid_cell center, uint64_t seed)
{
    enum { TURNS = 6 };
    grid_life *boards[TEST_COUNT(ALGORITHMS)];
    for (size_t i = 0; i < TEST_COUNT(boards); i++) {
        boards[i] = create_under(ALGORITHMS[i], first);
        grid_life_set_cache_limit(boards[i], cache);
        write_soup(boards[i], center.x - 9, center.y - 9, 30, 30, &(test_random){seed});
    }
    for (uint64_t turn = 0; turn < TURNS; turn++) {
        for (size_t i = 0; i < TEST_COUNT(boards); i++) {
            if (turn == TURNS / 2) assert_ok(try_rule(boards[i], second, NULL));
            act(&boards[i], seed * TURNS + turn, center);
            if (i > 0) assert_same_states(boards[i], boards[0]);
        }
    }
    for (size_t i = 0; i < TEST_COUNT(boards); i++) grid_life_destroy(boards[i]);
}

static const char *const CHANGES[][2] = {{"B3/S23", "345/2/4"},         {"B017/S1", "B0123478/S01234678"},
                                         {"B03/S23", "B36/S23"},        {"WireWorld", "LifeHistory"},
                                         {"R1,C3,S2-4,B3", "Drift"},    {"B2/S34/C4H", "WireWorld"},
                                         {"LifeSuper", "B2-a/S12/C256"}};

static void the_algorithms_agree_through_runs_edits_and_changes_of_rule(void **state)
{
    (void)state;
    for (size_t i = 0; i < TEST_COUNT(CHANGES); i++)
        check_history(CHANGES[i][0], CHANGES[i][1], UINT64_MAX, (grid_cell){0, 0}, 100 + i);
}

static void a_tiny_cache_far_from_the_origin_changes_no_state(void **state)
{
    (void)state;
    const int64_t far = (INT64_C(1) << 62) - 6000;
    for (size_t i = 0; i < TEST_COUNT(CHANGES); i++)
        check_history(CHANGES[i][0], CHANGES[i][1], i % 3 ? TINY_CACHE : 0,
                      (grid_cell){i & 1 ? far : -far, i & 2 ? far : -far}, 200 + i);
}

/* The same cells come back at an odd generation, where they have another future. */
static void a_strobing_rule_remembers_no_future_across_parities(void **state)
{
    (void)state;
    grid_life *tree = create_under(GRID_ALGORITHM_HASHLIFE, "B03/S23");
    grid_life *direct = create_under(GRID_ALGORITHM_DIRECT, "B03/S23");
    static const uint64_t lengths[] = {1, 2, 8, 13};
    for (uint64_t turn = 0; turn < 3 * TEST_COUNT(lengths); turn++) {
        for (int i = 0; i < 2; i++) {
            grid_life *life = i ? tree : direct;
            grid_life_clear(life);
            write_soup(life, 5, 5, 20, 20, &(test_random){7});
            grid_life_set_generation(life, turn % 3);
            assert_ok(grid_life_advance(life, lengths[turn / 3]));
        }
        assert_same_states(tree, direct);
    }
    grid_life_destroy(tree), grid_life_destroy(direct);
}

/* An electron goes round a ring of six cells, so each state is where it began after any multiple of six. */
static void a_wire_loop_reaches_any_generation(void **state)
{
    (void)state;
    uint8_t ring[] = {0, 2, 1, 0, 3, 0, 0, 3, 0, 3, 3, 0};
    for (size_t i = 1; i < TEST_COUNT(ALGORITHMS); i++) {
        grid_life *life = create_under(ALGORITHMS[i], "WireWorld");
        assert_ok(grid_life_write_bytemap(life, -2, 0, &(grid_bytemap){ring, 4, 4, 3}));
        uint64_t start = grid_life_hash(life);
        assert_ok(grid_life_advance(life, 6 * UINT64_C(1000000000000001) + 1));
        assert_int_equal(grid_life_get(life, 1, 1), 1);
        assert_int_not_equal(grid_life_hash(life), start);
        assert_ok(grid_life_advance(life, 5));
        assert_int_equal(grid_life_hash(life), start);
        grid_life_destroy(life);
    }
}

/* Under this rule a cell grows into a square that is far too large to visit, and no cell ever fades. */
static void a_huge_tree_changes_its_rule_only_if_it_has_the_states(void **state)
{
    (void)state;
    const uint64_t generations = 1000000000, side = 2 * generations + 1;
    grid_life *life = create_under(GRID_ALGORITHM_HASHLIFE, "B12345678/S012345678/C9");
    assert_ok(grid_life_set(life, 0, 0, 1));
    assert_ok(grid_life_advance(life, generations));
    assert_ok(grid_life_set(life, 123456789, -987654321, 4));
    uint64_t hash = grid_life_hash(life);

    grid_error error;
    assert_int_equal(try_rule(life, "WireWorld", &error), GRID_ERR_ARGUMENT);
    assert_non_null(strstr(error.message, "state 4"));
    assert_ok(try_rule(life, "Drift", NULL));
    assert_ok(try_rule(life, "B3/S23/C5", NULL));
    assert_int_equal(grid_life_hash(life), hash);
    assert_int_equal(grid_life_get(life, 123456789, -987654321), 4);

    assert_ok(grid_life_set(life, 123456789, -987654321, 0));
    assert_ok(try_rule(life, "B3/S23", NULL));
    assert_int_equal(grid_life_population(life), side * side - 1);
    grid_life_destroy(life);
}

/* A soup of this rule never repeats, so AUTO tries the tree, takes a sounding, and goes back. */
static void auto_gives_up_the_tree_for_a_chaotic_table(void **state)
{
    (void)state;
    if (test_is_emulated()) skip();
    enum { SIDE = 45 };
    uint8_t soup[SIDE * SIDE];
    test_random random = {5};
    for (size_t i = 0; i < sizeof soup; i++) soup[i] = (uint8_t)test_random_between(&random, 1, 2);
    size_t peaks[TEST_COUNT(ALGORITHMS)];
    uint64_t hashes[TEST_COUNT(ALGORITHMS)];
    for (size_t i = 0; i < TEST_COUNT(ALGORITHMS); i++) {
        test_heap heap = {0};
        grid_allocator allocator = test_allocator(&heap);
        grid_life *life = create_plane(ALGORITHMS[i], "B3/S23", &allocator);
        assert_ok(try_rule(life, "Churn", NULL));
        assert_ok(grid_life_write_bytemap(life, 0, 0, &(grid_bytemap){soup, SIDE, SIDE, SIDE}));
        assert_ok(grid_life_advance(life, 4000));
        peaks[i] = heap.peak_bytes, hashes[i] = grid_life_hash(life);
        assert_int_equal(hashes[i], hashes[0]);
        grid_life_destroy(life);
        assert_no_leak(&heap);
    }
    assert_true(peaks[0] < peaks[1] && 2 * peaks[1] < peaks[2]);
}

TEST_MAIN(cmocka_unit_test(the_algorithms_agree_through_runs_edits_and_changes_of_rule),
          cmocka_unit_test(a_tiny_cache_far_from_the_origin_changes_no_state),
          cmocka_unit_test(a_strobing_rule_remembers_no_future_across_parities),
          cmocka_unit_test(auto_gives_up_the_tree_for_a_chaotic_table),
          cmocka_unit_test(a_wire_loop_reaches_any_generation),
          cmocka_unit_test(a_huge_tree_changes_its_rule_only_if_it_has_the_states))
