/* vector_portable.h's operations on AVX-512F, and three-input logic. */
#ifndef GRID_CORE_SIMD_VECTOR_AVX512_H
#define GRID_CORE_SIMD_VECTOR_AVX512_H

#include "core/simd.h"

#ifdef GRID_EMULATE_AVX512 /* for tests on a CPU without it */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define VEC_TARGET
#else
#include <immintrin.h>
#define VEC_TARGET GRID_TARGET("avx512f")
#endif

#define VEC_NAME(name) name##_avx512
#define VEC_LANES 8

typedef __m512i vec;

/* Any function of three inputs, written as `formula` in VEC_A, VEC_B and VEC_C. The instruction overwrites `a`, so an
   input that is not needed afterward saves a copy there. */
enum {
    VEC_A = 0xF0,
    VEC_B = 0xCC,
    VEC_C = 0xAA,
    VEC_ODD = VEC_A ^ VEC_B ^ VEC_C,
    VEC_MAJORITY = (VEC_A & VEC_B) | ((VEC_A | VEC_B) & VEC_C),
    VEC_MAJORITY_WITH_NOT_C = (VEC_A & VEC_B) | ((VEC_A | VEC_B) & ~VEC_C)
};
#define VEC_TERNARY(a, b, c, formula) _mm512_ternarylogic_epi64(a, b, c, (formula)&0xFF)

VEC_INLINE vec vec_load(const uint64_t *words)
{
    return _mm512_loadu_si512((const __m512i *)words);
}

VEC_INLINE void vec_store(uint64_t *words, vec v)
{
    _mm512_storeu_si512((__m512i *)words, v);
}

VEC_INLINE vec vec_splat(uint64_t word)
{
    return _mm512_set1_epi64((long long)word);
}

VEC_INLINE vec vec_and(vec a, vec b)
{
    return _mm512_and_si512(a, b);
}

VEC_INLINE vec vec_or(vec a, vec b)
{
    return _mm512_or_si512(a, b);
}

VEC_INLINE vec vec_xor(vec a, vec b)
{
    return _mm512_xor_si512(a, b);
}

VEC_INLINE vec vec_and_not(vec a, vec b)
{
    return _mm512_andnot_si512(b, a);
}

VEC_INLINE vec vec_add(vec a, vec b)
{
    return _mm512_add_epi64(a, b);
}

VEC_INLINE vec vec_shift_left(vec v, int bits)
{
    return _mm512_sll_epi64(v, _mm_cvtsi32_si128(bits));
}

VEC_INLINE vec vec_shift_right(vec v, int bits)
{
    return _mm512_srl_epi64(v, _mm_cvtsi32_si128(bits));
}

VEC_INLINE vec vec_shift_each_left(vec v, vec bits)
{
    return _mm512_sllv_epi64(v, bits);
}

VEC_INLINE vec vec_shift_each_right(vec v, vec bits)
{
    return _mm512_srlv_epi64(v, bits);
}

VEC_INLINE vec vec_lanes_up(vec v)
{
    return _mm512_permutexvar_epi64(_mm512_set_epi64(6, 5, 4, 3, 2, 1, 0, 7), v);
}

VEC_INLINE vec vec_lanes_down(vec v)
{
    return _mm512_permutexvar_epi64(_mm512_set_epi64(0, 7, 6, 5, 4, 3, 2, 1), v);
}

VEC_INLINE vec vec_lanes_up_from(vec v, vec before)
{
    return _mm512_permutex2var_epi64(before, _mm512_set_epi64(14, 13, 12, 11, 10, 9, 8, 7), v);
}

VEC_INLINE vec vec_lanes_down_from(vec v, vec after)
{
    return _mm512_permutex2var_epi64(v, _mm512_set_epi64(8, 7, 6, 5, 4, 3, 2, 1), after);
}

VEC_INLINE vec vec_swap_pairs(vec v)
{
    return _mm512_permutexvar_epi64(_mm512_set_epi64(6, 7, 4, 5, 2, 3, 0, 1), v);
}

VEC_INLINE void vec_transpose(vec v[VEC_LANES])
{
    vec even = _mm512_set_epi64(14, 12, 10, 8, 6, 4, 2, 0), odd = _mm512_set_epi64(15, 13, 11, 9, 7, 5, 3, 1);
    VEC_UNROLL
    for (int round = 0; round < 3; round++) {
        vec old[VEC_LANES] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        VEC_UNROLL
        for (int i = 0; i < 4; i++) {
            v[i] = _mm512_permutex2var_epi64(old[2 * i], even, old[2 * i + 1]);
            v[i + 4] = _mm512_permutex2var_epi64(old[2 * i], odd, old[2 * i + 1]);
        }
    }
}

#endif
