/* A hop's kernel: a few generations of the zones of some tiles.

   A zone is copied out with a margin of one cell for each generation, as a strip one word wide. The word may start at
   any column, so a strip needs nothing from its sides. Wrong cells creep in from its four edges, one cell a
   generation, and stop just short of the zone. For the same reason strips may touch. So they are piled into one tall
   stack, which is cut into a band for each vector lane and swept by a loop that knows nothing of tiles.

        | margin |   zone   | margin | anything |      a row of a strip
        ^ bit 0                          bit 63 ^                                                                 */
#ifndef GRID_LIFE_TILES_HOP_TEMPLATE_H
#define GRID_LIFE_TILES_HOP_TEMPLATE_H

#include "core/assert.h"
#include "life/tiles/kernels.h"
#include "life/window/bands_template.h"
#include "rule/circuit_template.h"

/* The stack and four generations of it fit the L1 cache with room to spare. A strip is at least a row with the
   margins of the shortest hop, which is 3 generations. */
enum { STACK_ROWS = 384, STACK_STRIPS = STACK_ROWS / (1 + 2 * 3) };

typedef struct strip {
    grid_tile *tile;
    grid_tile_box zone;
} strip;

typedef struct strip_stack {
    _Alignas(64) uint64_t rows[STACK_ROWS + 8]; /* with room for the widest vector past the last */
    uint64_t unsettled[STACK_ROWS];             /* once the rows have been advanced */
    strip strips[STACK_STRIPS];
    int row_count, strip_count;
} strip_stack;

/* grid_tile_word() for each row. */
#define ROW_WORD(y) ((y)*VEC_LANES % GRID_TILE + (y)*VEC_LANES / GRID_TILE)
#define FOUR_WORDS(y) ROW_WORD(y), ROW_WORD((y) + 1), ROW_WORD((y) + 2), ROW_WORD((y) + 3)
#define SIXTEEN_WORDS(y) FOUR_WORDS(y), FOUR_WORDS((y) + 4), FOUR_WORDS((y) + 8), FOUR_WORDS((y) + 12)
static const uint8_t ROW_WORDS[GRID_TILE] = {SIXTEEN_WORDS(0), SIXTEEN_WORDS(16), SIXTEEN_WORDS(32), SIXTEEN_WORDS(48)};

/* Cuts rows into bands of `height` rows, or joins the bands again. The last square may overlap the one before it. */
VEC_INLINE void transpose_bands(uint64_t *rows, uint64_t *bands, int height, bool to_rows)
{
    for (int y = 0; y < height; y += VEC_LANES)
        transpose_square(rows, bands, height, (int)grid_min(y, height - VEC_LANES), to_rows);
}

VEC_INLINE uint64_t rotate_word_left(uint64_t word, int bits)
{
    return word << (bits & 63) | word >> (-bits & 63);
}

/* Copies rows of two tiles that lie side by side, from column `x` of the western one on. */
VEC_INLINE uint64_t *copy_rows(uint64_t *out, const uint64_t *west, const uint64_t *east, int x, int top, int bottom)
{
    uint64_t from_east = ((uint64_t)1 << x) - 1;
    for (int y = top; y < bottom; y++) {
        size_t word = ROW_WORDS[y];
        *out++ = rotate_word_left(west[word] ^ ((west[word] ^ east[word]) & from_east), -x);
    }
    return out;
}

/* Does what copy_rows() does, but shifts and reorders all 64 rows first, which is faster with wide vectors. It may
   write up to a vector past the last row. */
VEC_INLINE uint64_t *copy_many_rows(uint64_t *out, const uint64_t *west, const uint64_t *east, int x, int top,
                                    int bottom)
{
    _Alignas(64) uint64_t rows[GRID_TILE + VEC_LANES];
    VEC_UNROLL
    for (int y = 0; y < GRID_TILE / VEC_LANES; y += VEC_LANES) {
        vec v[VEC_LANES];
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            vec from_west = vec_load(west + (y + i) * VEC_LANES), from_east = vec_load(east + (y + i) * VEC_LANES);
            v[i] = vec_or(vec_shift_right(from_west, x), vec_shift_left(vec_add(from_east, from_east), 63 - x));
        }
        vec_transpose(v);
        store_square(rows + y, GRID_TILE / VEC_LANES, v);
    }
    vec_store(rows + GRID_TILE, vec_splat(0));
    for (int y = top; y < bottom; y += VEC_LANES) vec_store(out + (y - top), vec_load(rows + y));
    return out + (bottom - top);
}

VEC_INLINE const uint64_t *cells_beside(const grid_tile_pass *pass, const grid_tile *tile, int side)
{
    return grid_tile_set_get(pass->set, tile->neighbors[side])->cells[pass->present];
}

VEC_INLINE void push_strip(strip_stack *stack, const grid_tile_pass *pass, grid_tile *tile, grid_tile_box zone)
{
    int margin = pass->generations, top = zone.top - margin, bottom = zone.bottom + margin;
    GRID_ASSERT(grid_hop_strips(zone, margin) == 1);
    GRID_ASSERT(stack->row_count + bottom - top <= STACK_ROWS && stack->strip_count < STACK_STRIPS);
    bool starts_west = zone.left < margin;
    int x = (zone.left - margin) & 63;
    uint64_t *out = stack->rows + stack->row_count;
    if (top < 0) {
        int side = starts_west ? GRID_TILE_NW : GRID_TILE_N;
        out = copy_rows(out, cells_beside(pass, tile, side), cells_beside(pass, tile, side + 1), x, GRID_TILE + top,
                        GRID_TILE);
    }
    const uint64_t *own = tile->cells[pass->present];
    const uint64_t *other = cells_beside(pass, tile, starts_west ? GRID_TILE_W : GRID_TILE_E);
    const uint64_t *west = starts_west ? other : own, *east = starts_west ? own : other;
    int first = (int)grid_max(top, 0), end = (int)grid_min(bottom, GRID_TILE);
    if (VEC_LANES >= 4)
        out = copy_many_rows(out, west, east, x, first, end);
    else
        out = copy_rows(out, west, east, x, first, end);
    if (bottom > GRID_TILE) {
        int side = starts_west ? GRID_TILE_SW : GRID_TILE_S;
        copy_rows(out, cells_beside(pass, tile, side), cells_beside(pass, tile, side + 1), x, 0, bottom - GRID_TILE);
    }
    stack->row_count += bottom - top;
    stack->strips[stack->strip_count++] = (strip){tile, zone};
}

/* Writes a strip's zone, which starts at row `row` of the stack, to its tile's other generation. */
VEC_INLINE void store_strip(const strip_stack *stack, const grid_tile_pass *pass, strip s, int row)
{
    int x = s.zone.left - pass->generations;
    uint64_t in_tile = UINT64_MAX >> (64 - (s.zone.right - s.zone.left)) << s.zone.left;
    uint64_t *cells = s.tile->cells[!pass->present];
    const uint64_t *rows = stack->rows + row, *unsettled = stack->unsettled + row;
    uint64_t columns = 0;
    for (size_t i = 0, y = s.zone.top; y < s.zone.bottom; i++, y++) {
        uint64_t *word = &cells[ROW_WORDS[y]];
        *word ^= (*word ^ rotate_word_left(rows[i], x)) & in_tile;
        columns |= unsettled[i];
    }
    columns = rotate_word_left(columns, x) & in_tile;
    if (!columns) return;
    uint64_t in_strip = rotate_word_left(in_tile, -x);
    int top = s.zone.top, bottom = s.zone.bottom;
    while (!(unsettled[top - s.zone.top] & in_strip)) top++;
    while (!(unsettled[bottom - 1 - s.zone.top] & in_strip)) bottom--;
    grid_tile_box changes = grid_tile_box_around(columns, (uint64_t)1 << top | (uint64_t)1 << (bottom - 1));
    s.tile->changes = grid_tile_box_union(s.tile->changes, changes);
}

/* One generation of the bands. `in` has room for one more row, where this puts the row below each band. */
VEC_INLINE void sweep_bands(grid_circuit_kind kind, const rule_terms *terms, uint64_t *in, uint64_t *out, int height)
{
    const uint64_t *end = in + height * VEC_LANES;
    cell_row a = row_alone(vec_lanes_up(vec_load(end - VEC_LANES))), b = row_alone(vec_load(in));
    vec_store(in + height * VEC_LANES, vec_lanes_down(b.cell));
    for (; in < end; in += 2 * VEC_LANES, out += 2 * VEC_LANES) {
        cell_row c = row_alone(vec_load(in + VEC_LANES)), d = row_alone(vec_load(in + 2 * VEC_LANES));
        vec_pair next = next_rows(kind, terms, a, b, c, d);
        vec_store(out, next.upper);
        vec_store(out + VEC_LANES, next.lower);
        a = c, b = d;
    }
}

/* The generations of a stack that decide which cells are settled. */
enum { FIRST, LAST_BUT_TWO, LAST_BUT_ONE, LAST, KEPT_GENERATIONS };

typedef struct kept_bands {
    _Alignas(64) uint64_t words[KEPT_GENERATIONS][STACK_ROWS + VEC_LANES];
} kept_bands;

VEC_INLINE void sweep_generations(grid_circuit_kind kind, const grid_tile_pass *pass, kept_bands *kept, int height)
{
    rule_terms terms;
    spread_terms(kind, pass->circuit, &terms);
    uint64_t *in = kept->words[FIRST];
    for (int to_go = pass->generations; to_go-- > 0;) {
        uint64_t *out = kept->words[grid_max(LAST - to_go, LAST_BUT_TWO)]; /* the early ones are swept in place */
        sweep_bands(kind, &terms, in, out, height);
        in = out;
    }
}

VEC_INLINE void advance_stack(strip_stack *stack, const grid_tile_pass *pass)
{
    int height = (int)grid_max(2 * grid_ceil_div(stack->row_count, 2 * VEC_LANES), VEC_LANES);
    for (int row = stack->row_count; row < height * VEC_LANES; row++) stack->rows[row] = 0;
    kept_bands kept;
    transpose_bands(stack->rows, kept.words[FIRST], height, false);
    WITH_CONSTANT_KIND(pass->circuit->kind, sweep_generations, pass, &kept, height);
    for (int i = 0; i < height * VEC_LANES; i += VEC_LANES) {
        /* The first generation stays in the tile as the other one, where it stands for the last but one. */
        vec stale = vec_xor(vec_load(kept.words[FIRST] + i), vec_load(kept.words[LAST_BUT_ONE] + i));
        vec changed = vec_xor(vec_load(kept.words[LAST] + i), vec_load(kept.words[LAST_BUT_TWO] + i));
        vec_store(kept.words[FIRST] + i, vec_or(stale, changed));
    }
    transpose_bands(stack->rows, kept.words[LAST], height, true);
    transpose_bands(stack->unsettled, kept.words[FIRST], height, true);
}

/* Advances the strips, stores them, and empties the stack. */
VEC_FUNCTION void finish_stack(strip_stack *stack, const grid_tile_pass *pass)
{
    advance_stack(stack, pass);
    for (int i = 0, row = pass->generations; i < stack->strip_count; i++) {
        strip s = stack->strips[i];
        store_strip(stack, pass, s, row);
        row += s.zone.bottom - s.zone.top + 2 * pass->generations;
    }
    stack->row_count = stack->strip_count = 0;
}

VEC_FUNCTION void hop_tiles(const grid_tile_pass *pass, size_t first, size_t end)
{
    GRID_ASSERT(pass->generations >= 3 && pass->generations <= GRID_MAX_HOP);
    strip_stack stack;
    stack.row_count = stack.strip_count = 0;
    for (size_t i = first; i < end; i++) {
        grid_tile *tile = grid_tile_set_listed(pass->set, i);
        grid_tile_box zone = tile->zone;
        tile->zone = tile->changes = GRID_TILE_NO_BOX;
        int strips = grid_hop_strips(zone, pass->generations);
        if (stack.row_count + strips * (zone.bottom - zone.top + 2 * pass->generations) > STACK_ROWS)
            finish_stack(&stack, pass);
        if (strips == 2) {
            push_strip(&stack, pass, tile, (grid_tile_box){zone.left, zone.top, GRID_TILE / 2, zone.bottom});
            zone.left = GRID_TILE / 2;
        }
        push_strip(&stack, pass, tile, zone);
    }
    finish_stack(&stack, pass);
}

const grid_tile_kernel VEC_NAME(grid_tile_hop) = {VEC_LANES, hop_tiles};

#endif
