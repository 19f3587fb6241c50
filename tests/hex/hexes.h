/* What the tests of hex.h share. */
#ifndef GRID_TEST_HEXES_H
#define GRID_TEST_HEXES_H

#include "support/random.h"
#include "support/test.h"

#include <grid/hex.h>

#define HEX(q, r) ((grid_hex){q, r})

#define assert_hex(actual, expected)                         \
    do {                                                     \
        grid_hex actual_ = (actual), expected_ = (expected); \
        assert_int_equal(actual_.q, expected_.q);            \
        assert_int_equal(actual_.r, expected_.r);            \
    } while (0)

/* Every hex with q and r from -reach to reach, by r and then by q. */
#define FOR_HEXES(hex, reach)                                     \
    for (grid_hex hex = {-(reach), -(reach)}; (hex).r <= (reach); \
         (hex).q < (reach) ? (hex).q++ : ((hex).q = -(reach), (hex).r++))

/* Near 0, near either end of int32_t, or anywhere. */
static inline int32_t any_coordinate(test_random *random)
{
    static const int32_t spans[4][2] = {
        {-9, 9}, {INT32_MIN, INT32_MIN + 9}, {INT32_MAX - 9, INT32_MAX}, {INT32_MIN, INT32_MAX}};
    const int32_t *span = spans[test_random_between(random, 0, 3)];
    return test_random_between(random, span[0], span[1]);
}

static inline grid_hex any_hex(test_random *random)
{
    int32_t q = any_coordinate(random);
    return HEX(q, any_coordinate(random));
}

/* The dot product of two steps in cube coordinates: twice the Euclidean one, with neighbors 1 apart. */
static inline int64_t cube_dot(int64_t aq, int64_t ar, grid_hex b)
{
    return aq * b.q + ar * b.r + (aq + ar) * ((int64_t)b.q + b.r);
}

static inline size_t occurrences(grid_hex hex, const grid_hex *list, uint64_t count)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++) found += list[i].q == hex.q && list[i].r == hex.r;
    return found;
}

#endif
