/* States on a board: as bytes, as bits, and through changes of rule. */
#include "pictures.h"

static const struct {
    const char *suffix;
    grid_algorithm algorithm;
} BOARDS[] = {{"", GRID_ALGORITHM_DIRECT},           {"", GRID_ALGORITHM_HASHLIFE},
              {":T200,170", GRID_ALGORITHM_DIRECT},  {":P200,170", GRID_ALGORITHM_DIRECT},
              {":K200*+1,170", GRID_ALGORITHM_AUTO}, {":T0,170", GRID_ALGORITHM_AUTO}};

enum { LEFT = 33, TOP = 9 };

static picture drawn, actual;

static grid_life *board_with(const char *rule, size_t kind, picture *states)
{
    char text[40];
    (void)snprintf(text, sizeof text, "%s%s", rule, BOARDS[kind].suffix);
    grid_pattern *pattern = empty_pattern(text);
    grid_life *life = board_of(pattern, BOARDS[kind].algorithm);
    grid_pattern_destroy(pattern);
    grid_bytemap view = view_of(states);
    assert_ok(grid_life_write_bytemap(life, LEFT, TOP, &view));
    return life;
}

static void assert_board_holds(const grid_life *life, const picture *expected)
{
    grid_bytemap view = view_of(&actual);
    assert_ok(grid_life_read_bytemap(life, LEFT, TOP, &view));
    assert_memory_equal(&actual, expected, sizeof actual);
}

static grid_status change_rule(grid_life *life, const char *text, grid_error *error)
{
    grid_pattern *holder = empty_pattern(text);
    grid_status status = grid_life_set_rule(life, grid_pattern_rule(holder), error);
    grid_pattern_destroy(holder);
    return status;
}

static void bytes_single_cells_and_bitmaps_agree(void **state)
{
    (void)state;
    test_random random = {1};
    for (size_t kind = 0; kind < TEST_COUNT(BOARDS); kind++) {
        draw_picture(&drawn, 256, &random);
        grid_life *life = board_with("23/3/256", kind, &drawn), *copy = NULL;
        char suffix[GRID_BOARD_SUFFIX_SIZE];
        grid_life_board_suffix(life, suffix);
        assert_string_equal(suffix, BOARDS[kind].suffix);

        uint64_t word = 0;
        grid_bitmap row = grid_bitmap_wrap(&word, 64, 1);
        assert_ok(grid_life_read(life, LEFT, TOP + 5, &row));
        for (int x = 0; x < 64; x++) {
            assert_int_equal(grid_life_get(life, LEFT + x, TOP + 5), drawn.at[5][x]);
            assert_int_equal(word >> x & 1, drawn.at[5][x] != 0);
            drawn.at[6][x] = drawn.at[5][x] != 0;
        }
        assert_ok(grid_life_write(life, LEFT, TOP + 6, &row));
        assert_ok(grid_life_set(life, LEFT + 100, TOP + 100, drawn.at[100][100] = 201));
        assert_ok(grid_life_copy(life, NULL, &copy));
        grid_life_destroy(life);
        assert_board_holds(copy, &drawn);
        grid_life_destroy(copy);
    }
}

static void the_hash_follows_the_states_and_not_the_board_or_rule(void **state)
{
    (void)state;
    test_random random = {2};
    draw_picture(&drawn, 4, &random);
    uint64_t hash = 0;
    for (size_t kind = 0; kind < TEST_COUNT(BOARDS); kind++) {
        grid_life *life = board_with(kind % 2 ? "23/3/4" : "/2/100", kind, &drawn);
        if (kind == 0) hash = grid_life_hash(life);
        assert_int_equal(grid_life_hash(life), hash);
        assert_ok(grid_life_set(life, LEFT, TOP, 2));
        assert_int_not_equal(grid_life_hash(life), hash);
        grid_life_destroy(life);
    }
}

static void a_state_that_the_rule_lacks_is_refused(void **state)
{
    (void)state;
    test_random random = {3};
    for (size_t kind = 0; kind < TEST_COUNT(BOARDS); kind++) {
        draw_picture(&drawn, 5, &random);
        grid_life *life = board_with("23/3/5", kind, &drawn);
        uint8_t bytes[] = {1, 5};
        grid_error error;
        assert_int_equal(grid_life_write_bytemap(life, LEFT, TOP, &(grid_bytemap){bytes, 2, 2, 1}), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_life_set(life, LEFT, TOP, 5), GRID_ERR_ARGUMENT);
        assert_int_equal(change_rule(life, "23/3/4", &error), GRID_ERR_ARGUMENT);
        assert_non_null(strstr(error.message, "state 4"));
        assert_int_equal(grid_life_set_rule(life, NULL, NULL), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_rule_state_count(grid_life_rule(life)), 5);
        assert_board_holds(life, &drawn);
        grid_life_destroy(life);
    }
}

static void cells_outlast_changes_of_family(void **state)
{
    (void)state;
    test_random random = {4};
    for (size_t kind = 0; kind < TEST_COUNT(BOARDS); kind++) {
        draw_picture(&drawn, 2, &random);
        grid_life *life = board_with("B3/S23", kind, &drawn), *twin = board_with("B3/S23", kind, &drawn);
        assert_ok(grid_life_set_threads(life, 2));
        const char *rules[] = {"345/2/4", "B026/S1", "/2/200", "B3/S23"};
        for (size_t i = 0; i < TEST_COUNT(rules); i++) {
            assert_ok(change_rule(life, rules[i], NULL));
            assert_board_holds(life, &drawn);
        }
        assert_ok(grid_life_advance(life, 9));
        assert_ok(grid_life_advance(twin, 9));
        assert_int_equal(grid_life_hash(life), grid_life_hash(twin));
        grid_life_destroy(life);
        grid_life_destroy(twin);
    }
}

static void a_wide_rule_leaves_the_tree_only_under_auto(void **state)
{
    (void)state;
    const char *bosco = "R5,C2,S33-57,B34-45";
    test_random random = {5};
    draw_picture(&drawn, 2, &random);
    grid_life *life = board_with("B3/S23", 1, &drawn), *tube = board_with("B3/S23", 5, &drawn);
    assert_int_equal(change_rule(life, bosco, NULL), GRID_ERR_UNSUPPORTED);
    assert_ok(grid_life_set_algorithm(life, GRID_ALGORITHM_AUTO, NULL));
    assert_ok(change_rule(life, bosco, NULL));
    assert_board_holds(life, &drawn);
    assert_int_equal(grid_life_set_algorithm(life, GRID_ALGORITHM_HASHLIFE, NULL), GRID_ERR_UNSUPPORTED);
    assert_int_equal(grid_life_set_algorithm(tube, GRID_ALGORITHM_HASHLIFE, NULL), GRID_ERR_UNSUPPORTED);
    assert_int_equal(change_rule(tube, bosco, NULL), GRID_ERR_UNSUPPORTED);
    grid_life_destroy(life);
    grid_life_destroy(tube);
}

static void a_read_of_states_wraps_on_a_torus_from_any_position(void **state)
{
    (void)state;
    test_random random = {6};
    draw_picture(&drawn, 7, &random);
    grid_life *life = board_with("23/3/7", 2, &drawn);
    grid_bytemap view = view_of(&actual);
    assert_ok(grid_life_read_bytemap(life, (INT64_MAX - LEFT) / 200 * 200 + LEFT, TOP - 3 * 170, &view));
    assert_memory_equal(&actual, &drawn, sizeof actual);
    grid_life_destroy(life);
}

TEST_MAIN(cmocka_unit_test(bytes_single_cells_and_bitmaps_agree),
          cmocka_unit_test(the_hash_follows_the_states_and_not_the_board_or_rule),
          cmocka_unit_test(a_state_that_the_rule_lacks_is_refused), cmocka_unit_test(cells_outlast_changes_of_family),
          cmocka_unit_test(a_wide_rule_leaves_the_tree_only_under_auto),
          cmocka_unit_test(a_read_of_states_wraps_on_a_torus_from_any_position))
