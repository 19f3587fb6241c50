/* Bounds, iteration, bytes and flood fill, against the same done cell by cell. */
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

static void flood_by_cell(const grid_bitmap *from, grid_cell start, grid_neighbors neighbors, grid_bitmap *to)
{
    static const grid_cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    static const int step_counts[] = {[GRID_NEIGHBORS_4] = 4, [GRID_NEIGHBORS_HEX] = 6, [GRID_NEIGHBORS_8] = 8};
    FOR_EACH_CELL (*to, x, y) grid_bitmap_set(to, x, y, x == start.x && y == start.y);
    if (!is_inside(from, start.x, start.y)) return;
    grid_cell *stack = malloc((size_t)from->width * (size_t)from->height * sizeof *stack);
    assert_non_null(stack);
    stack[0] = start;
    for (size_t count = 1; count > 0;) {
        grid_cell cell = stack[--count];
        for (int i = 0; i < step_counts[neighbors]; i++) {
            int64_t x = cell.x + steps[i].x, y = cell.y + steps[i].y;
            if (!is_inside(from, x, y) || cell_at(to, x, y) || cell_at(from, x, y) != cell_at(from, start.x, start.y))
                continue;
            grid_bitmap_set(to, (int32_t)x, (int32_t)y, true);
            stack[count++] = (grid_cell){x, y};
        }
    }
    free(stack);
}

static void check_flood(test_random *random, const grid_bitmap *from, int32_t x, int32_t y, grid_neighbors neighbors)
{
    grid_bitmap actual = sized_bitmap(random, from->width, from->height), expected = test_bitmap_clone(&actual);
    flood_by_cell(from, (grid_cell){x, y}, neighbors, &expected);
    assert_ok(grid_bitmap_flood_fill(from, x, y, neighbors, &actual));
    assert_same_and_destroy(&actual, &expected);
}

static void a_flood_reaches_what_its_neighbors_connect(void **state)
{
    (void)state;
    test_random random = {4};
    for (int i = 0; i < 2 * CASES; i++) {
        grid_bitmap from = any_bitmap(&random, 24);
        scatter(&from, &random, 2 + i % 4);
        int32_t x = i % 7 ? test_random_between(&random, 0, from.width) : any_position(&random, 2);
        check_flood(&random, &from, x, test_random_between(&random, -1, from.height), (grid_neighbors)(i % 3));
        test_bitmap_destroy(&from);
    }
}

/* An H-tree: its thousands of tips are all equally far from the center, so a search meets them at once. */
static void a_flood_with_a_very_wide_front_misses_nothing(void **state)
{
    (void)state;
    enum { SIZE = 1024 };
    test_random random = {5};
    grid_bitmap tree = sized_bitmap(&random, SIZE, SIZE);
    grid_bitmap_fill_rect(&tree, 0, 0, SIZE, SIZE, false);
    for (int32_t arm = SIZE / 4; arm >= 2; arm /= 2) {
        for (int32_t y = 2 * arm; y < SIZE; y += 4 * arm) {
            for (int32_t x = 2 * arm; x < SIZE; x += 4 * arm) {
                grid_bitmap_fill_rect(&tree, x - arm, y, 2 * arm + 1, 1, true);
                grid_bitmap_fill_rect(&tree, x - arm, y - arm, 1, 2 * arm + 1, true);
                grid_bitmap_fill_rect(&tree, x + arm, y - arm, 1, 2 * arm + 1, true);
            }
        }
    }
    for (int kind = 0; kind < 3; kind++) check_flood(&random, &tree, SIZE / 2, SIZE / 2, (grid_neighbors)kind);
    test_bitmap_destroy(&tree);
}

TEST_MAIN(cmocka_unit_test(finding_visits_each_set_cell_in_order), cmocka_unit_test(bounds_are_the_least_rectangle),
          cmocka_unit_test(bytes_convert_at_any_stride_pitch_and_threshold),
          cmocka_unit_test(a_flood_reaches_what_its_neighbors_connect),
          cmocka_unit_test(a_flood_with_a_very_wide_front_misses_nothing))
