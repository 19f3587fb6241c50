/* Files whose cells have more than two states, and the boards and notes that only a reader gives. */
#include "readers.h"

#define RULE "x = 1, y = 1, rule = "
#define BUGS "R2,C0,M1,S3..5,B3..4,NM"

/* The levels from a square of 2x2 to the least that stays a tree, with the square at (0, 1). */
#define UP_TO_A_TREE "2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n5 4 0 0 0\n6 5 0 0 0\n7 0 0 0 6\n"

static void check_with(const char *rule, bool keeps_marks, const reading *readings, size_t count)
{
    grid_reader *reader = reader_with(rule);
    grid_reader_set_keep_marks(reader, keeps_marks);
    check_readings(reader, readings, count);
    grid_reader_destroy(reader);
}

static void each_letter_gives_its_state(void **state)
{
    (void)state;
    static const reading readings[] = {
        {RULE "345/2/256\nA.2BO$XpA2qCyO!", "345/2/256 0,0 1 0 2 2 15/24 25 51 51 255", NULL},
        {RULE "345/2/256\n2p\nA x\nB$3CB2A!", "345/2/256 0,0 25 25 218 0 0 0/3 3 3 2 1 1", NULL},
        {RULE "/2/3\nobxoB2yz$y!", "/2/3 0,0 1 0 1 1 2 1 1 1/1 0 0 0 0 0 0 0", NULL},
        {RULE "WireWorld\nCBA", "WireWorld 0,0 3 2 1", "cut short"},
        {"#r WireWorld\nCB$A!", "WireWorld 0,0 3 2/1 0", NULL},
        {"#r WireWorld\nCBA!", "WireWorld 0,0 3 2 1", NULL},
        {RULE "Star Wars\nC!", "345/2/4 0,0 3", NULL},
        {"[M2]\n#R 345/2/256\n1 1 255 0 3\n2 0 0 0 1", "345/2/256 0,1 1 255/0 3", NULL},
        {"[M2]\n1 1 2 0 3\n" UP_TO_A_TREE "#R WireWorld", "WireWorld 0,1 1 2/0 3", NULL},
        {"[M2]\n#R WireWorld\n.......*$\n1 3 0 0 0\n2 2 0 0 0\n3 3 0 0 0\n4 1 4 0 0", "WireWorld -1,-7 1 3", NULL},
    };
    check_with(NULL, false, readings, TEST_COUNT(readings));
}

static void a_state_that_the_rule_lacks_is_refused_at_its_place(void **state)
{
    (void)state;
    static const refusal refusals[] = {
        {RULE "345/2/4\nABC$\nA2DD!", GRID_ERR_UNSUPPORTED, 3, 3, "state 4, but the states of 345/2/4 end at 3"},
        {RULE "WireWorld\nA\n.pA!", GRID_ERR_UNSUPPORTED, 3, 3, "state 25"},
        {RULE "345/2/256\nyP!", GRID_ERR_SYNTAX, 2, 2, "255"},
        {RULE "345/2/256\np$A!", GRID_ERR_SYNTAX, 2, 2, "after 'p'"},
        {RULE "345/2/256\nAY!", GRID_ERR_SYNTAX, 2, 2, "'Y'"},
        {RULE "LifeHistory\nAG!", GRID_ERR_UNSUPPORTED, 2, 2, "a History rule end at 6"},
        {RULE "LifeSuper\nApB!", GRID_ERR_UNSUPPORTED, 2, 3, "a Super rule end at 25"},
        {"[M2]\n#R /2/3\n1 0 1 2 0\n1 0 3 0 0", GRID_ERR_UNSUPPORTED, 4, 5, "state 3"},
        {"[M2]\n1 0 2 0 0", GRID_ERR_UNSUPPORTED, 2, 5, "B3/S23 end at 1"},
    };
    grid_reader *reader = reader_with(NULL);
    check_reader_refusals(reader, refusals, TEST_COUNT(refusals));
    grid_reader_destroy(reader);
}

static void the_readers_rule_decides_the_states(void **state)
{
    (void)state;
    static const reading readings[] = {
        {RULE "B3/S23\nABC!", "345/2/4 0,0 1 2 3", NULL},
        {RULE "LifeHistory\nABC!", "345/2/4 0,0 1 2 3", NULL},
        {RULE "Unknown:P5,5\nB!", "345/2/4:P5,5 0,0 2", NULL},
    };
    check_with("345/2/4", false, readings, TEST_COUNT(readings));
    static const refusal refusals[] = {
        {RULE "345/2/9\nAD!", GRID_ERR_UNSUPPORTED, 2, 2, "WireWorld end at 3"},
        {RULE "LifeHistory\nAF!", GRID_ERR_UNSUPPORTED, 2, 2, "state 6"},
    };
    grid_reader *reader = reader_with("WireWorld");
    check_reader_refusals(reader, refusals, TEST_COUNT(refusals));
    assert_ok(grid_reader_set_rule_text(reader, "B2/S", NULL));
    check_reader_refusals(reader, &refusals[1], 1);
    grid_reader_destroy(reader);
}

static void marks_are_kept_if_asked_for_or_needed(void **state)
{
    (void)state;
    static const reading dropped[] = {
        {RULE "LifeHistory\nBABCDE.oxO!", "B3/S23 1,0 1 0 1 0 1 0 1 1 1", NULL},
        {RULE "LifeSuper\nGHOpA!", "B3/S23 0,0 1 0 1 1", NULL},
        {"[M2]\n#R LifeHistory\n1 4 5 2 3\n" UP_TO_A_TREE, "B3/S23 1,1 1/1", NULL},
        {"[M2]\n#R LifeHistory\n1 4 2 2 0\n" UP_TO_A_TREE, "B3/S23 0,0", NULL},
        {RULE "LifeHistory\nBCF!", "LifeHistory 0,0 2 3 6", NULL},
        {RULE "B36/S23Super\nFpA!", "B36/S23Super 0,0 6 25", NULL},
        {"[M2]\n#R LifeHistory\n1 4 5 6 3\n" UP_TO_A_TREE, "LifeHistory 0,1 4 5/6 3", NULL},
    };
    check_with(NULL, false, dropped, TEST_COUNT(dropped));
    check_with(NULL, true, &(reading){RULE "LifeHistory\nBCDE!", "LifeHistory 0,0 2 3 4 5", NULL}, 1);
    check_with("B2/S", true, &(reading){RULE "LifeHistory\nABC!", "B2/S 0,0 1 0 1", NULL}, 1);
    check_with("LifeHistory", false, &(reading){RULE "B2/S\nBF!", "LifeHistory 0,0 2 6", NULL}, 1);
}

/* The places and sizes are those that bgolly gives. */
static void boards_are_placed_and_enlarged_as_in_golly(void **state)
{
    (void)state;
    static const reading readings[] = {
        {"x = 3, y = 2, rule = WireWorld:T0,9\nABC$C!", "WireWorld:T0,9 -1,-1 1 2 3/3 0 0", NULL},
        {"x = 2, y = 1, rule = /2/3:K8*,6\nAB!", "/2/3:K8*,6 -1,0 1 2", NULL},
        {"x = 0, y = 0, rule = B3/S23:T12,20+4\nb2o!", "B3/S23:T12,20+4 -5,-10 1 1", NULL},
        {"x = 9, y = 1, rule = /2/3:T8,0\nAB!", "/2/3:T8,0 -4,0 1 2", NULL},
        {"x = 1, y = 1, rule = /2/3:P8,8\nABA!", "/2/3:P8,8 0,0 1 2 1", NULL},
        {RULE BUGS ":T3,9\no!", BUGS ":T4,9 0,0 1", "enlarged"},
        {RULE BUGS ":P9,0\no!", BUGS ":P9,4 0,0 1", "enlarged"},
        {RULE BUGS ":T0,0\no!", BUGS ":T4,4 0,0 1", "enlarged"},
        {RULE "R2, C0, M1, S3..5, B3..4, NM:P4,4\no!", BUGS ":P4,4 0,0 1", NULL},
        {RULE "R2,C2,S2,B3,N3:T4,4\no!", "R2,C0,S2,B3,N3:T4,4 0,0 1", NULL},
        {RULE "R2,C2,S2,B3,NL:T3,30\no!", "R2,C0,S2,B3,NL:T8,30 0,0 1", "enlarged"},
        {RULE "R2,C2,S2,B3,NA:T4,4\no!", "R2,C0,S2,B3,NA:T4,4 0,0 1", NULL},
        {RULE "R2,C2,S2,B3,N#:P9,12 #C Words\no!", "R2,C0,S2,B3,N#:P9,12 0,0 1", NULL},
    };
    check_with(NULL, false, readings, TEST_COUNT(readings));
    check_with(BUGS, false, &(reading){RULE "B3/S23:T2,5\no!", BUGS ":T4,5 0,0 1", "enlarged"}, 1);
}

static void golly_inverts_b0_only_on_a_bounded_board(void **state)
{
    (void)state;
    static const reading readings[] = {
        {RULE "B03/S8\no!", "B03/S8 0,0 1", NULL},
        {RULE "B03/S8:T0,9\no!", "B03/S8:T0,9 0,0 1", NULL},
        {RULE "B03/S8:T9,9\no!", "B03/S8:T9,9 0,0 1", "inverts"},
    };
    check_with(NULL, false, readings, TEST_COUNT(readings));
}

static void runs_are_written_whole_and_no_tag_is_split(void **state)
{
    (void)state;
#define FULL_LINE "200A3.1000000000000B$ABABABABABABABABABABABABABABABABABABABABABABABAB\n"
    static const char text[] =
        "#CXRLE Pos=-70,0 Gen=0\nx = 1000000000203, y = 4, rule = /2/99\n" FULL_LINE "pA2$X130qB!\n";
    grid_reader *reader = reader_with(NULL);
    grid_pattern *pattern = read_with(reader, text);
    assert_string_equal(written(pattern), text);
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
}

/* Golly's algorithms for more states read no leaves of 8x8, and its HashLife reads nothing else. */
static void a_macrocell_file_has_the_squares_that_golly_reads_under_its_rule(void **state)
{
    (void)state;
    static const struct {
        const char *rule, *square;
    } cases[] = {{"B3/S23", "\n*$\n"},
                 {"W22", "\n*$\n"},
                 {"MAPAAAAAA", "\n*$\n"},
                 {"/2/3", "\n1 1 0 0 0\n"},
                 {"WireWorld", "\n1 1 0 0 0\n"}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        grid_reader *reader = reader_with(cases[i].rule);
        grid_pattern *pattern = read_with(reader, "#CXRLE Pos=0,1\nx = 1, y = 1\no!");
        assert_non_null(strstr(written_as(pattern, GRID_FORMAT_MACROCELL), cases[i].square));
        grid_pattern_destroy(pattern);
        grid_reader_destroy(reader);
    }
}

static grid_status forbid_writing(void *context, const void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    fail_msg("something was written");
    return GRID_ERR_IO;
}

static void two_state_formats_refuse_higher_states(void **state)
{
    (void)state;
    grid_reader *reader = reader_with("WireWorld");
    grid_pattern *heads = read_with(reader, "x = 2, y = 1\nAA!"), *wire = read_with(reader, "x = 2, y = 1\nAB!");
    grid_life *life = NULL;
    assert_ok(grid_pattern_create_life(wire, NULL, &life, NULL));
    for (grid_format format = GRID_FORMAT_PLAINTEXT; format <= GRID_FORMAT_LIFE_106; format++) {
        grid_error error;
        assert_int_equal(grid_pattern_write(wire, format, forbid_writing, NULL, &error), GRID_ERR_UNSUPPORTED);
        assert_non_null(strstr(error.message, "states above 1"));
        assert_int_equal(grid_pattern_write_life(heads, life, format, forbid_writing, NULL, NULL),
                         GRID_ERR_UNSUPPORTED);
        grid_pattern *again = read_with(reader, written_as(heads, format));
        assert_string_equal(described(again), "WireWorld 0,0 1 1");
        grid_pattern_destroy(again);
    }
    grid_life_destroy(life);
    grid_pattern_destroy(wire);
    grid_pattern_destroy(heads);
    grid_reader_destroy(reader);
}

/* The macrocell file comes back as a tree, so the last round writes from a board's cells. */
static void a_soup_of_any_states_survives_each_format(void **state)
{
    (void)state;
    enum { WIDTH = 150, HEIGHT = 20 };
    static const grid_format formats[] = {GRID_FORMAT_RLE, GRID_FORMAT_MACROCELL, GRID_FORMAT_MACROCELL,
                                          GRID_FORMAT_RLE};
    static const int counts[] = {3, 7, 25, 256};
    static uint8_t soup[WIDTH * HEIGHT], found[WIDTH * HEIGHT];
    grid_reader *reader = reader_with(NULL);
    uint32_t random = 1;
    for (size_t i = 0; i < TEST_COUNT(counts); i++) {
        for (size_t cell = 0; cell < sizeof soup; cell++) {
            random = random * 1664525U + 1013904223U;
            soup[cell] = (uint8_t)(cell && random >> 30 == 0 ? soup[cell - 1] : (int)(random >> 16) % counts[i]);
        }
        grid_pattern *pattern = read_with(reader, RULE "/2/256\n!");
        grid_bytemap states = {.bytes = soup, .stride = WIDTH, .width = WIDTH, .height = HEIGHT};
        assert_ok(grid_pattern_from_bytemap(pattern, -77, -5, &states));
        states.bytes = found;
        for (size_t round = 0; round < TEST_COUNT(formats); round++) {
            grid_pattern *again = read_with(reader, written_as(pattern, formats[round]));
            grid_pattern_destroy(pattern);
            pattern = again;
            assert_ok(grid_pattern_to_bytemap(pattern, -77, -5, &states));
            assert_memory_equal(found, soup, sizeof soup);
        }
        grid_pattern_destroy(pattern);
    }
    grid_reader_destroy(reader);
}

TEST_MAIN(cmocka_unit_test(each_letter_gives_its_state),
          cmocka_unit_test(a_state_that_the_rule_lacks_is_refused_at_its_place),
          cmocka_unit_test(the_readers_rule_decides_the_states),
          cmocka_unit_test(marks_are_kept_if_asked_for_or_needed),
          cmocka_unit_test(boards_are_placed_and_enlarged_as_in_golly),
          cmocka_unit_test(golly_inverts_b0_only_on_a_bounded_board),
          cmocka_unit_test(runs_are_written_whole_and_no_tag_is_split),
          cmocka_unit_test(a_macrocell_file_has_the_squares_that_golly_reads_under_its_rule),
          cmocka_unit_test(two_state_formats_refuse_higher_states),
          cmocka_unit_test(a_soup_of_any_states_survives_each_format))
