/* A rule or a board in place of the file's. */
#include "files.h"

#include <grid/reader.h>

#define RULE "x = 1, y = 1, rule = "

static const grid_board small_torus = {8, 6, GRID_EDGES_TORUS};

/* The rule and board that the file gets, as RLE spells them, or the cause of its refusal. */
static const char *outcome(const grid_reader *reader, const char *text)
{
    static grid_error error;
    grid_pattern *pattern = NULL;
    if (grid_reader_parse(reader, text, strlen(text), &pattern, &error) != GRID_OK) return error.message;
    assert_int_equal(grid_pattern_population(pattern), 1);
    const char *rule = strstr(written(pattern), "rule = ") + strlen("rule = ");
    (void)snprintf(error.message, sizeof error.message, "%.*s", (int)strcspn(rule, "\n"), rule);
    grid_pattern_destroy(pattern);
    return error.message;
}

static void only_the_part_that_is_replaced_may_be_unreadable(void **state)
{
    (void)state;
    static const struct {
        const char *text, *rule;
        const grid_board *board;
        const char *expected;
    } cases[] = {
        {RULE "Nonsense\no!", "B2/S", NULL, "B2/S"},
        {RULE "B39/S23:P4,5\no!", "B2/S", NULL, "B2/S:P4,5"},
        {RULE "B36/S23:K4*,4\no!", NULL, &small_torus, "B36/S23:T8,6"},
        {RULE "345/2/4:T0,9\no!", "B2/S:P3", NULL, "B2/S:P3,3"},
        {RULE "B3/S23:T9\no!", "B2/S:P3", &small_torus, "B2/S:T8,6"},
        {RULE "FooHistory\nBC!", "B2/S", NULL, "B2/S"},
        {"x = 2, y = 1\nBC!", "LifeHistory", NULL, "B3/S23"},
        {"x = 1, y = 1, rules = B36/S23\no!", "B2/S", NULL, "B2/S"},
        {"!Rule: B9/S\nO", "B2/S", NULL, "B2/S"},
        {"!Rule: B9/S\n.#", "B2/S", NULL, "B2/S"},
        {"[M2]\n#R Nonsense\n*$", "B2/S", NULL, "B2/S"},
        {"#Life 1.05\n#R B9/S\n#N\n*", "B2/S", NULL, "B2/S"},
        {"xs1_1/b9s", "B2/S", NULL, "B2/S"},
        {"P4\n# libgrid checkpoint 1 generation=0 rule=New\n1 2\n\x80\x01", "B2/S", NULL, "B2/S:T1,2"},
        {RULE "B3/S23:K4*,4\no!", "B2/S", NULL, "B2/S:K4*,4"},
        {RULE "B39/S23\no!", NULL, &small_torus, "a cell has 8 neighbors, so it cannot count 9"},
        {RULE "WireWorld\nAC!", "B2/S", NULL, "'C' is a cell state that a two-state rule lacks"},
        {RULE "B36/S23:P2,2\no!", NULL, NULL, "B36/S23:P2,2"},
    };
    grid_reader *reader = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        assert_ok(grid_reader_set_rule_text(reader, cases[i].rule, NULL));
        assert_ok(grid_reader_set_board(reader, cases[i].board));
        assert_string_equal(outcome(reader, cases[i].text), cases[i].expected);
    }
    grid_reader_destroy(reader);
}

static void a_refused_choice_leaves_the_last_and_a_long_rule_can_be_replaced(void **state)
{
    (void)state;
    grid_reader *reader = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    assert_ok(grid_reader_set_rule_text(reader, "B2/S", NULL));
    grid_error error;
    assert_int_equal(grid_reader_set_rule_text(reader, "B39/S23", &error), GRID_ERR_SYNTAX);
    assert_int_equal(error.column, 3);
    assert_int_equal(grid_reader_set_board(reader, &(grid_board){0, 5, GRID_EDGES_DEAD}), GRID_ERR_ARGUMENT);
    char text[700];
    (void)snprintf(text, sizeof text, RULE "R5,NW%0600d:T7,7\no!", 1);
    assert_string_equal(outcome(reader, text), "B2/S:T7,7");
    grid_reader_destroy(reader);
    grid_reader_destroy(NULL);
}

static void a_nul_after_a_second_pattern_does_not_spoil_the_first(void **state)
{
    (void)state;
    static const char text[] = "#Life 1.05\n.*\n**\nx = 1, y = 1\no!\n\0\0";
    grid_reader *reader = NULL;
    grid_pattern *pattern = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    assert_ok(grid_reader_parse(reader, text, sizeof text - 1, &pattern, NULL));
    assert_cells(pattern, 0, 0, ".O/OO");
    assert_note(pattern, "more than one");
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
}

TEST_MAIN(cmocka_unit_test(a_nul_after_a_second_pattern_does_not_spoil_the_first),
          cmocka_unit_test(only_the_part_that_is_replaced_may_be_unreadable),
          cmocka_unit_test(a_refused_choice_leaves_the_last_and_a_long_rule_can_be_replaced))
