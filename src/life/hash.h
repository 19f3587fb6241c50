/* The hash of a board's cells, in a form that a tree can compose from its nodes.

   The plane is cut into tiles on the tree's frame, whose rows start at y = 1. Each tile gets a value from its own
   words in every layer, and the hash is the polynomial

       sum over tiles of  value * ACROSS^column * DOWN^row,  modulo the prime 2^61 - 1.

   So a square's hash is that of its quadrants, each times a weight for its place. An engine that visits blocks in any
   shape or order adds up to the same number. */
#ifndef GRID_LIFE_HASH_H
#define GRID_LIFE_HASH_H

#include "rule/layers.h"

/* The sum and the product of two hashes or weights. */
uint64_t grid_hash_add(uint64_t a, uint64_t b);
uint64_t grid_hash_multiply(uint64_t a, uint64_t b);

/* The weight for a place so many tiles across and down from (0, 1). */
uint64_t grid_hash_weight(int64_t column, int64_t row);

/* The hash of a block whose top-left cell is (x, y). `x` is a multiple of 64, and the block's padding is 0. */
uint64_t grid_hash_block(int64_t x, int64_t y, const grid_layers *layers);

#endif
