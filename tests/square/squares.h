/* What the tests of square.h share. */
#ifndef GRID_TEST_SQUARES_H
#define GRID_TEST_SQUARES_H

#include "support/random.h"
#include "support/test.h"

#include <grid/square.h>

#define SQUARE(x, y) ((grid_square){x, y})

#define assert_square(actual, expected)                         \
    do {                                                        \
        grid_square actual_ = (actual), expected_ = (expected); \
        assert_int_equal(actual_.x, expected_.x);               \
        assert_int_equal(actual_.y, expected_.y);               \
    } while (0)

/* Division that rounds down, for a divisor above 0. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

#endif
