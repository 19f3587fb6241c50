/* Counting set bits. Adders reduce eight vectors to one, and only that one is counted (Harley and Seal's method). */
#include "bitmap/count.h"
#include "bitmap/lane_totals.h"
#include "core/bits.h"
#include "core/simd/adders.h"

/* Adds two vectors to one digit of a running sum, and returns the carry. */
VEC_INLINE vec add_to_digit(vec *digit, vec a, vec b)
{
    vec_sum sum = full_add(a, b, *digit);
    *digit = sum.low;
    return sum.high;
}

VEC_INLINE vec add_four_vectors(vec *ones, vec *twos, const uint64_t *words)
{
    vec first = add_to_digit(ones, vec_load(words), vec_load(words + VEC_LANES));
    vec second = add_to_digit(ones, vec_load(words + 2 * VEC_LANES), vec_load(words + 3 * VEC_LANES));
    return add_to_digit(twos, first, second);
}

VEC_FUNCTION uint64_t count_words(const uint64_t *words, size_t count)
{
    vec ones = vec_splat(0), twos = ones, fours = ones, total = ones;
    size_t i = 0;
    if (count >= 8 * VEC_LANES) {
        for (; count - i >= 8 * VEC_LANES; i += 8 * VEC_LANES) {
            vec first = add_four_vectors(&ones, &twos, words + i);
            vec second = add_four_vectors(&ones, &twos, words + i + 4 * VEC_LANES);
            total = vec_add(total, count_each_lane(add_to_digit(&fours, first, second)));
        }
        total = vec_add(vec_shift_left(total, 1), count_each_lane(fours));
        total = vec_add(vec_shift_left(total, 1), count_each_lane(twos));
        total = vec_add(vec_shift_left(total, 1), count_each_lane(ones));
    }
    for (; count - i >= VEC_LANES; i += VEC_LANES) total = vec_add(total, count_each_lane(vec_load(words + i)));

    uint64_t sum = add_lanes(total);
    for (; i < count; i++) sum += (uint64_t)grid_count_bits(words[i]);
    return sum;
}

const grid_count_kernels VEC_NAME(grid_count_kernels) = {count_words};
