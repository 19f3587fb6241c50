/* Moving a group of eight cells between layers and bytes. */
#ifndef GRID_RULE_GROUPS_H
#define GRID_RULE_GROUPS_H

#include "rule/layers.h"

#include <string.h>

enum { GRID_GROUP = 8 };

#define GRID_BYTE_ONES 0x0101010101010101U

/* Copies a byte to every ninth bit. No two copies overlap, so nothing carries. */
#define GRID_EVERY_NINTH 0x8040201008040201U

/* Bit i of the low byte becomes byte i, counted from the top. */
static inline uint64_t grid_group_spread(uint64_t bits)
{
    return (bits & UINT8_MAX) * GRID_EVERY_NINTH >> 7 & GRID_BYTE_ONES;
}

/* The low bit of byte i, counted from the top, becomes bit i. */
static inline uint64_t grid_group_gather(uint64_t bytes)
{
    return (bytes & GRID_BYTE_ONES) * GRID_EVERY_NINTH >> 56;
}

/* Writes the states of the group that starts at bit `shift` of a word of layer 0. */
static inline void grid_group_read(const uint64_t *word, size_t shift, size_t pitch, int layers, uint8_t *states)
{
    uint64_t bytes = 0;
    for (size_t i = (size_t)layers - 1; i > 0; i--) bytes = 2 * bytes + grid_group_spread(word[i * pitch] >> shift);
    bytes += grid_group_spread(*word >> shift);
    const uint8_t in_order[GRID_GROUP] = {(uint8_t)(bytes >> 56), (uint8_t)(bytes >> 48), (uint8_t)(bytes >> 40),
                                          (uint8_t)(bytes >> 32), (uint8_t)(bytes >> 24), (uint8_t)(bytes >> 16),
                                          (uint8_t)(bytes >> 8),  (uint8_t)bytes};
    memcpy(states, in_order, GRID_GROUP);
}

/* Gives the same group of cells these states, and leaves the rest of each word alone. */
static inline void grid_group_write(uint64_t *word, size_t shift, size_t pitch, int layers, const uint8_t *states)
{
    uint64_t bytes = (uint64_t)states[0] << 56 | (uint64_t)states[1] << 48 | (uint64_t)states[2] << 40 |
                     (uint64_t)states[3] << 32 | (uint64_t)states[4] << 24 | (uint64_t)states[5] << 16 |
                     (uint64_t)states[6] << 8 | states[7];
    uint64_t low_sevens = 0x7F * GRID_BYTE_ONES, others = ~((uint64_t)UINT8_MAX << shift);
    uint64_t live = (bytes | ((bytes & low_sevens) + low_sevens)) >> 7 & GRID_BYTE_ONES, digits = bytes - live;
    *word = (*word & others) | grid_group_gather(live) << shift;
    for (int i = 1; i < layers; i++, digits >>= 1) {
        word += pitch;
        *word = (*word & others) | grid_group_gather(digits) << shift;
    }
}

#endif
