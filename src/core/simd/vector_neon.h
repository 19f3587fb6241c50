/* vector_portable.h's operations on NEON. */
#ifndef GRID_CORE_SIMD_VECTOR_NEON_H
#define GRID_CORE_SIMD_VECTOR_NEON_H

#include "core/simd.h"

#include <arm_neon.h>

#define VEC_TARGET
#define VEC_NAME(name) name##_neon
#define VEC_LANES 2

typedef uint64x2_t vec;

VEC_INLINE vec vec_load(const uint64_t *words)
{
    return vld1q_u64(words);
}

VEC_INLINE void vec_store(uint64_t *words, vec v)
{
    vst1q_u64(words, v);
}

VEC_INLINE vec vec_splat(uint64_t word)
{
    return vdupq_n_u64(word);
}

VEC_INLINE vec vec_and(vec a, vec b)
{
    return vandq_u64(a, b);
}

VEC_INLINE vec vec_or(vec a, vec b)
{
    return vorrq_u64(a, b);
}

VEC_INLINE vec vec_xor(vec a, vec b)
{
    return veorq_u64(a, b);
}

VEC_INLINE vec vec_and_not(vec a, vec b)
{
    return vbicq_u64(a, b);
}

VEC_INLINE vec vec_add(vec a, vec b)
{
    return vaddq_u64(a, b);
}

VEC_INLINE vec vec_shift_left(vec v, int bits)
{
    return vshlq_u64(v, vdupq_n_s64(bits));
}

VEC_INLINE vec vec_shift_right(vec v, int bits)
{
    return vshlq_u64(v, vdupq_n_s64(-bits));
}

VEC_INLINE vec vec_shift_each_left(vec v, vec bits)
{
    return vshlq_u64(v, vreinterpretq_s64_u64(bits));
}

VEC_INLINE vec vec_shift_each_right(vec v, vec bits)
{
    return vshlq_u64(v, vnegq_s64(vreinterpretq_s64_u64(bits)));
}

VEC_INLINE vec vec_lanes_up(vec v)
{
    return vextq_u64(v, v, 1);
}

VEC_INLINE vec vec_lanes_down(vec v)
{
    return vec_lanes_up(v);
}

VEC_INLINE vec vec_lanes_up_from(vec v, vec before)
{
    return vextq_u64(before, v, 1);
}

VEC_INLINE vec vec_lanes_down_from(vec v, vec after)
{
    return vextq_u64(v, after, 1);
}

VEC_INLINE vec vec_swap_pairs(vec v)
{
    return vec_lanes_up(v);
}

VEC_INLINE void vec_transpose(vec v[VEC_LANES])
{
    vec low = vzip1q_u64(v[0], v[1]);
    v[1] = vzip2q_u64(v[0], v[1]);
    v[0] = low;
}

#endif
