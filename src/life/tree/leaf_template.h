/* HashLife's base case: a tile, advanced by brute force until only its central leaf is still right.

   The tile's 64 rows are cut into a band for each vector lane, so the rows above and below a vector are vectors too.
   Nothing comes in at the sides, and the first band takes the last one's rows for those above it. Both are wrong, but
   an error moves only one cell a generation, and so never reaches the center.

   As in a window, each generation is written one row lower than the last. That way a band needs rows from just one
   other band, and the spoiled rows all gather at the top, where half of the way they are cut off. */
#ifndef GRID_LIFE_TREE_LEAF_TEMPLATE_H
#define GRID_LIFE_TREE_LEAF_TEMPLATE_H

#include "life/tree/leaf.h"
#include "life/window/bands_template.h"
#include "rule/circuit_template.h"

enum { MARGIN = (GRID_TILE - GRID_LEAF_SIDE) / 2, HALF_WAY = GRID_TILE_GENERATIONS / 2 };

VEC_INLINE void join_leaves(const uint64_t *west, const uint64_t *east, uint64_t *rows)
{
    vec low_half = vec_splat(UINT32_MAX);
    VEC_UNROLL
    for (int i = 0; i < GRID_LEAF_WORDS; i += VEC_LANES) {
        vec w = vec_load(west + i), e = vec_load(east + i);
        vec_store(rows + i, vec_or(vec_and(w, low_half), vec_shift_left(e, 32)));
        vec_store(rows + GRID_LEAF_WORDS + i, vec_or(vec_shift_right(w, 32), vec_and_not(e, low_half)));
    }
}

VEC_INLINE void cut_center(const uint64_t *rows, uint64_t *leaf)
{
    vec low_half = vec_splat(UINT32_MAX);
    VEC_UNROLL
    for (int i = 0; i < GRID_LEAF_WORDS; i += VEC_LANES) {
        vec upper = vec_shift_right(vec_load(rows + i), MARGIN);
        vec lower = vec_shift_left(vec_load(rows + GRID_LEAF_WORDS + i), MARGIN);
        vec_store(leaf + i, vec_or(vec_and(upper, low_half), vec_and_not(lower, low_half)));
    }
}

VEC_INLINE void step_pair(grid_circuit_kind kind, const rule_terms *terms, vec pair[2], cell_row above[2])
{
    cell_row c = row_alone(pair[0]), d = row_alone(pair[1]);
    vec_pair next = next_rows(kind, terms, above[0], above[1], c, d);
    pair[0] = next.upper, pair[1] = next.lower;
    above[0] = c, above[1] = d;
}

/* Only Life's circuit is so small that the loop around it shows. */
VEC_INLINE void step_bands(grid_circuit_kind kind, const rule_terms *terms, vec *bands, int height)
{
    cell_row above[2] = {row_alone(vec_lanes_up(bands[height - 2])), row_alone(vec_lanes_up(bands[height - 1]))};
    if (kind == GRID_CIRCUIT_LIFE) {
        VEC_UNROLL
        for (int i = 0; i < height; i += 2) step_pair(kind, terms, bands + i, above);
    } else {
        for (int i = 0; i < height; i += 2) step_pair(kind, terms, bands + i, above);
    }
}

/* Advances `count` rows in place. Each band's height must be a multiple of the lanes, and even. */
VEC_INLINE void advance_rows(grid_circuit_kind kind, const rule_terms *terms, uint64_t *rows, int count,
                             int generations)
{
    int height = count / VEC_LANES;
    vec bands[GRID_TILE / VEC_LANES];
    VEC_UNROLL
    for (int i = 0; i < height; i += VEC_LANES) {
        load_square(bands + i, rows + i, height);
        vec_transpose(bands + i);
    }
    for (; generations > 0; generations--) step_bands(kind, terms, bands, height);
    VEC_UNROLL
    for (int i = 0; i < height; i += VEC_LANES) {
        vec_transpose(bands + i);
        store_square(rows + i, height, bands + i);
    }
}

VEC_INLINE void advance_tile_rows(grid_circuit_kind kind, const grid_circuit *circuit, uint64_t *rows, int generations)
{
    enum { KEPT = GRID_TILE - 2 * HALF_WAY, CAN_CUT = KEPT / VEC_LANES % VEC_LANES == 0 };
    rule_terms terms;
    spread_terms(kind, circuit, &terms);
    int whole = CAN_CUT && generations > HALF_WAY ? HALF_WAY : generations;
    advance_rows(kind, &terms, rows, GRID_TILE, whole);
    if (whole < generations) advance_rows(kind, &terms, rows + GRID_TILE - KEPT, KEPT, generations - whole);
}

VEC_FUNCTION void advance_tile(const grid_circuit *circuit, const uint64_t *const quadrants[4], int generations,
                               uint64_t *center)
{
    _Alignas(sizeof(vec)) uint64_t rows[GRID_TILE];
    join_leaves(quadrants[0], quadrants[1], rows);
    join_leaves(quadrants[2], quadrants[3], rows + GRID_LEAF_SIDE);
    if (generations > 0) {
        WITH_CONSTANT_KIND(circuit->kind, advance_tile_rows, circuit, rows, generations);
    }
    cut_center(rows + MARGIN + generations, center);
}

const grid_leaf_kernels VEC_NAME(grid_leaf_kernels) = {advance_tile};

#endif
