/* Turning layers into bytes and back, eight cells at a time. */
#include "rule/layers.h"

#include "bitmap/rows.h"

#define LOW_BITS 0x0101010101010101U
#define ALL_BUT_HIGH_BITS 0x7F7F7F7F7F7F7F7FU

/* 1 in each byte that is not 0. */
static uint64_t nonzero_bytes(uint64_t bytes)
{
    return (bytes | ((bytes & ALL_BUT_HIGH_BITS) + ALL_BUT_HIGH_BITS)) >> 7 & LOW_BITS;
}

/* Bit i of the low byte becomes byte i. */
static uint64_t spread_bits(uint64_t bits)
{
    return nonzero_bytes((bits & UINT8_MAX) * LOW_BITS & 0x8040201008040201U);
}

/* The low bit of byte i becomes bit i. */
static uint64_t gather_bits(uint64_t bytes)
{
    return (bytes & LOW_BITS) * 0x0102040810204080U >> 56;
}

void grid_layers_get_states(const grid_layers *layers, int32_t first_word, int32_t y, int32_t count, uint8_t *states)
{
    const uint64_t *row = grid_bitmap_row(&layers->live, y) + first_word;
    for (int64_t x = 0; x < count; x += 8) {
        const uint64_t *word = row + x / 64;
        uint64_t bytes = spread_bits(*word >> x % 64);
        for (int i = 1; i < layers->count; i++)
            bytes += spread_bits(word[(size_t)i * layers->pitch] >> x % 64) << (i - 1);
        for (int64_t i = 0; i < grid_min(8, count - x); i++) states[x + i] = (uint8_t)(bytes >> 8 * i);
    }
}

void grid_layers_set_states(const grid_layers *layers, int32_t first_word, int32_t y, int32_t count,
                            const uint8_t *states)
{
    uint64_t *word = grid_bitmap_row(&layers->live, y) + first_word;
    for (int64_t start = 0; start < count; start += 64, word++) {
        uint64_t words[GRID_MOST_LAYERS] = {0};
        for (int64_t x = start; x < grid_min(start + 64, count); x += 8) {
            uint64_t bytes = 0;
            for (int64_t i = 0; i < grid_min(8, count - x); i++) bytes |= (uint64_t)states[x + i] << 8 * i;
            uint64_t live = nonzero_bytes(bytes);
            words[0] |= gather_bits(live) << x % 64;
            for (int i = 1; i < layers->count; i++) words[i] |= gather_bits((bytes - live) >> (i - 1)) << x % 64;
        }
        for (int i = 0; i < layers->count; i++) word[(size_t)i * layers->pitch] = words[i];
    }
}

/* Each digit, from the top down, keeps only the cells that have it, if any has. */
static int highest_state_in_word(const grid_layers *layers, const uint64_t *word, uint64_t cells)
{
    int state = cells != 0;
    for (int i = layers->count - 1; i > 0; i--) {
        uint64_t with_digit = cells & word[(size_t)i * layers->pitch];
        if (with_digit) cells = with_digit, state += 1 << (i - 1);
    }
    return state;
}

int grid_layers_highest_state(const grid_layers *layers)
{
    int64_t highest = 0;
    for (int32_t y = 0; y < layers->live.height; y++) {
        const uint64_t *word = grid_bitmap_row(&layers->live, y);
        for (int64_t left = layers->live.width; left > 0; left -= 64, word++)
            highest = grid_max(highest, highest_state_in_word(layers, word, *word & grid_low_bits(grid_min(left, 64))));
    }
    return (int)highest;
}
