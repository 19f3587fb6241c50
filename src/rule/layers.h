/* Cells of up to 256 states, as layers of bits.

   Layer 0 has the live cells, which are those whose state is not 0. The other layers have the binary digits of a live
   cell's state less 1, lowest first, and are clear wherever layer 0 is.

       state      0  1  2  3  4  5
       layer 0    .  #  #  #  #  #
       layer 1    .  .  #  .  #  .
       layer 2    .  .  .  #  #  .
       layer 3    .  .  .  .  .  #

   So a bitmap is just layer 0, and whatever counts, bounds or draws live cells needs no other. A layer that is left out
   is all clear, so cells mean the same under a rule with more layers. */
#ifndef GRID_RULE_LAYERS_H
#define GRID_RULE_LAYERS_H

#include "core/bits.h"

#include <grid/bitmap.h>

enum { GRID_MOST_STATES = 256, GRID_MOST_LAYERS = 9 };

/* A view of `count` bitmaps of one size. */
typedef struct grid_layers {
    grid_bitmap live; /* layer 0 */
    size_t pitch;     /* words from one layer to the next */
    int count;
} grid_layers;

/* The layers that so many states take. */
static inline int grid_layers_for(int states)
{
    return states <= 2 ? 1 : 2 + grid_highest_bit((uint64_t)states - 2);
}

/* Views `words` as layers with no gaps between them or their rows. */
static inline grid_layers grid_layers_wrap(uint64_t *words, int32_t width, int32_t height, int count)
{
    grid_bitmap live = grid_bitmap_wrap(words, width, height);
    return (grid_layers){live, live.stride * (size_t)height, count};
}

static inline grid_layers grid_layers_of_bitmap(const grid_bitmap *bitmap)
{
    return (grid_layers){*bitmap, 0, 1};
}

static inline grid_bitmap grid_layer(const grid_layers *layers, int index)
{
    grid_bitmap layer = layers->live;
    if (index > 0) layer.words += (size_t)index * layers->pitch; /* an empty bitmap's words may be NULL */
    return layer;
}

/* Whether a cell of this state is set in a layer. */
static inline bool grid_state_in_layer(int state, int index)
{
    return state > 0 && (index == 0 || (state - 1) >> (index - 1) & 1);
}

/* Gives every cell state 0. */
void grid_layers_clear(const grid_layers *layers);

/* Writes the states of the first `count` cells of row `y`, from word `first_word` on, as bytes. */
void grid_layers_get_states(const grid_layers *layers, int32_t first_word, int32_t y, int32_t count, uint8_t *states);

/* Gives the same cells the states in some bytes, and clears the rest of the last word. There must be enough layers for
   those states. */
void grid_layers_set_states(const grid_layers *layers, int32_t first_word, int32_t y, int32_t count,
                            const uint8_t *states);

/* The highest state of any cell, or 0. */
int grid_layers_highest_state(const grid_layers *layers);

#endif
