/* real_portable.h's operations on AVX2. */
#ifndef GRID_CORE_SIMD_REAL_AVX2_H
#define GRID_CORE_SIMD_REAL_AVX2_H

#include "core/simd/real_bias.h"
#include "core/simd/vector_avx2.h"

typedef __m256d real;
typedef __m256d real_mask;
typedef struct real_pair {
    real first, second;
} real_pair;

VEC_INLINE real real_splat(double value)
{
    return _mm256_set1_pd(value);
}

VEC_INLINE real real_add(real a, real b)
{
    return _mm256_add_pd(a, b);
}

VEC_INLINE real real_subtract(real a, real b)
{
    return _mm256_sub_pd(a, b);
}

VEC_INLINE real real_multiply(real a, real b)
{
    return _mm256_mul_pd(a, b);
}

VEC_INLINE real real_divide(real a, real b)
{
    return _mm256_div_pd(a, b);
}

VEC_INLINE real real_abs(real v)
{
    return _mm256_andnot_pd(real_splat(-0.0), v);
}

VEC_INLINE real real_max(real a, real b)
{
    return _mm256_max_pd(a, b);
}

VEC_INLINE real real_floor(real v)
{
    return _mm256_floor_pd(v);
}

VEC_INLINE real_mask real_greater(real a, real b)
{
    return _mm256_cmp_pd(a, b, _CMP_GT_OQ);
}

VEC_INLINE real_mask real_mask_and(real_mask a, real_mask b)
{
    return _mm256_and_pd(a, b);
}

VEC_INLINE real_mask real_mask_or(real_mask a, real_mask b)
{
    return _mm256_or_pd(a, b);
}

VEC_INLINE real_mask real_mask_and_not(real_mask a, real_mask b)
{
    return _mm256_andnot_pd(b, a);
}

VEC_INLINE real real_keep(real_mask mask, real v)
{
    return _mm256_and_pd(mask, v);
}

/* The lanes hold pairs 0, 2, 1 and 3. */
VEC_INLINE real_pair real_load_pairs(const void *pairs)
{
    real low = _mm256_loadu_pd(pairs), high = _mm256_loadu_pd((const double *)pairs + VEC_LANES);
    return (real_pair){_mm256_unpacklo_pd(low, high), _mm256_unpackhi_pd(low, high)};
}

VEC_INLINE void real_store_pairs(void *pairs, real_pair v)
{
    _mm256_storeu_pd(pairs, _mm256_unpacklo_pd(v.first, v.second));
    _mm256_storeu_pd((double *)pairs + VEC_LANES, _mm256_unpackhi_pd(v.first, v.second));
}

VEC_INLINE real_pair real_load_int_pairs(const void *pairs)
{
    vec apart = _mm256_permutevar8x32_epi32(_mm256_loadu_si256(pairs), _mm256_setr_epi32(0, 4, 2, 6, 1, 5, 3, 7));
    return (real_pair){_mm256_cvtepi32_pd(_mm256_castsi256_si128(apart)),
                       _mm256_cvtepi32_pd(_mm256_extracti128_si256(apart, 1))};
}

VEC_INLINE void real_store_int_pairs(void *pairs, real_pair v)
{
    vec first = _mm256_castpd_si256(real_add(v.first, real_splat(REAL_BIAS)));
    vec second = _mm256_castpd_si256(real_add(v.second, real_splat(REAL_BIAS)));
    vec bottoms = _mm256_blend_epi32(first, _mm256_slli_epi64(second, 32), 0xAA);
    vec tops = _mm256_blend_epi32(_mm256_srli_epi64(first, 32), second, 0xAA);
    vec fits = _mm256_cmpeq_epi64(tops, vec_splat(REAL_BIAS_TOPS));
    vec both = vec_xor(vec_and(bottoms, fits), vec_splat(REAL_BIAS_SIGNS));
    _mm256_storeu_si256(pairs, _mm256_permute4x64_epi64(both, _MM_SHUFFLE(3, 1, 2, 0)));
}

#endif
