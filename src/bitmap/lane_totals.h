/* For templates: counting the set bits of a vector, and folding its lanes into one word. */
#ifndef GRID_BITMAP_LANE_TOTALS_H
#define GRID_BITMAP_LANE_TOTALS_H

VEC_INLINE vec add_neighboring_fields(vec v, int bits, uint64_t low_fields)
{
    vec mask = vec_splat(low_fields);
    return vec_add(vec_and(v, mask), vec_and(vec_shift_right(v, bits), mask));
}

VEC_INLINE vec count_each_lane(vec v)
{
    v = add_neighboring_fields(v, 1, 0x5555555555555555U);
    v = add_neighboring_fields(v, 2, 0x3333333333333333U);
    v = add_neighboring_fields(v, 4, 0x0F0F0F0F0F0F0F0FU);
    VEC_UNROLL
    for (int bits = 8; bits < 64; bits *= 2) v = vec_add(v, vec_shift_right(v, bits));
    return vec_and(v, vec_splat(0xFF));
}

VEC_INLINE uint64_t add_lanes(vec v)
{
    uint64_t lanes[VEC_LANES], sum = 0;
    vec_store(lanes, v);
    for (int lane = 0; lane < VEC_LANES; lane++) sum += lanes[lane];
    return sum;
}

VEC_INLINE uint64_t or_lanes(vec v)
{
    uint64_t lanes[VEC_LANES], all = 0;
    vec_store(lanes, v);
    for (int lane = 0; lane < VEC_LANES; lane++) all |= lanes[lane];
    return all;
}

#endif
