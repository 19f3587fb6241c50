/* Runs the snippets of docs/life.md. */
#include "support/test.h"

#include <grid/grid.h>

static void a_glider_moves_one_cell_diagonally_in_four_generations(void **state)
{
    (void)state;
    const int glider[5][2] = {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    grid_life *life = NULL;
    grid_rect bounds = {0};

    grid_status status = grid_life_create(64, 64, GRID_EDGES_TORUS, NULL, &life);
    for (int i = 0; i < 5 && status == GRID_OK; i++) status = grid_life_set(life, glider[i][0], glider[i][1], 1);
    if (status == GRID_OK) status = grid_life_advance(life, 40);
    if (status == GRID_OK) (void)grid_life_bounds(life, &bounds); // 3 by 3 cells, with the corner at (10, 10)
    grid_life_destroy(life);

    assert_ok(status);
    assert_int_equal(bounds.x, 10);
    assert_int_equal(bounds.y, 10);
    assert_int_equal(bounds.width, 3);
    assert_int_equal(bounds.height, 3);
}

static void a_majority_rule_turns_noise_into_a_cave(void **state)
{
    (void)state;
    enum { WIDTH = 80, HEIGHT = 40 };
    uint64_t words[2][GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {{0}};
    grid_bitmap rock = grid_bitmap_wrap(words[0], WIDTH, HEIGHT), spare = grid_bitmap_wrap(words[1], WIDTH, HEIGHT);
    grid_bitmap_randomize(&rock, 0, 0, 0.45, 1);

    grid_rule *rule = NULL;
    grid_status status = grid_rule_parse("B5678/S45678", NULL, &rule, NULL);
    for (int i = 0; i < 3 && status == GRID_OK; i++) {
        status = grid_rule_step(rule, GRID_EDGES_LIVE, &rock, &spare);
        if (status == GRID_OK) status = grid_rule_step(rule, GRID_EDGES_LIVE, &spare, &rock);
    }
    grid_rule_destroy(rule);

    assert_ok(status);
    assert_int_equal(grid_bitmap_count(&rock), 1282); /* as a cell-by-cell simulation counts the page's picture */

    int changes = 0; /* noise would change at about half of the steps along a row */
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        changes += grid_bitmap_get(&rock, i % WIDTH, i / WIDTH) != grid_bitmap_get(&rock, (i + 1) % WIDTH, i / WIDTH);
    assert_in_range(changes, 50, WIDTH * HEIGHT / 5);
}

static void the_acorn_ends_with_633_cells(void **state)
{
    (void)state;
    const char text[] = "x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!";
    grid_pattern *acorn = NULL;
    grid_life *life = NULL;
    grid_error error;

    grid_status status = grid_pattern_parse(text, sizeof text - 1, NULL, &acorn, &error);
    if (status == GRID_OK) status = grid_pattern_create_life(acorn, NULL, &life, &error);
    if (status == GRID_OK) status = grid_life_advance(life, 5206);
    uint64_t population = status == GRID_OK ? grid_life_population(life) : 0; // 633

    grid_life_destroy(life);
    grid_pattern_destroy(acorn);

    assert_int_equal(population, 633);
}

TEST_MAIN(cmocka_unit_test(a_glider_moves_one_cell_diagonally_in_four_generations),
          cmocka_unit_test(a_majority_rule_turns_noise_into_a_cave), cmocka_unit_test(the_acorn_ends_with_633_cells))
