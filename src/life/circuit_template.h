/* The rules as bit-sliced circuits: each bit of a vector is a cell, and neighbors arrive as whole vectors.

   A kernel walks down a column and makes two rows at a time from four, so each row is summed once and the two middle
   rows are combined once. The circuit's kind is always a constant, so the compiler keeps only the parts in use. */
#ifndef GRID_LIFE_CIRCUIT_TEMPLATE_H
#define GRID_LIFE_CIRCUIT_TEMPLATE_H

#include "core/adders.h"
#include "core/bits.h"
#include "life/rule.h"

/* Calls `kernel(kind, ...)` with the kind as a constant. */
#define WITH_CONSTANT_KIND(kind, kernel, ...)                                \
    switch (kind) {                                                          \
    case GRID_CIRCUIT_LIFE: kernel(GRID_CIRCUIT_LIFE, __VA_ARGS__); break;   \
    case GRID_CIRCUIT_MOORE: kernel(GRID_CIRCUIT_MOORE, __VA_ARGS__); break; \
    case GRID_CIRCUIT_SIDES: kernel(GRID_CIRCUIT_SIDES, __VA_ARGS__); break; \
    case GRID_CIRCUIT_TABLE: kernel(GRID_CIRCUIT_TABLE, __VA_ARGS__); break; \
    }

typedef struct cell_row {
    vec west, cell, east;
    vec_sum sum; /* of those three */
} cell_row;

typedef struct vec_pair {
    vec upper, lower;
} vec_pair;

/* A circuit's coefficients, spread over vectors. */
typedef struct rule_terms {
    vec alone[GRID_TOTALS], with_cell[GRID_TOTALS], diagonals;
    const uint8_t *leaves;
} rule_terms;

VEC_INLINE void spread_terms(grid_circuit_kind kind, const grid_circuit *circuit, rule_terms *terms)
{
    terms->leaves = circuit->terms.leaves;
    if (kind != GRID_CIRCUIT_MOORE && kind != GRID_CIRCUIT_SIDES) return;
    for (int i = 0; i < GRID_TOTALS; i++) {
        terms->alone[i] = vec_splat(circuit->terms.count.alone[i]);
        terms->with_cell[i] = vec_splat(circuit->terms.count.with_cell[i]);
    }
    terms->diagonals = vec_splat(circuit->terms.count.diagonals);
}

VEC_INLINE cell_row make_row(vec west, vec cell, vec east)
{
    return (cell_row){west, cell, east, full_add(west, east, cell)};
}

/* A cell lives if its block's total, itself included, is 3, or is 4 and it is alive. `outer` is the sum of the row
   that only this cell's block has; `b` and `c` are the two rows that it shares with the other row of its pair. */
VEC_INLINE vec next_by_life(vec cell, vec_sum outer, vec_sum b, vec_sum c)
{
#ifdef VEC_TERNARY
    enum { A_PLUS_B_PLUS_2C_IS_1 = 0x14, A_PLUS_B_PLUS_2C_IS_2 = 0x42, IF_A_THEN_B_ELSE_C = 0xCA };
    vec_sum ones = full_add(outer.low, b.low, c.low), twos = full_add(outer.high, b.high, c.high);
    vec one_two = VEC_TERNARY(ones.high, twos.low, twos.high, A_PLUS_B_PLUS_2C_IS_1);
    vec two_twos = VEC_TERNARY(ones.high, twos.low, twos.high, A_PLUS_B_PLUS_2C_IS_2);
    return VEC_TERNARY(ones.low, one_two, vec_and(two_twos, cell), IF_A_THEN_B_ELSE_C);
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
    enum { B_XOR_A_AND_C = 0x6C };
    return VEC_TERNARY(bit, without, with, B_XOR_A_AND_C);
#else
    return vec_xor(without, vec_and(bit, with));
#endif
}

VEC_INLINE vec two_count_terms(const rule_terms *terms, int first, vec cell, vec ones)
{
    return expand(ones, expand(cell, terms->alone[first], terms->with_cell[first]),
                  expand(cell, terms->alone[first + 1], terms->with_cell[first + 1]));
}

/* Any function of the cell and the total of three sums. */
VEC_INLINE vec next_by_count(const rule_terms *terms, bool may_reach_8, vec cell, vec_sum outer, vec_sum b, vec_sum c)
{
    vec_sum ones = full_add(b.low, c.low, outer.low), highs = full_add(b.high, c.high, outer.high);
    vec_sum twos = half_add(highs.low, ones.high), fours = half_add(highs.high, twos.high);
    vec to_3 = expand(twos.low, two_count_terms(terms, 0, cell, ones.low), two_count_terms(terms, 2, cell, ones.low));
    vec to_7 = expand(twos.low, two_count_terms(terms, 4, cell, ones.low), two_count_terms(terms, 6, cell, ones.low));
    vec next = expand(fours.low, to_3, to_7);
    return may_reach_8 ? expand(fours.high, next, two_count_terms(terms, 8, cell, ones.low)) : next;
}

VEC_INLINE vec next_by_sides(const rule_terms *terms, cell_row above, cell_row row, cell_row below)
{
    vec_sum north = half_add(above.cell, vec_and(above.west, terms->diagonals));
    vec_sum south = half_add(below.cell, vec_and(below.east, terms->diagonals));
    return next_by_count(terms, false, row.cell, north, row.sum, south);
}

VEC_INLINE vec_pair expand_pair(vec_pair bit, vec_pair without, vec_pair with)
{
    return (vec_pair){expand(bit.upper, without.upper, with.upper), expand(bit.lower, without.lower, with.lower)};
}

/* The polynomial in `bits[0]` and `bits[1]` whose coefficients are the four `terms`. */
VEC_INLINE vec_pair expand_four(const vec_pair *bits, vec_pair t0, vec_pair t1, vec_pair t2, vec_pair t3)
{
    return expand_pair(bits[1], expand_pair(bits[0], t0, t1), expand_pair(bits[0], t2, t3));
}

VEC_INLINE vec_pair leaf_value(const vec_pair functions[16], size_t leaf)
{
    return *(const vec_pair *)((const char *)functions + leaf * (sizeof(vec_pair) / GRID_LEAF_STEP));
}

VEC_INLINE vec_pair expand_leaves(const vec_pair *bits, const vec_pair functions[16], const uint8_t *leaves)
{
    return expand_four(bits, leaf_value(functions, leaves[0]), leaf_value(functions, leaves[1]),
                       leaf_value(functions, leaves[2]), leaf_value(functions, leaves[3]));
}

/* Any function of nine cells, where `block[i]` is bit i of the block. All 16 functions of the first two cells are
   computed, and the rule picks among them the coefficients of a polynomial in the other seven. */
VEC_FUNCTION void next_by_table(const uint8_t *leaves, const vec_pair block[9], vec_pair *next)
{
    vec zero = vec_splat(0), one = vec_splat(UINT64_MAX);
    vec_pair both = {vec_and(block[0].upper, block[1].upper), vec_and(block[0].lower, block[1].lower)};
    vec_pair products[4] = {{one, one}, block[0], block[1], both}, functions[16], parts[8];
    functions[0] = (vec_pair){zero, zero};
    VEC_UNROLL
    for (int i = 1; i < 16; i++) {
        vec_pair rest = functions[i & (i - 1)], product = products[grid_lowest_bit((uint64_t)i)];
        functions[i] = (vec_pair){vec_xor(rest.upper, product.upper), vec_xor(rest.lower, product.lower)};
    }
    for (int i = 0; i < 8; i++, leaves += 16)
        parts[i] = expand_four(
            block + 4, expand_leaves(block + 2, functions, leaves), expand_leaves(block + 2, functions, leaves + 4),
            expand_leaves(block + 2, functions, leaves + 8), expand_leaves(block + 2, functions, leaves + 12));
    *next = expand_pair(block[8], expand_four(block + 6, parts[0], parts[1], parts[2], parts[3]),
                        expand_four(block + 6, parts[4], parts[5], parts[6], parts[7]));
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
        next.upper = next_by_count(terms, true, b.cell, a.sum, b.sum, c.sum);
        next.lower = next_by_count(terms, true, c.cell, d.sum, b.sum, c.sum);
    } else if (kind == GRID_CIRCUIT_SIDES) {
        next.upper = next_by_sides(terms, a, b, c);
        next.lower = next_by_sides(terms, b, c, d);
    } else {
        const vec_pair block[9] = {{c.east, d.east}, {c.cell, d.cell}, {c.west, d.west},
                                   {b.east, c.east}, {b.cell, c.cell}, {b.west, c.west},
                                   {a.east, b.east}, {a.cell, b.cell}, {a.west, b.west}};
        next_by_table(terms->leaves, block, &next);
    }
    return next;
}

#endif
