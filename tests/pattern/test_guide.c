/* Runs the snippet of docs/formats.md. */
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

TEST_MAIN(cmocka_unit_test(the_glider_has_five_cells_on_a_torus))
