/* Bounds, iteration and bytes, against the same done cell by cell. */
#include "bitmap/cases.h"

enum { CASES = 500 };

static void finding_visits_each_set_cell_in_order(void **state)
{
    (void)state;
    test_random random = {1};
    for (int i = 0; i < CASES; i++) {
        grid_bitmap bitmap = any_bitmap(&random, 8);
        scatter(&bitmap, &random, 1 << i % 10);
        grid_cell cell = {INT64_MAX, INT64_MIN};
        FOR_EACH_CELL (bitmap, x, y) {
            if (!grid_bitmap_get(&bitmap, x, y)) continue;
            assert_true(grid_bitmap_find(&bitmap, &cell));
            assert_cell(cell, x, y);
            cell.x++;
        }
        grid_cell last = cell;
        assert_false(grid_bitmap_find(&bitmap, &cell));
        assert_cell(cell, last.x, last.y);
        test_bitmap_destroy(&bitmap);
    }
}

static grid_rect bounds_by_cell(const grid_bitmap *bitmap)
{
    int64_t left = INT32_MAX, top = INT32_MAX, right = 0, bottom = 0;
    FOR_EACH_CELL (*bitmap, x, y) {
        if (!grid_bitmap_get(bitmap, x, y)) continue;
        if (x < left) left = x;
        if (y < top) top = y;
        if (x >= right) right = x + 1;
        bottom = y + 1;
    }
    return bottom ? (grid_rect){left, top, right - left, bottom - top} : (grid_rect){0, 0, 0, 0};
}

static void bounds_are_the_least_rectangle(void **state)
{
    (void)state;
    test_random random = {2};
    for (int i = 0; i < CASES; i++) {
        grid_bitmap bitmap = any_bitmap(&random, 8);
        scatter(&bitmap, &random, 1 << i % 10);
        grid_rect actual, expected = bounds_by_cell(&bitmap);
        assert_int_equal(grid_bitmap_bounds(&bitmap, &actual), expected.width > 0);
        assert_memory_equal(&actual, &expected, sizeof actual);
        test_bitmap_destroy(&bitmap);
    }
}

static void bytes_convert_at_any_stride_pitch_and_threshold(void **state)
{
    (void)state;
    test_random random = {3};
    for (int i = 0; i < CASES; i++) {
        grid_bitmap actual = any_bitmap(&random, 4), expected = test_bitmap_clone(&actual);
        ptrdiff_t stride = 1 + i % 4, pitch = actual.width * stride + i % 3, first = 0;
        size_t size = (size_t)(pitch * actual.height);
        uint8_t *image = test_guarded_create(size, TEST_GUARD_AFTER), threshold = (uint8_t)i;
        uint8_t *drawn = test_guarded_create(size, TEST_GUARD_AFTER);
        for (size_t byte = 0; byte < size; byte++) image[byte] = drawn[byte] = (uint8_t)test_random_u32(&random);
        if (i % 5 == 0 && size > 0) first = pitch * (actual.height - 1), pitch = -pitch;
        grid_bitmap_from_bytes(&actual, image + first, (size_t)stride, pitch, threshold);
        grid_bitmap_to_bytes(&actual, 'o', 'X', image + first, (size_t)stride, pitch);
        FOR_EACH_CELL (expected, x, y) {
            uint8_t *byte = drawn + first + y * pitch + x * stride;
            grid_bitmap_set(&expected, x, y, *byte >= threshold);
            *byte = *byte >= threshold ? 'X' : 'o';
        }
        assert_memory_equal(image, drawn, size);
        assert_same_and_destroy(&actual, &expected);
        test_guarded_destroy(image, size);
        test_guarded_destroy(drawn, size);
    }
}

TEST_MAIN(cmocka_unit_test(finding_visits_each_set_cell_in_order), cmocka_unit_test(bounds_are_the_least_rectangle),
          cmocka_unit_test(bytes_convert_at_any_stride_pitch_and_threshold))
