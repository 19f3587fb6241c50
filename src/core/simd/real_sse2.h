/* real_portable.h's operations on SSE2. */
#ifndef GRID_CORE_SIMD_REAL_SSE2_H
#define GRID_CORE_SIMD_REAL_SSE2_H

#include "core/simd/real_bias.h"
#include "core/simd/vector_sse2.h"

typedef __m128d real;
typedef __m128d real_mask;
typedef struct real_pair {
    real first, second;
} real_pair;

VEC_INLINE real real_splat(double value)
{
    return _mm_set1_pd(value);
}

VEC_INLINE real real_add(real a, real b)
{
    return _mm_add_pd(a, b);
}

VEC_INLINE real real_subtract(real a, real b)
{
    return _mm_sub_pd(a, b);
}

VEC_INLINE real real_multiply(real a, real b)
{
    return _mm_mul_pd(a, b);
}

VEC_INLINE real real_divide(real a, real b)
{
    return _mm_div_pd(a, b);
}

VEC_INLINE real real_abs(real v)
{
    return _mm_andnot_pd(real_splat(-0.0), v);
}

VEC_INLINE real real_max(real a, real b)
{
    return _mm_max_pd(a, b);
}

/* SSE2 has no floor, but a sum near 1.5 * 2^52 has no room for a fraction. */
VEC_INLINE real real_floor(real v)
{
    real shift = real_splat(0x1.8p52), nearest = real_subtract(real_add(v, shift), shift);
    return real_subtract(nearest, _mm_and_pd(_mm_cmpgt_pd(nearest, v), real_splat(1)));
}

VEC_INLINE real_mask real_greater(real a, real b)
{
    return _mm_cmpgt_pd(a, b);
}

VEC_INLINE real_mask real_mask_and(real_mask a, real_mask b)
{
    return _mm_and_pd(a, b);
}

VEC_INLINE real_mask real_mask_or(real_mask a, real_mask b)
{
    return _mm_or_pd(a, b);
}

VEC_INLINE real_mask real_mask_and_not(real_mask a, real_mask b)
{
    return _mm_andnot_pd(b, a);
}

VEC_INLINE real real_keep(real_mask mask, real v)
{
    return _mm_and_pd(mask, v);
}

VEC_INLINE real_pair real_load_pairs(const void *pairs)
{
    real low = _mm_loadu_pd(pairs), high = _mm_loadu_pd((const double *)pairs + VEC_LANES);
    return (real_pair){_mm_unpacklo_pd(low, high), _mm_unpackhi_pd(low, high)};
}

VEC_INLINE void real_store_pairs(void *pairs, real_pair v)
{
    _mm_storeu_pd(pairs, _mm_unpacklo_pd(v.first, v.second));
    _mm_storeu_pd((double *)pairs + VEC_LANES, _mm_unpackhi_pd(v.first, v.second));
}

VEC_INLINE real_pair real_load_int_pairs(const void *pairs)
{
    vec both = _mm_loadu_si128(pairs);
    return (real_pair){_mm_cvtepi32_pd(_mm_shuffle_epi32(both, _MM_SHUFFLE(3, 1, 2, 0))),
                       _mm_cvtepi32_pd(_mm_shuffle_epi32(both, _MM_SHUFFLE(2, 0, 3, 1)))};
}

VEC_INLINE void real_store_int_pairs(void *pairs, real_pair v)
{
    vec first = _mm_castpd_si128(real_add(v.first, real_splat(REAL_BIAS)));
    vec second = _mm_castpd_si128(real_add(v.second, real_splat(REAL_BIAS)));
    vec pair0 = _mm_unpacklo_epi32(first, second), pair1 = _mm_unpackhi_epi32(first, second);
    vec each_fits = _mm_cmpeq_epi32(_mm_unpackhi_epi64(pair0, pair1), vec_splat(REAL_BIAS_TOPS));
    vec fits = vec_and(each_fits, _mm_shuffle_epi32(each_fits, _MM_SHUFFLE(2, 3, 0, 1)));
    _mm_storeu_si128(pairs, vec_xor(vec_and(_mm_unpacklo_epi64(pair0, pair1), fits), vec_splat(REAL_BIAS_SIGNS)));
}

#endif
