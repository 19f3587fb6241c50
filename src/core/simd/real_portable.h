/* The floating-point operations that templates are written on, here in plain C. A `real` is VEC_LANES doubles, and
   each operation rounds once. Each other real_*.h gives the same operations for one instruction set. */
#ifndef GRID_CORE_SIMD_REAL_PORTABLE_H
#define GRID_CORE_SIMD_REAL_PORTABLE_H

#include "core/simd/vector_portable.h"

#include <math.h>
#include <string.h>

typedef double real;
typedef uint64_t real_mask; /* true or false in each lane */
typedef struct real_pair {
    real first, second;
} real_pair;

VEC_INLINE real real_splat(double value)
{
    return value;
}

VEC_INLINE real real_add(real a, real b)
{
    return a + b;
}

VEC_INLINE real real_subtract(real a, real b)
{
    return a - b;
}

VEC_INLINE real real_multiply(real a, real b)
{
    return a * b;
}

VEC_INLINE real real_divide(real a, real b)
{
    return a / b;
}

VEC_INLINE real real_abs(real v)
{
    return fabs(v);
}

/* False if either is NaN. */
VEC_INLINE real_mask real_greater(real a, real b)
{
    return 0 - (real_mask)(a > b);
}

VEC_INLINE real_mask real_mask_and(real_mask a, real_mask b)
{
    return a & b;
}

VEC_INLINE real_mask real_mask_or(real_mask a, real_mask b)
{
    return a | b;
}

/* a & ~b */
VEC_INLINE real_mask real_mask_and_not(real_mask a, real_mask b)
{
    return a & ~b;
}

/* v where the mask is true, and 0 elsewhere. */
VEC_INLINE real real_keep(real_mask mask, real v)
{
    uint64_t bits = 0;
    memcpy(&bits, &v, sizeof v);
    bits &= mask;
    memcpy(&v, &bits, sizeof v);
    return v;
}

/* Either one, if one is NaN or both are zeros. As a conditional, gcc would make it a branch that random data
 * mispredicts. */
VEC_INLINE real real_max(real a, real b)
{
    real_mask first = real_greater(a, b);
    return real_keep(first, a) + real_keep(~first, b);
}

/* Paths may differ in the sign of a zero, and in the last places from 2^51 up. */
VEC_INLINE real real_floor(real v)
{
    /* A sum near 1.5 * 2^52 has no room for a fraction. This is faster than floor() where that is no instruction. */
    real shifted = v + 0x1.8p52;
    real nearest = shifted - 0x1.8p52;
    return nearest - real_keep(real_greater(nearest, v), 1);
}

/* Reads VEC_LANES pairs of doubles. Loads and stores agree on which lane a pair has, and need only its alignment. */
VEC_INLINE real_pair real_load_pairs(const void *pairs)
{
    const double *parts = pairs;
    return (real_pair){parts[0], parts[1]};
}

VEC_INLINE void real_store_pairs(void *pairs, real_pair v)
{
    double *parts = pairs;
    parts[0] = v.first;
    parts[1] = v.second;
}

/* Reads VEC_LANES pairs of int32_t. */
VEC_INLINE real_pair real_load_int_pairs(const void *pairs)
{
    const int32_t *parts = pairs;
    return (real_pair){parts[0], parts[1]};
}

/* Stores whole numbers as int32_t. If either of a pair does not fit, or is NaN, both become INT32_MIN. */
VEC_INLINE void real_store_int_pairs(void *pairs, real_pair v)
{
    bool fits = v.first >= INT32_MIN && v.first <= INT32_MAX && v.second >= INT32_MIN && v.second <= INT32_MAX;
    int32_t *parts = pairs;
    parts[0] = fits ? (int32_t)v.first : INT32_MIN;
    parts[1] = fits ? (int32_t)v.second : INT32_MIN;
}

#endif
