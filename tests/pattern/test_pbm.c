/* PBM images, and the checkpoints of grid-life-mpi. */
#include "files.h"
#include "support/allocator.h"
#include "support/random.h"

#define GLIDER ".O./..O/OOO"
#define RASTER "\x40\x20\xE0"
#define CHECKPOINT "P4\n# libgrid checkpoint "

static void both_kinds_read_as_the_manual_defines_them(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"P1\n# a glider\n3 3\n0 1 0\n0 0 1\n1 1 1\n", 0, 0, GLIDER, NULL},
        {"P1 3 3 010001111", 0, 0, GLIDER, NULL},
        {"\xEF\xBB\xBFP1\r\n3# wide\r\n3\r\n01\r\n0001 # more\r\n111\r\n", 0, 0, GLIDER, NULL},
        {"P1\n1# within a number\n0 1\n1000000001", 0, 0, "O........O", NULL},
        {"P1\n2 2\n0 1\n1 0\n", 0, 0, ".O/O.", NULL},
        {"P1\n1 1\n1 x = 1, y = 1", 0, 0, "O", "skipped"},
        {"P1\n1 1\n1\n0 1", 0, 0, "O", "more pixels"},
        {"P1\n1 1\n1\nP1\n1 1\n0", 0, 0, "O", "more than one"},
        {"P4\n3 3\n" RASTER, 0, 0, GLIDER, NULL},
        {"P4#a\r\t3 # b\n\v3 \x5F\x3F\xFF", 0, 0, GLIDER, NULL},
        {"P4 3 3#c\n\n" RASTER, 0, 0, GLIDER, NULL},
        {"P4 3 3#c\n" RASTER, 0, 0, GLIDER, NULL},
        {"P4 1#c\n0 1\n\x80\x40", 0, 0, "O........O", NULL},
        {"P4 8 2\n\n#", 2, 0, "..O.O./O...OO", NULL},
        {"P4 3 3\n" RASTER "P4 1 1\n\x80", 0, 0, GLIDER, "more than one"},
        {"P4 oscillator\n3o!", 0, 0, "OOO", "skipped"},
        {"P1\nOO\nOO", 0, 0, "OO/OO", "skipped"},
        {"P2\n1 1\n1 2", 1, 1, "O/O", "skipped"},
    };
    check_samples(samples, TEST_COUNT(samples));
}

static void a_damaged_image_is_refused_by_cause(void **state)
{
    (void)state;
    static const refusal refusals[] = {
        {"P4\n3", GRID_ERR_SYNTAX, 2, 1, "cut short in its header"},
        {"P4\n3 4\n" RASTER, GRID_ERR_SYNTAX, 2, 1, "ends in row 4"},
        {"P4\n2000000000 2000000000\n" RASTER, GRID_ERR_SYNTAX, 2, 1, "cut short"},
        {"P4\r\n3 3\r\n" RASTER, GRID_ERR_SYNTAX, 2, 1, "longer"},
        {"P4\n2147483648 1\n", GRID_ERR_LIMIT, 2, 10, "at most"},
        {"P4\n0 1\n", GRID_ERR_SYNTAX, 2, 2, "above 0"},
        {"P4\n3 3x", GRID_ERR_SYNTAX, 2, 4, "width and height"},
        {"P1\n3 3\n010\n001", GRID_ERR_SYNTAX, 4, 1, "cut short"},
        {"P1\n2 1\n0 2", GRID_ERR_SYNTAX, 3, 3, "'2'"},
        {"P1\n2 1\n011", GRID_ERR_SYNTAX, 3, 3, "longer"},
        {"P2\n2 1\n1\n0 1", GRID_ERR_UNSUPPORTED, 1, 1, "grayscale"},
        {"P6 1 1 255\nabc", GRID_ERR_UNSUPPORTED, 1, 1, "color"},
        {CHECKPOINT "2 generation=1 rule=B3/S23\n3 3\n" RASTER, GRID_ERR_UNSUPPORTED, 2, 22, "version"},
        {CHECKPOINT "1 generation=-1 rule=B3/S23\n3 3\n" RASTER, GRID_ERR_SYNTAX, 2, 35, "damaged"},
        {CHECKPOINT "1 generation=1 rule=B9/S23\n3 3\n" RASTER, GRID_ERR_SYNTAX, 2, 43, "9"},
    };
    check_refusals(refusals, TEST_COUNT(refusals));
}

static grid_pattern *parse_random_checkpoint(int width, int height, const grid_allocator *allocator,
                                             const unsigned char **raster)
{
    static unsigned char file[1 << 17];
    size_t size =
        (size_t)snprintf((char *)file, sizeof file,
                         CHECKPOINT "1 generation=18446744073709551615 rule=B036/S23\n%d %d\n", width, height);
    *raster = file + size;
    test_random random = {1};
    for (int i = 0; i < (width + 7) / 8 * height; i++) file[size++] = (unsigned char)test_random_u32(&random);
    grid_pattern *pattern = NULL;
    assert_ok(grid_pattern_parse(file, size, allocator, &pattern, NULL));
    return pattern;
}

static void a_checkpoint_gives_its_torus_with_each_cell_in_its_place(void **state)
{
    (void)state;
    static const int widths[] = {1, 7, 63, 64, 65, 200};
    for (size_t i = 0; i < TEST_COUNT(widths); i++) {
        int width = widths[i], height = 5 + (int)i;
        const unsigned char *raster = NULL;
        grid_pattern *pattern = parse_random_checkpoint(width, height, NULL, &raster);
        assert_note(pattern, NULL);
        grid_life *life = NULL;
        assert_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
        grid_board board = grid_life_board(life);
        assert_true(board.width == width && board.height == height && board.edges == GRID_EDGES_TORUS);
        assert_string_equal(grid_rule_text(grid_life_rule(life)), "B036/S23");
        assert_int_equal(grid_life_generation(life), UINT64_MAX);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                assert_int_equal(grid_life_get(life, x, y), raster[y * ((width + 7) / 8) + x / 8] >> (7 - x % 8) & 1);
        grid_life_destroy(life);
        grid_pattern_destroy(pattern);
    }
}

/* A pattern takes four bytes for each of the raster's. Growing by doubling would take twelve here. */
static void a_large_checkpoint_needs_little_more_than_its_pattern_keeps(void **state)
{
    (void)state;
    enum { WIDTH = 1024, HEIGHT = 520 };
    test_heap heap = {.max_bytes = WIDTH / 8 * HEIGHT * 21 / 4};
    grid_allocator allocator = test_allocator(&heap);
    const unsigned char *raster = NULL;
    grid_pattern_destroy(parse_random_checkpoint(WIDTH, HEIGHT, &allocator, &raster));
    assert_no_leak(&heap);
}

static void unusual_spaces_in_a_comment_become_plain_in_both_kinds(void **state)
{
    (void)state;
    const char *files[] = {"P1\n# x\xC2\xA0y\xE2\x80\x8Bz\xA0!\n1 1\n1",
                           "P4\n# x\xC2\xA0y\xE2\x80\x8Bz\xA0!\n1 1\n\x80"};
    for (size_t i = 0; i < TEST_COUNT(files); i++) {
        grid_pattern *pattern = parse(files[i]);
        assert_string_equal(grid_pattern_text(pattern, GRID_PATTERN_COMMENTS), "x yz !\n");
        grid_pattern_destroy(pattern);
    }
}

TEST_MAIN(cmocka_unit_test(unusual_spaces_in_a_comment_become_plain_in_both_kinds),
          cmocka_unit_test(both_kinds_read_as_the_manual_defines_them),
          cmocka_unit_test(a_damaged_image_is_refused_by_cause),
          cmocka_unit_test(a_checkpoint_gives_its_torus_with_each_cell_in_its_place),
          cmocka_unit_test(a_large_checkpoint_needs_little_more_than_its_pattern_keeps))
