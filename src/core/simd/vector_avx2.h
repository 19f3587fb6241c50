/* vector_portable.h's operations on AVX2. */
#ifndef GRID_CORE_SIMD_VECTOR_AVX2_H
#define GRID_CORE_SIMD_VECTOR_AVX2_H

#include "core/simd.h"

#include <immintrin.h>

#define VEC_TARGET GRID_TARGET("avx2")
#define VEC_NAME(name) name##_avx2
#define VEC_LANES 4

typedef __m256i vec;

VEC_INLINE vec vec_load(const uint64_t *words)
{
    return _mm256_loadu_si256((const __m256i *)words);
}

VEC_INLINE void vec_store(uint64_t *words, vec v)
{
    _mm256_storeu_si256((__m256i *)words, v);
}

VEC_INLINE vec vec_splat(uint64_t word)
{
    return _mm256_set1_epi64x((long long)word);
}

VEC_INLINE vec vec_and(vec a, vec b)
{
    return _mm256_and_si256(a, b);
}

VEC_INLINE vec vec_or(vec a, vec b)
{
    return _mm256_or_si256(a, b);
}

VEC_INLINE vec vec_xor(vec a, vec b)
{
    return _mm256_xor_si256(a, b);
}

VEC_INLINE vec vec_and_not(vec a, vec b)
{
    return _mm256_andnot_si256(b, a);
}

VEC_INLINE vec vec_add(vec a, vec b)
{
    return _mm256_add_epi64(a, b);
}

VEC_INLINE vec vec_shift_left(vec v, int bits)
{
    return _mm256_slli_epi64(v, bits);
}

VEC_INLINE vec vec_shift_right(vec v, int bits)
{
    return _mm256_srli_epi64(v, bits);
}

VEC_INLINE vec vec_shift_each_left(vec v, vec bits)
{
    return _mm256_sllv_epi64(v, bits);
}

VEC_INLINE vec vec_shift_each_right(vec v, vec bits)
{
    return _mm256_srlv_epi64(v, bits);
}

VEC_INLINE vec vec_lanes_up(vec v)
{
    return _mm256_permute4x64_epi64(v, 0x93);
}

VEC_INLINE vec vec_lanes_down(vec v)
{
    return _mm256_permute4x64_epi64(v, 0x39);
}

VEC_INLINE vec vec_lanes_up_from(vec v, vec before)
{
    return _mm256_alignr_epi8(v, _mm256_permute2x128_si256(before, v, 0x21), 8);
}

VEC_INLINE vec vec_lanes_down_from(vec v, vec after)
{
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(v, after, 0x21), v, 8);
}

VEC_INLINE vec vec_swap_pairs(vec v)
{
    return _mm256_shuffle_epi32(v, 0x4E);
}

VEC_INLINE void vec_transpose(vec v[VEC_LANES])
{
    vec even01 = _mm256_unpacklo_epi64(v[0], v[1]), odd01 = _mm256_unpackhi_epi64(v[0], v[1]);
    vec even23 = _mm256_unpacklo_epi64(v[2], v[3]), odd23 = _mm256_unpackhi_epi64(v[2], v[3]);
    v[0] = _mm256_permute2x128_si256(even01, even23, 0x20);
    v[1] = _mm256_permute2x128_si256(odd01, odd23, 0x20);
    v[2] = _mm256_permute2x128_si256(even01, even23, 0x31);
    v[3] = _mm256_permute2x128_si256(odd01, odd23, 0x31);
}

#endif
