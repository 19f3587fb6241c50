/* Reading and spelling Larger than Life rules. The spellings and limits are those that Golly 5.1 gave. */
#include "reference.h"
#include "support/allocator.h"

#include <grid/reader.h>

static grid_status try_rule(const char *text, grid_error *error)
{
    grid_reader *reader = NULL;
    grid_rule *rule = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    grid_status status = grid_reader_parse_rule(reader, text, &rule, error);
    assert_int_equal(rule != NULL, status == GRID_OK);
    grid_rule_destroy(rule);
    grid_reader_destroy(reader);
    return status;
}

static void assert_spelled(const char *text, const char *canonical)
{
    for (int pass = 0; pass < 2; pass++) {
        grid_rule *rule = larger_parse(pass ? canonical : text);
        assert_string_equal(grid_rule_text(rule), canonical);
        grid_rule_destroy(rule);
    }
}

static void each_notation_has_its_canonical_text(void **state)
{
    (void)state;
    assert_spelled("r5,c2,m1,s34..58,b34..45,nm", "R5,C0,M1,S34..58,B34..45,NM");
    assert_spelled("5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM");
    assert_spelled("R10,C255,M0,S2..2,B3..3,NN", "R10,C255,M0,S2..2,B3..3,NN");
    assert_spelled("R5,C1,S33-57,B34-45,NM", "R5,C0,S33-57,B34-45");
    assert_spelled("R3,C256,S27,0,9-12,7-10,8,B8,12,20-26,27,N2", "R3,C256,S0,7-12,27,B8,12,20-27,N2");
    assert_spelled("R2,C2,S,B,N#", "R2,C0,S,B,N#");
    assert_spelled("R2,C2,S1,B3,", "R2,C0,S1,B3");
    assert_spelled("R2,C2,S2,B3,N@891abch", "R2,C0,S2,B3,N@891ABCH");
    assert_spelled("R1,C4,S2,B3,NW0810080a850a081008,012al", "R1,C4,S2,B3,NW0810080A850A081008,012AL");
}

static void what_people_type_is_tidied(void **state)
{
    (void)state;
    assert_spelled(" R5, C0, M1, S34 .. 58, B34-45 ", "R5,C0,M1,S34..58,B34..45,NM");
    assert_spelled("5, 34, 45, 34, 58", "R5,C0,M1,S34..58,B34..45,NM");
    assert_spelled("R1,C2,S2,B3,NW 123 401 323", "R1,C0,S2,B3,NW123401323");
}

/* Golly refuses each of these as it stands, or runs it by another rule than it says. */
static void some_rules_lose_m1(void **state)
{
    (void)state;
    assert_spelled("R2,C0,M1,S0..9,B3..25,NM", "R2,C0,M0,S0..8,B3..24,NM");
    assert_spelled("R2,C0,M1,S5..25,B0..4,NM", "R2,C0,M0,S4..24,B0..4,NM");
    assert_spelled("R2,C0,M1,S0..0,B3..4,NM", "R2,C0,S,B3-4");
    assert_spelled("R2,C0,M1,S3,5,B3,NN", "R2,C0,S2,4,B3,NN");
    assert_spelled("R1,C0,M1,S0..3,B3..3,NW111111111", "R1,C0,M0,S0..3,B3..3,NW111111111");
}

static void a_long_text_is_kept_whole(void **state)
{
    (void)state;
    static char text[65536] = "R127,C0,S1,B2,NW";
    memset(text + strlen(text), '1', (size_t)255 * 255);
    assert_spelled(text, text);
}

static void a_rule_knows_its_states_grid_and_colors(void **state)
{
    (void)state;
    static const char *const hexagonal[] = {"R2,C4,S1,B2,NH", "R2,C4,S1,B2,NA", "R2,C4,S1,B2,N3", "R1,C4,S1,B2,N@DBH"};
    for (size_t i = 0; i < TEST_COUNT(hexagonal); i++) {
        grid_rule *rule = larger_parse(hexagonal[i]);
        assert_int_equal(grid_rule_neighborhood(rule), GRID_NEIGHBORHOOD_HEX);
        assert_int_equal(grid_rule_state_count(rule), 4);
        assert_int_equal(grid_rule_color(rule, 1), 0xFFFF00);
        assert_int_equal(grid_rule_color(rule, 3), 0xFF0000);
        grid_rule_destroy(rule);
    }
}

static void two_states_do_not_make_a_wide_rule_plain(void **state)
{
    (void)state;
    grid_rule *rule = larger_parse("R5,C2,S33-57,B34-45");
    assert_false(grid_rule_is_plain(rule));
    assert_true(grid_rule_is_plain(NULL));
    grid_rule_destroy(rule);
}

static void counts_end_at_the_size_of_the_neighborhood(void **state)
{
    (void)state;
    static const int sizes[] = {48, 24, 36, 28, 24, 24, 12, 12, 24, 24, 36, 18, 9, 72, 256};
    for (size_t i = 0; i < TEST_COUNT(sizes); i++) {
        for (int middle = 0; middle <= 1; middle++) {
            for (int over = 0; over <= 1; over++) {
                char text[64];
                snprintf(text, sizeof text, "R3,C0,M%d,S1..%d,B1..1,N%c", middle, sizes[i] + middle + over,
                         LARGER_SHAPES[i]);
                assert_int_equal(try_rule(text, NULL), over ? GRID_ERR_SYNTAX : GRID_OK);
            }
        }
    }
}

static void a_fault_has_its_column_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int column;
        const char *cause;
    } faults[] = {
        {"R0,C0,S2,B3", 2, "range must be from 1 to 500"},
        {"R99999999999999999999,C0,S2,B3", 2, "range must be from 1 to 500"},
        {"R251,C0,S2,B3,NL", 2, "1 to 250 with NL"},
        {"R51,C0,S2,B3,NG", 2, "1 to 50 with NG"},
        {"R2,S2,B3", 3, "needs ',C'"},
        {"R2,C257,S2,B3", 5, "states must be from 0 to 256"},
        {"R2,C,S2,B3", 5, "needs a number"},
        {"R2,C0,M2,S2..3,B3..3,NM", 8, "M must be from 0 to 1"},
        {"R2,C0,S2..3,B3..3,NM", 9, "needs M0 or M1"},
        {"R2,C0,B3,S2", 6, "needs ',S'"},
        {"R2,C0,S2 3,B3", 10, "needs ',B'"},
        {"R2,C0,S5-3,B3", 8, "lower count"},
        {"R2,C0,S2-,B3", 10, "needs a number"},
        {"R2,C0,S2,B3,25,4", 13, "at most 24"},
        {"R1,C3,S0,2,B1,N@08L", 10, "at most 1"}, /* Golly refuses it too */
        {"R2,C0,S2,B3,NQ", 14, "one of MNC2"},
        {"R2,C0,S2,B3,N", 14, "one of MNC2"},
        {"R2,C0,S2,B3,NMH", 15, "unexpected 'H'"},
        {"R2,C0,S2,B3\xC3\xA9", 12, "unexpected character"},
        {"R2,C0,S2,B3,N@89189", 15, "needs 6 hexadecimal digits at range 2, and has 5"},
        {"R1,C0,S2,B3,NW1111111111", 15, "needs 9 or 18"},
        {"R1,C3,S2,B3,NW111111111,01", 25, "need 3 hexadecimal digits"},
        {"R2,C3,S2,B0-3", 11, "more than two states"},
        {"R1,C3,S2,B9,NW111111111,120", 11, "more than two states"},
        {"5,34,45,34", 11, "needs ','"},
        {"5,34,45,34,58,1", 14, "unexpected ','"},
    };
    for (size_t i = 0; i < TEST_COUNT(faults); i++) {
        grid_error error;
        assert_int_not_equal(try_rule(faults[i].text, &error), GRID_OK);
        if (error.column != faults[i].column || !strstr(error.message, faults[i].cause))
            fail_msg("%s: column %d: %s", faults[i].text, (int)error.column, error.message);
    }
}

static void each_allocation_may_fail(void **state)
{
    (void)state;
    static const char text[] = "R4,C3,S2,B3,NW111111111111111111111111111111111111111111111111111111111111111111111111"
                               "111111111,012";
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_reader *reader = NULL;
    grid_rule *rule = NULL;
    assert_ok(grid_reader_create(&allocator, &reader));
    for (uint64_t request = 1; !rule; request++) {
        grid_error error;
        size_t blocks = heap.blocks;
        heap.fail_at = heap.requests + request;
        grid_status status = grid_reader_parse_rule(reader, text, &rule, &error);
        assert_int_equal(status, heap.refusals == request ? GRID_ERR_MEMORY : GRID_OK);
        if (status != GRID_OK) assert_int_equal(heap.blocks, blocks);
    }
    assert_true(heap.refusals >= 6);
    grid_rule_destroy(rule);
    grid_reader_destroy(reader);
    assert_no_leak(&heap);
}

TEST_MAIN(cmocka_unit_test(each_notation_has_its_canonical_text), cmocka_unit_test(what_people_type_is_tidied),
          cmocka_unit_test(some_rules_lose_m1), cmocka_unit_test(a_long_text_is_kept_whole),
          cmocka_unit_test(a_rule_knows_its_states_grid_and_colors),
          cmocka_unit_test(two_states_do_not_make_a_wide_rule_plain),
          cmocka_unit_test(counts_end_at_the_size_of_the_neighborhood),
          cmocka_unit_test(a_fault_has_its_column_and_cause), cmocka_unit_test(each_allocation_may_fail))
