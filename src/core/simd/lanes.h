/* Reaching into a vector's lanes. */
#ifndef GRID_CORE_SIMD_LANES_H
#define GRID_CORE_SIMD_LANES_H

/* `word` in one lane, and 0 in the others. */
VEC_INLINE vec one_lane(int lane, uint64_t word)
{
    static const uint64_t SLIDING[2 * VEC_LANES] = {[VEC_LANES] = UINT64_MAX};
    return vec_and(vec_splat(word), vec_load(SLIDING + VEC_LANES - lane));
}

VEC_INLINE vec with_lane(vec v, int lane, uint64_t word)
{
    return vec_xor(v, vec_and(vec_xor(v, vec_splat(word)), one_lane(lane, UINT64_MAX)));
}

#endif
