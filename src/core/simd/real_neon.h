/* real_portable.h's operations on NEON. */
#ifndef GRID_CORE_SIMD_REAL_NEON_H
#define GRID_CORE_SIMD_REAL_NEON_H

#include "core/simd/real_bias.h"
#include "core/simd/vector_neon.h"

typedef float64x2_t real;
typedef uint64x2_t real_mask;
typedef struct real_pair {
    real first, second;
} real_pair;

VEC_INLINE real real_splat(double value)
{
    return vdupq_n_f64(value);
}

VEC_INLINE real real_add(real a, real b)
{
    return vaddq_f64(a, b);
}

VEC_INLINE real real_subtract(real a, real b)
{
    return vsubq_f64(a, b);
}

VEC_INLINE real real_multiply(real a, real b)
{
    return vmulq_f64(a, b);
}

VEC_INLINE real real_divide(real a, real b)
{
    return vdivq_f64(a, b);
}

VEC_INLINE real real_abs(real v)
{
    return vabsq_f64(v);
}

VEC_INLINE real real_max(real a, real b)
{
    return vmaxq_f64(a, b);
}

VEC_INLINE real real_floor(real v)
{
    return vrndmq_f64(v);
}

VEC_INLINE real_mask real_greater(real a, real b)
{
    return vcgtq_f64(a, b);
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
    return vreinterpretq_f64_u64(vec_and(mask, vreinterpretq_u64_f64(v)));
}

VEC_INLINE real_pair real_load_pairs(const void *pairs)
{
    float64x2x2_t both = vld2q_f64((const double *)pairs);
    return (real_pair){both.val[0], both.val[1]};
}

VEC_INLINE void real_store_pairs(void *pairs, real_pair v)
{
    float64x2x2_t both = {{v.first, v.second}};
    vst2q_f64((double *)pairs, both);
}

VEC_INLINE real_pair real_load_int_pairs(const void *pairs)
{
    int32x2x2_t both = vld2_s32((const int32_t *)pairs);
    return (real_pair){vcvtq_f64_s64(vmovl_s32(both.val[0])), vcvtq_f64_s64(vmovl_s32(both.val[1]))};
}

VEC_INLINE void real_store_int_pairs(void *pairs, real_pair v)
{
    vec first = vreinterpretq_u64_f64(real_add(v.first, real_splat(REAL_BIAS)));
    vec second = vreinterpretq_u64_f64(real_add(v.second, real_splat(REAL_BIAS)));
    vec bottoms = vsliq_n_u64(first, second, 32), tops = vsriq_n_u64(second, first, 32);
    vec both = vec_xor(vec_and(bottoms, vceqq_u64(tops, vec_splat(REAL_BIAS_TOPS))), vec_splat(REAL_BIAS_SIGNS));
    vst1q_s32((int32_t *)pairs, vreinterpretq_s32_u64(both));
}

#endif
