/* Patterns with more than two states, as rows of cells and as trees, against plain arrays of bytes. */
#include "pictures.h"

static const int STATE_COUNTS[] = {3, 6, 256};

static grid_pattern *pattern_of(picture *states, int count, bool as_tree)
{
    char rule[16];
    (void)snprintf(rule, sizeof rule, "23/3/%d", count);
    grid_pattern *pattern = empty_pattern(rule);
    grid_bytemap view = view_of(states);
    assert_ok(grid_pattern_from_bytemap(pattern, CORNER, CORNER, &view));
    if (!as_tree) return pattern;
    grid_life *life = board_of(pattern, GRID_ALGORITHM_HASHLIFE);
    assert_ok(grid_pattern_from_life(pattern, life));
    grid_life_destroy(life);
    return pattern;
}

/* Also destroys the pattern. */
static void assert_holds(grid_pattern *pattern, const picture *expected)
{
    static picture actual;
    grid_bytemap view = view_of(&actual);
    assert_ok(grid_pattern_to_bytemap(pattern, CORNER, CORNER, &view));
    assert_memory_equal(&actual, expected, sizeof actual);
    uint64_t population = 0;
    for (int i = 0; i < SIDE * SIDE; i++) population += expected->at[i / SIDE][i % SIDE] != 0;
    assert_int_equal(grid_pattern_population(pattern), population);
    grid_pattern_destroy(pattern);
}

static picture first, second, expected;

static void a_copy_and_a_turn_keep_each_state(void **state)
{
    (void)state;
    test_random random = {1};
    for (size_t i = 0; i < 2 * TEST_COUNT(STATE_COUNTS); i++) {
        draw_picture(&first, STATE_COUNTS[i / 2], &random);
        grid_pattern *pattern = pattern_of(&first, STATE_COUNTS[i / 2], i % 2), *copy = NULL;
        assert_ok(grid_pattern_copy(pattern, NULL, &copy));
        assert_ok(grid_pattern_transform(pattern, GRID_TRANSFORM_TURN_RIGHT));
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) expected.at[x][SIDE - 1 - y] = first.at[y][x];
        assert_holds(pattern, &expected);
        assert_holds(copy, &first);
    }
}

static void a_crop_keeps_each_state_within_it(void **state)
{
    (void)state;
    test_random random = {2};
    for (size_t i = 0; i < 2 * TEST_COUNT(STATE_COUNTS); i++) {
        draw_picture(&first, STATE_COUNTS[i / 2], &random);
        grid_pattern *pattern = pattern_of(&first, STATE_COUNTS[i / 2], i % 2);
        assert_ok(grid_pattern_crop(pattern, (grid_rect){CORNER + 3, CORNER + 40, 140, 71}));
        memset(&expected, 0, sizeof expected);
        for (int y = 40; y < 111; y++) memcpy(&expected.at[y][3], &first.at[y][3], 140);
        assert_holds(pattern, &expected);
    }
}

static uint8_t combined(uint8_t under, uint8_t over, grid_blit mode)
{
    switch (mode) {
    case GRID_BLIT_OR: return over ? over : under;
    case GRID_BLIT_AND: return over ? under : 0;
    case GRID_BLIT_XOR: return under && over ? 0 : (uint8_t)(under + over);
    case GRID_BLIT_ERASE: return over ? 0 : under;
    default: return over;
    }
}

static void a_cell_that_is_drawn_brings_its_state(void **state)
{
    (void)state;
    test_random random = {3};
    for (int i = 0; i < 4 * (GRID_BLIT_ERASE + 1); i++) {
        grid_blit mode = (grid_blit)(i / 4);
        int fewer = test_random_between(&random, 2, 20);
        draw_picture(&first, 20, &random);
        draw_picture(&second, fewer, &random);
        grid_pattern *under = pattern_of(&first, 20, i & 1), *over = pattern_of(&second, fewer, i & 2);
        assert_ok(grid_pattern_combine(under, over, mode));
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) expected.at[y][x] = combined(first.at[y][x], second.at[y][x], mode);
        assert_holds(under, &expected);
        assert_holds(over, &second);
    }
}

static void patterns_that_differ_in_one_state_are_not_equal(void **state)
{
    (void)state;
    test_random random = {4};
    draw_picture(&first, 9, &random);
    for (int i = 0; i < 8; i++) {
        second = first;
        if (i & 4) second.at[0][0] = 4;
        grid_pattern *a = pattern_of(&first, 9, i & 1), *b = pattern_of(&second, 40, i & 2);
        bool equal = false;
        assert_ok(grid_pattern_equal(a, b, &equal));
        assert_int_equal(equal, !(i & 4));
        grid_pattern_destroy(a);
        grid_pattern_destroy(b);
    }
}

static void a_search_matches_states(void **state)
{
    (void)state;
    const uint8_t pairs[][2] = {{1, 2}, {2, 1}, {1, 1}, {1, 4}, {3, 2}, {1, 2}};
    memset(&first, 0, sizeof first);
    memset(&second, 0, sizeof second);
    for (size_t i = 0; i < TEST_COUNT(pairs); i++) memcpy(&first.at[10 * i][25 * i], pairs[i], 2);
    memcpy(second.at[7], pairs[0], 2);
    for (int i = 0; i < 4; i++) {
        grid_pattern *searched = pattern_of(&first, 5, i & 1), *wanted = pattern_of(&second, 3, i & 2);
        grid_cell places[3], right[] = {{CORNER, CORNER}, {CORNER + 125, CORNER + 50}};
        uint64_t count = 0;
        assert_ok(grid_pattern_find(searched, wanted, 1, places, 3, &count));
        assert_int_equal(count, 2);
        assert_memory_equal(places, right, sizeof right);
        grid_pattern_destroy(searched);
        grid_pattern_destroy(wanted);
    }
}

static void a_state_that_the_rule_lacks_is_refused(void **state)
{
    (void)state;
    test_random random = {5};
    draw_picture(&first, 6, &random);
    draw_picture(&second, 5, &random);
    for (int as_tree = 0; as_tree < 2; as_tree++) {
        grid_pattern *six = pattern_of(&first, 6, as_tree), *five = pattern_of(&second, 5, as_tree);
        grid_bytemap view = view_of(&first);
        grid_error error;
        assert_int_equal(grid_pattern_from_bytemap(five, 0, 0, &view), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_pattern_combine(five, six, GRID_BLIT_OR), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_pattern_set_rule_text(six, "B3/S23", &error), GRID_ERR_ARGUMENT);
        assert_non_null(strstr(error.message, "state 5"));
        assert_string_equal(grid_rule_text(grid_pattern_rule(six)), "23/3/6");
        view.stride--;
        assert_int_equal(grid_pattern_from_bytemap(six, 0, 0, &view), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_pattern_to_bytemap(six, 0, 0, &view), GRID_ERR_ARGUMENT);
        assert_holds(six, &first);
        assert_holds(five, &second);
    }
}

static void far_from_the_cells_every_state_is_0(void **state)
{
    (void)state;
    test_random random = {6};
    draw_picture(&first, 4, &random);
    memset(&expected, 0, sizeof expected);
    for (int as_tree = 0; as_tree < 2; as_tree++) {
        grid_pattern *pattern = pattern_of(&first, 4, as_tree);
        second = first;
        grid_bytemap view = view_of(&second);
        assert_ok(grid_pattern_to_bytemap(pattern, INT64_MAX, INT64_MIN, &view));
        assert_memory_equal(&second, &expected, sizeof second);
        grid_pattern_destroy(pattern);
    }
}

static void use_empty_views(int32_t width, int32_t height, bool as_tree)
{
    grid_bitmap bits = {.width = width, .height = height};
    grid_bytemap bytes = {.width = width, .height = height};
    grid_pattern *pattern = pattern_of(&first, 4, as_tree);
    grid_life *life = board_of(pattern, as_tree ? GRID_ALGORITHM_HASHLIFE : GRID_ALGORITHM_DIRECT);
    assert_ok(grid_pattern_to_bitmap(pattern, 0, 0, &bits));
    assert_ok(grid_pattern_to_bytemap(pattern, 0, 0, &bytes));
    assert_ok(grid_life_read(life, 0, 0, &bits));
    assert_ok(grid_life_read_bytemap(life, 0, 0, &bytes));
    assert_ok(grid_life_write(life, 0, 0, &bits));
    assert_ok(grid_life_write_bytemap(life, 0, 0, &bytes));

    assert_ok(grid_pattern_from_bitmap(pattern, 0, 0, &bits));
    assert_int_equal(grid_pattern_population(pattern), 0);
    assert_ok(grid_pattern_from_life(pattern, life));
    assert_ok(grid_pattern_from_bytemap(pattern, 0, 0, &bytes));
    assert_int_equal(grid_pattern_population(pattern), 0);
    assert_ok(grid_pattern_from_life(pattern, life));
    assert_holds(pattern, &first);
    grid_life_destroy(life);
}

static void an_empty_view_needs_no_memory(void **state)
{
    (void)state;
    static const int32_t SIZES[][2] = {{0, 0}, {0, 5}, {5, 0}, {-5, 5}, {5, -5}};
    test_random random = {7};
    draw_picture(&first, 4, &random);
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++)
        for (int as_tree = 0; as_tree < 2; as_tree++) use_empty_views(SIZES[i][0], SIZES[i][1], as_tree);
}

TEST_MAIN(cmocka_unit_test(a_copy_and_a_turn_keep_each_state), cmocka_unit_test(a_crop_keeps_each_state_within_it),
          cmocka_unit_test(a_cell_that_is_drawn_brings_its_state),
          cmocka_unit_test(patterns_that_differ_in_one_state_are_not_equal), cmocka_unit_test(a_search_matches_states),
          cmocka_unit_test(a_state_that_the_rule_lacks_is_refused),
          cmocka_unit_test(far_from_the_cells_every_state_is_0), cmocka_unit_test(an_empty_view_needs_no_memory))
