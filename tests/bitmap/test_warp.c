/* Rotating and scaling, against exact arithmetic on fractions. */
#include "bitmap/cases.h"

#include <grid/mask.h>

#include <float.h>
#include <math.h>

/* A matrix whose items are these, divided by `unit`. */
typedef struct fractions {
    int64_t xx, xy, dx, yx, yy, dy, unit;
} fractions;

static int64_t divide_down(int64_t top, int64_t bottom)
{
    return top / bottom - (top % bottom != 0 && (top < 0) != (bottom < 0));
}

/* By Cramer's rule, with lengths doubled so that the middles are whole. */
static bool source_of(const grid_bitmap *from, fractions m, const grid_bitmap *to, int64_t x, int64_t y)
{
    int64_t determinant = m.xx * m.yy - m.xy * m.yx;
    if (determinant == 0) return false;
    int64_t u = (2 * x + 1 - to->width) * m.unit - 2 * m.dx, v = (2 * y + 1 - to->height) * m.unit - 2 * m.dy;
    return cell_at(from, divide_down(m.yy * u - m.xy * v + from->width * determinant, 2 * determinant),
                   divide_down(m.xx * v - m.yx * u + from->height * determinant, 2 * determinant));
}

static void check_warps(bool turning)
{
    test_random random = {51};
    for (int i = 0; i < 400; i++) {
        grid_bitmap from = any_bitmap(&random, i % 4 ? 20 : 140), actual = any_bitmap(&random, i % 3 ? 20 : 140);
        grid_bitmap expected = test_bitmap_clone(&actual);
        fractions m = {.unit = test_random_between(&random, 1, 12)};
        m.xx = near_to(&random, 0, 20), m.yy = near_to(&random, 0, 20);
        m.dx = near_to(&random, 0, 100), m.dy = near_to(&random, 0, 10);
        if (turning) m.xy = near_to(&random, 0, 20), m.yx = near_to(&random, 0, 20);
        double unit = (double)m.unit;
        grid_matrix matrix = {(double)m.xx / unit, (double)m.xy / unit, (double)m.dx / unit,
                              (double)m.yx / unit, (double)m.yy / unit, (double)m.dy / unit};
        FOR_EACH_CELL (expected, x, y) grid_bitmap_set(&expected, x, y, source_of(&from, m, &expected, x, y));
        assert_ok(grid_bitmap_warp(&from, &matrix, &actual));
        assert_same_and_destroy(&actual, &expected);
        test_bitmap_destroy(&from);
    }
}

static void scaling_copies_the_cell_under_each_center(void **state)
{
    (void)state;
    check_warps(false);
}

static void any_matrix_copies_the_cell_under_each_center(void **state)
{
    (void)state;
    check_warps(true);
}

static void a_quarter_turn_by_a_rounded_cosine_is_exact(void **state)
{
    (void)state;
    test_random random = {52};
    const double cosine = 6.123233995736766e-17; /* cos(M_PI / 2) */
    for (int i = 0; i < 40; i++) {
        grid_bitmap from = any_bitmap(&random, 70), actual = sized_bitmap(&random, from.height, from.width);
        grid_bitmap expected = test_bitmap_clone(&actual);
        assert_ok(grid_bitmap_transform(&from, GRID_TRANSFORM_TURN_RIGHT, &expected));
        assert_ok(grid_bitmap_warp(&from, &(grid_matrix){cosine, -1, 0, 1, cosine, 0}, &actual));
        assert_same_and_destroy(&actual, &expected);
        test_bitmap_destroy(&from);
    }
}

/* Whatever overflows, nothing is read outside the source, and an empty source stays empty. */
static void extreme_matrices_stay_within_the_bitmaps(void **state)
{
    (void)state;
    static const double values[] = {0, 0, 1, -1, 0.3, 1e-160, -1e160, 1e17, DBL_MAX, -DBL_MAX, DBL_MIN, 5e-324};
    test_random random = {53};
    grid_bitmap from = sized_bitmap(&random, 70, 5), to = sized_bitmap(&random, 67, 4);
    grid_bitmap_fill(&from, false);
    for (int i = 0; i < 10000; i++) {
        double m[6];
        for (int k = 0; k < 6; k++) m[k] = values[test_random_between(&random, 0, (int32_t)TEST_COUNT(values) - 1)];
        assert_ok(grid_bitmap_warp(&from, &(grid_matrix){m[0], m[1], m[2], m[3], m[4], m[5]}, &to));
        assert_int_equal(grid_bitmap_count(&to), 0);
    }
    test_bitmap_destroy(&from);
    test_bitmap_destroy(&to);
}

static void bad_arguments_are_refused_and_change_nothing(void **state)
{
    (void)state;
    uint64_t words[] = {1, 2};
    grid_bitmap from = grid_bitmap_wrap(words, 8, 1), to = grid_bitmap_wrap(words + 1, 8, 1);
    for (int i = 0; i < 12; i++) {
        double m[6] = {1, 0, 0, 0, 1, 0};
        m[i / 2] = i % 2 ? NAN : -INFINITY;
        grid_matrix matrix = {m[0], m[1], m[2], m[3], m[4], m[5]};
        assert_int_equal(grid_bitmap_warp(&from, &matrix, &to), GRID_ERR_ARGUMENT);
    }
    assert_int_equal(grid_bitmap_warp(&from, &(grid_matrix){.xx = -1, .yy = 1}, &from), GRID_ERR_ARGUMENT);
    assert_true(words[0] == 1 && words[1] == 2);
}

TEST_MAIN(cmocka_unit_test(scaling_copies_the_cell_under_each_center),
          cmocka_unit_test(any_matrix_copies_the_cell_under_each_center),
          cmocka_unit_test(a_quarter_turn_by_a_rounded_cosine_is_exact),
          cmocka_unit_test(extreme_matrices_stay_within_the_bitmaps),
          cmocka_unit_test(bad_arguments_are_refused_and_change_nothing))
