/* The formats other than RLE, and patterns too large for them or for memory. */
#include "files.h"
#include "support/allocator.h"

#define GLIDER ".O./..O/OOO"

static const grid_format formats[] = {GRID_FORMAT_RLE, GRID_FORMAT_PLAINTEXT, GRID_FORMAT_LIFE_106,
                                      GRID_FORMAT_MACROCELL};

static void each_format_is_told_from_its_content(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"!Name: Glider\n!x = 1, y = 1\n.O\n..O\nOOO", 0, 0, GLIDER, NULL},
        {"\n  .*.\r\n  ..*\r\n  ***\r\n\r\n", 0, 0, GLIDER, NULL},
        {"[code]. o .\n. . o\no o o[/code]", 0, 0, GLIDER, NULL},
        {"oo\noo", 0, 0, "OO/OO", NULL},
        {"O", 0, 0, "O", NULL},
        {".O !\n..O ! a remark\nOOO", 0, 0, GLIDER, NULL},
        {"#Life 1.05\n#Life 1.05\n#P 1 1\n*\n#P\n*", 0, 0, "O./.O", NULL},
        {"O\nO\n\nO", 0, 0, "O/O/./O", NULL},
        {"O\n\nO\n\nO", 0, 0, "O/./O/./O", "every other line"},
        {"A glider:\n.O\n..O\nOOO\nEnjoy it.", 0, 0, GLIDER, "skipped"},
        {"! dblife\n1k45h@!\n23.O\n24.O\n22.3O", 22, 0, GLIDER, NULL},
        {"#Life 1.05\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n**\n#P 0 1\n**", -1, -1, GLIDER, NULL},
        {"#P 5 5\n*\n\n*\n#P 4 5\n*", 4, 5, "OO/.O", NULL},
        {"#Life 1.05\nx = 2, y = 1\n2o!", 0, 0, "OO", NULL},
        {"#Life 1.06\n5 7\n-2 7\n5 7", -2, 7, "O......O", NULL},
        {"Title\n#LIFE 1.06\n\n 1\t-1\n+0, 0", 0, -1, ".O/O.", "skipped"},
        {"5 7\n4 8", 4, 7, ".O/O.", NULL},
        {"#Life 1.06\n0 0\n#Life 1.06\n1 1", 0, 0, "O", "more than one"},
        {"[M2] (golly)\n.*$..*$***$\n4 0 0 0 1", 0, 1, GLIDER, NULL},
        {"[M2]\n#Frames of a glider\n.*$..*$***$\n4 0 0 0 1", 0, 1, GLIDER, NULL},
        {"[m2]\n\n$$$$$$$.......*$\n*$\n4 1 0 0 2", -1, 0, "O./.O", NULL},
        {"[M2]\n#R LifeHistory\n1 1 2 0 3\n2 0 0 0 1", 0, 1, "O./.O", NULL},
        {"[M2]\n*$\n**$\n4 0 0 0 2", 0, 1, "OO", "cut short"},
        {"[M2] (golly)\n#R B3/S23", 0, 0, "", "cut short"},
        {"[M2]\n#Generated somehow\n*$\n4 0 0 0 1\nEnjoy it.", 0, 1, "O", "skipped"},
        {"xs4_33\nxp2_7", 0, 0, "OO/OO", "more than one"},
        {"xq4_153", 0, 0, "OOO/..O/.O.", NULL},
        {" XS4_33\n", 0, 0, "OO/OO", NULL},
        {"xp2_1w1x1y11z1", 0, 0,
         "O..O...O.....O/............../............../............../............../O.............", NULL},
        {"xs4_33\n.O\n..O\nOOO", 0, 0, GLIDER, "skipped"},
        {"***\nbo$2bo$3o!", 0, 0, GLIDER, "skipped"},
        {"***\n#R B39/S23\nx = 3, y = 3, rule = Life\nbo$2bo$3o!", 0, 0, GLIDER, "skipped"},
        {"x = 3, y = 4\nbo$2bo$3o!", 0, 0, GLIDER, NULL},
        {"x = 1, y = 9, rule = Life:T9,9\no!", 0, -4, "O", NULL},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void each_format_is_written_as_others_expect(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("#CXRLE Pos=0,1 Gen=7\n#N Pair\n#C Hi\nx = 2, y = 2, rule = B2/S\no$bo!");
    assert_string_equal(written_as(pattern, GRID_FORMAT_PLAINTEXT),
                        "!Name: Pair\n!Rule: B2/S\n!CXRLE Pos=0,1 Gen=7\n! Hi\nO.\n.O\n");
    assert_string_equal(written_as(pattern, GRID_FORMAT_LIFE_106),
                        "#Life 1.06\n#D Name: Pair\n#R B2/S\n#CXRLE Gen=7\n#D Hi\n0 1\n1 2\n");
    assert_string_equal(written_as(pattern, GRID_FORMAT_MACROCELL),
                        "[M2] (libgrid)\n#R B2/S\n#G 7\n#N Pair\n#C Hi\n*$.*$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n");
    grid_pattern_destroy(pattern);
}

static void no_format_loses_anything(void **state)
{
    (void)state;
    static const char *const files[] = {
        "x = 0, y = 0\n!",
        "#C Name: no\n#C Rule: B2/S\n#C CXRLE Gen=4\n#C x = 1, y = 1\n#C\no!",
        "#CXRLE Pos=-77,-3 Gen=99\n#N A\n#O B\nx = 1, y = 1, rule = B0/S2H:P400,90\n200o2$bo2$70b3o!",
        "#CXRLE Pos=4611686018427387902,-4611686018427387903\n2o$o!",
    };
    for (size_t i = 0; i < TEST_COUNT(files) * TEST_COUNT(formats); i++) {
        grid_pattern *pattern = parse(files[i / TEST_COUNT(formats)]);
        char expected[512];
        char saved[4096];
        (void)snprintf(expected, sizeof expected, "%s", written(pattern));
        (void)snprintf(saved, sizeof saved, "%s", written_as(pattern, formats[i % TEST_COUNT(formats)]));
        grid_pattern_destroy(pattern);
        pattern = parse(saved);
        assert_string_equal(written(pattern), expected);
        grid_pattern_destroy(pattern);
    }
}

static grid_status discard(void *context, const void *bytes, size_t size)
{
    (void)bytes;
    *(size_t *)context += size;
    return GRID_OK;
}

static void a_format_refuses_what_would_be_a_huge_file(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("1000000000o!");
    size_t size = 0;
    assert_int_equal(grid_pattern_write(pattern, GRID_FORMAT_PLAINTEXT, discard, &size, NULL), GRID_ERR_LIMIT);
    assert_int_equal(grid_pattern_write(pattern, GRID_FORMAT_LIFE_106, discard, &size, NULL), GRID_ERR_LIMIT);
    assert_int_equal(size, 0);
    grid_pattern_destroy(pattern);
}

static void a_huge_macrocell_is_refused_before_memory_is_filled(void **state)
{
    (void)state;
    char file[2048] = "[M2]\n*$\n";
    for (int level = 4; level <= 43; level++) {
        size_t used = strlen(file);
        int id = level - 3;
        (void)snprintf(file + used, sizeof file - used, "%d %d %d %d %d\n", level, id, id, id, id);
        if (level != 20 && level != 43) continue;
        test_heap heap = {.max_bytes = 1 << 30};
        grid_allocator allocator = test_allocator(&heap);
        grid_pattern *pattern = NULL;
        assert_int_equal(grid_pattern_parse(file, strlen(file), &allocator, &pattern, NULL),
                         level == 20 ? GRID_ERR_MEMORY : GRID_ERR_LIMIT);
        assert_true(heap.peak_bytes < 1 << 20);
        assert_no_leak(&heap);
    }
}

static void the_plane_takes_far_cells_cheaply_and_refuses_a_huge_run_at_once(void **state)
{
    (void)state;
    test_heap heap = {.max_bytes = 1 << 30};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = NULL, *refused = NULL;
    grid_pattern *pattern = parse("#CXRLE Pos=-65,-1 Gen=4\n3o1000000000$1000000000b3o!");
    assert_ok(grid_pattern_create_life(pattern, &allocator, &life, NULL));
    assert_ok(grid_life_advance(life, 1));

    grid_pattern *huge = parse("10000000000o!");
    assert_int_equal(grid_pattern_create_life(huge, &allocator, &refused, NULL), GRID_ERR_MEMORY);
    assert_true(heap.peak_bytes < 1 << 20);

    assert_ok(grid_pattern_from_life(pattern, life));
    assert_string_equal(written(pattern), "#CXRLE Pos=-64,-2 Gen=5\nx = 1000000001, y = 1000000003, rule = B3/S23\n"
                                          "o$o$o999999998$1000000000bo$1000000000bo$1000000000bo!\n");
    grid_pattern_destroy(huge);
    grid_pattern_destroy(pattern);
    grid_life_destroy(life);
    assert_no_leak(&heap);
}

TEST_MAIN(cmocka_unit_test(each_format_is_told_from_its_content),
          cmocka_unit_test(each_format_is_written_as_others_expect), cmocka_unit_test(no_format_loses_anything),
          cmocka_unit_test(a_format_refuses_what_would_be_a_huge_file),
          cmocka_unit_test(a_huge_macrocell_is_refused_before_memory_is_filled),
          cmocka_unit_test(the_plane_takes_far_cells_cheaply_and_refuses_a_huge_run_at_once))
