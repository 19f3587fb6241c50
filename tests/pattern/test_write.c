/* What is written. */
#include "files.h"
#include "support/guard.h"

static void everything_is_written_in_gollys_order(void **state)
{
    (void)state;
    grid_pattern *pattern =
        parse("#C a\n#C\n#O Me\n#N It\n#CXRLE Gen=7 Pos=-3,-2\nx=0,y=0,rule=23/3:p9\n$bbooob$$$boo$!");
    assert_string_equal(written(pattern), "#CXRLE Pos=-2,-1 Gen=7\n#N It\n#O Me\n#C a\n#C\n"
                                          "x = 4, y = 4, rule = B3/S23:P9,9\nb3o3$2o!\n");
    grid_pattern_destroy(pattern);
}

static void an_empty_pattern_is_a_valid_file(void **state)
{
    (void)state;
    grid_pattern *pattern = NULL;
    assert_ok(grid_pattern_create(NULL, &pattern));
    assert_string_equal(written(pattern), "#CXRLE Pos=0,0 Gen=0\nx = 0, y = 0, rule = B3/S23\n!\n");
    grid_pattern_destroy(pattern);
}

static void runs_are_joined_across_words(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("64o64o3o61b64b64o$63bo128bo!");
    assert_string_equal(strstr(written(pattern), "S23\n"), "S23\n131o125b64o$63bo128bo!\n");
    grid_pattern_destroy(pattern);
}

static void a_description_cannot_inject_lines_or_escapes(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("o!");
    assert_ok(grid_pattern_set_text(pattern, GRID_PATTERN_NAME, "a\nx = 9\x1B\xC2\x9B\xE2\x80\xA8z"));
    assert_ok(grid_pattern_set_text(pattern, GRID_PATTERN_COMMENTS, "XRLE Gen=5\n3o!\r2o!"));
    assert_string_equal(written(pattern), "#CXRLE Pos=0,0 Gen=0\n#N a x = 9?? z\n#C XRLE Gen=5\n#C 3o! 2o!\n"
                                          "x = 1, y = 1, rule = B3/S23\no!\n");
    assert_int_equal(grid_pattern_set_text(pattern, GRID_PATTERN_FIELD_FORCE_32, ""), GRID_ERR_ARGUMENT);
    grid_pattern_destroy(pattern);
}

static void random_bitmaps_survive_in_lines_of_70(void **state)
{
    (void)state;
    test_random random = {2};
    for (int32_t width = 1; width <= 300; width++) {
        grid_bitmap cells = test_bitmap_create(width, 9, 1, TEST_GUARD_AFTER, &random);
        if (width % 2) grid_bitmap_randomize(&cells, 0, 0, width % 4 == 1 ? 0.01 : 0.99, 3);
        grid_cell at = {test_random_between(&random, -200, 200), test_random_between(&random, -200, 200)};
        grid_pattern *pattern = NULL;
        assert_ok(grid_pattern_create(NULL, &pattern));
        assert_ok(grid_pattern_from_bitmap(pattern, at.x, at.y, &cells));
        char text[4096];
        (void)snprintf(text, sizeof text, "%s", written(pattern));
        grid_pattern_destroy(pattern);
        for (const char *line = text; *line; line += strcspn(line, "\n") + 1) assert_true(strcspn(line, "\n") <= 70);

        pattern = parse(text);
        grid_bitmap back = test_bitmap_create(width, 9, 2, TEST_GUARD_AFTER, &random);
        grid_bitmap before = test_bitmap_clone(&back);
        assert_ok(grid_pattern_to_bitmap(pattern, at.x, at.y, &back));
        assert_same_cells(&back, &cells);
        assert_same_padding(&back, &before);
        assert_int_equal(grid_pattern_population(pattern), grid_bitmap_count(&cells));
        grid_pattern_destroy(pattern);
        test_bitmap_destroy(&before);
        test_bitmap_destroy(&back);
        test_bitmap_destroy(&cells);
    }
}

TEST_MAIN(cmocka_unit_test(everything_is_written_in_gollys_order), cmocka_unit_test(an_empty_pattern_is_a_valid_file),
          cmocka_unit_test(runs_are_joined_across_words),
          cmocka_unit_test(a_description_cannot_inject_lines_or_escapes),
          cmocka_unit_test(random_bitmaps_survive_in_lines_of_70))
