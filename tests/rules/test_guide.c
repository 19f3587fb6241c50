/* Runs the snippet of docs/rules.md. */
#include "support/test.h"

#include <grid/grid.h>

static void a_spaceship_of_brians_brain_moves_a_cell_each_generation(void **state)
{
    (void)state;
    uint8_t ship[4] = {2, 1, 2, 1}, seen[4] = {0};
    grid_reader *reader = NULL;
    grid_rule *rule = NULL;
    grid_life *life = NULL;
    grid_error error;

    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_parse_rule(reader, "/2/3", &rule, &error);
    if (status == GRID_OK) status = grid_life_create(64, 64, GRID_EDGES_TORUS, NULL, &life);
    if (status == GRID_OK) status = grid_life_set_rule(life, rule, &error);
    if (status == GRID_OK) status = grid_life_write_bytemap(life, 0, 0, &(grid_bytemap){ship, 2, 2, 2});
    if (status == GRID_OK) status = grid_life_advance(life, 10);
    if (status == GRID_OK) status = grid_life_read_bytemap(life, 10, 0, &(grid_bytemap){seen, 2, 2, 2});
    uint32_t color = grid_rule_color(rule, seen[0]); // 0xFFFF00

    grid_life_destroy(life);
    grid_rule_destroy(rule);
    grid_reader_destroy(reader);

    assert_ok(status);
    assert_memory_equal(seen, ship, sizeof ship);
    assert_int_equal(color, 0xFFFF00);
}

TEST_MAIN(cmocka_unit_test(a_spaceship_of_brians_brain_moves_a_cell_each_generation))
