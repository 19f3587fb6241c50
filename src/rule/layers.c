/* Clearing layers, turning them into bytes and back, and finding their highest state. */
#include "rule/layers.h"

#include "bitmap/rows.h"
#include "rule/groups.h"

void grid_layers_clear(const grid_layers *layers)
{
    for (int i = 0; i < layers->count; i++) {
        grid_bitmap layer = grid_layer(layers, i);
        grid_bitmap_fill(&layer, false);
    }
}

void grid_layers_get_states(const grid_layers *layers, int32_t first_word, int32_t y, int32_t count, uint8_t *states)
{
    const uint64_t *row = grid_bitmap_row(&layers->live, y) + first_word;
    size_t rest = (size_t)count % GRID_GROUP, whole = (size_t)count - rest;
    for (size_t x = 0; x < whole; x += GRID_GROUP)
        grid_group_read(row + x / 64, x % 64, layers->pitch, layers->count, states + x);
    if (rest == 0) return;
    uint8_t last[GRID_GROUP];
    grid_group_read(row + whole / 64, whole % 64, layers->pitch, layers->count, last);
    memcpy(states + whole, last, rest);
}

void grid_layers_set_states(const grid_layers *layers, int32_t first_word, int32_t y, int32_t count,
                            const uint8_t *states)
{
    uint64_t *word = grid_bitmap_row(&layers->live, y) + first_word;
    for (int64_t start = 0; start < count; start += 64, word++) {
        uint8_t padded[64] = {0};
        size_t length = (size_t)grid_min(64, count - start);
        memcpy(padded, states + start, length);
        uint64_t words[GRID_MOST_LAYERS] = {0};
        for (size_t x = 0; x < length; x += GRID_GROUP) grid_group_write(words, x, 1, layers->count, padded + x);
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
