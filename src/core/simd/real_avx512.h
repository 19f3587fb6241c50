/* real_portable.h's operations on AVX-512F. */
#ifndef GRID_CORE_SIMD_REAL_AVX512_H
#define GRID_CORE_SIMD_REAL_AVX512_H

#include "core/simd/real_bias.h"
#include "core/simd/vector_avx512.h"

typedef __m512d real;
#ifdef GRID_EMULATE_AVX512
typedef simde__mmask8 real_mask;
#else
typedef __mmask8 real_mask;
#endif
typedef struct real_pair {
    real first, second;
} real_pair;

VEC_INLINE real real_splat(double value)
{
    return _mm512_set1_pd(value);
}

VEC_INLINE real real_add(real a, real b)
{
    return _mm512_add_pd(a, b);
}

VEC_INLINE real real_subtract(real a, real b)
{
    return _mm512_sub_pd(a, b);
}

VEC_INLINE real real_multiply(real a, real b)
{
    return _mm512_mul_pd(a, b);
}

VEC_INLINE real real_divide(real a, real b)
{
    return _mm512_div_pd(a, b);
}

VEC_INLINE real real_abs(real v)
{
    return _mm512_abs_pd(v);
}

VEC_INLINE real real_max(real a, real b)
{
    return _mm512_max_pd(a, b);
}

VEC_INLINE real real_floor(real v)
{
    /* Without optimization, gcc's _mm512_roundscale_pd() is a macro that fails -Wsign-conversion. */
    return _mm512_floor_pd(v);
}

VEC_INLINE real_mask real_greater(real a, real b)
{
    return _mm512_cmp_pd_mask(a, b, _CMP_GT_OQ);
}

VEC_INLINE real_mask real_mask_and(real_mask a, real_mask b)
{
    return a & b;
}

VEC_INLINE real_mask real_mask_or(real_mask a, real_mask b)
{
    return a | b;
}

VEC_INLINE real_mask real_mask_and_not(real_mask a, real_mask b)
{
    return a & (real_mask)~b;
}

VEC_INLINE real real_keep(real_mask mask, real v)
{
    return _mm512_maskz_mov_pd(mask, v);
}

/* The lanes hold pairs 0, 4, 1, 5, 2, 6, 3 and 7. */
VEC_INLINE real_pair real_load_pairs(const void *pairs)
{
    real low = _mm512_loadu_pd(pairs), high = _mm512_loadu_pd((const double *)pairs + VEC_LANES);
    return (real_pair){_mm512_unpacklo_pd(low, high), _mm512_unpackhi_pd(low, high)};
}

VEC_INLINE void real_store_pairs(void *pairs, real_pair v)
{
    _mm512_storeu_pd(pairs, _mm512_unpacklo_pd(v.first, v.second));
    _mm512_storeu_pd((double *)pairs + VEC_LANES, _mm512_unpackhi_pd(v.first, v.second));
}

VEC_INLINE real_pair real_load_int_pairs(const void *pairs)
{
    vec both = _mm512_permutexvar_epi64(_mm512_set_epi64(7, 3, 6, 2, 5, 1, 4, 0), _mm512_loadu_si512(pairs));
    both = vec_xor(both, vec_splat(REAL_BIAS_SIGNS));
    vec top = vec_splat(REAL_BIAS_TOPS << 32);
    real first = _mm512_castsi512_pd(vec_or(top, vec_and(both, vec_splat(UINT32_MAX))));
    real second = _mm512_castsi512_pd(vec_or(top, _mm512_srli_epi64(both, 32)));
    return (real_pair){real_subtract(first, real_splat(REAL_BIAS)), real_subtract(second, real_splat(REAL_BIAS))};
}

VEC_INLINE void real_store_int_pairs(void *pairs, real_pair v)
{
    vec first = _mm512_castpd_si512(real_add(v.first, real_splat(REAL_BIAS)));
    vec second = _mm512_castpd_si512(real_add(v.second, real_splat(REAL_BIAS)));
    vec order = _mm512_set_epi32(30, 14, 26, 10, 22, 6, 18, 2, 28, 12, 24, 8, 20, 4, 16, 0);
    vec bottoms = _mm512_permutex2var_epi32(first, order, second);
    vec tops = _mm512_permutex2var_epi32(first, vec_or(order, _mm512_set1_epi32(1)), second);
    real_mask fits = _mm512_cmpeq_epi64_mask(tops, vec_splat(REAL_BIAS_TOPS));
    _mm512_storeu_si512(pairs, vec_xor(_mm512_maskz_mov_epi64(fits, bottoms), vec_splat(REAL_BIAS_SIGNS)));
}

#endif
