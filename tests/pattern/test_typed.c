/* Grids as people type them, and the files that only look like one. */
#include "files.h"

#define GLIDER ".O./..O/OOO"

static void each_pair_of_marks_and_each_separator_gives_the_glider(void **state)
{
    (void)state;
    static const char *const marks[][2] = {{".", "#"},
                                           {"-", "X"},
                                           {"0", "1"},
                                           {"-", "#"},
                                           {"_", "x"},
                                           {"-", "O"},
                                           {".", "@"},
                                           {".", "1"},
                                           {"0", "X"},
                                           {"-", "*"},
                                           {"-", "o"},
                                           {"-", "+"},
                                           {"\xE2\x96\xA1", "\xE2\x96\xA0"}};
    /* What opens a row, parts its cells, and ends it. */
    static const char *const layouts[][3] = {{"", "", "\n"},          {"  ", " ", " \r\n"}, {"", "\t", "\n"},
                                             {"", ",", "\n"},         {"", "; ", ";\n"},    {"\"", "\",\"", "\"\n"},
                                             {"| ", " | ", " |\n"},   {"[", ", ", "],\n"},  {"> ", "", "<br>\n"},
                                             {"['", "', '", "'],\n"}, {"\"", "", "\",\n"}};
    static const char *const tops[] = {"",       "3 3\n",          "3x3\n\n",    "3\n3\n",
                                       "3,3,\n", "x = 3, y = 3\n", "!Name: a\n", "# a\n"};
    for (size_t i = 0; i < TEST_COUNT(marks) * TEST_COUNT(layouts) * TEST_COUNT(tops); i++) {
        const char *const *mark = marks[i % TEST_COUNT(marks)];
        const char *const *layout = layouts[i / TEST_COUNT(marks) % TEST_COUNT(layouts)];
        char text[256];
        int size = snprintf(text, sizeof text, "%s", tops[i / TEST_COUNT(marks) / TEST_COUNT(layouts)]);
        for (const char *row = GLIDER "/"; *row; row += 4)
            size += snprintf(text + size, sizeof text - (size_t)size, "%s%s%s%s%s%s%s", layout[0], mark[row[0] == 'O'],
                             layout[1], mark[row[1] == 'O'], layout[1], mark[row[2] == 'O'], layout[2]);
        check_samples(&(sample){text, 0, 0, GLIDER, NULL}, 1);
    }
}

static void no_row_is_taken_for_a_comment_and_no_size_for_a_cell(void **state)
{
    (void)state;
    static const sample samples[] = {
        {".....\n###..\n.....\n", 0, 1, "OOO", NULL},
        {"##\n##", 0, 0, "OO/OO", NULL},
        {"---\nXXX\n---", 0, 1, "OOO", NULL},
        {"XXX\nX--\n-X-", 0, 0, "OOO/O../.O.", NULL},
        {"5 5\n.....\n.....\n.***.\n.....\n.....\n", 1, 2, "OOO", NULL},
        {"3 1\n###", 0, 0, "OOO", NULL},
        {"1 3\n***", 0, 0, "OOO", NULL},
        {"1 3\nO\n\nO", 0, 0, "O/./O", "dead row"},
        {"10\n0100000000\n0010000000\n1110000000", 0, 0, GLIDER, NULL},
        {"10 1\n0110000000", 1, 0, "OO", NULL},
        {"10\n2\n0100000000\n0100000000", 1, 0, "O/O", NULL},
        {"10\n01", 0, 0, "O./.O", NULL},
        {"1 1 1", 0, 0, "OOO", NULL},
        {"0.0,1.0,0.0\n0.0,0.0,1.0\n1.0,1.0,1.0", 0, 0, GLIDER, NULL},
        {"[[0. 1.]\n [1. 1.]]", 0, 0, ".O/OO", NULL},
        {"0.00e+00 1.00e+00\n1.00e+00 1E0", 0, 0, ".O/OO", NULL},
        {"000\n000", 0, 0, "", NULL},
        {",1,\n,,1\n1,1,1", 0, 0, GLIDER, NULL},
        {",,\nx,,\n,,\n,,x", 0, 1, "O../.../..O", NULL},
        {"[\n [0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]\n]", 0, 0, GLIDER, NULL},
        {"[[0 1 0]\n [0 0 1]\n [1 1 1]]", 0, 0, GLIDER, NULL},
        {"x = 3, y = 3\n.O.\n..O\nOOO", 0, 0, GLIDER, NULL},
        {"#CXRLE Pos=-5,7\n.#. ! top\n..#\n###", -5, 7, GLIDER, NULL},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void what_is_skipped_or_doubtful_gets_a_note(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"Glider\n\n.#.\n..#\n###\n\nEnjoy it.", 0, 0, GLIDER, "skipped"},
        {"Glider\n------\n.#.\n..#\n###\n------", 0, 0, GLIDER, "skipped"},
        {"*****\n010\n001\n111", 0, 0, GLIDER, "skipped"},
        {"Bob\n-X-\n--X\nXXX", 0, 0, GLIDER, "skipped"},
        {"Generation 1:\n3 3\n.*.\n..*\n***", 0, 0, GLIDER, "skipped"},
        {"a,b,c\n0,1,0\n0,0,1\n1,1,1", 0, 0, GLIDER, "skipped"},
        {"3 3 100\n010\n001\n111", 0, 0, GLIDER, "skipped"},
        {"9 9\n.#.\n..#\n###", 0, 0, GLIDER, "does not match"},
        {".#\n..#\n###", 0, 0, GLIDER, "differ in length"},
        {".#.\n\n..#\n\n###", 0, 0, GLIDER, "were skipped"},
        {"0,1,0\n,,\n0,0,1\n1,1,1", 0, 0, GLIDER, "were skipped"},
        {"#.\n\n.#", 0, 0, "O./../.O", "dead row"},
        {"#####\n# Glider\n#####\n010\n001\n###\n111", 0, 0, GLIDER, "could be cells"},
        {"# Glider\n#\n.#.\n..#\n###", 0, 0, GLIDER, "could be cells"},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void coordinates_and_comments_stay_what_they_were(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"0 1\n1 0", 0, 0, ".O/O.", NULL},
        {"10,11\n11,10", 10, 10, ".O/O.", NULL},
        {"#####\n0 0\n1 1\n#####", 0, 0, "O./.O", NULL},
        {"5 7", 5, 7, "O", NULL},
        {"5 7\n####", 5, 7, "O", "could be cells"},
        {"1 1\n1 1", 1, 1, "O", "row of two cells"},
        {"###..\n.O.\n..O\nOOO", 0, 0, GLIDER, "could be cells"},
        {"OO\n#.#\nOO", 0, 0, "OO/OO", "could be cells"},
        {"Block\n-----\nOO\nOO", 0, 0, "OO/OO", "skipped"},
        {"10\nOO\nOO", 0, 0, "OO/OO", "skipped"},
        {"101\n.X.\n..X\nXXX", 0, 0, GLIDER, "skipped"},
        {"!\n11.\nO", 0, 1, "O", NULL},
        {"#####\nx = 3, y = 3\nbo$2bo$3o!", 0, 0, GLIDER, NULL},
        {"###\n#.#\nbo$2bo$3o!", 0, 0, GLIDER, NULL},
        {"x = 3, y = 2\no\no\n$o!", 0, 0, "OO/O.", NULL},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void a_grid_that_could_be_misread_is_refused_by_cause(void **state)
{
    (void)state;
    static const refusal refusals[] = {
        {".#.\n..Q\n###", GRID_ERR_SYNTAX, 2, 3, "'Q'"},
        {".#.\n..#\n##Q", GRID_ERR_SYNTAX, 3, 3, "'Q'"},
        {"-Q--\n--X-\nXXX-", GRID_ERR_SYNTAX, 1, 2, "'Q'"},
        {"-X- the top\n--X\nXXX", GRID_ERR_SYNTAX, 1, 5, "'t'"},
        {"0,1,0\n0,2,1", GRID_ERR_SYNTAX, 2, 3, "'2'"},
        {"NaN,1,0\n0,0,1\n1,1,1", GRID_ERR_SYNTAX, 1, 1, "'N'"},
        {"0,1,0\n0,0,1\nabout 1,1,1", GRID_ERR_SYNTAX, 3, 1, "'a'"},
        {"0,1,2\n0,1,0\n0,0,1", GRID_ERR_SYNTAX, 1, 1, "other than 0 and 1"},
        {"0,1,0\n0,10,1", GRID_ERR_SYNTAX, 2, 4, "parted alike"},
        {"[0 1 0; 0 0 1]", GRID_ERR_SYNTAX, 1, 9, "parted alike"},
        {"[[0,1,0],[0,0,1]]", GRID_ERR_SYNTAX, 1, 8, "']'"},
        {" #\n  #\n###", GRID_ERR_SYNTAX, 2, 1, "spaces"},
        {"###\n# #\n###", GRID_ERR_SYNTAX, 2, 1, "spaces"},
        {"\" # \",\n\"  #\",\n\"###\",", GRID_ERR_SYNTAX, 2, 1, "spaces"},
        {"XOX\nOXO", GRID_ERR_SYNTAX, 1, 1, "two marks"},
        {".#.\n-#-", GRID_ERR_SYNTAX, 2, 1, "other marks"},
        {"####\n# Title\n####\n.##.", GRID_ERR_SYNTAX, 2, 1, "comment is among"},
        {"010\nand then\n001", GRID_ERR_SYNTAX, 2, 1, "among the cells"},
        {"#<br>.<br>#\n.#.", GRID_ERR_SYNTAX, 1, 1, "markup"},
        {"5 5\n1 2\n.O.", GRID_ERR_SYNTAX, 3, 1, "follows coordinates"},
        {"#CXRLE Pos=4611686018427387903,0\n.#", GRID_ERR_LIMIT, 2, 1, "2^62"},
        {"Error\n1\nTry again", GRID_ERR_SYNTAX, 1, 1, "no pattern"},
    };
    check_refusals(refusals, TEST_COUNT(refusals));
}

static void a_grid_keeps_its_description_and_fills_a_board_of_its_size(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("!Name: Bar\n!Rule: B2/S:P5,4\n# <b>above</b>\n.....\n###..\n.....\n.....\n!below");
    assert_cells(pattern, -2, -1, "OOO");
    assert_string_equal(grid_rule_text(grid_pattern_rule(pattern)), "B2/S");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_NAME), "Bar");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS), "<b>above</b>\nbelow\n");
    grid_pattern_destroy(pattern);
}

TEST_MAIN(cmocka_unit_test(each_pair_of_marks_and_each_separator_gives_the_glider),
          cmocka_unit_test(no_row_is_taken_for_a_comment_and_no_size_for_a_cell),
          cmocka_unit_test(what_is_skipped_or_doubtful_gets_a_note),
          cmocka_unit_test(coordinates_and_comments_stay_what_they_were),
          cmocka_unit_test(a_grid_that_could_be_misread_is_refused_by_cause),
          cmocka_unit_test(a_grid_keeps_its_description_and_fills_a_board_of_its_size))
