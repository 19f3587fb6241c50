/* Fills, blits, flips and turns, against the same done cell by cell. */
#include "bitmap/cases.h"

enum { CASES = 2000 };

static void a_rectangle_is_clipped_and_never_wraps(void **state)
{
    (void)state;
    test_random random = {1};
    for (int i = 0; i < CASES; i++) {
        grid_bitmap actual = any_bitmap(&random, 6), expected = test_bitmap_clone(&actual);
        int32_t left = any_position(&random, 130), top = any_position(&random, 4);
        int32_t width = any_position(&random, 400), height = any_position(&random, 9);
        FOR_EACH_CELL (expected, x, y)
            if (x >= left && y >= top && x < (int64_t)left + width && y < (int64_t)top + height)
                grid_bitmap_set(&expected, x, y, i % 2);
        grid_bitmap_fill_rect(&actual, left, top, width, height, i % 2);
        assert_same_and_destroy(&actual, &expected);
    }
}

static void filling_sets_or_clears_every_cell_and_no_other_bit(void **state)
{
    (void)state;
    test_random random = {9};
    for (int i = 0; i < CASES / 10; i++) {
        grid_bitmap actual = any_bitmap(&random, 4), expected = test_bitmap_clone(&actual);
        FOR_EACH_CELL (expected, x, y) grid_bitmap_set(&expected, x, y, i % 2);
        grid_bitmap_fill(&actual, i % 2);
        assert_same_and_destroy(&actual, &expected);
    }
}

static void a_disc_holds_the_cells_within_its_radius(void **state)
{
    (void)state;
    test_random random = {2};
    for (int i = 0; i < CASES; i++) {
        grid_bitmap actual = any_bitmap(&random, 20), expected = test_bitmap_clone(&actual);
        int32_t cx = any_position(&random, 100), cy = any_position(&random, 20), radius = any_position(&random, 90);
        FOR_EACH_CELL (expected, x, y) {
            uint64_t dx = (uint64_t)llabs((int64_t)x - cx), dy = (uint64_t)llabs((int64_t)y - cy);
            if (radius >= 0 && dx * dx + dy * dy <= (uint64_t)radius * (uint64_t)radius)
                grid_bitmap_set(&expected, x, y, i % 2);
        }
        grid_bitmap_fill_disc(&actual, cx, cy, radius, i % 2);
        assert_same_and_destroy(&actual, &expected);
    }
}

static void inverting_changes_every_cell_and_no_other_bit(void **state)
{
    (void)state;
    test_random random = {3};
    for (int i = 0; i < CASES / 10; i++) {
        grid_bitmap actual = any_bitmap(&random, 4), expected = test_bitmap_clone(&actual);
        FOR_EACH_CELL (expected, x, y) grid_bitmap_set(&expected, x, y, !grid_bitmap_get(&expected, x, y));
        grid_bitmap_invert(&actual);
        assert_same_and_destroy(&actual, &expected);
    }
}

static void blit_by_cell(grid_bitmap *to, int32_t left, int32_t top, const grid_bitmap *from, grid_blit mode)
{
    FOR_EACH_CELL (*to, x, y) {
        if (!is_inside(from, (int64_t)x - left, (int64_t)y - top)) continue;
        bool old = grid_bitmap_get(to, x, y), source = grid_bitmap_get(from, x - left, y - top);
        bool results[] = {source, old || source, old && source, old != source, old && !source};
        grid_bitmap_set(to, x, y, results[mode]);
    }
}

static void a_blit_combines_the_cells_that_it_covers(void **state)
{
    (void)state;
    test_random random = {4};
    for (int i = 0; i < 2 * CASES; i++) {
        grid_bitmap from = any_bitmap(&random, 6), actual = any_bitmap(&random, 6);
        grid_bitmap expected = test_bitmap_clone(&actual);
        int32_t x = any_position(&random, 130), y = any_position(&random, 3);
        blit_by_cell(&expected, x, y, &from, (grid_blit)(i % 5));
        assert_ok(grid_bitmap_blit(&actual, x, y, &from, (grid_blit)(i % 5)));
        assert_same_and_destroy(&actual, &expected);
        test_bitmap_destroy(&from);
    }
}

enum { VIEW_ROWS = 8, MAX_STRIDE = 7, MAX_START = 10, ARENA_WORDS = MAX_START + VIEW_ROWS * MAX_STRIDE };

static grid_bitmap any_view(test_random *random, uint64_t *arena)
{
    int32_t stride = test_random_between(random, 1, MAX_STRIDE), width = test_random_between(random, 1, stride * 64);
    return (grid_bitmap){arena + test_random_between(random, 0, MAX_START), (size_t)stride, width, VIEW_ROWS};
}

static void a_blit_between_any_views_of_one_memory_reads_the_old_cells(void **state)
{
    (void)state;
    test_random random = {5};
    for (int i = 0; i < 4 * CASES; i++) {
        uint64_t actual[ARENA_WORDS], expected[ARENA_WORDS];
        for (size_t word = 0; word < ARENA_WORDS; word++) actual[word] = expected[word] = test_random_u64(&random);
        grid_bitmap to = any_view(&random, actual), from = i % 3 ? any_view(&random, actual) : to;
        grid_bitmap old = test_bitmap_clone(&from), expected_view = to;
        expected_view.words = expected + (to.words - actual);
        int32_t x = near_to(&random, 0, 140), y = near_to(&random, 0, 2);
        blit_by_cell(&expected_view, x, y, &old, (grid_blit)(i % 5));
        assert_ok(grid_bitmap_blit(&to, x, y, &from, (grid_blit)(i % 5)));
        assert_memory_equal(actual, expected, sizeof actual);
        test_bitmap_destroy(&old);
    }
}

static void flips_and_turns_put_each_cell_in_its_place(void **state)
{
    (void)state;
    test_random random = {6};
    for (int i = 0; i < CASES / 5; i++) {
        grid_transform kind = (grid_transform)(i % 5);
        bool sideways = kind == GRID_TRANSFORM_TURN_RIGHT || kind == GRID_TRANSFORM_TURN_LEFT;
        grid_bitmap from = any_bitmap(&random, 130);
        grid_bitmap actual =
            sized_bitmap(&random, sideways ? from.height : from.width, sideways ? from.width : from.height);
        grid_bitmap expected = test_bitmap_clone(&actual);
        FOR_EACH_CELL (from, x, y) {
            int32_t back = from.width - 1 - x, up = from.height - 1 - y;
            int32_t places[][2] = {{back, y}, {x, up}, {up, x}, {back, up}, {y, back}};
            grid_bitmap_set(&expected, places[kind][0], places[kind][1], grid_bitmap_get(&from, x, y));
        }
        assert_ok(grid_bitmap_transform(&from, kind, &actual));
        assert_same_and_destroy(&actual, &expected);
        test_bitmap_destroy(&from);
    }
}

static void bad_arguments_are_refused_and_change_nothing(void **state)
{
    (void)state;
    uint64_t words[] = {1, 2, 3, 4};
    grid_bitmap left = {words, 2, 3, 2}, right = {words + 1, 2, 3, 2}, cramped = {words + 1, 0, 3, 2};
    grid_bitmap smaller = {words + 1, 2, 3, 1};
    const grid_status results[] = {
        grid_bitmap_blit(&left, 0, 0, &right, GRID_BLIT_FORCE_32),
        grid_bitmap_blit(&left, 0, 0, &cramped, GRID_BLIT_COPY),
        grid_bitmap_blit(&cramped, 0, 0, &left, GRID_BLIT_COPY),
        grid_bitmap_transform(&left, GRID_TRANSFORM_FORCE_32, &right),
        grid_bitmap_transform(&left, GRID_TRANSFORM_TURN_LEFT, &right),
        grid_bitmap_transform(&left, GRID_TRANSFORM_FLIP_X, &left),
        grid_bitmap_transform(&left, GRID_TRANSFORM_FLIP_X, &cramped),
        grid_bitmap_flood_fill(&left, 0, 0, GRID_NEIGHBORHOOD_FORCE_32, &right),
        grid_bitmap_flood_fill(&left, 0, 0, GRID_NEIGHBORHOOD_VON_NEUMANN, &left),
        grid_bitmap_flood_fill(&left, 0, 0, GRID_NEIGHBORHOOD_VON_NEUMANN, &smaller),
        grid_bitmap_flood_fill(&cramped, 0, 0, GRID_NEIGHBORHOOD_VON_NEUMANN, &left),
    };
    for (size_t i = 0; i < TEST_COUNT(results); i++) assert_int_equal(results[i], GRID_ERR_ARGUMENT);
    for (size_t i = 0; i < TEST_COUNT(words); i++) assert_int_equal(words[i], i + 1);
    assert_ok(grid_bitmap_transform(&left, GRID_TRANSFORM_FLIP_Y, &right)); /* these interleave, but share no word */
    assert_int_equal(words[1], 3);
}

TEST_MAIN(cmocka_unit_test(a_rectangle_is_clipped_and_never_wraps),
          cmocka_unit_test(filling_sets_or_clears_every_cell_and_no_other_bit),
          cmocka_unit_test(a_disc_holds_the_cells_within_its_radius),
          cmocka_unit_test(inverting_changes_every_cell_and_no_other_bit),
          cmocka_unit_test(a_blit_combines_the_cells_that_it_covers),
          cmocka_unit_test(a_blit_between_any_views_of_one_memory_reads_the_old_cells),
          cmocka_unit_test(flips_and_turns_put_each_cell_in_its_place),
          cmocka_unit_test(bad_arguments_are_refused_and_change_nothing))
