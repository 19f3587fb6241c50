/* Rule files within a pattern's own file, and the names that they may have. */
#include "readers.h"

#define RULE "x = 1, y = 1, rule = "
#define TABLE(states) "@TABLE\nn_states:" #states "\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n"
#define FADE "@RULE Fade\n\n  It <b>says</b> \"x = 3, y = 3\".\n" TABLE(3)

static grid_status supply_five_states(void *context, const char *name, grid_write_fn write, void *sink)
{
    (void)name;
    ++*(int *)context;
    return write(sink, TABLE(5), strlen(TABLE(5)));
}

static int states_of(const grid_pattern *pattern)
{
    return grid_rule_state_count(grid_pattern_rule(pattern));
}

static void the_files_own_rule_wins_and_is_not_a_comment(void **state)
{
    (void)state;
    static const struct {
        const char *text, *rule;
        int states;
    } cases[] = {
        {RULE "Fade:T9,9\nAB!\n" FADE, NULL, 3},
        {RULE "Fade\nAB\n" FADE, NULL, 3},
        {RULE "B3/S23\nAB!\n" FADE, "Fade:P5", 3},
        {RULE "Fade\nAB!\nx = 1, y = 1\no!\n" FADE, NULL, 3},
        {"[code]" RULE "Fade\nAB!\n" FADE "[/code]\n", NULL, 3},
        {"> " RULE "Fade\n> AB!\n> @RULE Fade\n> @TABLE\n> n_states:3\n> neighborhood:Moore\n> symmetries:none", NULL,
         3},
        {"[M2]\n#R Fade\n1 1 2 0 0\n" FADE, NULL, 3},
        {RULE "WireWorld\nAB!\n@RULE WireWorld\n" TABLE(6), NULL, 6},
        {RULE "Fade\nAB!", NULL, 5},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        int calls = 0;
        grid_reader *reader = reader_with(cases[i].rule);
        grid_reader_set_rule_files(reader, supply_five_states, &calls);
        grid_pattern *pattern = read_with(reader, cases[i].text);
        assert_int_equal(states_of(pattern), cases[i].states);
        assert_int_equal(calls, cases[i].states == 5);
        assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS), "");
        assert_int_equal(strstr(written(pattern), "@TABLE") == NULL, calls);
        grid_pattern_destroy(pattern);
        grid_reader_destroy(reader);
    }
}

static void a_rule_file_that_is_not_used_stays_as_comments(void **state)
{
    (void)state;
    static const char *const rules[] = {NULL, "B2/S"};
    static const char *const texts[] = {RULE "WireWorld\nA!\n@RULE Wire\n@TABLE", RULE "Wire\nA!\n@RULE Wire\n@TABLE"};
    for (size_t i = 0; i < TEST_COUNT(rules); i++) {
        grid_reader *reader = reader_with(rules[i]);
        grid_pattern *pattern = read_with(reader, texts[i]);
        assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS), "@RULE Wire\n@TABLE\n");
        grid_pattern_destroy(pattern);
        grid_reader_destroy(reader);
    }
}

static void a_pattern_keeps_its_own_rule_on_another_board(void **state)
{
    (void)state;
    static const struct {
        const char *text, *rule, *description;
    } cases[] = {{RULE "Fade\nB!\n" FADE, "Fade:T8,8", "Fade:T8,8 0,0 2"},
                 {RULE "LifeHistory\nF!", "LifeHistory:P8,8", "LifeHistory:P8,8 0,0 6"}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        grid_reader *reader = reader_with(NULL);
        grid_pattern *pattern = read_with(reader, cases[i].text);
        assert_ok(grid_reader_set_rule_text(reader, cases[i].rule, NULL));
        assert_ok(grid_reader_apply(reader, pattern, NULL));
        assert_string_equal(described(pattern), cases[i].description);
        grid_pattern_destroy(pattern);
        grid_reader_destroy(reader);
    }
}

static size_t longest_line(const char *text)
{
    size_t longest = 0;
    for (; *text; text += strcspn(text, "\n") + 1)
        if (strcspn(text, "\n") > longest) longest = strcspn(text, "\n");
    return longest;
}

/* Golly takes the rest of a line of 10,000 bytes for another line. */
static void every_format_carries_the_rule_file(void **state)
{
    (void)state;
    static char text[21000];
    (void)snprintf(text, sizeof text, "#CXRLE Pos=2,3 Gen=0\n#C Words\n" RULE "Fade\nA!\n\n" FADE "# %020000d\n", 1);
    grid_reader *reader = reader_with(NULL);
    grid_pattern *pattern = read_with(reader, text);
    for (grid_format format = GRID_FORMAT_RLE; format <= GRID_FORMAT_MACROCELL; format++) {
        const char *saved = written_as(pattern, format);
        if (format != GRID_FORMAT_RLE) assert_true(longest_line(saved) < 10000 && !strstr(saved, "\n@"));
        grid_pattern *again = read_with(reader, saved);
        assert_string_equal(written(again), text);
        grid_pattern_destroy(again);
    }
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
}

static void a_name_is_saved_as_it_was_given(void **state)
{
    (void)state;
    static const reading readings[] = {
        {RULE "Caf\xC3\xA9+2_b.c'd\nB!\n@RULE Caf\xC3\xA9+2_b.c'd  \n" TABLE(3), "Caf\xC3\xA9+2_b.c'd 0,0 2", NULL},
        {RULE "Seeds\no!\n@RULE Seeds\n" TABLE(2), "Seeds 0,0 1", NULL},
        {RULE "LifeHistory\nC!\n@RULE LifeHistory\n" TABLE(7), "B3/S23 0,0 1", NULL},
        {"#Life 1.05\n#R Unknown\n#N\n*", "B3/S23 0,0 1", NULL},
    };
    grid_reader *reader = reader_with(NULL);
    check_readings(reader, readings, TEST_COUNT(readings));
    grid_reader_destroy(reader);
}

static void a_name_that_a_file_could_not_hold_is_refused(void **state)
{
    (void)state;
    static const char *const names[] = {"My rule",         "a#b",  "a<b>", "Rule(1)", "Caf\xE9",
                                        "No\xC2\xA0space", "..Up", "Up\\x"};
    int calls = 0;
    grid_reader *reader = reader_with(NULL);
    grid_reader_set_rule_files(reader, supply_five_states, &calls);
    for (size_t i = 0; i < TEST_COUNT(names); i++) {
        grid_rule *rule = NULL;
        grid_error error = {0};
        assert_int_not_equal(grid_reader_parse_rule(reader, names[i], &rule, &error), GRID_OK);
        assert_true(error.message[0]);
    }
    assert_int_equal(calls, 0);
    grid_reader_destroy(reader);
}

static void a_fault_has_the_pattern_files_line(void **state)
{
    (void)state;
    static const refusal refusals[] = {
        {RULE "Fade\nA!\n\n" FADE "1,0,0,7,0,0\n", GRID_ERR_SYNTAX, 12, 7, "7"},
        {"[M2]\n#R F\n#EMBEDDED:@RULE F\n#EMBEDDED:@TABLE\n#EMBEDDED:n_states:x\n1 1 0 0 0", GRID_ERR_SYNTAX, 5, 20,
         ""},
        {RULE "Fade\nAC!\n" FADE, GRID_ERR_UNSUPPORTED, 2, 2, "Fade end at 2"},
        {"#C Words\n" RULE "Other\nA!\n" FADE, GRID_ERR_UNSUPPORTED, 2, 22, "Other.rule"},
        {RULE "Fade:Q\nA!\n" FADE, GRID_ERR_SYNTAX, 1, 27, "torus"},
        {RULE "Seeds\nA!\n@RULE Seeds\n" TABLE(3), GRID_ERR_UNSUPPORTED, 3, 1, "two-state rule"},
    };
    grid_reader *reader = reader_with(NULL);
    check_reader_refusals(reader, refusals, TEST_COUNT(refusals));
    grid_reader_destroy(reader);
}

TEST_MAIN(cmocka_unit_test(the_files_own_rule_wins_and_is_not_a_comment),
          cmocka_unit_test(a_rule_file_that_is_not_used_stays_as_comments),
          cmocka_unit_test(a_pattern_keeps_its_own_rule_on_another_board),
          cmocka_unit_test(every_format_carries_the_rule_file), cmocka_unit_test(a_name_is_saved_as_it_was_given),
          cmocka_unit_test(a_name_that_a_file_could_not_hold_is_refused),
          cmocka_unit_test(a_fault_has_the_pattern_files_line))
