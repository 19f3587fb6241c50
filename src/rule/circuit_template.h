/* The rules as bit-sliced circuits: each bit of a vector is a cell, and neighbors arrive as whole vectors.

   A kernel walks down a column and makes two rows at a time from four, so each row is summed once and the two middle
   rows are combined once. The circuit's kind is always a constant, so the compiler keeps only the parts in use.

   Some gates of B3/S23 came from a search for short circuits, so no derivation explains them. They can be checked in
   full, because no gate mixes one bit with another and a cell's next state depends on only nine cells. The test
   each_of_the_512_blocks_gives_its_next_state, in tests/life/test_step.c, puts every 3x3 block through every kind of
   circuit, as the upper and as the lower row of a pair, and compares the results with a table made from the rule's
   definition. It runs on each vector path. On a CPU without AVX-512, the `simde` preset checks the three-input
   gates. */
#ifndef GRID_RULE_CIRCUIT_TEMPLATE_H
#define GRID_RULE_CIRCUIT_TEMPLATE_H

#include "core/bits.h"
#include "core/simd/adders.h"
#include "rule/rule.h"

/* Calls `kernel(kind, ...)` with the kind as a constant. */
#define WITH_CONSTANT_KIND(kind, kernel, ...)                                            \
    do {                                                                                 \
        switch (kind) {                                                                  \
        case GRID_CIRCUIT_LIFE: kernel(GRID_CIRCUIT_LIFE, __VA_ARGS__); break;           \
        case GRID_CIRCUIT_MOORE: kernel(GRID_CIRCUIT_MOORE, __VA_ARGS__); break;         \
        case GRID_CIRCUIT_SIDES: kernel(GRID_CIRCUIT_SIDES, __VA_ARGS__); break;         \
        case GRID_CIRCUIT_ISOTROPIC: kernel(GRID_CIRCUIT_ISOTROPIC, __VA_ARGS__); break; \
        case GRID_CIRCUIT_TABLE: kernel(GRID_CIRCUIT_TABLE, __VA_ARGS__); break;         \
        }                                                                                \
    } while (0)

typedef struct cell_row {
    vec west, cell, east;
    vec_sum sum; /* of those three */
} cell_row;

typedef struct vec_pair {
    vec upper, lower;
} vec_pair;

/* A circuit's coefficients, spread over vectors. */
typedef struct rule_terms {
    vec alone[GRID_COUNTS], with_cell[GRID_COUNTS], diagonals;
    const uint8_t *leaves;
} rule_terms;

VEC_INLINE void spread_terms(grid_circuit_kind kind, const grid_circuit *circuit, rule_terms *terms)
{
    terms->leaves = circuit->terms.leaves;
    if (kind != GRID_CIRCUIT_MOORE && kind != GRID_CIRCUIT_SIDES) return;
    for (int i = 0; i < GRID_COUNTS; i++) {
        terms->alone[i] = vec_splat(circuit->terms.count.alone[i]);
        terms->with_cell[i] = vec_splat(circuit->terms.count.with_cell[i]);
    }
    terms->diagonals = vec_splat(circuit->terms.count.diagonals);
}

VEC_INLINE cell_row make_row(vec west, vec cell, vec east)
{
    return (cell_row){west, cell, east, full_add(west, east, cell)};
}

/* The row for words of 64 cells that have only dead cells to their west and east. */
VEC_INLINE cell_row row_alone(vec cells)
{
    return make_row(vec_add(cells, cells), cells, vec_shift_right(cells, 1));
}

/* The row for words of 64 cells side by side, given the words to their west and east. */
VEC_INLINE cell_row row_of_words(vec west, vec cell, vec east)
{
    return make_row(vec_or(vec_add(cell, cell), vec_shift_right(west, 63)), cell,
                    vec_or(vec_shift_right(cell, 1), vec_shift_left(east, 63)));
}

/* A cell lives if its block's total, itself included, is 3, or is 4 and it is alive. `outer` is the sum of the row
   that only this cell's block has; `b` and `c` are the two rows that it shares with the other row of its pair. */
VEC_INLINE vec next_by_life(vec cell, vec_sum outer, vec_sum b, vec_sum c)
{
#ifdef VEC_TERNARY
    /* Three gates that the pair shares, and four of its own. With two for a row's sum, that is 7.5 a row. They came
       from a search: `three_or_four` is right wherever the total is odd or the cell is alive. */
    enum {
        A_DIFFERS_FROM_BOTH = (VEC_A ^ VEC_B) & (VEC_A ^ VEC_C),
        IF_A_THEN_B_ELSE_C = (VEC_A & VEC_B) | (~VEC_A & VEC_C),
        EXACTLY_ONE = VEC_ODD & ~VEC_MAJORITY
    };
    vec first_two = VEC_TERNARY(b.high, c.high, b.low, VEC_MAJORITY);
    vec second_two = VEC_TERNARY(b.high, c.high, b.low, VEC_MAJORITY_WITH_NOT_C);
    vec parity_decides = VEC_TERNARY(second_two, b.low, c.low, A_DIFFERS_FROM_BOTH);

    vec odd = VEC_TERNARY(outer.low, b.low, c.low, VEC_ODD);
    vec last_two = VEC_TERNARY(parity_decides, odd, second_two, IF_A_THEN_B_ELSE_C);
    vec three_or_four = VEC_TERNARY(last_two, first_two, outer.high, EXACTLY_ONE);
    return VEC_TERNARY(three_or_four, odd, cell, VEC_A & (VEC_B | VEC_C));
#else
    /* Four gates that the pair shares, and ten of its own. With five for a row's sum, that is 17 a row.
       `in_range` came from a search: of the totals that pass `three_or_four_mod_4`, it keeps only 3 and 4. */
    vec lows_differ = vec_xor(b.low, c.low);
    vec_sum highs = half_add(b.high, c.high);
    vec tie_breaker = vec_xor(highs.low, b.low);

    vec outer_differs = vec_xor(outer.low, b.low);
    vec odd = vec_xor(outer_differs, c.low), lows_mixed = vec_or(outer_differs, lows_differ);
    vec highs_odd = vec_xor(highs.low, outer.high);
    vec three_or_four_mod_4 = vec_and_not(vec_or(odd, cell), vec_xor(lows_mixed, highs_odd));
    vec in_range = vec_xor(vec_or(tie_breaker, highs_odd), highs.high);
    return vec_and(three_or_four_mod_4, in_range);
#endif
}

/* One step of a polynomial's evaluation: without + bit * with. */
VEC_INLINE vec expand(vec bit, vec without, vec with)
{
#ifdef VEC_TERNARY
    return VEC_TERNARY(with, bit, without, (VEC_A & VEC_B) ^ VEC_C);
#else
    return vec_xor(without, vec_and(bit, with));
#endif
}

VEC_INLINE vec count_term(const rule_terms *terms, int count, vec cell)
{
    return expand(cell, terms->alone[count], terms->with_cell[count]);
}

VEC_INLINE vec two_count_terms(const rule_terms *terms, int first, vec cell, vec ones)
{
    return expand(ones, count_term(terms, first, cell), count_term(terms, first + 1, cell));
}

/* Any function of the cell and its count of eight neighbors. */
VEC_INLINE vec next_by_eight(const rule_terms *terms, cell_row above, cell_row row, cell_row below)
{
    vec cell = row.cell;
    vec_sum beside = half_add(row.west, row.east);
    vec_sum ones = full_add(above.sum.low, below.sum.low, beside.low);
    vec_sum highs = full_add(above.sum.high, below.sum.high, beside.high);
    vec_sum twos = half_add(highs.low, ones.high), fours = half_add(highs.high, twos.high);
    vec to_3 = expand(twos.low, two_count_terms(terms, 0, cell, ones.low), two_count_terms(terms, 2, cell, ones.low));
    vec to_7 = expand(twos.low, two_count_terms(terms, 4, cell, ones.low), two_count_terms(terms, 6, cell, ones.low));
    return expand(fours.high, expand(fours.low, to_3, to_7), count_term(terms, 8, cell));
}

/* Any function of the cell and its count of six neighbors, or of four. */
VEC_INLINE vec next_by_sides(const rule_terms *terms, cell_row above, cell_row row, cell_row below)
{
    vec cell = row.cell;
    vec_sum before = full_add(vec_and(above.west, terms->diagonals), above.cell, row.west);
    vec_sum after = full_add(vec_and(below.east, terms->diagonals), below.cell, row.east);
    vec_sum ones = half_add(before.low, after.low), twos = full_add(before.high, after.high, ones.high);
    vec to_3 = expand(twos.low, two_count_terms(terms, 0, cell, ones.low), two_count_terms(terms, 2, cell, ones.low));
    vec to_6 = expand(twos.low, two_count_terms(terms, 4, cell, ones.low), count_term(terms, 6, cell));
    return expand(twos.high, to_3, to_6);
}

VEC_INLINE vec choose(vec bit, vec if_clear, vec if_set)
{
    return expand(bit, if_clear, vec_xor(if_clear, if_set));
}

VEC_INLINE void swap_where(vec where, vec *a, vec *b)
{
    vec difference = vec_and(vec_xor(*a, *b), where);
    *a = vec_xor(*a, difference);
    *b = vec_xor(*b, difference);
}

/* A block's cell and its four corners, ready for any function of them. */
typedef struct corners {
    vec north_west, north_east, cell;
    const vec *functions; /* all 16 of the two southern corners */
} corners;

VEC_INLINE void list_functions(vec south_west, vec south_east, vec functions[16])
{
    const vec products[4] = {vec_splat(UINT64_MAX), south_east, south_west, vec_and(south_east, south_west)};
    functions[0] = vec_splat(0);
    VEC_UNROLL
    for (unsigned i = 1; i < 16; i++) functions[i] = vec_xor(functions[i & (i - 1)], products[grid_lowest_bit(i)]);
}

VEC_INLINE vec two_leaves(corners c, const uint8_t *leaves)
{
    const char *functions = (const char *)c.functions;
    const size_t scale = sizeof(vec) / GRID_LEAF_STEP;
    return expand(c.north_east, *(const vec *)(functions + leaves[0] * scale),
                  *(const vec *)(functions + leaves[1] * scale));
}

/* The next state if the four sides were as in `sides`. */
VEC_INLINE vec next_for_sides(const rule_terms *terms, corners c, unsigned sides)
{
    const uint8_t *leaves = terms->leaves + sides * GRID_LEAVES;
    return expand(c.cell, expand(c.north_west, two_leaves(c, leaves), two_leaves(c, leaves + 2)),
                  expand(c.north_west, two_leaves(c, leaves + 4), two_leaves(c, leaves + 6)));
}

/* Any function of nine cells. */
VEC_INLINE vec next_by_table(const rule_terms *terms, cell_row above, cell_row row, cell_row below)
{
    vec functions[16], parts[4];
    list_functions(below.west, below.east, functions);
    corners c = {above.west, above.east, row.cell, functions};
    for (unsigned i = 0; i < 4; i++) {
        unsigned sides = i * GRID_SIDE_NORTH;
        vec east_dead =
            choose(row.west, next_for_sides(terms, c, sides), next_for_sides(terms, c, sides | GRID_SIDE_WEST));
        sides |= GRID_SIDE_EAST;
        vec east_live =
            choose(row.west, next_for_sides(terms, c, sides), next_for_sides(terms, c, sides | GRID_SIDE_WEST));
        parts[i] = choose(row.east, east_dead, east_live);
    }
    return choose(below.cell, choose(above.cell, parts[0], parts[1]), choose(above.cell, parts[2], parts[3]));
}

/* Flips each cell's block until west is at least east, north at least south, and the two across at least the two
   down. That leaves 6 of the 16 cases of the sides. */
VEC_INLINE vec next_by_symmetry(const rule_terms *terms, cell_row above, cell_row row, cell_row below)
{
    vec mirror = vec_and_not(row.east, row.west), upend = vec_and_not(below.cell, above.cell);
    swap_where(mirror, &above.west, &above.east), swap_where(mirror, &below.west, &below.east);
    swap_where(upend, &above.west, &below.west), swap_where(upend, &above.east, &below.east);
    vec west = vec_or(row.west, row.east), east = vec_and(row.west, row.east);
    vec north = vec_or(above.cell, below.cell), south = vec_and(above.cell, below.cell);
    swap_where(vec_or(vec_and_not(north, west), vec_and_not(south, east)), &above.east, &below.west);

    vec functions[16];
    list_functions(below.west, below.east, functions);
    corners c = {above.west, above.east, row.cell, functions};
    enum {
        ONE = GRID_SIDE_WEST,
        BENT = ONE | GRID_SIDE_NORTH,
        STRAIGHT = ONE | GRID_SIDE_EAST,
        THREE = BENT | STRAIGHT
    };
    vec next = choose(vec_or(west, north), next_for_sides(terms, c, 0), next_for_sides(terms, c, ONE));
    vec bent = vec_and(west, north), straight = vec_or(east, south);
    next = choose(bent, next, next_for_sides(terms, c, BENT));
    next = choose(straight, next, next_for_sides(terms, c, STRAIGHT));
    next = choose(vec_and(bent, straight), next, next_for_sides(terms, c, THREE));
    return choose(vec_and(east, south), next, next_for_sides(terms, c, THREE | GRID_SIDE_SOUTH));
}

/* The next generation of rows `b` and `c`, from rows `a` to `d`, top to bottom. */
VEC_INLINE vec_pair next_rows(grid_circuit_kind kind, const rule_terms *terms, cell_row a, cell_row b, cell_row c,
                              cell_row d)
{
    vec_pair next;
    if (kind == GRID_CIRCUIT_LIFE) {
        next.upper = next_by_life(b.cell, a.sum, b.sum, c.sum);
        next.lower = next_by_life(c.cell, d.sum, b.sum, c.sum);
    } else if (kind == GRID_CIRCUIT_MOORE) {
        next.upper = next_by_eight(terms, a, b, c);
        next.lower = next_by_eight(terms, b, c, d);
    } else if (kind == GRID_CIRCUIT_SIDES) {
        next.upper = next_by_sides(terms, a, b, c);
        next.lower = next_by_sides(terms, b, c, d);
    } else if (kind == GRID_CIRCUIT_ISOTROPIC) {
        next.upper = next_by_symmetry(terms, a, b, c);
        next.lower = next_by_symmetry(terms, b, c, d);
    } else {
        next.upper = next_by_table(terms, a, b, c);
        next.lower = next_by_table(terms, b, c, d);
    }
    return next;
}

#endif
