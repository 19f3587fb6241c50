/* Runs the snippets of docs/rule-files.md. */
#include "support/test.h"

#include <grid/grid.h>

static const char FIRE[] = "@RULE Fire\n"
                           "@TABLE\n"
                           "n_states:3\n"
                           "neighborhood:vonNeumann\n"
                           "symmetries:rotate4\n"
                           "var a={0,1,2}\nvar b=a\nvar c=a\nvar d=a\n"
                           "1, 2,a,b,c, 2\n"
                           "2, a,b,c,d, 0\n";

static grid_status supply(void *context, const char *name, grid_write_fn write, void *sink)
{
    (void)context;
    return strcmp(name, "Fire") == 0 ? write(sink, FIRE, sizeof FIRE - 1) : GRID_ERR_UNSUPPORTED;
}

static void fire_moves_along_a_row_of_trees(void **state)
{
    (void)state;
    grid_reader *reader = NULL;
    grid_rule *rule = NULL;
    grid_error error;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) grid_reader_set_rule_files(reader, supply, NULL);
    if (status == GRID_OK) status = grid_reader_parse_rule(reader, "Fire", &rule, &error);
    grid_reader_destroy(reader);

    assert_ok(status);
    grid_life *life;
    uint8_t row[] = {2, 1, 1, 1, 0, 1};
    grid_bytemap cells = {row, sizeof row, sizeof row, 1};
    assert_ok(grid_life_create_unbounded(NULL, &life));
    assert_ok(grid_life_set_rule(life, rule, &error));
    assert_ok(grid_life_write_bytemap(life, 0, 0, &cells));
    assert_ok(grid_life_advance(life, 2));
    assert_ok(grid_life_read_bytemap(life, 0, 0, &cells));
    assert_memory_equal(row, "\0\0\2\1\0\1", sizeof row);
    grid_life_destroy(life);
    grid_rule_destroy(rule);
}

TEST_MAIN(cmocka_unit_test(fire_moves_along_a_row_of_trees))
