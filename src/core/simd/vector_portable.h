/* The operations that templates are written on, here in plain C. A `vec` is VEC_LANES 64-bit lanes.
   Each other vector_*.h gives the same operations for one instruction set. */
#ifndef GRID_CORE_SIMD_VECTOR_PORTABLE_H
#define GRID_CORE_SIMD_VECTOR_PORTABLE_H

#include "core/simd.h"

#define VEC_TARGET
#define VEC_NAME(name) name##_portable
#define VEC_LANES 1

typedef uint64_t vec;

/* Loads and stores need only 8-byte alignment. */
VEC_INLINE vec vec_load(const uint64_t *words)
{
    return *words;
}

VEC_INLINE void vec_store(uint64_t *words, vec v)
{
    *words = v;
}

VEC_INLINE vec vec_splat(uint64_t word)
{
    return word;
}

VEC_INLINE vec vec_and(vec a, vec b)
{
    return a & b;
}

VEC_INLINE vec vec_or(vec a, vec b)
{
    return a | b;
}

VEC_INLINE vec vec_xor(vec a, vec b)
{
    return a ^ b;
}

/* a & ~b */
VEC_INLINE vec vec_and_not(vec a, vec b)
{
    return a & ~b;
}

VEC_INLINE vec vec_add(vec a, vec b)
{
    return a + b;
}

/* Shifts move each lane alone, by 0 to 63 bits. */
VEC_INLINE vec vec_shift_left(vec v, int bits)
{
    return v << bits;
}

VEC_INLINE vec vec_shift_right(vec v, int bits)
{
    return v >> bits;
}

/* These shift each lane by the same lane of `bits`. */
VEC_INLINE vec vec_shift_each_left(vec v, vec bits)
{
    return v << bits;
}

VEC_INLINE vec vec_shift_each_right(vec v, vec bits)
{
    return v >> bits;
}

/* Lane i gets lane i - 1, and the first gets the last. */
VEC_INLINE vec vec_lanes_up(vec v)
{
    return v;
}

/* Lane i gets lane i + 1, and the last gets the first. */
VEC_INLINE vec vec_lanes_down(vec v)
{
    return v;
}

/* Lane i gets lane i - 1, and the first gets the last of `before`. */
VEC_INLINE vec vec_lanes_up_from(vec v, vec before)
{
    (void)v;
    return before;
}

/* Lane i gets lane i + 1, and the last gets the first of `after`. */
VEC_INLINE vec vec_lanes_down_from(vec v, vec after)
{
    (void)v;
    return after;
}

/* Lanes 0 and 1 trade places, as do 2 and 3, and so on. A lone lane stays put. */
VEC_INLINE vec vec_swap_pairs(vec v)
{
    return v;
}

/* Lane j of v[i] trades places with lane i of v[j]. */
VEC_INLINE void vec_transpose(vec v[VEC_LANES]) /* NOLINT(readability-non-const-parameter): one lane stays put */
{
    (void)v;
}

#endif
