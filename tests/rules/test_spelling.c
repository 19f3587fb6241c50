/* How a reader takes the spellings of rules that build on a plain one, and how it tells them from files' names. */
#include "reading.h"
#include "support/allocator.h"

#define LIFE_AS_MAP "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
#define LONG_MAP "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAQrst7A"
#define HEX_MAP "MAPDKFLkiawLlkmxN48a5uHaA"

static void check_text(const char *text, bool keeps_marks, const char *canonical, int states)
{
    grid_rule *rule = read_rule(text, keeps_marks), *again = read_rule(canonical, keeps_marks);
    assert_string_equal(grid_rule_text(rule), canonical);
    assert_string_equal(grid_rule_text(again), canonical);
    assert_int_equal(grid_rule_state_count(rule), states);
    assert_int_equal(grid_rule_is_plain(rule), states == 2);
    grid_rule_destroy(again);
    grid_rule_destroy(rule);
}

static void each_spelling_prints_as_golly_reads_it(void **state)
{
    (void)state;
    static const struct {
        const char *text, *canonical;
        int states;
    } CASES[] = {{"543/2/4", "345/2/4", 4},
                 {" 345 / 2 / 4\r\n", "345/2/4", 4},
                 {"B2/S345/4", "345/2/4", 4},
                 {"S345/B2/4", "345/2/4", 4},
                 {"B2/S345/C4", "345/2/4", 4},
                 {"b2/s345/g4", "345/2/4", 4},
                 {"B2S345/C4", "345/2/4", 4},
                 {"B2S345G4", "345/2/4", 4},
                 {"g4b2s345", "345/2/4", 4},
                 {"G4/B2/S345", "345/2/4", 4},
                 {"Star Wars", "345/2/4", 4},
                 {"Brian's Brain", "/2/3", 3},
                 {"xtasy", "1456/2356/16", 16},
                 {"//256", "//256", 256},
                 {"2/13/100", "2/13/100", 100},
                 {"_2nic_8", "/2cin/8", 8},
                 {"/2ceikn/8", "/2-a/8", 8},
                 {"34/2/5h", "34/2/5H", 5},
                 {"B2/S34H/C5", "34/2/5H", 5},
                 {"g5b2s34h", "34/2/5H", 5},
                 {"B2/S013/C3V", "013/2/3V", 3},
                 {LIFE_AS_MAP "/4", "23/3/4", 4},
                 {LONG_MAP "==/256", LONG_MAP "/256", 256},
                 {HEX_MAP "/3", HEX_MAP "/3", 3},
                 {"23/3/2", "B3/S23", 2},
                 {"B0/S/C2", "B0/S", 2},
                 {"B2S35C4", "B2/S345c", 2},
                 {"w022", "W22", 2},
                 {"W0", "W0", 2},
                 {"W254", "W254", 2},
                 {"23/3history", "LifeHistory", 7},
                 {"HighLifeSuper", "B36/S23Super", 26},
                 {"LifeHHistory", "B3/S23HHistory", 7},
                 {"LifeVSuper", "B3/S23VSuper", 26},
                 {HEX_MAP "Super", HEX_MAP "Super", 26},
                 {"B03/S8History", "B03/S8History", 7},
                 {LONG_MAP "Investigator", LONG_MAP "Investigator", 21}};
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) check_text(CASES[i].text, true, CASES[i].canonical, CASES[i].states);
}

static void without_marks_a_rule_is_its_plain_rule(void **state)
{
    (void)state;
    check_text("LifeHistory", false, "B3/S23", 2);
    check_text("B36/S23Super", false, "B36/S23", 2);
    check_text("B03/S23History", false, "B03/S23", 2);
    check_text("LifeInvestigator", false, "LifeInvestigator", 21);
}

static void a_reader_gives_the_plain_rules_that_grid_rule_parse_does(void **state)
{
    (void)state;
    static const char *const CASES[] = {"BH",        "2x2",       "Day_&_Night", "day_and_night",
                                        "MAPASuper", "map//////", "MAPAAAA/4",   (HEX_MAP "History")};
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = NULL;
        assert_ok(grid_rule_parse(CASES[i], NULL, &rule, NULL));
        check_text(CASES[i], false, grid_rule_text(rule), 2);
        grid_rule_destroy(rule);
    }
}

static void a_fault_gets_its_column_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        grid_status status;
        int column;
        const char *cause;
    } CASES[] = {{"345/2/", GRID_ERR_SYNTAX, 7, "number of states"},
                 {"345/2/1", GRID_ERR_SYNTAX, 7, "from 2 to 256"},
                 {"345/2/257", GRID_ERR_LIMIT, 7, "from 2 to 256"},
                 {"g99999999999b2s", GRID_ERR_LIMIT, 2, "from 2 to 256"},
                 {"345/2/4x", GRID_ERR_SYNTAX, 8, "'x'"},
                 {"345/2/4/5", GRID_ERR_SYNTAX, 8, "'/'"},
                 {"349/2/4", GRID_ERR_SYNTAX, 3, "count 9"},
                 {"g4 b29 s3", GRID_ERR_SYNTAX, 6, "count 9"},
                 {"5/2/4V", GRID_ERR_SYNTAX, 1, "4 neighbors"},
                 {"345/02/4", GRID_ERR_UNSUPPORTED, 1, "B0"},
                 {"B03/S23Super", GRID_ERR_UNSUPPORTED, 1, "B0"},
                 {"345/2/4History", GRID_ERR_UNSUPPORTED, 1, "History cannot follow a Generations"},
                 {"W23", GRID_ERR_UNSUPPORTED, 2, "even"},
                 {"W256", GRID_ERR_SYNTAX, 2, "0 to 254"},
                 {"B39S23", GRID_ERR_SYNTAX, 3, "count 9"},
                 {"B3S23xHistory", GRID_ERR_SYNTAX, 6, "'x'"},
                 {"23", GRID_ERR_SYNTAX, 1, "needs B and S"},
                 {"MAPabc", GRID_ERR_SYNTAX, 4, "86"},
                 {"B3\xE2\x80\x93S23", GRID_ERR_SYNTAX, 3, "0xE2"},
                 {" ", GRID_ERR_SYNTAX, 2, "empty"},
                 {"JvN29", GRID_ERR_UNSUPPORTED, 1, "not supported: 'JvN29'"},
                 {"Nobili32", GRID_ERR_UNSUPPORTED, 1, "not supported: 'Nobili32'"},
                 {"hutton32", GRID_ERR_UNSUPPORTED, 1, "not supported: 'hutton32'"},
                 {"B3S23|B2S", GRID_ERR_UNSUPPORTED, 1, "alternating"},
                 {"M0,8,4,3", GRID_ERR_UNSUPPORTED, 1, "Margolus"},
                 {"B45/S34L", GRID_ERR_UNSUPPORTED, 1, "triangular"},
                 {"3D4,7/5,8", GRID_ERR_UNSUPPORTED, 1, "three-dimensional"},
                 {"B2o_S2m34H", GRID_ERR_UNSUPPORTED, 3, "isotropic hexagonal"},
                 {"My-Rule", GRID_ERR_UNSUPPORTED, 1, "no file My-Rule.rule"}};
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = NULL;
        grid_error error = {0};
        grid_status status = try_rule(CASES[i].text, true, &rule, &error);
        if (status != CASES[i].status || error.column != CASES[i].column || !strstr(error.message, CASES[i].cause))
            fail_msg("%s: status %d, column %d: %s", CASES[i].text, status, (int)error.column, error.message);
        assert_null(rule);
    }
}

static grid_status note_request(void *context, const char *name, grid_write_fn write, void *sink)
{
    (void)name, (void)write, (void)sink;
    *(bool *)context = true;
    return GRID_ERR_UNSUPPORTED;
}

static bool asks_for_a_file(const char *text)
{
    bool asked = false;
    grid_reader *reader = NULL;
    grid_rule *rule = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    grid_reader_set_rule_files(reader, note_request, &asked);
    (void)grid_reader_parse_rule(reader, text, &rule, NULL);
    grid_rule_destroy(rule);
    grid_reader_destroy(reader);
    return asked;
}

static void only_names_are_looked_up(void **state)
{
    (void)state;
    static const char *const NAMES[] = {"Banks-I",
                                        "BBM-Margolus-emulated",
                                        "Sand-square4cyclic_emulated",
                                        "SDSR-Loop",
                                        "Byl-Loop",
                                        "Worm-1040512",
                                        "MarBlocks-3-rep",
                                        "Maple",
                                        "Turmite_1_2",
                                        "SoManyShips2",
                                        "B3S23_variant",
                                        "B2o_S2m34H",
                                        "W110_slow",
                                        "4x4",
                                        "R2D2",
                                        "WireWorldHistory",
                                        "Super",
                                        "R\xC3\xA8gle",
                                        "\xC3\x89toile",
                                        "StarWars",
                                        "Lava"};
    static const char *const SPELLINGS[] = {"Life",          "LifeHistory", "Seeds", "B3S23", "B3acekS239",
                                            "B39S23History", "g4b2s345",    "g4b9s", "W22",   "W23",
                                            "JvN29",         "345/2/4",     "MAPabc"};
    for (size_t i = 0; i < TEST_COUNT(NAMES); i++)
        if (!asks_for_a_file(NAMES[i])) fail_msg("%s is a name", NAMES[i]);
    for (size_t i = 0; i < TEST_COUNT(SPELLINGS); i++)
        if (asks_for_a_file(SPELLINGS[i])) fail_msg("%s is no name", SPELLINGS[i]);
}

static void grid_rule_parse_points_to_the_reader(void **state)
{
    (void)state;
    static const char *const CASES[] = {"345/2/4", "LifeSuper", "LifeInvestigator", "W22", "StarWars", "R2,C2,S1,B1"};
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = NULL;
        grid_error error;
        assert_int_equal(grid_rule_parse(CASES[i], NULL, &rule, &error), GRID_ERR_UNSUPPORTED);
        assert_non_null(strstr(error.message, "need a grid_reader"));
    }
}

static void states_have_gollys_colors(void **state)
{
    (void)state;
    static const struct {
        const char *rule;
        int state;
        uint32_t color;
    } CASES[] = {{"345/2/4", 1, 0xFF0000},          {"345/2/4", 3, 0xFFFF00},   {"LifeHistory", 2, 0x000080},
                 {"LifeHistory", 6, 0x606060},      {"LifeSuper", 2, 0x0000A0}, {"LifeSuper", 25, 0xFF007F},
                 {"LifeInvestigator", 20, 0x00493B}};
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = read_rule(CASES[i].rule, true);
        assert_int_equal(grid_rule_color(rule, CASES[i].state), CASES[i].color);
        grid_rule_destroy(rule);
    }
}

static void a_refused_allocation_leaks_nothing(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_reader *reader = NULL;
    assert_ok(grid_reader_create(&allocator, &reader));
    grid_rule *rule = NULL;
    for (uint64_t request = 1; !rule; request++) {
        uint64_t refusals = heap.refusals;
        heap.fail_at = heap.requests + request;
        grid_status status = grid_reader_parse_rule(reader, "LifeInvestigator", &rule, NULL);
        assert_int_equal(status, heap.refusals > refusals ? GRID_ERR_MEMORY : GRID_OK);
    }
    assert_true(heap.refusals > 0);
    grid_rule_destroy(rule);
    grid_reader_destroy(reader);
    assert_no_leak(&heap);
}

TEST_MAIN(cmocka_unit_test(each_spelling_prints_as_golly_reads_it),
          cmocka_unit_test(without_marks_a_rule_is_its_plain_rule),
          cmocka_unit_test(a_reader_gives_the_plain_rules_that_grid_rule_parse_does),
          cmocka_unit_test(a_fault_gets_its_column_and_cause), cmocka_unit_test(only_names_are_looked_up),
          cmocka_unit_test(grid_rule_parse_points_to_the_reader), cmocka_unit_test(states_have_gollys_colors),
          cmocka_unit_test(a_refused_allocation_leaks_nothing))
