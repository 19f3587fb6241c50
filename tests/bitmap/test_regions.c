/* Regions and centroids, against a search over cells. */
#include "bitmap/cases.h"

#include <grid/mask.h>

/* Clears the region of `first` in `rest`, and measures it. `stack` has room for every cell. */
static grid_region take_region(grid_bitmap *rest, grid_cell first, grid_neighborhood neighbors, grid_cell *stack)
{
    grid_cell low = first, high = first, sum = {0, 0};
    uint64_t area = 0;
    stack[0] = first;
    grid_bitmap_set(rest, (int32_t)first.x, (int32_t)first.y, false);
    for (size_t count = 1; count > 0; area++) {
        grid_cell cell = stack[--count];
        sum = (grid_cell){sum.x + cell.x, sum.y + cell.y};
        low = (grid_cell){least(low.x, cell.x), least(low.y, cell.y)};
        high = (grid_cell){most(high.x, cell.x), most(high.y, cell.y)};
        for (int i = 0; i < neighbor_count(neighbors); i++) {
            grid_cell next = neighbor_of(cell, i);
            if (!cell_at(rest, next.x, next.y)) continue;
            grid_bitmap_set(rest, (int32_t)next.x, (int32_t)next.y, false);
            stack[count++] = next;
        }
    }
    grid_rect bounds = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    return (grid_region){first, bounds, area, {(double)sum.x / (double)area, (double)sum.y / (double)area}};
}

static size_t regions_by_cell(const grid_bitmap *bitmap, bool value, grid_neighborhood neighbors, grid_region *out)
{
    grid_bitmap rest = test_bitmap_clone(bitmap);
    grid_cell *stack = malloc(((size_t)rest.width * (size_t)rest.height + 1) * sizeof *stack);
    assert_non_null(stack);
    size_t count = 0;
    FOR_EACH_CELL (rest, x, y) grid_bitmap_set(&rest, x, y, grid_bitmap_get(bitmap, x, y) == value);
    FOR_EACH_CELL (rest, x, y)
        if (grid_bitmap_get(&rest, x, y)) out[count++] = take_region(&rest, (grid_cell){x, y}, neighbors, stack);
    free(stack);
    test_bitmap_destroy(&rest);
    return count;
}

static void check_largest(test_random *random, const grid_bitmap *from, bool value, grid_neighborhood neighbors,
                          const grid_region *regions, size_t count)
{
    grid_cell first = {-1, -1};
    uint64_t area = 0;
    for (size_t i = 0; i < count; i++)
        if (regions[i].area > area) area = regions[i].area, first = regions[i].first;
    grid_bitmap actual = sized_bitmap(random, from->width, from->height), expected = test_bitmap_clone(&actual);
    assert_ok(grid_bitmap_flood_fill(from, (int32_t)first.x, (int32_t)first.y, neighbors, &expected));
    assert_ok(grid_bitmap_largest_region(from, value, neighbors, &actual));
    assert_int_equal(grid_bitmap_count(&actual), area);
    assert_same_and_destroy(&actual, &expected);
}

static void check_regions(test_random *random, const grid_bitmap *bitmap, bool value, grid_neighborhood neighbors)
{
    grid_region *expected = malloc(((size_t)bitmap->width * (size_t)bitmap->height / 2 + 1) * sizeof *expected);
    assert_non_null(expected);
    size_t total = regions_by_cell(bitmap, value, neighbors, expected);
    size_t capacity = test_random_chance(random, 80) ? total : total / 2;
    grid_region *actual = test_guarded_create(capacity * sizeof *actual, TEST_GUARD_AFTER);
    grid_bitmap scratch = sized_bitmap(random, bitmap->width, bitmap->height), before = test_bitmap_clone(&scratch);
    uint64_t count = 0;
    assert_ok(grid_bitmap_regions(bitmap, value, neighbors, &scratch, capacity ? actual : NULL, capacity, &count));
    assert_int_equal(count, total);
    assert_memory_equal(actual, expected, capacity * sizeof *actual);
    assert_same_padding(&scratch, &before);
    check_largest(random, bitmap, value, neighbors, expected, total);
    test_bitmap_destroy(&scratch);
    test_bitmap_destroy(&before);
    test_guarded_destroy(actual, capacity * sizeof *actual);
    free(expected);
}

static void regions_have_the_measures_of_their_cells(void **state)
{
    (void)state;
    test_random random = {21};
    for (int i = 0; i < 600; i++) {
        grid_bitmap bitmap = any_bitmap(&random, 30);
        draw_anything(&bitmap, &random);
        check_regions(&random, &bitmap, test_random_chance(&random, 60), (grid_neighborhood)(i % 3));
        test_bitmap_destroy(&bitmap);
    }
}

/* A spine through noise has thousands of branches waiting at once, among specks that belong to other regions. */
static void a_region_with_a_very_wide_front_is_measured_once(void **state)
{
    (void)state;
    test_random random = {22};
    for (int kind = 0; kind < 3; kind++) {
        grid_bitmap tall = sized_bitmap(&random, 130, 2500);
        scatter(&tall, &random, 3);
        grid_bitmap_fill_rect(&tall, 63 + kind % 2, 0, 1, tall.height, true);
        check_regions(&random, &tall, true, (grid_neighborhood)kind);
        test_bitmap_destroy(&tall);
    }
}

static void the_centroid_is_the_mean_of_the_set_cells(void **state)
{
    (void)state;
    test_random random = {23};
    for (int i = 0; i < 300; i++) {
        grid_bitmap bitmap = any_bitmap(&random, 20);
        scatter(&bitmap, &random, i % 4 ? i % 4 : 500);
        double count = 0, x_sum = 0, y_sum = 0;
        grid_point mean = {-1, -1};
        FOR_EACH_CELL (bitmap, x, y)
            if (grid_bitmap_get(&bitmap, x, y)) count++, x_sum += x, y_sum += y;
        assert_int_equal(grid_bitmap_centroid(&bitmap, &mean), count > 0);
        assert_true(mean.x == (count > 0 ? x_sum / count : 0) && mean.y == (count > 0 ? y_sum / count : 0));
        test_bitmap_destroy(&bitmap);
    }
}

static void bad_arguments_are_refused_and_change_nothing(void **state)
{
    (void)state;
    uint64_t words[2][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}}, count = 9;
    grid_bitmap cells = grid_bitmap_wrap(words[0], 70, 2), spare = grid_bitmap_wrap(words[1], 70, 2);
    grid_bitmap unfit[] = {cells, grid_bitmap_wrap(words[1], 69, 2), {words[1], 1, 70, 2}};
    for (size_t i = 0; i <= TEST_COUNT(unfit); i++) {
        grid_bitmap *to = i < TEST_COUNT(unfit) ? &unfit[i] : &spare;
        grid_neighborhood neighbors = to == &spare ? (grid_neighborhood)3 : GRID_NEIGHBORHOOD_MOORE;
        assert_int_equal(grid_bitmap_regions(&cells, true, neighbors, to, NULL, 0, &count), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_bitmap_largest_region(&cells, true, neighbors, to), GRID_ERR_ARGUMENT);
        assert_true(count == 0 && words[0][0] == 1 && words[1][0] == 5);
    }
}

TEST_MAIN(cmocka_unit_test(regions_have_the_measures_of_their_cells),
          cmocka_unit_test(a_region_with_a_very_wide_front_is_measured_once),
          cmocka_unit_test(the_centroid_is_the_mean_of_the_set_cells),
          cmocka_unit_test(bad_arguments_are_refused_and_change_nothing))
