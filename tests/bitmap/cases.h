/* Seeded bitmaps and positions, at the sizes and places where word-at-a-time code goes wrong. */
#ifndef GRID_TEST_BITMAP_CASES_H
#define GRID_TEST_BITMAP_CASES_H

#include "support/guard.h"
#include "support/test.h"

#define FOR_EACH_CELL(bitmap, x, y)                   \
    for (int32_t y = 0; (y) < (bitmap).height; (y)++) \
        for (int32_t x = 0; (x) < (bitmap).width; (x)++)

#define assert_cell(cell, expected_x, expected_y) \
    (assert_int_equal((cell).x, (int64_t)(expected_x)), assert_int_equal((cell).y, (int64_t)(expected_y)))

/* Has junk past its width, may have gaps between rows, and touches a guard page. */
static inline grid_bitmap sized_bitmap(test_random *random, int32_t width, int32_t height)
{
    size_t gap = test_random_chance(random, 30);
    return test_bitmap_create(width, height, gap, test_random_chance(random, 75) ? TEST_GUARD_AFTER : TEST_GUARD_BEFORE,
                              random);
}

static inline grid_bitmap any_bitmap(test_random *random, int32_t max_height)
{
    static const int32_t widths[] = {0, 1, 7, 32, 63, 64, 65, 128, 200, 256, 321, 640};
    int32_t width = widths[test_random_between(random, 0, (int32_t)TEST_COUNT(widths) - 1)];
    return sized_bitmap(random, width, test_random_between(random, 0, max_height));
}

/* Sets about one cell in `one_in`, clears the others, and keeps the junk. */
static inline void scatter(grid_bitmap *bitmap, test_random *random, int32_t one_in)
{
    FOR_EACH_CELL (*bitmap, x, y) grid_bitmap_set(bitmap, x, y, test_random_between(random, 1, one_in) == 1);
}

/* Replaces the cells with a few discs and holes, which make long runs, and keeps the junk. */
static inline void draw_blobs(grid_bitmap *bitmap, test_random *random)
{
    grid_bitmap_fill(bitmap, false);
    for (int i = 0; i < 4 + bitmap->width / 16; i++) {
        int32_t x = test_random_between(random, 0, bitmap->width), y = test_random_between(random, 0, bitmap->height);
        grid_bitmap_fill_disc(bitmap, x, y, test_random_between(random, 0, i % 3 == 2 ? 6 : 24), i % 3 != 2);
    }
}

/* Fills a bitmap with specks, noise, blobs or solid cells, and keeps the junk. */
static inline void draw_anything(grid_bitmap *bitmap, test_random *random)
{
    static const int32_t rarities[] = {1, 2, 3, 40};
    if (test_random_chance(random, 40))
        draw_blobs(bitmap, random);
    else
        scatter(bitmap, random, rarities[test_random_between(random, 0, 3)]);
    if (test_random_chance(random, 25)) grid_bitmap_invert(bitmap);
}

static inline int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int neighbor_count(grid_neighborhood neighbors)
{
    if (neighbors == GRID_NEIGHBORHOOD_MOORE) return 8;
    return neighbors == GRID_NEIGHBORHOOD_HEX ? 6 : 4;
}

/* A neighborhood has the first neighbor_count() of these. */
static inline grid_cell neighbor_of(grid_cell cell, int index)
{
    static const grid_cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    return (grid_cell){cell.x + steps[index].x, cell.y + steps[index].y};
}

static inline int32_t clamp_to_int32(int64_t value)
{
    if (value < INT32_MIN) return INT32_MIN;
    return value > INT32_MAX ? INT32_MAX : (int32_t)value;
}

static inline int32_t near_to(test_random *random, int32_t center, int32_t reach)
{
    return clamp_to_int32((int64_t)center + test_random_between(random, -reach, reach));
}

/* Mostly within `reach` of 0, and otherwise of an end of int32_t. */
static inline int32_t any_position(test_random *random, int32_t reach)
{
    if (test_random_chance(random, 80)) return near_to(random, 0, reach);
    return near_to(random, test_random_chance(random, 50) ? INT32_MIN : INT32_MAX, reach);
}

static inline bool is_inside(const grid_bitmap *bitmap, int64_t x, int64_t y)
{
    return x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height;
}

static inline bool cell_at(const grid_bitmap *bitmap, int64_t x, int64_t y)
{
    return is_inside(bitmap, x, y) && grid_bitmap_get(bitmap, (int32_t)x, (int32_t)y);
}

/* Compares a bitmap with a clone that was changed cell by cell, and destroys both. */
static inline void assert_same_and_destroy(grid_bitmap *actual, grid_bitmap *expected)
{
    assert_same_cells(actual, expected);
    assert_same_padding(actual, expected);
    test_bitmap_destroy(actual);
    test_bitmap_destroy(expected);
}

#endif
