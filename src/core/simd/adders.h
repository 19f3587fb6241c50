/* Bit-sliced adders, for templates: each bit position of a vector is a sum of its own. */
#ifndef GRID_CORE_SIMD_ADDERS_H
#define GRID_CORE_SIMD_ADDERS_H

/* A number from 0 to 3. */
typedef struct vec_sum {
    vec low, high;
} vec_sum;

VEC_INLINE vec_sum half_add(vec a, vec b)
{
    return (vec_sum){vec_xor(a, b), vec_and(a, b)};
}

VEC_INLINE vec_sum full_add(vec a, vec b, vec c)
{
#ifdef VEC_TERNARY
    vec low = VEC_TERNARY(a, b, c, VEC_ODD);
    /* Where `b` and `c` differ, the carry is the opposite of `low`. So `a` need not be kept. */
    return (vec_sum){low, VEC_TERNARY(b, c, low, VEC_MAJORITY_WITH_NOT_C)};
#else
    vec_sum first = half_add(a, b), second = half_add(first.low, c);
    return (vec_sum){second.low, vec_or(first.high, second.high)};
#endif
}

#endif
