/* vector_portable.h's operations on WebAssembly's SIMD128. */
#ifndef GRID_CORE_SIMD_VECTOR_SIMD128_H
#define GRID_CORE_SIMD_VECTOR_SIMD128_H

#include "core/simd.h"

#include <wasm_simd128.h>

#define VEC_TARGET
#define VEC_NAME(name) name##_simd128
#define VEC_LANES 2

typedef v128_t vec;

VEC_INLINE vec vec_load(const uint64_t *words)
{
    return wasm_v128_load(words);
}

VEC_INLINE void vec_store(uint64_t *words, vec v)
{
    wasm_v128_store(words, v);
}

VEC_INLINE vec vec_splat(uint64_t word)
{
    return wasm_i64x2_splat((int64_t)word);
}

VEC_INLINE vec vec_and(vec a, vec b)
{
    return wasm_v128_and(a, b);
}

VEC_INLINE vec vec_or(vec a, vec b)
{
    return wasm_v128_or(a, b);
}

VEC_INLINE vec vec_xor(vec a, vec b)
{
    return wasm_v128_xor(a, b);
}

VEC_INLINE vec vec_and_not(vec a, vec b)
{
    return wasm_v128_andnot(a, b);
}

VEC_INLINE vec vec_add(vec a, vec b)
{
    return wasm_i64x2_add(a, b);
}

VEC_INLINE vec vec_shift_left(vec v, int bits)
{
    return wasm_i64x2_shl(v, (uint32_t)bits);
}

VEC_INLINE vec vec_shift_right(vec v, int bits)
{
    return wasm_u64x2_shr(v, (uint32_t)bits);
}

VEC_INLINE vec vec_shift_each_left(vec v, vec bits)
{
    vec low = vec_shift_left(v, wasm_i32x4_extract_lane(bits, 0));
    return wasm_i64x2_shuffle(low, vec_shift_left(v, wasm_i32x4_extract_lane(bits, 2)), 0, 3);
}

VEC_INLINE vec vec_shift_each_right(vec v, vec bits)
{
    vec low = vec_shift_right(v, wasm_i32x4_extract_lane(bits, 0));
    return wasm_i64x2_shuffle(low, vec_shift_right(v, wasm_i32x4_extract_lane(bits, 2)), 0, 3);
}

VEC_INLINE vec vec_lanes_up(vec v)
{
    return wasm_i64x2_shuffle(v, v, 1, 0);
}

VEC_INLINE vec vec_lanes_down(vec v)
{
    return vec_lanes_up(v);
}

VEC_INLINE vec vec_lanes_up_from(vec v, vec before)
{
    return wasm_i64x2_shuffle(before, v, 1, 2);
}

VEC_INLINE vec vec_lanes_down_from(vec v, vec after)
{
    return wasm_i64x2_shuffle(v, after, 1, 2);
}

VEC_INLINE vec vec_swap_pairs(vec v)
{
    return vec_lanes_up(v);
}

VEC_INLINE void vec_transpose(vec v[VEC_LANES])
{
    vec low = wasm_i64x2_shuffle(v[0], v[1], 0, 2);
    v[1] = wasm_i64x2_shuffle(v[0], v[1], 1, 3);
    v[0] = low;
}

#endif
