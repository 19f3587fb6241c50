/* The kernels that run a dish, whose layout is in dish.h. A window is four words wide in each plane, so vectors of more
   than four lanes have no use, and get no kernels. */
#ifndef GRID_OBJECT_DISH_TEMPLATE_H
#define GRID_OBJECT_DISH_TEMPLATE_H

#include "object/dish.h"
#include "rule/circuit_template.h"

#if VEC_LANES > 4
const grid_dish_kernels VEC_NAME(grid_dish_kernels) = {NULL, NULL};
#else

enum { PLANES = GRID_DISH_PLANES, BANDS = 4, PARTS = BANDS / VEC_LANES, MARGIN = GRID_DISH_PASS };

#define OWN_BITS (UINT64_MAX >> 2 * MARGIN << MARGIN)

/* Which bits of a window are the tile's own, in the first four planes and in the last four. */
static const uint64_t OWN[2][BANDS] = {{0, OWN_BITS, OWN_BITS, OWN_BITS}, {OWN_BITS, OWN_BITS, OWN_BITS, 0}};

typedef struct window {
    vec rows[PARTS][PLANES];
} window;

VEC_INLINE size_t offset_of(int part, int plane)
{
    return (size_t)plane * GRID_DISH_PLANE_WORDS + (size_t)part * VEC_LANES;
}

VEC_INLINE vec own_bits(int part, int plane)
{
    return vec_load(&OWN[plane / MARGIN][part * VEC_LANES]);
}

VEC_INLINE void load_window(window *w, const uint64_t *words)
{
    for (int part = 0; part < PARTS; part++) {
        VEC_UNROLL
        for (int plane = 0; plane < PLANES; plane++) {
            const uint64_t *at = words + offset_of(part, plane);
            vec west = vec_shift_right(vec_load(at - GRID_DISH_STRIP_WORDS), GRID_DISH_TILE_WIDTH);
            vec east = vec_shift_left(vec_load(at + GRID_DISH_STRIP_WORDS), GRID_DISH_TILE_WIDTH);
            w->rows[part][plane] = vec_or(vec_load(at), vec_or(west, east));
        }
    }
}

/* A row of the band above or below. The window's ends wrap, which spoils only its margin. */
VEC_INLINE vec from_band_beside(vec own, vec beside, bool above)
{
    if (PARTS == 1) return above ? vec_lanes_up(own) : vec_lanes_down(own);
    return above ? vec_lanes_up_from(own, beside) : vec_lanes_down_from(own, beside);
}

VEC_INLINE cell_row row_beyond(const window *w, int part, bool above)
{
    int plane = above ? PLANES - 1 : 0, beside = (part + (above ? PARTS - 1 : 1)) % PARTS;
    return row_alone(from_band_beside(w->rows[part][plane], w->rows[beside][plane], above));
}

VEC_INLINE void step_window(grid_circuit_kind kind, const rule_terms *terms, window *w)
{
    window before = *w;
    for (int part = 0; part < PARTS; part++) {
        const vec *rows = before.rows[part];
        VEC_UNROLL
        for (int i = 0; i < PLANES; i += 2) {
            /* The last pair and the first go first, since the next generation must move them across lanes. */
            int plane = (i + PLANES - 2) % PLANES;
            cell_row a = plane > 0 ? row_alone(rows[plane - 1]) : row_beyond(&before, part, true);
            cell_row d = plane + 2 < PLANES ? row_alone(rows[plane + 2]) : row_beyond(&before, part, false);
            vec_pair next = next_rows(kind, terms, a, row_alone(rows[plane]), row_alone(rows[plane + 1]), d);
            w->rows[part][plane] = next.upper, w->rows[part][plane + 1] = next.lower;
        }
    }
}

/* The cells that changed in a tile, as the OR of all its rows, of its first four and of its last four. */
typedef struct changes {
    uint64_t all, top, bottom;
} changes;

VEC_INLINE changes store_window(const window *w, const uint64_t *from, uint64_t *to)
{
    uint64_t halves[2][BANDS];
    for (int part = 0; part < PARTS; part++) {
        vec changed[2] = {vec_splat(0), vec_splat(0)};
        VEC_UNROLL
        for (int plane = 0; plane < PLANES; plane++) {
            size_t at = offset_of(part, plane);
            vec cells = w->rows[part][plane], old = vec_load(to + at);
            changed[plane / MARGIN] = vec_or(changed[plane / MARGIN], vec_xor(cells, vec_load(from + at)));
            vec_store(to + at, vec_xor(old, vec_and(vec_xor(old, cells), own_bits(part, plane))));
        }
        vec_store(&halves[0][part * VEC_LANES], vec_and(changed[0], own_bits(part, 0)));
        vec_store(&halves[1][part * VEC_LANES], vec_and(changed[1], own_bits(part, MARGIN)));
    }
    uint64_t top = halves[1][0], bottom = halves[0][3];
    return (changes){top | halves[0][1] | halves[1][1] | halves[0][2] | halves[1][2] | bottom, top, bottom};
}

/* The tiles of one strip that changes in some columns wake, as bits for the tile above, the tile and the one below. */
VEC_INLINE uint64_t woken_by(changes c, uint64_t columns)
{
    return (uint64_t)((c.top & columns) != 0) | (uint64_t)((c.all & columns) != 0) << 1 |
           (uint64_t)((c.bottom & columns) != 0) << 2;
}

VEC_INLINE void pass_by(grid_circuit_kind kind, grid_dish *dish, const grid_circuit *circuit)
{
    const uint64_t west_columns = grid_low_bits(MARGIN) << MARGIN, east_columns = grid_low_bits(MARGIN)
                                                                                  << (64 - 2 * MARGIN);
    rule_terms terms;
    spread_terms(kind, circuit, &terms);
    const uint64_t *from = dish->layers[dish->present].words;
    uint64_t *to = dish->layers[dish->present ^= 1].words;
    uint64_t *awake = dish->awake.tiles, strips = dish->awake.strips, next_strips = 0, from_west = 0;
    dish->used.strips |= strips;
    while (strips) {
        unsigned strip = (unsigned)grid_lowest_bit(strips);
        uint64_t west = 0, own = from_west, east = 0;
        dish->used.tiles[strip] |= awake[strip];
        for (uint64_t tiles = awake[strip]; tiles; tiles &= tiles - 1) {
            unsigned tile = (unsigned)grid_lowest_bit(tiles);
            size_t at = grid_dish_window(strip, tile);
            window w;
            load_window(&w, from + at);
            for (int i = 0; i < GRID_DISH_PASS; i++) step_window(kind, &terms, &w);
            changes c = store_window(&w, from + at, to + at);
            west |= woken_by(c, west_columns) << (tile - 1);
            own |= woken_by(c, UINT64_MAX) << (tile - 1);
            east |= woken_by(c, east_columns) << (tile - 1);
        }
        /* The next strip's word is still to be read if it has tiles in this pass. */
        strips &= strips - 1;
        from_west = east & (0 - (strips >> (strip + 1) & 1));
        awake[strip - 1] |= west, awake[strip] = own, awake[strip + 1] |= east ^ from_west;
        next_strips |= ((uint64_t)(west != 0) | (uint64_t)(own != 0) << 1 | (uint64_t)(east != 0) << 2) << (strip - 1);
    }
    dish->awake.strips = next_strips;
}

VEC_INLINE void trace_by(grid_circuit_kind kind, grid_dish *dish, const grid_circuit *circuit)
{
    rule_terms terms;
    spread_terms(kind, circuit, &terms);
    grid_dish_tiles left = dish->used;
    for (unsigned strip = 0, tile = 0; grid_dish_tiles_take(&left, &strip, &tile);) {
        size_t at = grid_dish_window(strip, tile);
        window w;
        load_window(&w, dish->layers[dish->present].words + at);
        for (int i = 0; i < GRID_DISH_PASS; i++) {
            step_window(kind, &terms, &w);
            for (int part = 0; part < PARTS; part++) {
                VEC_UNROLL
                for (int plane = 0; plane < PLANES; plane++) {
                    uint64_t *words = dish->envelope.words + at + offset_of(part, plane);
                    vec_store(words, vec_or(vec_load(words), vec_and(w.rows[part][plane], own_bits(part, plane))));
                }
            }
        }
    }
}

VEC_FUNCTION void pass(grid_dish *dish, const grid_circuit *circuit)
{
    WITH_CONSTANT_KIND(circuit->kind, pass_by, dish, circuit);
}

VEC_FUNCTION void trace(grid_dish *dish, const grid_circuit *circuit)
{
    WITH_CONSTANT_KIND(circuit->kind, trace_by, dish, circuit);
}

const grid_dish_kernels VEC_NAME(grid_dish_kernels) = {pass, trace};

#endif
#endif
