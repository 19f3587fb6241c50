/* Runs the snippets of docs/formats.md. */
#include "support/test.h"

#include <grid/grid.h>

static void the_glider_has_five_cells_on_a_torus(void **state)
{
    (void)state;
    const char *text = "x = 3, y = 3, rule = B3/S23:T64,64\nbo$2bo$3o!";
    grid_pattern *pattern;
    grid_error error;
    if (grid_pattern_parse(text, strlen(text), NULL, &pattern, &error) != GRID_OK)
        fprintf(stderr, "line %lld: %s\n", (long long)error.line, error.message);

    assert_non_null(pattern);
    assert_int_equal(grid_pattern_population(pattern), 5);
    assert_int_equal(grid_pattern_board(pattern).width, 64);
    assert_int_equal(grid_pattern_board(pattern).edges, GRID_EDGES_TORUS);
    grid_pattern_destroy(pattern);
}

static void a_reader_replaces_a_rule_that_cannot_be_read(void **state)
{
    (void)state;
    const char *text = "x = 3, y = 1, rule = Unheard-of\n3o!";
    grid_pattern *pattern = NULL;
    grid_error error;
    grid_reader *reader;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_set_rule_text(reader, "HighLife", &error);
    if (status == GRID_OK) status = grid_reader_parse(reader, text, strlen(text), &pattern, &error);
    grid_reader_destroy(reader);

    assert_ok(status);
    assert_string_equal(grid_rule_text(grid_pattern_rule(pattern)), "B36/S23");
    grid_pattern_destroy(pattern);
}

TEST_MAIN(cmocka_unit_test(the_glider_has_five_cells_on_a_torus),
          cmocka_unit_test(a_reader_replaces_a_rule_that_cannot_be_read))
