/* Files that read. */
#include "files.h"
#include "support/allocator.h"

#define GLIDER ".O./..O/OOO"
#define HEADER "x = 3, y = 3, rule = B36/S23"

static void runs_give_their_cells(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"o3$o!", 0, 0, "O/././O", NULL},
        {"5o!", 0, 0, "OOOOO", NULL},
        {"2$3b2o4b$!", 3, 2, "OO", NULL},
        {"60b12o!", 60, 0, "OOOOOOOOOOOO", NULL},
        {"x = 12, y = 1\n1\n2o!", 0, 0, "OOOOOOOOOOOO", NULL},
        {"x = 3, y = 3\n.A$2.A$3A!", 0, 0, GLIDER, NULL},
        {"x = 3, y = 3\nbx$2by$\nxyo!", 0, 0, GLIDER, NULL},
        {"x = 3, y = 3\nbz$2bz$3z!", 0, 0, GLIDER, NULL},
        {"x = 1, y = 1\nbo$2bo$3o!", 0, 0, GLIDER, NULL},
        {"x = 0, y = 0\n!", 0, 0, "", NULL},
        {"x = 7, y = 1, rule = LifeHistory\nABCDE.o!", 0, 0, "O.O.O.O", NULL},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void positions_and_boards_place_the_cells(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"#C first\n#CXRLE Pos=-70,5\nx = 2, y = 1\nbo!", -69, 5, "O", NULL},
        {"#P -3 4\no!", -3, 4, "O", NULL},
        {"#R 3 -4\no!", 3, -4, "O", NULL},
        {"#CXRLE Pos=-7,5\nxs2_gz01", -7, 9, "O./.O", NULL},
        {"#P\no!", 0, 0, "O", NULL},
        {"#CXRLE Pos=1,2\n#P 8 9\no!", 1, 2, "O", NULL},
        {"x = 3, y = 3, rule = B3/S23:T8,7\nbo$2bo$3o!", -1, -1, GLIDER, NULL},
        {"x = 6, y = 1, rule = B3/S23:T9\no!", -3, 0, "O", NULL},
        {"x = 0, y = 0, rule = B3/S23:P8,8\n4o!", -2, 0, "OOOO", NULL},
        {"#CXRLE Pos=-4,3\nx = 1, y = 1, rule = B3/S23:T8,8\no!", -4, 3, "O", NULL},
        {"#CXRLE Pos=3,-99\nx = 2, y = 1, rule = B3/S23:P8,8\n2o!", 2, -4, "OO", "moved"},
        {"x = 9999999999, y = 1, rule = B3/S23:T8,8\no!", -4, 0, "O", "moved"},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void doubtful_files_get_a_note(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"x = 3, y = 3\nbo$2bo$3", 1, 0, "O./.O", "cut short"},
        {"bo$2bo$3o", 0, 0, GLIDER, "cut short"},
        {"x = 3, y = 3\n", 0, 0, "", "cut short"},
        {"x = 3, y = 3\n3o!", 0, 0, "OOO", "fewer rows"},
        {"x = 1, y = 1\no!\nx = 2, y = 1\n2o!", 0, 0, "O", "more than one"},
        {"A glider:\nbo$2bo$3o!", 0, 0, GLIDER, "skipped"},
        {"x = 1, y = 1, rule = B0/S8:T4,4\no!", 0, 0, "O", "Golly"},
        {"#CXRLE Gen=3\nx = 1, y = 1, rule = B0/S:T4,4\no!", 0, 0, "O", "odd generation"},
        {"#CXRLE Gen=4\nx = 1, y = 1, rule = B0/S:T4,4\no!", 0, 0, "O", NULL},
        {"#CXRLE Pos=2147483647,-2147483648\no!", INT32_MAX, INT32_MIN, "O", NULL},
        {"#CXRLE Pos=2147483647,0\n2o!", INT32_MAX, 0, "OO", "32-bit"},
        {"#Life 1.06\n0 -2147483649", 0, -2147483649LL, "O", "32-bit"},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void check_highlife_glider(grid_pattern *pattern)
{
    assert_cells(pattern, 0, 0, GLIDER);
    assert_string_equal(grid_rule_text(grid_pattern_rule(pattern)), "B36/S23");
    grid_pattern_destroy(pattern);
}

static void pasted_forms_mean_the_same(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "\xEF\xBB\xBF" HEADER "\r\nbo$2bo$3o!\r\n\x1A",
        "#C old Mac\r" HEADER "\rbo$2bo$\r3o!",
        "\n\n   #C indented\n\t" HEADER "\n\n   bo$ 2bo$\n   3o !",
        "X = 3, Y = 3, RULE = B36/S23\nBO$2BO$3O!",
        "x=3,y=3,Rule=b 36 / s 23,\nbo$2bo$3o!",
        "x\xC2\xA0= 3, y = 3, rule = B36/S23\nbo$\xE2\x80\x8B"
        "2bo$3o!",
        "x=3, y=3, h=-1, v=0, rule=B36/S23\nbo$2bo$3o!",
        HEADER ", gen = 0,pos=1,2; author = A. Person bo$2bo$3o!",
        "rule = HighLife, y = 3, x = 3\nbo$2bo$3o!",
        "x = 3, y = 3, rule = \"High Life\"\nbo$2bo$3o!",
        "#r B36/S23\nIt is at x = 1, y = 2, z = 3\n.O\n..O\nOOO",
        "#r B36/S23\n#N\nbo$2bo$3o!",
        "#Life 1.05\n#N\n#R 23/36\n#N Glider\n.*\n..*\n***",
        HEADER " bo$2bo$3o!",
        HEADER " bo\n$2bo$3o!",
        "x = 3, y = 3,\nrule = B36/S23\nbo$2bo$3o!",
        "#r 23/36\nx = 3, y = 3 bo$2bo$3o!",
        "#r B3/S23\n" HEADER "\n#C between\nbo$\n#C 3o$ within\n2bo$3o!",
        "Look, it costs $5!\nbob\n2024\n" HEADER "\nbo$2bo$3o!\nNice, no?",
        "boo!\n" HEADER "\nbo$2bo$3o!",
        "It starts at x = 5, y = 7\nand moves.\n" HEADER "\nbo$2bo$3o!",
        ".O.\n..O\nOOO\n" HEADER "\nbo$2bo$3o!",
        "[code]" HEADER "\nbo$2bo$3o![/code]",
        "Code: Select all" HEADER "\nbo$2bo$3o!",
        "Try this: " HEADER "\nbo$2bo$3o!",
        "#rB36/S23\nTry this: x = 3, y = 3 bo$2bo$3o!",
        HEADER "\n#r B2/S\nbo$2bo$3o!",
        "#Rather nice\n#R is for replicator\n#Posted today\n" HEADER "\nbo$2bo$3o!",
        "!Rule = B36/S23\n!Rule: of thumb is to wait\n.O\n..O\nOOO",
        "```rle\n" HEADER "\nbo$2bo$3o!\n```",
        "> " HEADER "\n> bo$2bo$\n> 3o!",
        "<html><p>Hi</p><pre class=\"a\">" HEADER "<br>\nbo$2bo$<br />3o!</pre></html>",
    };
    for (size_t i = 0; i < TEST_COUNT(texts); i++) check_highlife_glider(parse(texts[i]));
}

static void a_later_n_line_of_life_105_resets_the_rule(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("#Life 1.05\n#R 23/36\n#N\n#P -1 -1\n.**\n**\n.*");
    assert_string_equal(grid_rule_text(grid_pattern_rule(pattern)), "B3/S23");
    grid_pattern_destroy(pattern);
}

static void markup_in_a_comment_is_kept(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("> #N \"It\"\n> #C <b>a</b> > [i]\n> o!</pre> see `b` <i>\n");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_NAME), "\"It\"");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS), "<b>a</b> > [i]\nsee `b` <i>\n");
    grid_pattern_destroy(pattern);
}

static void utf16_reads_in_either_order_with_or_without_a_mark(void **state)
{
    (void)state;
    static const uint_least16_t units[] = u"\uFEFF#N \u00E9\U0001F680\r\n" HEADER "\r\nbo$2bo$3o!";
    for (size_t form = 0; form < 4; form++) {
        char bytes[TEST_COUNT(units) * 2];
        size_t size = 0;
        for (size_t i = form / 2; units[i]; i++, size += 2) {
            bytes[size + form % 2] = (char)(units[i] >> 8);
            bytes[size + 1 - form % 2] = (char)(units[i] & 0xFF);
        }
        grid_pattern *pattern = parse_bytes(bytes, size);
        assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_NAME), "\xC3\xA9\xF0\x9F\x9A\x80");
        check_highlife_glider(pattern);
    }
}

static void the_description_is_kept_as_clean_utf8(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("#CXRLE Gen=18446744073709551615\n#N Caf\xE9 \x1B[2J\n#O Me\n#C one\n#c  two\n#D\n"
                                  "# bare\n#N again\nx = 1, y = 1, rule = 23/3:P5,6\no! after\nthe end");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_NAME), "Caf\xC3\xA9 ?[2J");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_AUTHOR), "Me");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS),
                        "one\n two\n\nbare\nagain\nafter\nthe end\n");
    assert_int_equal(grid_pattern_generation(pattern), UINT64_MAX);
    grid_board board = grid_pattern_board(pattern);
    assert_true(board.width == 5 && board.height == 6 && board.edges == GRID_EDGES_DEAD);
    grid_pattern_destroy(pattern);
}

static void memory_follows_neither_distance_nor_length(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint64_t population;
        int64_t width;
    } cases[] = {
        {"o4999bo!", 2, 5001},
        {"x = 999999999999, y = 999999999999\no1000000000$999999999bo!", 2, 1000000000},
        {"b1000000000000o!", 1000000000000, 1000000000000},
        {"#CXRLE Pos=-4611686018427387903,0\n9223372036854775807o$9223372036854775807o$3o!", UINT64_MAX, INT64_MAX},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        test_heap heap = {.max_bytes = 4096};
        grid_allocator allocator = test_allocator(&heap);
        grid_pattern *pattern = NULL;
        assert_ok(grid_pattern_parse(cases[i].text, strlen(cases[i].text), &allocator, &pattern, NULL));
        grid_rect bounds;
        assert_true(grid_pattern_bounds(pattern, &bounds));
        assert_int_equal(bounds.width, cases[i].width);
        assert_int_equal(grid_pattern_population(pattern), cases[i].population);
        assert_non_null(strstr(written(pattern), strrchr(cases[i].text, 'o') - 1));
        grid_pattern_destroy(pattern);
    }
}

/* A scan of the rest of the line at each "x=" would take 10^12 steps here. */
static void a_long_line_of_false_headers_is_prose(void **state)
{
    (void)state;
    enum { REPEATS = 500000, PIECE = 8 };
    static const char *const pieces[] = {"x=1,y=1?", "<ab x=1>"};
    static char text[(REPEATS + 2) * PIECE];
    for (size_t i = 0; i < TEST_COUNT(pieces); i++) {
        memcpy(text, "see also", PIECE);
        for (size_t at = 1; at <= REPEATS; at++) memcpy(text + at * PIECE, pieces[i], PIECE);
        memcpy(text + sizeof text - PIECE, "\n2o$2o!", PIECE);
        grid_pattern *pattern = NULL;
        assert_ok(grid_pattern_parse(text, strlen(text), NULL, &pattern, NULL));
        assert_cells(pattern, 0, 0, "OO/OO");
        assert_note(pattern, "skipped");
        grid_pattern_destroy(pattern);
    }
}

static void half_a_utf16_pair_is_the_replacement_character(void **state)
{
    (void)state;
    static const char bytes[] = "o\0!\0\x00\xDC"
                                "x\0\x3D\xD8";
    grid_pattern *pattern = parse_bytes(bytes, sizeof bytes - 1);
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS), "\xEF\xBF\xBDx\xEF\xBF\xBD\n");
    grid_pattern_destroy(pattern);
}

/* An overlong '/', a surrogate, and a character past U+10FFFF. */
static void forbidden_utf8_is_read_as_latin_1(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("#N \xC0\xAF \xED\xB0\xB1 \xF4\xB2\xB3\xB5\no!");
    assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_NAME),
                        (const char *)u8"\u00C0\u00AF \u00ED\u00B0\u00B1 \u00F4\u00B2\u00B3\u00B5");
    grid_pattern_destroy(pattern);
}

static void a_long_file_in_memory_is_read_to_its_end(void **state)
{
    (void)state;
    enum { ROWS = 40000 };
    static char file[2 * ROWS];
    for (size_t i = 0; i < sizeof file; i++) file[i] = "o$"[i % 2];
    file[sizeof file - 1] = '!';
    grid_pattern *pattern = parse_bytes(file, sizeof file);
    assert_int_equal(grid_pattern_population(pattern), ROWS);
    assert_note(pattern, NULL);
    grid_pattern_destroy(pattern);
}

TEST_MAIN(cmocka_unit_test(a_long_line_of_false_headers_is_prose), cmocka_unit_test(runs_give_their_cells),
          cmocka_unit_test(positions_and_boards_place_the_cells), cmocka_unit_test(doubtful_files_get_a_note),
          cmocka_unit_test(pasted_forms_mean_the_same), cmocka_unit_test(a_later_n_line_of_life_105_resets_the_rule),
          cmocka_unit_test(markup_in_a_comment_is_kept),
          cmocka_unit_test(utf16_reads_in_either_order_with_or_without_a_mark),
          cmocka_unit_test(the_description_is_kept_as_clean_utf8),
          cmocka_unit_test(memory_follows_neither_distance_nor_length),
          cmocka_unit_test(half_a_utf16_pair_is_the_replacement_character),
          cmocka_unit_test(forbidden_utf8_is_read_as_latin_1),
          cmocka_unit_test(a_long_file_in_memory_is_read_to_its_end))
