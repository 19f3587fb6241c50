/* Sorting a word's cells by state, and finding the words that need it. */
#include "rule/derived/vicinity.h"

#include "bitmap/rows.h"
#include "core/assert.h"

/* The cells whose digit is set, or those whose digit is clear. */
static uint64_t equals(uint64_t digit, int is_set)
{
    return is_set ? digit : ~digit;
}

/* Each mask is the product of a case of the three low digits and a case of the two high ones. */
void grid_sort_word(const grid_layers *layers, size_t word, grid_by_state *is)
{
    GRID_ASSERT(layers->count == GRID_SORTED_LAYERS);
    uint64_t layer[GRID_SORTED_LAYERS], low[8];
    for (size_t i = 0; i < GRID_SORTED_LAYERS; i++) layer[i] = layers->live.words[word + i * layers->pitch];
    for (int k = 0; k < 8; k++)
        low[k] = layer[0] & equals(layer[1], k & 1) & equals(layer[2], k & 2) & equals(layer[3], k & 4);
    is->cells[0] = ~layer[0];
    for (int high = 0; high < 4; high++)
        for (int k = 0; k < 8; k++)
            is->cells[1 + 8 * high + k] = low[k] & equals(layer[4], high & 1) & equals(layer[5], high & 2);
}

void grid_store_sorted(const grid_by_state *is, const grid_layers *layers, size_t word)
{
    uint64_t low[8] = {0}, high[4] = {0}, *out = layers->live.words + word;
    for (int h = 0; h < 4; h++)
        for (int k = 0; k < 8; k++) low[k] |= is->cells[1 + 8 * h + k], high[h] |= is->cells[1 + 8 * h + k];
    size_t pitch = layers->pitch;
    out[0] = high[0] | high[1] | high[2] | high[3];
    out[pitch] = low[1] | low[3] | low[5] | low[7];
    out[2 * pitch] = low[2] | low[3] | low[6] | low[7];
    out[3 * pitch] = low[4] | low[5] | low[6] | low[7];
    out[4 * pitch] = high[1] | high[3];
    out[5 * pitch] = high[2] | high[3];
}

static int state_at(const grid_layers *layers, size_t word, int bit)
{
    const uint64_t *words = layers->live.words + word;
    uint64_t state = words[0] >> bit & 1;
    for (int i = 1; i < GRID_SORTED_LAYERS; i++) state += (words[(size_t)i * layers->pitch] >> bit & 1) << (i - 1);
    return (int)state;
}

/* For one of the three rows around a cell, all ones for each of its cells that is a neighbor. */
typedef struct row_masks {
    uint64_t west, middle, east;
} row_masks;

static row_masks masks_of_row(unsigned neighbors, int row)
{
    unsigned bits = neighbors << 3 * row;
    return (row_masks){bits & GRID_NW ? UINT64_MAX : 0, bits & GRID_N ? UINT64_MAX : 0,
                       bits & GRID_NE ? UINT64_MAX : 0};
}

static uint64_t spread(uint64_t cells, row_masks masks)
{
    return (cells << 1 & masks.west) | (cells & masks.middle) | (cells >> 1 & masks.east);
}

void grid_sort_neighbors(const grid_rule *rule, const grid_layers *layers, size_t word, grid_by_state *near)
{
    *near = (grid_by_state){{0}};
    unsigned neighbors = grid_neighbor_mask(rule->neighborhood);
    size_t stride = layers->live.stride, at = word - stride;
    for (int row = 0, states = rule->states; row < 3; row++, at += stride) {
        row_masks masks = masks_of_row(neighbors, row);
        grid_by_state is;
        grid_sort_word(layers, at, &is);
        for (int state = 0; state < states; state++) near->cells[state] |= spread(is.cells[state], masks);
        if (stride == 1) continue;
        if (at > 0) near->cells[state_at(layers, at - 1, 63)] |= masks.west & 1;
        if (at + 1 < layers->pitch) near->cells[state_at(layers, at + 1, 0)] |= masks.east << 63;
    }
}

uint64_t grid_cells_touching(const grid_rule *rule, const grid_bitmap *cells, size_t word)
{
    unsigned neighbors = grid_neighbor_mask(rule->neighborhood);
    size_t stride = cells->stride, x = word % stride, at = word - stride;
    uint64_t touching = 0;
    for (int row = 0; row < 3; row++, at += stride) {
        row_masks masks = masks_of_row(neighbors, row);
        touching |= spread(cells->words[at], masks);
        if (x > 0) touching |= cells->words[at - 1] >> 63 & masks.west;
        if (x + 1 < stride) touching |= cells->words[at + 1] << 63 & masks.east;
    }
    return touching;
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
