/* A step's kernel: one generation of whole tiles. */
#ifndef GRID_LIFE_TILES_STEP_TEMPLATE_H
#define GRID_LIFE_TILES_STEP_TEMPLATE_H

#include "bitmap/lane_totals.h"
#include "core/simd/lanes.h"
#include "life/tiles/kernels.h"
#include "rule/circuit_template.h"

enum {
    TILE_BAND_ROWS = GRID_TILE / VEC_LANES,
    CACHED_TILES = 128 /* a plane this small stays in the cache, so prefetching would only cost time */
};

/* The present cells of a tile and its neighbors. */
typedef struct tile_block {
    const uint64_t *own, *sides[GRID_TILE_SIDES];
} tile_block;

VEC_INLINE cell_row tile_row(const tile_block *block, int row)
{
    return row_of_words(vec_load(block->sides[GRID_TILE_W] + row * VEC_LANES), vec_load(block->own + row * VEC_LANES),
                        vec_load(block->sides[GRID_TILE_E] + row * VEC_LANES));
}

/* The row above each band, and the row below. */
VEC_INLINE vec above_bands(const uint64_t *cells, const uint64_t *north)
{
    return with_lane(vec_lanes_up(vec_load(cells + GRID_TILE - VEC_LANES)), 0, north[GRID_TILE - 1]);
}

VEC_INLINE vec below_bands(const uint64_t *cells, const uint64_t *south)
{
    return with_lane(vec_lanes_down(vec_load(cells)), VEC_LANES - 1, south[0]);
}

VEC_INLINE cell_row tile_row_above(const tile_block *block)
{
    const uint64_t *const *sides = block->sides;
    return row_of_words(above_bands(sides[GRID_TILE_W], sides[GRID_TILE_NW]),
                        above_bands(block->own, sides[GRID_TILE_N]),
                        above_bands(sides[GRID_TILE_E], sides[GRID_TILE_NE]));
}

VEC_INLINE cell_row tile_row_below(const tile_block *block)
{
    const uint64_t *const *sides = block->sides;
    return row_of_words(below_bands(sides[GRID_TILE_W], sides[GRID_TILE_SW]),
                        below_bands(block->own, sides[GRID_TILE_S]),
                        below_bands(sides[GRID_TILE_E], sides[GRID_TILE_SE]));
}

VEC_INLINE void replace_rows(uint64_t *out, vec_pair next, vec *changed)
{
    *changed =
        vec_or(*changed, vec_or(vec_xor(next.upper, vec_load(out)), vec_xor(next.lower, vec_load(out + VEC_LANES))));
    vec_store(out, next.upper);
    vec_store(out + VEC_LANES, next.lower);
}

/* Overwrites the generation before the present, and notes who can feel the difference. */
VEC_INLINE void step_tile(grid_circuit_kind kind, const rule_terms *terms, const grid_tile_set *set, grid_tile *tile,
                          int present)
{
    tile_block block = {.own = tile->cells[present]};
    VEC_UNROLL
    for (int side = 0; side < GRID_TILE_SIDES; side++)
        block.sides[side] = grid_tile_set_get(set, tile->neighbors[side])->cells[present];
    uint64_t *out = tile->cells[!present];
    uint64_t old_top = out[0], old_bottom = out[GRID_TILE - 1];
    vec changed = vec_splat(0);

    cell_row a = tile_row_above(&block), b = tile_row(&block, 0);
    int row = 0;
    for (; row < TILE_BAND_ROWS - 2; row += 2) {
        cell_row c = tile_row(&block, row + 1), d = tile_row(&block, row + 2);
        replace_rows(out + row * VEC_LANES, next_rows(kind, terms, a, b, c, d), &changed);
        a = c, b = d;
    }
    cell_row c = tile_row(&block, row + 1), d = tile_row_below(&block);
    replace_rows(out + row * VEC_LANES, next_rows(kind, terms, a, b, c, d), &changed);

    unsigned wakes = grid_tile_reach(or_lanes(changed), out[0] ^ old_top, out[GRID_TILE - 1] ^ old_bottom);
    if (tile->edited) wakes |= grid_tile_live_reach(out) | 1U << GRID_TILE_ITSELF;
    tile->wakes = (uint16_t)wakes;
    tile->edited = false;
}

VEC_INLINE void prefetch_tile(const grid_tile *tile)
{
    VEC_UNROLL
    for (size_t offset = 0; offset < sizeof tile->cells; offset += 64) GRID_PREFETCH((const char *)tile + offset);
    GRID_PREFETCH(tile->neighbors);
}

VEC_INLINE void step_listed(grid_circuit_kind kind, const grid_tile_pass *pass, size_t first, size_t end)
{
    const grid_tile_set set = *pass->set; /* a copy, which no store to the cells can change */
    int present = pass->present;
    size_t prefetch_end = set.used > CACHED_TILES ? end : 0;
    rule_terms terms;
    spread_terms(kind, pass->circuit, &terms);
    for (size_t i = first; i < end; i++) {
        if (i + 2 < prefetch_end) prefetch_tile(grid_tile_set_listed(&set, i + 2));
        step_tile(kind, &terms, &set, grid_tile_set_listed(&set, i), present);
    }
}

VEC_FUNCTION void step_tiles(const grid_tile_pass *pass, size_t first, size_t end)
{
    WITH_CONSTANT_KIND(pass->circuit->kind, step_listed, pass, first, end);
}

const grid_tile_kernel VEC_NAME(grid_tile_step) = {VEC_LANES, step_tiles};

#endif
