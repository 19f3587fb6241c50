#include "reference.h"
#include "support/allocator.h"
#include "support/test.h"

#define LIFE_AS_MAP "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"

static void each_spelling_prints_in_canonical_form(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {{"B3/S23", "B3/S23"},
                                           {"b3s23", "B3/S23"},
                                           {"S23/B3", "B3/S23"},
                                           {"s32b33", "B3/S23"},
                                           {"23/3", "B3/S23"},
                                           {"Life", "B3/S23"},
                                           {"Conway", "B3/S23"},
                                           {"Conway's Life", "B3/S23"},
                                           {"highlife", "B36/S23"},
                                           {"HighLifeHistory", "B36/S23"},
                                           {"SEEDS", "B2/S"},
                                           {"Day & Night", "B3678/S34678"},
                                           {"day_and_night", "B3678/S34678"},
                                           {"2x2", "B36/S125"},
                                           {"3-4 Life", "B34/S34"},
                                           {"Life without Death", "B3/S012345678"},
                                           {"Maze", "B3/S12345"},
                                           {" B3 / S23\r\n", "B3/S23"},
                                           {"B3_S23", "B3/S23"},
                                           {"LifeHistory", "B3/S23"},
                                           {"B3/23", "B3/S23"},
                                           {"3/S23", "B3/S23"},
                                           {LIFE_AS_MAP, "B3/S23"},
                                           {LIFE_AS_MAP "==", "B3/S23"},
                                           {"B36/S23History", "B36/S23"},
                                           {"B2", "B2/S"},
                                           {"B2/S", "B2/S"},
                                           {"/2", "B2/S"},
                                           {"S1", "B/S1"},
                                           {"/", "B/S"},
                                           {"/0", "B0/S"},
                                           {"b2/s34h", "B2/S34H"},
                                           {"34/2H", "B2/S34H"},
                                           {"B2/S013V", "B2/S013V"},
                                           {"B2H", "B2/SH"},
                                           {"B3/S2-i34q", "B3/S2-i34q"},
                                           {"B3/S2nkeca34Q", "B3/S2-i34q"},
                                           {"B1ce/S2-aceikn", "B1/S"},
                                           {"B2a2c/S", "B2ac/S"},
                                           {"B2cek3i_S12cei", "B2cek3i/S12cei"},
                                           {"B4aceijkn/S4aceijknq", "B4aceijkn/S4-rtwyz"},
                                           {"MAPAAD//w", "MAPAAD//w"},
                                           {"MAPEjRWeJq83vASNFZ4mrze8A==", "MAPEjRWeJq83vASNFZ4mrze8A"}};
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = parse_rule(CASES[i][0]);
        assert_string_equal(grid_rule_text(rule), CASES[i][1]);
        grid_rule_destroy(rule);
    }
}

static void random_rules_have_their_table_and_print_back(void **state)
{
    (void)state;
    test_random random = {1};
    const grid_neighborhood neighborhoods[FAMILIES] = {
        [FAMILY_HEX] = GRID_NEIGHBORHOOD_HEX, [FAMILY_VON_NEUMANN] = GRID_NEIGHBORHOOD_VON_NEUMANN};
    for (int i = 0; i < 200; i++) {
        reference_rule meaning = reference_rule_draw((rule_family)(i % FAMILIES), true, &random);
        grid_rule *rule = i ? parse_rule(meaning.text) : NULL;
        grid_rule *again = parse_rule(grid_rule_text(rule));
        for (uint32_t block = 0; block < 512; block++) {
            assert_int_equal(grid_rule_next_state(rule, block + 512), meaning.next[block]);
            assert_int_equal(grid_rule_next_state(again, block), meaning.next[block]);
        }
        grid_rule_destroy(again);
        if (i % FAMILIES == FAMILY_ISOTROPIC)
            assert_int_equal(grid_rule_text(rule)[0], 'B');
        else
            assert_string_equal(grid_rule_text(rule), meaning.text);
        assert_int_equal(grid_rule_neighborhood(rule), neighborhoods[i % FAMILIES]);
        grid_rule_destroy(rule);
    }
}

static void isotropic_letters_split_the_blocks_into_symmetric_classes(void **state)
{
    (void)state;
    static const char *const LETTERS[] = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    int classes[512] = {0};
    for (int count = 1; count <= 7; count++)
        for (const char *letter = LETTERS[count > 4 ? 8 - count : count]; *letter; letter++) {
            grid_rule *rule = parse_rule((char[]){'B', (char)('0' + count), *letter, 0});
            for (uint32_t block = 0; block < 512; block++) {
                uint32_t flipped = (uint32_t)flip_block((int)block), transposed = (uint32_t)transpose_block((int)block);
                assert_int_equal(grid_rule_next_state(rule, block), grid_rule_next_state(rule, flipped));
                assert_int_equal(grid_rule_next_state(rule, block), grid_rule_next_state(rule, transposed));
                classes[block] += grid_rule_next_state(rule, block);
            }
            grid_rule_destroy(rule);
        }
    for (int block = 1; block < 0757; block++) assert_int_equal(classes[block], !(block & 0020));
}

static void faults_get_a_column_and_a_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        grid_status status;
        int column;
        const char *cause;
    } CASES[] = {{"B39/S23", GRID_ERR_SYNTAX, 3, "cannot count 9"},
                 {" B3 9", GRID_ERR_SYNTAX, 5, "cannot count 9"},
                 {"B2/S7H", GRID_ERR_SYNTAX, 5, "6 neighbors"},
                 {"B5/SV", GRID_ERR_SYNTAX, 2, "4 neighbors"},
                 {"", GRID_ERR_SYNTAX, 1, "empty"},
                 {"23", GRID_ERR_SYNTAX, 1, "slash"},
                 {"B3/B2", GRID_ERR_SYNTAX, 4, "twice"},
                 {"B3/S23/", GRID_ERR_SYNTAX, 7, "unexpected '/'"},
                 {"B3/S2z", GRID_ERR_SYNTAX, 6, "'z' cannot follow 2"},
                 {"B2a/S2V", GRID_ERR_SYNTAX, 3, "cannot follow"},
                 {"B3-/S", GRID_ERR_SYNTAX, 3, "letters"},
                 {"B3/S23:T64,64", GRID_ERR_SYNTAX, 7, "board"},
                 {"B3\033", GRID_ERR_SYNTAX, 3, "0x1B"},
                 {"B3\xC3\xA9", GRID_ERR_SYNTAX, 3, "0xC3"},
                 {"MAPAAAA", GRID_ERR_SYNTAX, 4, "not 4"},
                 {"MAPAA*AAA", GRID_ERR_SYNTAX, 6, "base64"},
                 {"345/2/4", GRID_ERR_UNSUPPORTED, 1, "Generations"},
                 {"B2/S/C3", GRID_ERR_UNSUPPORTED, 1, "Generations"},
                 {LIFE_AS_MAP "/4", GRID_ERR_UNSUPPORTED, 1, "Generations"},
                 {"MAPAAD//w==/12", GRID_ERR_UNSUPPORTED, 1, "Generations"},
                 {"g3b2s", GRID_ERR_UNSUPPORTED, 1, "Generations"},
                 {"R5,C2,S33-57,B34-45", GRID_ERR_UNSUPPORTED, 1, "Larger than Life"},
                 {"5,34,45,34,58", GRID_ERR_UNSUPPORTED, 1, "Larger than Life"},
                 {"WireWorld", GRID_ERR_UNSUPPORTED, 1, "rule tables"},
                 {"Banks-I", GRID_ERR_UNSUPPORTED, 1, "rule tables"},
                 {"LifeSuper", GRID_ERR_UNSUPPORTED, 1, "Super"},
                 {"LifeInvestigator", GRID_ERR_UNSUPPORTED, 1, "Investigator"},
                 {"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", GRID_ERR_UNSUPPORTED, 1, "Margolus"},
                 {"W22", GRID_ERR_UNSUPPORTED, 1, "Wolfram"},
                 {"B3/S23|B2/S", GRID_ERR_UNSUPPORTED, 1, "alternating"},
                 {"B45/S34L", GRID_ERR_UNSUPPORTED, 1, "triangular"},
                 {"B2o/S2m34H", GRID_ERR_UNSUPPORTED, 3, "isotropic hexagonal"}};
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_error error;
        grid_rule *rule = (grid_rule *)&error;
        grid_status status = grid_rule_parse(CASES[i].text, NULL, &rule, &error);
        if (status != CASES[i].status || rule || error.column != CASES[i].column ||
            !strstr(error.message, CASES[i].cause))
            fail_msg("%s: status %d, column %d, %s", CASES[i].text, status, (int)error.column, error.message);
        assert_int_equal(grid_rule_parse(CASES[i].text, NULL, &rule, NULL), status);
    }
    char endless[1000] = {0};
    memset(endless, '3', sizeof endless - 1);
    grid_rule *rule = NULL;
    assert_int_equal(grid_rule_parse(endless, NULL, &rule, NULL), GRID_ERR_SYNTAX);
    assert_int_equal(grid_rule_parse(NULL, NULL, &rule, NULL), GRID_ERR_ARGUMENT);
}

static void a_rule_takes_one_allocation_of_the_documented_size(void **state)
{
    (void)state;
    test_heap heap = {.max_bytes = GRID_RULE_MAX_SIZE};
    grid_allocator allocator = test_allocator(&heap);
    grid_rule *rule = NULL;
    assert_ok(grid_rule_parse("B36/S23", &allocator, &rule, NULL));
    assert_int_equal(heap.requests, 1);
    grid_rule_destroy(rule);
    assert_no_leak(&heap);
}

TEST_MAIN(cmocka_unit_test(each_spelling_prints_in_canonical_form),
          cmocka_unit_test(random_rules_have_their_table_and_print_back),
          cmocka_unit_test(isotropic_letters_split_the_blocks_into_symmetric_classes),
          cmocka_unit_test(faults_get_a_column_and_a_cause),
          cmocka_unit_test(a_rule_takes_one_allocation_of_the_documented_size))
