/* vector_portable.h's operations on SSE2. */
#ifndef GRID_CORE_SIMD_VECTOR_SSE2_H
#define GRID_CORE_SIMD_VECTOR_SSE2_H

#include "core/simd.h"

#include <emmintrin.h>

#define VEC_TARGET
#define VEC_NAME(name) name##_sse2
#define VEC_LANES 2

typedef __m128i vec;

VEC_INLINE vec vec_load(const uint64_t *words)
{
    return _mm_loadu_si128((const __m128i *)words);
}

VEC_INLINE void vec_store(uint64_t *words, vec v)
{
    _mm_storeu_si128((__m128i *)words, v);
}

VEC_INLINE vec vec_splat(uint64_t word)
{
    return _mm_set1_epi64x((long long)word);
}

VEC_INLINE vec vec_and(vec a, vec b)
{
    return _mm_and_si128(a, b);
}

VEC_INLINE vec vec_or(vec a, vec b)
{
    return _mm_or_si128(a, b);
}

VEC_INLINE vec vec_xor(vec a, vec b)
{
    return _mm_xor_si128(a, b);
}

VEC_INLINE vec vec_and_not(vec a, vec b)
{
    return _mm_andnot_si128(b, a);
}

VEC_INLINE vec vec_add(vec a, vec b)
{
    return _mm_add_epi64(a, b);
}

VEC_INLINE vec vec_shift_left(vec v, int bits)
{
    return _mm_slli_epi64(v, bits);
}

VEC_INLINE vec vec_shift_right(vec v, int bits)
{
    return _mm_srli_epi64(v, bits);
}

VEC_INLINE vec vec_shift_each_left(vec v, vec bits)
{
    vec low = _mm_sll_epi64(v, bits), high = _mm_sll_epi64(v, _mm_unpackhi_epi64(bits, bits));
    return _mm_castpd_si128(_mm_move_sd(_mm_castsi128_pd(high), _mm_castsi128_pd(low)));
}

VEC_INLINE vec vec_shift_each_right(vec v, vec bits)
{
    vec low = _mm_srl_epi64(v, bits), high = _mm_srl_epi64(v, _mm_unpackhi_epi64(bits, bits));
    return _mm_castpd_si128(_mm_move_sd(_mm_castsi128_pd(high), _mm_castsi128_pd(low)));
}

VEC_INLINE vec vec_lanes_up(vec v)
{
    return _mm_shuffle_epi32(v, 0x4E);
}

VEC_INLINE vec vec_lanes_down(vec v)
{
    return vec_lanes_up(v);
}

VEC_INLINE vec vec_lanes_up_from(vec v, vec before)
{
    return _mm_castpd_si128(_mm_shuffle_pd(_mm_castsi128_pd(before), _mm_castsi128_pd(v), 1));
}

VEC_INLINE vec vec_lanes_down_from(vec v, vec after)
{
    return _mm_castpd_si128(_mm_shuffle_pd(_mm_castsi128_pd(v), _mm_castsi128_pd(after), 1));
}

VEC_INLINE vec vec_swap_pairs(vec v)
{
    return vec_lanes_up(v);
}

VEC_INLINE void vec_transpose(vec v[VEC_LANES])
{
    vec low = _mm_unpacklo_epi64(v[0], v[1]);
    v[1] = _mm_unpackhi_epi64(v[0], v[1]);
    v[0] = low;
}

#endif
