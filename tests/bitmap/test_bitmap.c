#include "support/guard.h"
#include "support/test.h"

#include <math.h>

static void cells_lie_where_the_header_says(void **state)
{
    (void)state;
    uint64_t words[GRID_BITMAP_WORDS(70, 2)] = {0};
    assert_int_equal(TEST_COUNT(words), 4);
    grid_bitmap bitmap = grid_bitmap_wrap(words, 70, 2);
    grid_bitmap_set(&bitmap, 66, 1, true);
    grid_bitmap_set(&bitmap, 3, 0, true);
    grid_bitmap_set(&bitmap, 4, 0, true);
    grid_bitmap_set(&bitmap, 4, 0, false);
    const int32_t outside[][2] = {{-1, 0}, {70, 0}, {0, -1}, {0, 2}, {INT32_MIN, INT32_MAX}};
    for (size_t i = 0; i < TEST_COUNT(outside); i++) {
        grid_bitmap_set(&bitmap, outside[i][0], outside[i][1], true);
        assert_false(grid_bitmap_get(&bitmap, outside[i][0], outside[i][1]));
    }
    const uint64_t expected[] = {8, 0, 0, 4};
    assert_memory_equal(words, expected, sizeof words);
    grid_bitmap constant = grid_bitmap_wrap_const(expected, 70, 2);
    assert_true(grid_bitmap_get(&constant, 66, 1));
}

static void a_size_of_zero_or_less_is_empty(void **state)
{
    (void)state;
    const int32_t sizes[][2] = {{0, 5}, {5, 0}, {-1, 5}, {5, -1}, {INT32_MIN, INT32_MIN}};
    for (size_t i = 0; i < TEST_COUNT(sizes); i++) {
        grid_bitmap bitmap = grid_bitmap_wrap(NULL, sizes[i][0], sizes[i][1]);
        grid_bitmap_randomize(&bitmap, 0, 0, 1, 1);
        assert_int_equal(grid_bitmap_count(&bitmap), 0);
        assert_int_equal(grid_bitmap_word_count(sizes[i][0], sizes[i][1]), 0);
    }
    assert_int_equal(grid_bitmap_word_count(65, 3), 6);
    assert_int_equal(grid_bitmap_word_count(INT32_MAX, INT32_MAX),
                     sizeof(size_t) == 8 ? ((uint64_t)1 << 25) * INT32_MAX : SIZE_MAX);
}

static void counting_ignores_what_lies_past_the_width(void **state)
{
    (void)state;
    test_random random = {1};
    for (int32_t width = 1; width < 6000; width += width < 130 ? 1 : 331) {
        grid_bitmap bitmap = test_bitmap_create(width, test_random_between(&random, 1, 40),
                                                (size_t)test_random_between(&random, 0, 1), TEST_GUARD_AFTER, &random);
        uint64_t expected = 0;
        for (int32_t y = 0; y < bitmap.height; y++)
            for (int32_t x = 0; x < width; x++) expected += grid_bitmap_get(&bitmap, x, y);
        assert_int_equal(grid_bitmap_count(&bitmap), expected);
        grid_bitmap_randomize(&bitmap, 0, 0, 1, 0);
        assert_int_equal(grid_bitmap_count(&bitmap), width * bitmap.height);
        test_bitmap_destroy(&bitmap);
    }
}

/* The formula in bitmap.h, a cell at a time. */
static uint64_t next(uint64_t h, uint64_t n)
{
    uint64_t z = h + (n + 1) * 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

static bool documented_soup_cell(int64_t x, int64_t y, double density, uint64_t seed)
{
    int64_t bit = x & 63;
    uint64_t key = next(next(next(0, seed), (uint64_t)y), (uint64_t)((x - bit) / 64)), number = 0;
    for (uint64_t i = 0; i < 32; i++) number = number << 1 | (next(key, i) >> bit & 1);
    return number < (uint64_t)(density * 4294967296.0);
}

static void a_soup_follows_the_documented_hash_at_any_position(void **state)
{
    (void)state;
    assert_int_equal(next(0, 0), 0xE220A8397B1DCDAFU); /* SplitMix64's published first output */
    test_random random = {2};
    const int64_t origins[] = {0, 1, -1, 63, 64, -200, INT64_MIN, INT64_MAX - 300};
    const double densities[] = {0, 0.001, 0.25, 0.37, 0.5, 0.999, 1};
    for (size_t i = 0; i < TEST_COUNT(origins) * TEST_COUNT(densities); i++) {
        int64_t left = origins[i % TEST_COUNT(origins)], top = origins[i / TEST_COUNT(origins)];
        double density = densities[i % TEST_COUNT(densities)];
        grid_bitmap soup = test_bitmap_create(test_random_between(&random, 1, 200), 3, 1, TEST_GUARD_AFTER, &random);
        grid_bitmap before = test_bitmap_clone(&soup);
        grid_bitmap_randomize(&soup, left, top, density, i);
        for (int32_t y = 0; y < soup.height; y++)
            for (int32_t x = 0; x < soup.width; x++)
                assert_int_equal(grid_bitmap_get(&soup, x, y), documented_soup_cell(left + x, top + y, density, i));
        assert_same_padding(&soup, &before);
        test_bitmap_destroy(&soup);
        test_bitmap_destroy(&before);
    }
}

static void a_soup_has_the_density_asked_for(void **state)
{
    (void)state;
    static uint64_t words[GRID_BITMAP_WORDS(1000, 1000)];
    grid_bitmap soup = grid_bitmap_wrap(words, 1000, 1000);
    grid_bitmap_randomize(&soup, 0, 0, 0.37, 1);
    assert_in_range(grid_bitmap_count(&soup), 368000, 372000); /* four standard deviations */
    grid_bitmap_randomize(&soup, 0, 0, INFINITY, 1);
    assert_int_equal(grid_bitmap_count(&soup), 1000000);
    grid_bitmap_randomize(&soup, 0, 0, NAN, 1);
    assert_int_equal(grid_bitmap_count(&soup), 0);
}

TEST_MAIN(cmocka_unit_test(cells_lie_where_the_header_says), cmocka_unit_test(a_size_of_zero_or_less_is_empty),
          cmocka_unit_test(counting_ignores_what_lies_past_the_width),
          cmocka_unit_test(a_soup_follows_the_documented_hash_at_any_position),
          cmocka_unit_test(a_soup_has_the_density_asked_for))
