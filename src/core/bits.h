/* Small integer helpers. */
#ifndef GRID_CORE_BITS_H
#define GRID_CORE_BITS_H

#include <stdint.h>

/* Asks for memory that will be needed soon. */
#if defined(__GNUC__)
#define GRID_PREFETCH(address) __builtin_prefetch(address)
#else
#define GRID_PREFETCH(address) ((void)(address))
#endif

/* Marks a function that is meant to be compiled afresh for each constant that it is called with. That is most
   of the time that a build takes, so an unoptimized build goes without, as does one with GRID_NO_FORCED_INLINING. */
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__) && !defined(GRID_NO_FORCED_INLINING)
#define GRID_ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define GRID_ALWAYS_INLINE static inline
#endif

static inline int grid_count_bits(uint64_t word)
{
#if defined(__GNUC__) && (defined(__POPCNT__) || !defined(__x86_64__))
    return __builtin_popcountll(word);
#else
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (int)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
#endif
}

/* The index of the lowest set bit of a word that is not 0. */
static inline int grid_lowest_bit(uint64_t word)
{
#if defined(__GNUC__)
    return __builtin_ctzll(word);
#else
    return grid_count_bits(~word & (word - 1));
#endif
}

/* The index of the highest set bit of a word that is not 0. */
static inline int grid_highest_bit(uint64_t word)
{
#if defined(__GNUC__)
    return 63 - __builtin_clzll(word);
#else
    for (int shift = 1; shift < 64; shift *= 2) word |= word >> shift;
    return grid_count_bits(word) - 1;
#endif
}

/* A word with its low `count` bits set: none for 0 or less, all for 64 or more. */
static inline uint64_t grid_low_bits(int64_t count)
{
    return count <= 0 ? 0 : count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

static inline int64_t grid_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t grid_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Division that rounds down or up, and a remainder that is never negative, for a divisor above 0. */
static inline int64_t grid_floor_div(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int64_t grid_ceil_div(int64_t value, int64_t divisor)
{
    return value / divisor + (value % divisor > 0);
}

static inline int64_t grid_floor_mod(int64_t value, int64_t divisor)
{
    int64_t rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}

static inline uint64_t grid_saturating_add(uint64_t a, uint64_t b)
{
    return b > UINT64_MAX - a ? UINT64_MAX : a + b;
}

/* The square root rounded down, a bit at a time: exact where a double is not, and with no need of libm. */
static inline int64_t grid_floor_sqrt(uint64_t square)
{
    uint64_t root = 0;
    for (uint64_t bit = (uint64_t)1 << grid_highest_bit(square | 1) / 2; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= square) root += bit;
    return (int64_t)root;
}

/* Output `n` of SplitMix64 from `state`. grid_bitmap_randomize() documents it, so it can never change. */
static inline uint64_t grid_mix(uint64_t state, uint64_t n)
{
    uint64_t z = state + (n + 1) * 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

#endif
