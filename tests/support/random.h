/* Seeded random numbers that are the same on every machine: `test_random random = {seed};`. */
#ifndef GRID_TEST_RANDOM_H
#define GRID_TEST_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct test_random {
    uint64_t state;
} test_random;

/* The top half of Knuth's MMIX generator, which shares nothing with the library's own hash. */
static inline uint32_t test_random_u32(test_random *random)
{
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(random->state >> 32);
}

static inline uint64_t test_random_u64(test_random *random)
{
    uint64_t high = test_random_u32(random);
    return high << 32 | test_random_u32(random);
}

/* From `low` to `high`, both included. */
static inline int32_t test_random_between(test_random *random, int32_t low, int32_t high)
{
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(test_random_u32(random) * span >> 32));
}

static inline bool test_random_chance(test_random *random, int percent)
{
    return test_random_between(random, 0, 99) < percent;
}

#endif
