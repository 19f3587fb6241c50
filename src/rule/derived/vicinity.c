/* Sorting a word's cells by state, and finding the words that need it. */
#include "rule/derived/vicinity.h"

#include "bitmap/rows.h"
#include "core/assert.h"

void grid_sort_word(const grid_layers *layers, size_t word, grid_by_state *is)
{
    GRID_ASSERT(layers->count <= grid_layers_for(GRID_SORTED_STATES));
    const uint64_t *words = layers->live.words + word;
    *is = (grid_by_state){{~words[0], words[0]}};
    uint64_t *live = is->cells + 1;
    for (int i = 1, sorted = 1; i < layers->count; i++, sorted *= 2) {
        uint64_t digit = words[(size_t)i * layers->pitch];
        if (!digit) continue;
        for (int k = 0; k < sorted; k++) {
            live[sorted + k] = live[k] & digit;
            live[k] &= ~digit;
        }
    }
}

void grid_store_sorted(const grid_by_state *is, int states, const grid_layers *layers, size_t word)
{
    uint64_t words[GRID_MOST_LAYERS] = {0};
    for (int state = 1; state < states; state++) {
        uint64_t cells = is->cells[state];
        if (!cells) continue;
        for (int i = 0; i < layers->count; i++) words[i] |= grid_state_in_layer(state, i) ? cells : 0;
    }
    for (int i = 0; i < layers->count; i++) layers->live.words[word + (size_t)i * layers->pitch] = words[i];
}

static int state_at(const grid_layers *layers, size_t word, int bit)
{
    const uint64_t *words = layers->live.words + word;
    uint64_t state = words[0] >> bit & 1;
    for (int i = 1; i < layers->count; i++) state += (words[(size_t)i * layers->pitch] >> bit & 1) << (i - 1);
    return (int)state;
}

static uint64_t all_if(unsigned condition)
{
    return condition ? UINT64_MAX : 0;
}

void grid_sort_neighbors(const grid_rule *rule, const grid_layers *layers, size_t word, grid_by_state *near)
{
    *near = (grid_by_state){{0}};
    size_t stride = layers->live.stride, row = word - stride;
    for (int shift = 6; shift >= 0; shift -= 3, row += stride) {
        unsigned counted = grid_neighbor_mask(rule->neighborhood) >> shift;
        uint64_t west = all_if(counted & GRID_SW), middle = all_if(counted & GRID_S), east = all_if(counted & GRID_SE);
        grid_by_state is;
        grid_sort_word(layers, row, &is);
        for (int state = 0; state < rule->states; state++) {
            uint64_t cells = is.cells[state];
            near->cells[state] |= (cells << 1 & west) | (cells & middle) | (cells >> 1 & east);
        }
        if (row > 0) near->cells[state_at(layers, row - 1, 63)] |= west & 1;
        if (row + 1 < layers->pitch) near->cells[state_at(layers, row + 1, 0)] |= east << 63;
    }
}

void grid_for_words_near(const grid_rule *rule, const grid_block *block, const uint64_t *special,
                         void (*redo)(const grid_rule *rule, const grid_block *block, size_t word))
{
    grid_rect area = block->area;
    size_t stride = block->cells.live.stride;
    size_t first = (size_t)(area.x / 64), end = (size_t)grid_row_words(area.x + area.width);
    for (size_t y = (size_t)area.y; y < (size_t)(area.y + area.height); y++) {
        const uint64_t *above = special + (y - 1) * stride, *row = above + stride, *below = row + stride;
        for (size_t x = first; x < end; x++) {
            uint64_t found = above[x] | row[x] | below[x];
            if (x > 0) found |= (above[x - 1] | row[x - 1] | below[x - 1]) >> 63;
            if (x + 1 < stride) found |= (above[x + 1] | row[x + 1] | below[x + 1]) & 1;
            if (found) redo(rule, block, y * stride + x);
        }
    }
}
