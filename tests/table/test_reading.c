/* The text of rule files: their sections, the ways that people type them, their faults and their limits. */
#include "rule_file.h"
#include "support/allocator.h"

/* The next line is line 5. */
#define TABLE "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
#define TREE "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n"

/* Every cell keeps its state. */
#define STILL_NODES "1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n"

static void each_way_of_typing_a_table_reads_alike(void **state)
{
    (void)state;
    static const char *const TEXTS[] = {
        TABLE "0,1,0,0,0,2\n",
        TABLE "010002",
        TABLE "010002 # a birth\n",
        TABLE "010002 a birth\n",
        TABLE "0 1 0 0 0 2\n",
        TABLE "0,\t1, 0 ,0,0,2,\n",
        TABLE "0,1,0,0,0,2; a birth\n",
        TABLE "0,\xC2\xA0"
              "1,0,0,0,2\xC2\xA0\n",
        TABLE "00,01,00,00,00,02\n",
        TABLE "var a={1}\n010002\n",
        TABLE "var a = { 1 }\nvar to={2}\n0,a,0,0,0,to\n",
        TABLE "VAR\ta=1\nvar a={a,a}\n0,a,0,0,0,2\n",
        TABLE "var 7={1}\nvar var={0}\nvar,7,0,0,0,2\n",
        TABLE "0,1,0,0,0,2\n0,1,0,0,0,1\n@ICONS\nXPM\n\"7 7 2 1\"\n@NAMES\n1 one\n",
        TABLE "0,1,0,0,0,2\n" TREE STILL_NODES "@TABLE\nnonsense\n",
        "\xEF\xBB\xBF@RULE "
        "Sample\r\n@TABLE\r\nn_states:3\r\nneighborhood:vonNeumann\r\nsymmetries:rotate4\r\n010002\r\n",
        "@RULE Other\n@TREE is not used here.\n@TABLES\n\n" TABLE "\n# births\n  010002\n\n",
        "  @table  # here\n  Symmetries: Rotate4\n  NEIGHBOURHOOD : vonneumann\n  n_states = 3\n  010002\n",
        "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n010002\nsymmetries:rotate4\n",
    };
    for (size_t i = 0; i < TEST_COUNT(TEXTS); i++) {
        grid_rule *rule = rule_from(TEXTS[i]);
        assert_string_equal(grid_rule_text(rule), "Sample");
        assert_int_equal(grid_rule_state_count(rule), 3);
        assert_int_equal(next_of_block(rule, "000001000"), 2);
        assert_int_equal(next_of_block(rule, "000101000"), 0);
        assert_int_equal(next_of_block(rule, "000011000"), 1);
        grid_rule_destroy(rule);
    }
}

static void a_tree_before_a_table_wins(void **state)
{
    (void)state;
    grid_rule *rule = rule_from("@TREE\n# still\n num_nodes = 5\nnum_neighbors=4\nnum_states=2 \n\n" STILL_NODES TABLE);
    assert_int_equal(grid_rule_state_count(rule), 2);
    grid_rule_destroy(rule);
}

/* Both turns of each line match the block. bgolly gave these results. */
static void the_order_of_names_and_states_picks_between_symmetric_matches(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int result;
    } CASES[] = {
        {TABLE "var a={1,2}\nvar b={1,2}\n0,a,b,a,b,a\n", 2},
        {TABLE "var b={1,2}\nvar ab={1,2}\n0,b,ab,b,ab,b\n", 1},
        {TABLE "var ab={2,1}\nvar a={1,2}\n0,a,ab,a,ab,a\n", 1},
    };
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = rule_from(CASES[i].text);
        assert_int_equal(next_of_block(rule, "010202010"), CASES[i].result);
        grid_rule_destroy(rule);
    }
}

static void a_file_of_two_states_is_a_plain_rule(void **state)
{
    (void)state;
    grid_rule *spelled,
        *rule = rule_from("@TABLE\nn_states:2\nneighborhood:hexagonal\nsymmetries:permute\n01100001\n10000000\n");
    assert_ok(grid_rule_parse("B2/S123456H", NULL, &spelled, NULL));
    assert_int_equal(grid_rule_neighborhood(rule), GRID_NEIGHBORHOOD_HEX);
    for (uint32_t block = 0; block < 512; block++)
        assert_int_equal(grid_rule_next_state(rule, block), grid_rule_next_state(spelled, block));
    uint64_t from[3] = {0, 5, 0}, to[3] = {0};
    assert_ok(grid_rule_step(rule, GRID_EDGES_DEAD, &(grid_bitmap){from, 1, 3, 3}, &(grid_bitmap){to, 1, 3, 3}));
    assert_int_equal(to[1], 2);
    grid_rule_destroy(rule);
    grid_rule_destroy(spelled);
}

static void a_table_that_fills_empty_space_needs_a_bounded_board(void **state)
{
    (void)state;
    grid_rule *rule = rule_from(TABLE "000002\n");
    grid_life *plane;
    assert_ok(grid_life_create_unbounded(NULL, &plane));
    assert_int_equal(grid_life_set_rule(plane, rule, NULL), GRID_ERR_UNSUPPORTED);
    assert_int_equal(next_of_block(rule, "000000000"), 2);
    grid_life_destroy(plane);
    grid_rule_destroy(rule);
}

static void a_long_name_is_kept_whole(void **state)
{
    (void)state;
    char name[200] = {0};
    memset(name, 'Q', sizeof name - 1);
    grid_rule *rule = NULL;
    assert_ok(parse_named(name, TABLE, NULL, &rule, NULL));
    assert_string_equal(grid_rule_text(rule), name);
    grid_rule_destroy(rule);
}

static void colors_come_from_single_states_and_gradients(void **state)
{
    (void)state;
#define FOUR_STATES "@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:none\n"
    static const struct {
        const char *text;
        uint32_t colors[4];
    } CASES[] = {
        {FOUR_STATES "@COLORS\n0 1 2 3 nearly black\n3 0,128,255\n", {0x010203, 0xFF0000, 0xFF7F00, 0x0080FF}},
        {"@COLORS\n1 9 9 9\n0 0 255  255 0 0\n3 1 1 1\n" FOUR_STATES, {0, 0x0000FF, 0x800080, 0x010101}},
        {FOUR_STATES "@COLORS\nprose\n4 1 1 1\n2 1 1\n1 256 0 9\n@COLORS\n0 1 1 1\n",
         {0, 0xFF0009, 0xFF7F00, 0xFFFF00}},
        {TREE STILL_NODES "@COLORS\n1 2 3 4 5 6\n", {0, 0x010203, 0, 0}},
    };
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = rule_from(CASES[i].text);
        for (int cell = 0; cell < 4; cell++) assert_int_equal(grid_rule_color(rule, cell), CASES[i].colors[cell]);
        grid_rule_destroy(rule);
    }
}

static void assert_refused(const char *text, grid_status expected, int line, const char *cause)
{
    test_heap heap = {.max_bytes = 16 << 20};
    grid_allocator allocator = test_allocator(&heap);
    grid_rule *rule = NULL;
    grid_error error = {0};
    char place[40];
    snprintf(place, sizeof place, "Sample.rule, line %d: ", line);
    grid_status status = parse_named("Sample", text, &allocator, &rule, &error);
    if (status != expected || !strstr(error.message, place) || !strstr(error.message, cause))
        fail_msg("expected '%s' on line %d, but got status %d: %s", cause, line, (int)status, error.message);
    assert_null(rule);
    assert_no_leak(&heap);
}

static void each_fault_gets_its_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } FAULTS[] = {
        {"", 1, "no @TABLE or @TREE"},
        {"@RULE Sample\n@COLORS\n1 0 0 0\n@ICONS\ncircles\n", 1, "no @TABLE or @TREE"},
        {"@RULE Sample\n\n@TABLE\n@COLORS\n", 3, "'n_states:'"},
        {"@TABLE\nn_states:3\n\nvar a={1}\n", 4, "'neighborhood:'"},
        {"@TABLE\nn_states:3\nneighborhood:Moore\n0000000001\n", 4, "'symmetries:'"},
        {"@TABLE\nn_states:257\n", 2, "from 2 to 256, not '257'"},
        {"@TABLE\nn_states:1\n", 2, "from 2 to 256, not '1'"},
        {"@TABLE\nn_states:4294967299\n", 2, "not '4294967299'"},
        {"@TABLE\nn_states:\n", 2, "ends where n_states should be"},
        {"@TABLE\nstates:3\n", 2, "'states' is not one of the settings"},
        {"@TABLE\nneighborhood:hexagonal\nsymmetries:rotate4\n", 3,
         "hexagonal neighborhood has no symmetry called rotate4"},
        {"@TABLE\nsymmetries:rotate8\nneighborhood:vonNeumann\n", 3, "no symmetry called rotate8"},
        {TABLE "010002\nn_states:2\n", 6, "n_states cannot change"},
        {TABLE "010002\nneighborhood:Moore\n", 6, "neighborhood cannot change"},
        {TABLE "var a={}\n", 5, "a variable needs a name and states"},
        {TABLE "var a={0,3}\n", 5, "state 3 is out of range"},
        {TABLE "var a={0,b}\nvar b={1}\n", 5, "'b' is neither a state nor a variable"},
        {TABLE "# none\n\n0,1,0,0,2\n", 7, "too few entries: a vonNeumann transition has 6, and this one has 5"},
        {TABLE "01002\n", 5, "too few entries"},
        {TABLE "0,1,0,0,0,0,2\n", 5, "too many entries: a vonNeumann transition has 6, and this one has 7"},
        {TABLE "0100002\n", 5, "too many entries"},
        {TABLE "010002 020001\n", 5, "too many entries"},
        {TABLE "0,1,0,0,0,3\n", 5, "state 3 is out of range: the states are 0 to 2"},
        {TABLE "090002\n", 5, "state 9 is out of range"},
        {TABLE "0,-1,0,0,0,2\n", 5, "'-1' is neither"},
        {TABLE "0,1,0,0,0,x\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9xxxxxxxxxxxxxx\xC3\xA9\n", 5,
         "xx' is neither"},
        {TABLE "var a={1,2}\n0,1,0,0,0,a\n", 6, "the result 'a' has several states"},
        {"@TREE\n1 0 1\n", 2, "'num_states='"},
        {"@TREE\nnum_states=2\n1 0 1\n", 3, "'num_neighbors='"},
        {"@TREE\nnum_states=2\nnum_neighbors=4\n", 3, "'num_nodes='"},
        {"@TREE\nnum_states=300\n", 2, "from 2 to 256"},
        {"@TREE\nnum_neighbors=6\n", 2, "4 or 8, not '6'"},
        {"@TREE\nnodes=6\n", 2, "not 'nodes'"},
        {TREE "1 0 1\nnum_states=3\n", 6, "expected a node"},
        {TREE "2 0 0\n", 5, "the first node's level"},
        {TREE "1 0 1\n6 0 0\n", 6, "level must be a number from 1 to 5"},
        {TREE "1 0 2\n", 5, "a state must be a number from 0 to 1, not '2'"},
        {TREE "1 0\n", 5, "ends where a state should be"},
        {TREE "1 0 1 1\n", 5, "too many entries"},
        {TREE "1 0 1\n2 0 1\n", 6, "an earlier node must be a number from 0 to 0, not '1'"},
        {TREE "1 0 1\n3 0 0\n", 6, "level 3 cannot lead to node 0, of level 1"},
        {TREE "1 0 1\n2 0 0\n@COLORS\n", 6, "ends after 2 of its 5 nodes"},
        {TREE STILL_NODES "5 3 3\n", 10, "more nodes than the 5"},
        {TREE "1 0 1\n2 0 0\n3 1 1\n4 2 2\n4 2 2\n", 9, "its level must be 5"},
    };
    for (size_t i = 0; i < TEST_COUNT(FAULTS); i++)
        assert_refused(FAULTS[i].text, GRID_ERR_SYNTAX, FAULTS[i].line, FAULTS[i].cause);
    assert_refused("@TABLE\nneighborhood:Margolus\n", GRID_ERR_UNSUPPORTED, 2, "not 'Margolus'");
    assert_refused("@TABLE\nsymmetries:rotate5\n", GRID_ERR_UNSUPPORTED, 2, "'rotate5' is not a symmetry");
}

static void a_table_past_the_limit_is_refused_before_it_is_expanded(void **state)
{
    (void)state;
    file_text text = file_text_create();
    APPEND(&text, "@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n");
    for (int i = 0; i < 5; i++) append_wildcard(&text, (char)('a' + i), 256);
    size_t preamble = text.size;
    APPEND(&text, "a,a,b,b,c,c,d,d,e,e\n");
    assert_refused(text.bytes, GRID_ERR_LIMIT, 10, "limit of 262144 transitions for 256 states");

    text.size = preamble;
    for (int i = 0; i < 4; i++) APPEND(&text, "%d,a,a,b,b,0,0,0,0,1\n", i);
    APPEND(&text, "0,0,0,0,0,0,0,0,0,0\n");
    assert_refused(text.bytes, GRID_ERR_LIMIT, 14, "too large");

    text.size = 0;
    APPEND(&text, TABLE);
    for (int i = 0; i <= 65536; i++) APPEND(&text, "var v%d=1\n", i);
    assert_refused(text.bytes, GRID_ERR_LIMIT, 65541, "more than 65536 variables");
    assert_refused("@TREE\nnum_states=256\nnum_neighbors=8\nnum_nodes=65537\n", GRID_ERR_LIMIT, 4, "limit of 65536");
    free(text.bytes);
}

static void variables_that_double_each_other_stay_small(void **state)
{
    (void)state;
    file_text text = file_text_create();
    APPEND(&text, TABLE "var a={1,2}\n");
    for (int i = 0; i < 100; i++) APPEND(&text, "var a={a,a}\n");
    APPEND(&text, "0,a,0,a,0,a\n");
    grid_rule *rule = rule_from(text.bytes);
    assert_int_equal(next_of_block(rule, "000202000"), 2);
    assert_int_equal(next_of_block(rule, "000102000"), 0);
    grid_rule_destroy(rule);
    free(text.bytes);
}

TEST_MAIN(cmocka_unit_test(each_way_of_typing_a_table_reads_alike), cmocka_unit_test(a_tree_before_a_table_wins),
          cmocka_unit_test(the_order_of_names_and_states_picks_between_symmetric_matches),
          cmocka_unit_test(a_file_of_two_states_is_a_plain_rule),
          cmocka_unit_test(a_table_that_fills_empty_space_needs_a_bounded_board),
          cmocka_unit_test(a_long_name_is_kept_whole), cmocka_unit_test(colors_come_from_single_states_and_gradients),
          cmocka_unit_test(each_fault_gets_its_line_and_cause),
          cmocka_unit_test(a_table_past_the_limit_is_refused_before_it_is_expanded),
          cmocka_unit_test(variables_that_double_each_other_stay_small))
