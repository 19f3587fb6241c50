/* real_portable.h's operations on WebAssembly's SIMD128. */
#ifndef GRID_CORE_SIMD_REAL_SIMD128_H
#define GRID_CORE_SIMD_REAL_SIMD128_H

#include "core/simd/real_bias.h"
#include "core/simd/vector_simd128.h"

typedef v128_t real;
typedef v128_t real_mask;
typedef struct real_pair {
    real first, second;
} real_pair;

VEC_INLINE real real_splat(double value)
{
    return wasm_f64x2_splat(value);
}

VEC_INLINE real real_add(real a, real b)
{
    return wasm_f64x2_add(a, b);
}

VEC_INLINE real real_subtract(real a, real b)
{
    return wasm_f64x2_sub(a, b);
}

VEC_INLINE real real_multiply(real a, real b)
{
    return wasm_f64x2_mul(a, b);
}

VEC_INLINE real real_divide(real a, real b)
{
    return wasm_f64x2_div(a, b);
}

VEC_INLINE real real_abs(real v)
{
    return wasm_f64x2_abs(v);
}

VEC_INLINE real real_max(real a, real b)
{
    return wasm_f64x2_pmax(b, a);
}

VEC_INLINE real real_floor(real v)
{
    return wasm_f64x2_floor(v);
}

VEC_INLINE real_mask real_greater(real a, real b)
{
    return wasm_f64x2_gt(a, b);
}

VEC_INLINE real_mask real_mask_and(real_mask a, real_mask b)
{
    return vec_and(a, b);
}

VEC_INLINE real_mask real_mask_or(real_mask a, real_mask b)
{
    return vec_or(a, b);
}

VEC_INLINE real_mask real_mask_and_not(real_mask a, real_mask b)
{
    return vec_and_not(a, b);
}

VEC_INLINE real real_keep(real_mask mask, real v)
{
    return vec_and(mask, v);
}

VEC_INLINE real_pair real_load_pairs(const void *pairs)
{
    real low = wasm_v128_load(pairs), high = wasm_v128_load((const double *)pairs + VEC_LANES);
    return (real_pair){wasm_i64x2_shuffle(low, high, 0, 2), wasm_i64x2_shuffle(low, high, 1, 3)};
}

VEC_INLINE void real_store_pairs(void *pairs, real_pair v)
{
    wasm_v128_store(pairs, wasm_i64x2_shuffle(v.first, v.second, 0, 2));
    wasm_v128_store((double *)pairs + VEC_LANES, wasm_i64x2_shuffle(v.first, v.second, 1, 3));
}

VEC_INLINE real_pair real_load_int_pairs(const void *pairs)
{
    vec both = wasm_v128_load(pairs);
    return (real_pair){wasm_f64x2_convert_low_i32x4(wasm_i32x4_shuffle(both, both, 0, 2, 0, 2)),
                       wasm_f64x2_convert_low_i32x4(wasm_i32x4_shuffle(both, both, 1, 3, 1, 3))};
}

VEC_INLINE void real_store_int_pairs(void *pairs, real_pair v)
{
    vec first = real_add(v.first, real_splat(REAL_BIAS)), second = real_add(v.second, real_splat(REAL_BIAS));
    vec bottoms = wasm_i32x4_shuffle(first, second, 0, 4, 2, 6), tops = wasm_i32x4_shuffle(first, second, 1, 5, 3, 7);
    vec fits = wasm_i64x2_eq(tops, vec_splat(REAL_BIAS_TOPS));
    wasm_v128_store(pairs, vec_xor(vec_and(bottoms, fits), vec_splat(REAL_BIAS_SIGNS)));
}

#endif
