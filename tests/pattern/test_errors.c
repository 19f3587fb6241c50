/* Files that are refused, and failures of the allocator and the callbacks. */
#include "files.h"
#include "support/random.h"

#define RULE "x = 1, y = 1, rule = "

static const char full_file[] =
    "#CXRLE Pos=-9,2 Gen=4\n#N Name\n#O Me\n#C Words\nx = 99, y = 20, rule = B36/S23:T99,99\n"
    "99o$99o$99o$99o$99o$99o$99o$99o$99o$b2o3b$\n10$o! More words";

static void bad_files_get_a_place_and_a_cause(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {" \n", GRID_ERR_SYNTAX, 1, 1, "empty"},
        {"<html>\n<p>404</p>\n404\n</html>", GRID_ERR_SYNTAX, 1, 1, "no pattern"},
        {"#C only a comment", GRID_ERR_SYNTAX, 1, 1, "no pattern"},
        {"x = 3, y = 3\r\nbo$\r\n2bq$3o!", GRID_ERR_SYNTAX, 3, 3, "'q'"},
        {"bo$2bq$\n3o!", GRID_ERR_SYNTAX, 1, 6, "'q'"},
        {"x = 3, y = 3\nbo\xE2\x80\xA6", GRID_ERR_SYNTAX, 2, 3, "U+2026"},
        {"x = 3, y = 3, rul = B36/S23\no!", GRID_ERR_SYNTAX, 1, 15, "looks like a rule"},
        {"x = 1, y = 1\no0o!", GRID_ERR_SYNTAX, 2, 3, "cannot be 0"},
        {"#CXRLE Gen=1e9\no!", GRID_ERR_SYNTAX, 1, 13, "Gen="},
        {RULE "B39/S23\no!", GRID_ERR_SYNTAX, 1, 24, "9"},
        {"***\n#R B39/S23\nbo$2bo$3o!", GRID_ERR_SYNTAX, 2, 6, "9"},
        {"***\n#R WireWorld\nx = 3, y = 3\nbo$2bo$3o!", GRID_ERR_UNSUPPORTED, 2, 4, "WireWorld"},
        {RULE "B3/S23:T\no!", GRID_ERR_SYNTAX, 1, 30, "size"},
        {RULE "B3/S23:Q4\no!", GRID_ERR_SYNTAX, 1, 29, "torus"},
        {RULE "B3/S23:K4*,4\no!", GRID_ERR_UNSUPPORTED, 1, 29, "Klein"},
        {RULE "B3/S23:C4,4\no!", GRID_ERR_UNSUPPORTED, 1, 29, "cross-surface"},
        {RULE "B3/S23:T8+2,6\no!", GRID_ERR_UNSUPPORTED, 1, 29, "shifted"},
        {RULE "B3/S23:T0,6\no!", GRID_ERR_UNSUPPORTED, 1, 29, "tube"},
        {RULE "LifeHistory\nAF!", GRID_ERR_UNSUPPORTED, 2, 2, "state 6"},
        {RULE "LifeHistory\nAq!", GRID_ERR_SYNTAX, 2, 2, "'q'"},
        {RULE "B3/S23\nA.B!", GRID_ERR_UNSUPPORTED, 2, 3, "two-state"},
        {RULE "B3/S23\nAC!", GRID_ERR_UNSUPPORTED, 2, 2, "two-state"},
        {"#MCell 4.20\n#L A$", GRID_ERR_UNSUPPORTED, 1, 1, "MCell"},
        {"...\nLoading\n", GRID_ERR_SYNTAX, 1, 1, "no pattern"},
        {"!Name: typo\n.O.\n..Q.\nOOO", GRID_ERR_SYNTAX, 3, 3, "'Q'"},
        {".O.\nand then\nOOO", GRID_ERR_SYNTAX, 2, 1, "among the cells"},
        {" O\n  O\nOOO", GRID_ERR_SYNTAX, 2, 1, "spaces"},
        {".O.<br>..O<br>OOO", GRID_ERR_SYNTAX, 1, 4, "markup"},
        {"!\n3.O\n2.O12", GRID_ERR_SYNTAX, 3, 4, "count"},
        {"!Rule: B39/S23\nO", GRID_ERR_SYNTAX, 1, 10, "9"},
        {"#Life 1.05\n#P 1\n*", GRID_ERR_SYNTAX, 2, 3, "corner"},
        {"!\n3.O\n#P 0 0\n*", GRID_ERR_SYNTAX, 3, 2, "cannot follow rows with counts"},
        {"#Life 1.05\n#P 4611686018427387904 0\n*", GRID_ERR_LIMIT, 2, 3, "2^62"},
        {"#Life 1.05\n#P 4611686018427387903 0\n**", GRID_ERR_LIMIT, 3, 2, "2^62"},
        {"#Life 1.05\n#P 0 4611686018427387903\n*\n*", GRID_ERR_LIMIT, 4, 1, "2^62"},
        {"!\n.99999999999999999999O", GRID_ERR_LIMIT, 2, 2, "2^62"},
        {"#Life 1.06\n0 0\n-3", GRID_ERR_SYNTAX, 3, 1, "two whole numbers"},
        {"#Life 1.06\n0 0 2", GRID_ERR_SYNTAX, 2, 4, "two whole numbers"},
        {"#Life 1.06\n0 4611686018427387904", GRID_ERR_LIMIT, 2, 1, "2^62"},
        {"[M2]\n*$\n4 1 0 2 0", GRID_ERR_SYNTAX, 3, 7, "not defined"},
        {"[M2]\n*$\n5 1 0 0 0", GRID_ERR_SYNTAX, 3, 3, "level 3"},
        {"[M2]\n*$\n4 1 0", GRID_ERR_SYNTAX, 3, 6, "four"},
        {"[M2]\n........*$", GRID_ERR_SYNTAX, 2, 9, "8x8"},
        {"[M2]\n.*o$", GRID_ERR_SYNTAX, 2, 3, "'o'"},
        {"[M2]\n*$\n4 1 0 0 0 0", GRID_ERR_SYNTAX, 3, 11, "the end of the line"},
        {"[M2]\n0 0 0 0 0", GRID_ERR_SYNTAX, 2, 1, "level cannot be 0"},
        {"[M2]\n1 0 1 0", GRID_ERR_SYNTAX, 2, 8, "four cell states"},
        {"[M2]\n#G 1e9\n*$", GRID_ERR_SYNTAX, 2, 5, "generation"},
        {"[M2]\n#G18446744073709551616\n*$", GRID_ERR_LIMIT, 2, 3, "generation"},
        {"[M2]\n*$\nand then\n4 1 0 0 0", GRID_ERR_SYNTAX, 3, 1, "among the cells"},
        {"[M2]\n1 0 2 0 0", GRID_ERR_UNSUPPORTED, 2, 5, "state 2"},
        {"[M2]\n#FRAMES 2 0 1", GRID_ERR_UNSUPPORTED, 2, 2, "timeline"},
        {"[M2]\n64 0 0 0 0", GRID_ERR_LIMIT, 2, 1, "2^62"},
        {"xs5_33", GRID_ERR_SYNTAX, 1, 1, "population"},
        {"xq4_", GRID_ERR_SYNTAX, 1, 5, "after '_'"},
        {"xq4_15-3", GRID_ERR_SYNTAX, 1, 7, "'-'"},
        {"xp2_7y", GRID_ERR_SYNTAX, 1, 7, "after 'y'"},
        {"yl144_1_16_afb5", GRID_ERR_UNSUPPORTED, 1, 1, "xs, xp or xq"},
        {"\x89PNG\r\n", GRID_ERR_UNSUPPORTED, 1, 1, "PNG"},
        {RULE "B3/S23:T2147483648\no!", GRID_ERR_LIMIT, 1, 30, "at most"},
        {"4611686018427387904bo!", GRID_ERR_LIMIT, 1, 21, "2^62"},
        {"4611686018427387904$o!", GRID_ERR_LIMIT, 1, 20, "2^62"},
        {"99999999999999999999o!", GRID_ERR_LIMIT, 1, 19, "2^62"},
        {"#CXRLE Pos=4611686018427387903,0\noo!", GRID_ERR_LIMIT, 2, 2, "2^62"},
        {"#CXRLE Pos=0,4611686018427387903\nxs4_33", GRID_ERR_LIMIT, 2, 5, "2^62"},
        {"#CXRLE Pos=0,-4611686018427387904\no!", GRID_ERR_LIMIT, 1, 12, "2^62"},
        {"#P 4611686018427387904 0\no!", GRID_ERR_LIMIT, 1, 3, "2^62"},
    };
    check_refusals(cases, TEST_COUNT(cases));
}

static void a_nul_is_refused_only_before_the_end(void **state)
{
    (void)state;
    static const char holed[] = "x = 3, y = 2\n3o$\0003o!";
    grid_pattern *pattern = NULL;
    assert_int_equal(grid_pattern_parse(holed, sizeof holed, NULL, &pattern, NULL), GRID_ERR_SYNTAX);
    pattern = parse_bytes("3o!", sizeof "3o!");
    assert_cells(pattern, 0, 0, "OOO");
    grid_pattern_destroy(pattern);
}

static void damaged_files_are_refused_or_round_trip(void **state)
{
    (void)state;
    static const char damage[] = "0123456789bo$!#xy=,:-<>[ \r\n\xFF\xC2";
    test_random random = {1};
    for (int trial = 0; trial < 3000; trial++) {
        char text[sizeof full_file];
        memcpy(text, full_file, sizeof text);
        for (int i = 0; i < 3; i++)
            text[test_random_u32(&random) % sizeof text] = damage[test_random_u32(&random) % sizeof damage];
        grid_pattern *pattern = NULL;
        grid_error error = {0};
        if (grid_pattern_parse(text, sizeof text, NULL, &pattern, &error) != GRID_OK) {
            assert_true(error.line > 0 && error.column > 0 && error.message[0]);
            continue;
        }
        char saved[4 * sizeof full_file];
        (void)snprintf(saved, sizeof saved, "%s", written(pattern));
        grid_pattern *again = parse(saved);
        assert_string_equal(written(again), saved);
        grid_pattern_destroy(again);
        grid_pattern_destroy(pattern);
    }
}

static grid_status read_then_fail(void *context, void *buffer, size_t capacity, size_t *size)
{
    memset(buffer, 'o', capacity);
    *size = capacity;
    return ++*(int *)context < 3 ? GRID_OK : GRID_ERR_IO;
}

static grid_status fail_to_write(void *context, const void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return GRID_ERR_IO;
}

static void a_callback_failure_is_passed_on(void **state)
{
    (void)state;
    int calls = 0;
    grid_pattern *pattern = NULL;
    assert_int_equal(grid_pattern_read(read_then_fail, &calls, NULL, &pattern, NULL), GRID_ERR_IO);
    assert_int_equal(calls, 3);
    assert_null(pattern);
    pattern = parse("o!");
    assert_int_equal(grid_pattern_write(pattern, GRID_FORMAT_RLE, fail_to_write, NULL, NULL), GRID_ERR_IO);
    assert_int_equal(grid_pattern_write(pattern, GRID_FORMAT_FORCE_32, fail_to_write, NULL, NULL), GRID_ERR_ARGUMENT);
    grid_pattern_destroy(pattern);
}

static grid_status claim_too_much(void *context, void *buffer, size_t capacity, size_t *size)
{
    (void)context, (void)buffer;
    *size = capacity + 1;
    return GRID_OK;
}

static void a_callback_that_claims_more_than_fits_is_refused(void **state)
{
    (void)state;
    grid_pattern *pattern = NULL;
    assert_int_equal(grid_pattern_read(claim_too_much, NULL, NULL, &pattern, NULL), GRID_ERR_ARGUMENT);
}

/* The root, of level 63, starts at x = -2^62. */
static void a_macrocell_with_a_cell_at_the_limit_is_refused(void **state)
{
    (void)state;
    char file[1024] = "[M2]\n$*$\n";
    for (int level = 4; level <= 63; level++) {
        size_t used = strlen(file);
        (void)snprintf(file + used, sizeof file - used, "%d %d 0 0 0\n", level, level - 3);
    }
    grid_pattern *pattern = NULL;
    grid_error error;
    assert_int_equal(grid_pattern_parse(file, strlen(file), NULL, &pattern, &error), GRID_ERR_LIMIT);
    assert_non_null(strstr(error.message, "a cell is past the limit"));
}

static void a_rule_may_have_511_characters_and_no_more(void **state)
{
    (void)state;
    char text[513];
    grid_pattern *pattern = parse("o!");
    (void)snprintf(text, sizeof text, "%-511s", "B36/S23:T8,8");
    assert_ok(grid_pattern_set_rule_text(pattern, text, NULL));
    (void)snprintf(text, sizeof text, "%-512s", "B2/S:T8,8");
    assert_int_equal(grid_pattern_set_rule_text(pattern, text, NULL), GRID_ERR_LIMIT);
    assert_string_equal(grid_rule_text(grid_pattern_rule(pattern)), "B36/S23");
    grid_pattern_destroy(pattern);
}

TEST_MAIN(cmocka_unit_test(bad_files_get_a_place_and_a_cause), cmocka_unit_test(a_nul_is_refused_only_before_the_end),
          cmocka_unit_test(damaged_files_are_refused_or_round_trip), cmocka_unit_test(a_callback_failure_is_passed_on),
          cmocka_unit_test(a_callback_that_claims_more_than_fits_is_refused),
          cmocka_unit_test(a_macrocell_with_a_cell_at_the_limit_is_refused),
          cmocka_unit_test(a_rule_may_have_511_characters_and_no_more))
