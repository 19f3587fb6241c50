/* Moving cells between patterns, bitmaps and boards. */
#include "files.h"
#include "support/guard.h"

static grid_life *board_for(const grid_pattern *pattern)
{
    grid_life *life = NULL;
    assert_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
    return life;
}

static void known_runs_end_as_published(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint64_t generations;
        int64_t x, y;
        const char *picture;
    } cases[] = {
        {"x = 0, y = 0, rule = /0:T4,4\n!", 1, -2, -2, "OOOO/OOOO/OOOO/OOOO"},
        {"x = 2, y = 1, rule = B2/S:T9,9\n2o!", 1, -1, -1, "OO/../OO"},
        {"x = 3, y = 1, rule = 23/3:T9,9\n3o!", 1, 0, -1, "O/O/O"},
        {"x = 3, y = 3, rule = Life:T7,5\nbo$2bo$3o!", 140, -1, -1, ".O./..O/OOO"},
        {"x = 6, y = 6, rule = Life:T6,6\no4bo5$o4bo!", 9, -3, -3, "O....O/....../....../....../....../O....O"},
        {"x = 3, y = 3, rule = Life:P8,8\nbo$2bo$3o!", 40, 2, 2, "OO/OO"},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        grid_pattern *pattern = parse(cases[i].text);
        grid_pattern_set_generation(pattern, 100);
        grid_life *life = board_for(pattern);
        assert_ok(grid_life_advance(life, cases[i].generations));
        assert_ok(grid_pattern_from_life(pattern, life));
        assert_cells(pattern, cases[i].x, cases[i].y, cases[i].picture);
        assert_int_equal(grid_pattern_generation(pattern), 100 + cases[i].generations);
        grid_life_destroy(life);
        grid_pattern_destroy(pattern);
    }
}

static void boards_of_any_shape_give_back_their_cells(void **state)
{
    (void)state;
    static const int32_t sizes[][2] = {{1, 1}, {63, 5}, {64, 64}, {65, 300}, {1000, 130}, {20000, 70}, {70001, 3}};
    test_random random = {3};
    for (size_t i = 0; i < 2 * TEST_COUNT(sizes); i++) {
        grid_board board = {sizes[i / 2][0], sizes[i / 2][1], i % 2 ? GRID_EDGES_DEAD : GRID_EDGES_TORUS};
        grid_bitmap cells = test_bitmap_create(board.width, board.height, 0, TEST_GUARD_AFTER, &random);
        grid_bitmap back = test_bitmap_create(board.width, board.height, 0, TEST_GUARD_AFTER, &random);
        if (i % 2) grid_bitmap_randomize(&cells, 0, 0, 0.0005, i);
        grid_cell corner = grid_pattern_board_corner(board);
        grid_pattern *pattern = parse("o!");
        assert_ok(grid_pattern_set_board(pattern, board));
        assert_ok(grid_pattern_from_bitmap(pattern, corner.x, corner.y, &cells));
        grid_life *life = board_for(pattern);
        assert_ok(grid_life_read(life, 0, 0, &back));
        assert_same_cells(&back, &cells);

        grid_pattern_destroy(pattern);
        pattern = parse("o!");
        assert_ok(grid_pattern_from_life(pattern, life));
        assert_ok(grid_pattern_to_bitmap(pattern, corner.x, corner.y, &back));
        assert_same_cells(&back, &cells);
        grid_life_destroy(life);
        grid_pattern_destroy(pattern);
        test_bitmap_destroy(&back);
        test_bitmap_destroy(&cells);
    }
}

static void a_pattern_too_large_is_refused_with_both_sizes(void **state)
{
    (void)state;
    grid_pattern *large = parse("x = 9, y = 1, rule = B2/S:T8,6\n9o!");
    grid_error error;
    grid_life *life = (grid_life *)(void *)&error;
    assert_int_equal(grid_pattern_create_life(large, NULL, &life, &error), GRID_ERR_LIMIT);
    assert_true(strstr(error.message, "9x1") && strstr(error.message, "8x6"));
    assert_null(life);
    grid_pattern_destroy(large);
}

static void a_change_of_board_places_the_cells_afresh(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("#CXRLE Pos=20,0\nx = 1, y = 1, rule = B3/S23:T8,8\no!");
    assert_ok(grid_pattern_set_rule_text(pattern, "B36/S23", NULL));
    assert_cells(pattern, 3, 0, "O");
    assert_ok(grid_pattern_set_rule_text(pattern, "B36/S23:T50", NULL));
    assert_cells(pattern, 20, 0, "O");
    assert_note(pattern, NULL);
    assert_int_equal(grid_pattern_set_board(pattern, (grid_board){5, 0, GRID_EDGES_TORUS}), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_pattern_set_board(pattern, (grid_board){0, 5, GRID_EDGES_TORUS}), GRID_ERR_ARGUMENT);
    assert_ok(grid_pattern_set_board(pattern, (grid_board){0, 0, GRID_EDGES_TORUS}));
    assert_int_equal(grid_pattern_board(pattern).width, 0);
    grid_pattern_destroy(pattern);
}

static void a_pattern_that_names_no_rule_has_life(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("o!");
    assert_non_null(grid_pattern_rule(pattern));
    assert_string_equal(grid_rule_text(grid_pattern_rule(pattern)), "B3/S23");
    grid_pattern_destroy(pattern);
}

static void positions_reach_the_limit_and_no_further(void **state)
{
    (void)state;
    const int64_t limit = (int64_t)1 << 62;
    grid_pattern *pattern = parse("b3o!");
    assert_ok(grid_pattern_set_position(pattern, limit - 3, 1 - limit));
    assert_int_equal(grid_pattern_set_position(pattern, limit - 2, 0), GRID_ERR_LIMIT);
    assert_int_equal(grid_pattern_set_position(pattern, 0, -limit), GRID_ERR_LIMIT);
    assert_cells(pattern, limit - 3, 1 - limit, "OOO");

    uint64_t word = UINT64_MAX;
    grid_bitmap window = grid_bitmap_wrap(&word, 64, 1);
    assert_int_equal(grid_pattern_from_bitmap(pattern, INT64_MAX, 0, &window), GRID_ERR_LIMIT);
    assert_ok(grid_pattern_to_bitmap(pattern, limit - 2, 1 - limit, &window));
    assert_int_equal(word, 3);
    assert_ok(grid_pattern_to_bitmap(pattern, INT64_MIN, INT64_MAX, &window));
    assert_int_equal(word, 0);
    grid_pattern_destroy(pattern);
}

static void what_the_plane_cannot_run_is_refused_with_the_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        grid_status status;
        const char *cause;
    } cases[] = {{"#CXRLE Pos=-4611686018427387903,0\no!", GRID_ERR_LIMIT, "end of the plane"},
                 {"x = 1, y = 1, rule = B03/S23\no!", GRID_ERR_UNSUPPORTED, "B0"}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        grid_pattern *pattern = parse(cases[i].text);
        grid_error error;
        grid_life *life = NULL;
        assert_int_equal(grid_pattern_create_life(pattern, NULL, &life, &error), cases[i].status);
        assert_non_null(strstr(error.message, cases[i].cause));
        assert_null(life);
        grid_pattern_destroy(pattern);
    }
}

static void a_stride_shorter_than_a_row_is_refused(void **state)
{
    (void)state;
    uint64_t words[3] = {6, 6, 6};
    grid_bitmap overlapping = {words, 1, 65, 2};
    grid_pattern *pattern = parse("o!");
    assert_int_equal(grid_pattern_from_bitmap(pattern, 0, 0, &overlapping), GRID_ERR_ARGUMENT);
    assert_cells(pattern, 0, 0, "O");
    assert_int_equal(grid_pattern_to_bitmap(pattern, 0, 0, &overlapping), GRID_ERR_ARGUMENT);
    assert_int_equal(words[0], 6);
    grid_pattern_destroy(pattern);
}

TEST_MAIN(cmocka_unit_test(known_runs_end_as_published), cmocka_unit_test(boards_of_any_shape_give_back_their_cells),
          cmocka_unit_test(a_pattern_too_large_is_refused_with_both_sizes),
          cmocka_unit_test(a_change_of_board_places_the_cells_afresh),
          cmocka_unit_test(a_pattern_that_names_no_rule_has_life),
          cmocka_unit_test(positions_reach_the_limit_and_no_further),
          cmocka_unit_test(what_the_plane_cannot_run_is_refused_with_the_cause),
          cmocka_unit_test(a_stride_shorter_than_a_row_is_refused))
