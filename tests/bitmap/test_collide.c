/* Masks at rest, against a loop over cells. */
#include "bitmap/cases.h"

#include <grid/collide.h>

static void check(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by)
{
    grid_cell first = {-7, -7}, expected = first;
    uint64_t area = 0;
    FOR_EACH_CELL (*a, x, y) {
        grid_cell at = {(int64_t)ax + x, (int64_t)ay + y};
        if (grid_bitmap_get(a, x, y) && cell_at(b, at.x - bx, at.y - by) && area++ == 0) expected = at;
    }
    assert_int_equal(grid_collide(a, ax, ay, b, bx, by, &first), area > 0);
    assert_cell(first, expected.x, expected.y);
    assert_int_equal(grid_collide(b, bx, by, a, ax, ay, NULL), area > 0);
    assert_int_equal(grid_collide_area(a, ax, ay, b, bx, by), area);
}

static void hits_and_areas_are_exact_at_offsets_of_both_signs(void **state)
{
    (void)state;
    test_random random = {1};
    for (int i = 0; i < 600; i++) {
        grid_bitmap a = any_bitmap(&random, 80), b = any_bitmap(&random, 80);
        scatter(&a, &random, 1 << i % 9);
        scatter(&b, &random, 1 << i % 7);
        for (int j = 0; j < 6; j++) {
            int32_t x = any_position(&random, 99), y = any_position(&random, 99);
            check(&a, x, y, &b, near_to(&random, x, b.width / 2 + 2), near_to(&random, y, 20));
        }
        test_bitmap_destroy(&a);
        test_bitmap_destroy(&b);
    }
}

static void widths_of_whole_words_read_nothing_past_the_last(void **state)
{
    (void)state;
    test_random random = {2};
    for (int32_t width = 64; width <= 576; width += 64) {
        grid_bitmap a = test_bitmap_create(width, 2, 0, TEST_GUARD_AFTER, &random);
        grid_bitmap b = test_bitmap_create(width, 2, 0, TEST_GUARD_BEFORE, &random);
        for (int32_t x = -width; x <= width; x++) check(&a, 0, 0, &b, x, 0);
        test_bitmap_destroy(&a);
        test_bitmap_destroy(&b);
    }
}

static void the_first_hit_goes_by_row_and_not_by_word(void **state)
{
    (void)state;
    uint64_t words[] = {0, 6, 1, 0};
    grid_bitmap mask = grid_bitmap_wrap(words, 128, 2);
    grid_cell first;
    assert_true(grid_collide(&mask, INT32_MAX, -5, &mask, INT32_MAX, -5, &first));
    assert_cell(first, (int64_t)INT32_MAX + 65, -5);
}

static void positions_never_wrap(void **state)
{
    (void)state;
    uint64_t words[] = {UINT64_MAX, UINT64_MAX};
    grid_bitmap mask = grid_bitmap_wrap(words, 64, 2);
    check(&mask, INT32_MAX, 0, &mask, INT32_MIN, 0);
    check(&mask, 0, INT32_MIN, &mask, 0, INT32_MAX);
}

static void an_empty_mask_hits_nothing(void **state)
{
    (void)state;
    uint64_t words[] = {UINT64_MAX, UINT64_MAX};
    const grid_bitmap solid = grid_bitmap_wrap(words, 64, 2);
    const grid_bitmap empties[] = {{NULL, 0, 0, 0}, {NULL, 1, 5, 0}, {NULL, 0, 0, 5}, {NULL, 0, INT32_MIN, INT32_MIN}};
    for (size_t i = 0; i < TEST_COUNT(empties); i++) {
        check(&solid, -1, -1, &empties[i], 0, 0);
        check(&empties[i], 0, 0, &empties[i], 0, 0);
        assert_false(grid_collide_segment(&empties[i], 0, 0, -3, -3, 3, 3, NULL));
        assert_int_equal(grid_collide_sweep(&solid, -3, -3, 3, 3, &empties[i], 0, 0, NULL), GRID_SWEEP_CLEAR);
        assert_int_equal(grid_collide_sweep(&empties[i], -3, -3, 3, 3, &solid, 0, 0, NULL), GRID_SWEEP_CLEAR);
    }
}

/* Dense masks with no hit, or just one, show a single bit that is lost or leaks in from a neighbor. */
static void masks_that_interlock_meet_only_where_one_cell_is_added(void **state)
{
    (void)state;
    test_random random = {3};
    for (int i = 0; i < 500; i++) {
        grid_bitmap a = any_bitmap(&random, 100), b = any_bitmap(&random, 100);
        int32_t bx = test_random_between(&random, -b.width, a.width), by = near_to(&random, 0, 9);
        FOR_EACH_CELL (b, x, y)
            if (cell_at(&a, x + bx, y + by)) grid_bitmap_set(&b, x, y, false);
        assert_false(grid_collide(&a, 0, 0, &b, bx, by, NULL));
        assert_int_equal(grid_collide_area(&a, 0, 0, &b, bx, by), 0);
        for (int j = 0; j < 200; j++) {
            int32_t x = test_random_between(&random, 0, b.width), y = test_random_between(&random, 0, b.height);
            if (!is_inside(&b, x, y) || !cell_at(&a, x + bx, y + by)) continue;
            grid_cell first;
            grid_bitmap_set(&b, x, y, true);
            assert_true(grid_collide(&a, 0, 0, &b, bx, by, &first));
            assert_cell(first, x + bx, y + by);
            assert_int_equal(grid_collide_area(&b, bx, by, &a, 0, 0), 1);
            grid_bitmap_set(&b, x, y, false);
        }
        test_bitmap_destroy(&a);
        test_bitmap_destroy(&b);
    }
}

TEST_MAIN(cmocka_unit_test(hits_and_areas_are_exact_at_offsets_of_both_signs),
          cmocka_unit_test(widths_of_whole_words_read_nothing_past_the_last),
          cmocka_unit_test(the_first_hit_goes_by_row_and_not_by_word), cmocka_unit_test(positions_never_wrap),
          cmocka_unit_test(an_empty_mask_hits_nothing),
          cmocka_unit_test(masks_that_interlock_meet_only_where_one_cell_is_added))
