/* A tree's leaves, and the kernel that steps those of plain rules. leaf_template.h builds it for each vector path.

   A wide leaf is 32 cells a side and has one layer. Word i has row i in its low half and row i + 16 in its high half:

                  bit 0          31 32          63
       word 0     |     row 0      |    row 16    |
       word 1     |     row 1      |    row 17    |
        ...

   So trading halves between a west leaf's words and an east one's gives two runs of a tile's rows, in order.

   A rule that is run by blocks has packed leaves instead, of 4 or 16 cells a side. Their rows follow each other from
   the lowest bit of the first word, with no gaps, and one layer follows another in the same way. */
#ifndef GRID_LIFE_TREE_LEAF_H
#define GRID_LIFE_TREE_LEAF_H

#include "core/simd.h"
#include "life/exposed.h"

enum {
    GRID_WIDE_LEAF_LEVEL = GRID_TILE_LEVEL - 1,
    GRID_LEAF_SIDE = GRID_TILE / 2,
    GRID_LEAF_WORDS = GRID_LEAF_SIDE / 2,
    GRID_TILE_GENERATIONS = GRID_TILE / 4 /* that a tile's central leaf can be advanced by */
};

/* The larger packed leaf has four words for each layer. */
enum { GRID_MOST_LEAF_WORDS = 4 * GRID_MOST_LAYERS };

static inline uint32_t grid_leaf_row(const uint64_t *words, int row)
{
    return (uint32_t)(words[row % GRID_LEAF_WORDS] >> row / GRID_LEAF_WORDS * 32);
}

/* The leaf that is `x` columns from the left of 32 rows of a tile. */
static inline void grid_leaf_from_rows(const uint64_t *rows, int x, uint64_t words[GRID_LEAF_WORDS])
{
    for (int i = 0; i < GRID_LEAF_WORDS; i++)
        words[i] = (rows[i] >> x & UINT32_MAX) | rows[i + GRID_LEAF_WORDS] >> x << 32;
}

typedef struct grid_leaf_kernels {
    /* Writes the central leaf of a tile after 0 to GRID_TILE_GENERATIONS generations. */
    void (*advance)(const grid_circuit *circuit, const uint64_t *const quadrants[4], int generations, uint64_t *center);
} grid_leaf_kernels;

GRID_SIMD_DECLARE(grid_leaf_kernels, grid_leaf_kernels);

#endif
