/* Runs the snippets of docs/boards.md. */
#include "support/test.h"

#include <grid/reader.h>

static void a_glider_comes_back_mirrored_on_a_klein_bottle(void **state)
{
    (void)state;
    const char text[] = "x = 3, y = 3, rule = B3/S23:K40*,20\nbo$2bo$3o!";
    grid_reader *reader = NULL;
    grid_pattern *glider = NULL;
    grid_life *life = NULL;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_parse(reader, text, sizeof text - 1, &glider, NULL);
    if (status == GRID_OK) status = grid_pattern_create_life(glider, NULL, &life, NULL);
    if (status == GRID_OK) status = grid_life_advance(life, 80); // back in its first rows, and mirrored
    grid_pattern_destroy(glider);
    grid_reader_destroy(reader);

    assert_ok(status);
    /* It starts in columns 19 to 21 and moves 20 to the right, so it comes back mirrored across columns 38, 39 and 0.
     */
    const grid_cell expected[] = {{39, 9}, {38, 10}, {38, 11}, {39, 11}, {0, 11}};
    for (size_t i = 0; i < TEST_COUNT(expected); i++)
        assert_int_equal(grid_life_get(life, expected[i].x, expected[i].y), 1);
    assert_int_equal(grid_life_population(life), 5);
    grid_life_destroy(life);
}

static void a_reader_turns_an_empty_pattern_into_a_sphere(void **state)
{
    (void)state;
    grid_reader *reader = NULL;
    grid_pattern *empty = NULL;
    grid_life *life = NULL;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_set_rule_text(reader, "B3/S23:S30", NULL);
    if (status == GRID_OK) status = grid_pattern_create(NULL, &empty);
    if (status == GRID_OK) status = grid_reader_apply(reader, empty, NULL);
    if (status == GRID_OK) status = grid_pattern_create_life(empty, NULL, &life, NULL);
    grid_pattern_destroy(empty);
    grid_reader_destroy(reader);

    assert_ok(status);
    char suffix[GRID_BOARD_SUFFIX_SIZE];
    grid_life_board_suffix(life, suffix);
    assert_string_equal(suffix, ":S30");
    assert_int_equal(grid_life_population(life), 0);
    grid_life_destroy(life);
}

TEST_MAIN(cmocka_unit_test(a_reader_turns_an_empty_pattern_into_a_sphere),
          cmocka_unit_test(a_glider_comes_back_mirrored_on_a_klein_bottle))
