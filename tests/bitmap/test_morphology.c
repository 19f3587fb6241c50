/* Dilation and erosion, against a loop over the brush for each cell. */
#include "bitmap/cases.h"

#include <grid/mask.h>

/* Whether the brush has a set cell at which `from` has this value. A `way` of -1 turns the brush half round. */
static bool meets(const grid_bitmap *from, bool value, grid_cell at, const grid_bitmap *brush, grid_cell origin,
                  int way)
{
    FOR_EACH_CELL (*brush, x, y)
        if (grid_bitmap_get(brush, x, y) &&
            cell_at(from, at.x + way * (x - origin.x), at.y + way * (y - origin.y)) == value)
            return true;
    return false;
}

static grid_bitmap any_brush(test_random *random)
{
    bool wide = test_random_chance(random, 30);
    grid_bitmap brush = sized_bitmap(random, test_random_between(random, wide ? 30 : 0, wide ? 140 : 7),
                                     test_random_between(random, 1, wide ? 2 : 5));
    draw_anything(&brush, random);
    return brush;
}

static void check_morphology(bool growing)
{
    test_random random = {41};
    for (int i = 0; i < 600; i++) {
        grid_bitmap from = any_bitmap(&random, 9), brush = any_brush(&random);
        grid_bitmap actual = i % 3 ? sized_bitmap(&random, from.width, from.height) : any_bitmap(&random, 9);
        grid_bitmap expected = test_bitmap_clone(&actual);
        draw_anything(&from, &random);
        grid_cell origin = {any_position(&random, i % 4 ? 4 : 140), i % 9 ? near_to(&random, 1, 2) : INT32_MIN};
        FOR_EACH_CELL (expected, x, y) {
            bool met = meets(&from, growing, (grid_cell){x, y}, &brush, origin, growing ? -1 : 1);
            grid_bitmap_set(&expected, x, y, met == growing);
        }
        assert_ok((growing ? grid_bitmap_dilate : grid_bitmap_erode)(&from, &brush, (int32_t)origin.x,
                                                                     (int32_t)origin.y, &actual));
        assert_same_and_destroy(&actual, &expected);
        test_bitmap_destroy(&from);
        test_bitmap_destroy(&brush);
    }
}

static void dilation_draws_the_brush_at_each_set_cell(void **state)
{
    (void)state;
    check_morphology(true);
}

static void erosion_keeps_the_cells_where_the_brush_fits(void **state)
{
    (void)state;
    check_morphology(false);
}

static void a_target_that_shares_memory_is_refused(void **state)
{
    (void)state;
    uint64_t words[] = {1, 3, 5, 7};
    grid_bitmap from = grid_bitmap_wrap(words, 8, 1), brush = grid_bitmap_wrap(words + 1, 8, 1);
    grid_bitmap unfit[] = {from, brush, {words + 2, 1, 70, 1}};
    for (size_t i = 0; i < TEST_COUNT(unfit); i++) {
        assert_int_equal(grid_bitmap_dilate(&from, &brush, 0, 0, &unfit[i]), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_bitmap_erode(&from, &brush, 0, 0, &unfit[i]), GRID_ERR_ARGUMENT);
    }
    assert_true(words[0] == 1 && words[1] == 3 && words[2] == 5);
}

TEST_MAIN(cmocka_unit_test(dilation_draws_the_brush_at_each_set_cell),
          cmocka_unit_test(erosion_keeps_the_cells_where_the_brush_fits),
          cmocka_unit_test(a_target_that_shares_memory_is_refused))
