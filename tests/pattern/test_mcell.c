/* MCell files. The places are those that bgolly gives. */
#include "readers.h"

#define GAME "#MCell 4.20\n#GAME "
#define WIRES "#RULE 1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,\n#RULE 0,3,1,1,3,3,3,3,3,3\n"
#define HISTORY "#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"

static void each_game_gives_its_rule_and_cells(void **state)
{
    (void)state;
    static const reading readings[] = {
        {GAME "Life\n#RULE 23/36\n#L .A$2A", "B36/S23 0,0 0 1/1 1", NULL},
        {"#MCell 2.0\n#L A2$A", "B3/S23 0,0 1/0/1", NULL},
        {GAME "Life\n#RULE 23/3\n#L AC", "B3/S23 0,0 1 1", "read as state 1"},
        {GAME "Generations\n#RULE 345/2/256\n#L X2aA\n#L jO2\n#L B", "345/2/256 0,0 24 25 25 255 2 2", NULL},
        {GAME "Larger than Life\n#RULE R2,C3,M1,S3..5,B3..4,NM\n#L AB", "R2,C3,M1,S3..5,B3..4,NM 0,0 1 2", NULL},
        {GAME "Rules table\n" WIRES "#L CBA", "WireWorld 0,0 3 2 1", NULL},
        {GAME "Rules table\n#GOLLY WireWorld\n#RULE 1,0,0,4\n#L CBA", "WireWorld 0,0 3 2 1", NULL},
        {GAME "Weighted Life\n#RULE NW1,NN2\n#GOLLY B2/S\n#L A", "B2/S 0,0 1", NULL},
        {"#MCell 4.20\n#RULE 1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1\n#L A", "B3/S23 0,0 1", NULL},
        {GAME "Rules table\n" HISTORY "\n#L CEF", "LifeHistory 0,0 3 5 6", NULL},
        {GAME "Rules table\n" HISTORY ",0,1\n#L CEFH", "LifeHistory 0,0 5 3 6 4", NULL},
        {GAME "Life\n#BOARD 21x20\n#WRAP 1\n#L 3A$A", "B3/S23:T21,20 -1,-1 1 1 1/1 0 0", NULL},
        {GAME "Life\n#BOARD 30x15\n#WRAP 0\n#L $.3A", "B3/S23:P30,15 0,1 1 1 1", NULL},
        {GAME "Life\n#L A$3", "B3/S23 0,0 1", "cut short"},
        {GAME "Life\n#RULE 23/3", "B3/S23 0,0", "cut short"},
        {"Try this:\n" GAME "Life\n#L A\nGood luck", "B3/S23 0,0 1", "skipped"},
        {GAME "Life\n#L A\n" GAME "Life\n#L 2A", "B3/S23 0,0 1", "more than one"},
    };
    grid_reader *reader = reader_with(NULL);
    check_readings(reader, readings, TEST_COUNT(readings));
    grid_reader_destroy(reader);
}

static void the_description_is_kept_and_any_game_can_be_replaced(void **state)
{
    (void)state;
    grid_reader *reader = reader_with("/2/3");
    grid_pattern *pattern =
        read_with(reader, GAME
                  "Cyclic CA\n#RULE R1/T3/C3/NM\n#SPEED 20\n#CCOLORS 3\n#D One\n#D\n#d Two\n#DIV #NOISE,act=0\n#L AB");
    assert_string_equal(described(pattern), "/2/3 0,0 1 2");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS), "One\n\nTwo\nDIV #NOISE,act=0\n");
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
}

static void faults_and_other_games_are_refused_at_their_line(void **state)
{
    (void)state;
    static const refusal refusals[] = {
        {GAME "Vote for Life\n#RULE 46789\n#L A", GRID_ERR_UNSUPPORTED, 2, 1, "'Vote for Life'"},
        {GAME "Rules table\n#RULE 1,0,0,4\n#L A", GRID_ERR_UNSUPPORTED, 3, 1, "#GOLLY"},
        {GAME "Life\n#RULE 23/39\n#L A", GRID_ERR_SYNTAX, 3, 11, "9"},
        {GAME "Life\n#BOARD 60\n#L A", GRID_ERR_SYNTAX, 3, 10, "60x40"},
        {GAME "Life\n#BOARD 6x2147483648\n#L A", GRID_ERR_LIMIT, 3, 10, "at most"},
        {GAME "Life\n#WRAP yes\n#L A", GRID_ERR_SYNTAX, 3, 7, "0 or 1"},
        {GAME "Life\n#L Ao", GRID_ERR_SYNTAX, 3, 5, "'o'"},
        {GAME "Life\n#L a.", GRID_ERR_SYNTAX, 3, 5, "A to X"},
        {GAME "Life\n#L A\n2A$\n#L A", GRID_ERR_SYNTAX, 4, 1, "among the cells"},
        {GAME "Life\n#L A\n#RULE 2/2", GRID_ERR_SYNTAX, 4, 2, "before the cells"},
        {GAME "Life\n#L 4611686018427387904.A", GRID_ERR_LIMIT, 3, 24, "2^62"},
        {GAME "Life\n#L 99999999999999999999A", GRID_ERR_LIMIT, 3, 22, "2^62"},
    };
    grid_reader *reader = reader_with(NULL);
    check_reader_refusals(reader, refusals, TEST_COUNT(refusals));
    grid_reader_destroy(reader);
}

TEST_MAIN(cmocka_unit_test(each_game_gives_its_rule_and_cells),
          cmocka_unit_test(the_description_is_kept_and_any_game_can_be_replaced),
          cmocka_unit_test(faults_and_other_games_are_refused_at_their_line))
