/* A rule inside the library: its truth table, and the circuit that computes it on vectors. */
#ifndef GRID_LIFE_RULE_H
#define GRID_LIFE_RULE_H

#include "life/exposed.h"

/* The cells of a 3x3 block, as in grid_rule_next_state(). */
enum {
    GRID_NW = 1 << 8,
    GRID_N = 1 << 7,
    GRID_NE = 1 << 6,
    GRID_W = 1 << 5,
    GRID_CENTER = 1 << 4,
    GRID_E = 1 << 3,
    GRID_SW = 1 << 2,
    GRID_S = 1 << 1,
    GRID_SE = 1 << 0
};

/* A truth table has a bit for each block. */
enum { GRID_TABLE_BITS = 512 };

/* The cheapest circuit that fits a rule. */
typedef enum grid_circuit_kind {
    GRID_CIRCUIT_LIFE,      /* B3/S23 */
    GRID_CIRCUIT_MOORE,     /* depends on the count of eight neighbors */
    GRID_CIRCUIT_SIDES,     /* depends on the count of six, or of four */
    GRID_CIRCUIT_ISOTROPIC, /* the same when turned or flipped */
    GRID_CIRCUIT_TABLE      /* anything */
} grid_circuit_kind;

enum { GRID_SIDE_WEST = 1, GRID_SIDE_EAST = 2, GRID_SIDE_NORTH = 4, GRID_SIDE_SOUTH = 8, GRID_SIDE_CASES = 16 };
enum { GRID_COUNTS = 9, GRID_LEAVES = 8, GRID_LEAF_STEP = 8 };

/* Any function of bits is an XOR of ANDs of them. A circuit holds the coefficients of that polynomial, so the same
   branch-free code serves every rule of its kind. */
typedef struct grid_circuit {
    grid_circuit_kind kind;
    union {
        /* MOORE and SIDES: the inputs are the binary digits of the neighbor count, and the cell. Each coefficient is
           all ones or all zeros. */
        struct {
            uint64_t alone[GRID_COUNTS], with_cell[GRID_COUNTS];
            uint64_t diagonals; /* SIDES: whether north-west and south-east count */
        } count;
        /* ISOTROPIC and TABLE: a polynomial for each case of the four sides, whose inputs are the corners and the
           cell. A leaf is four coefficients, of 1, SE, SW and SE & SW, as a number from 0 to 15. It is kept times
           GRID_LEAF_STEP, so that one instruction can turn it into an address. */
        uint8_t leaves[GRID_SIDE_CASES * GRID_LEAVES];
    } terms;
} grid_circuit;

enum { GRID_RULE_TEXT_SIZE = 96 };

struct grid_rule {
    uint64_t table[GRID_TABLE_BITS / 64]; /* bit n is the next state of block n */
    grid_neighborhood neighborhood;
    grid_circuit circuit;
    char text[GRID_RULE_TEXT_SIZE];
    grid_allocator allocator; /* only in a rule from grid_rule_parse() */
};

/* The neighbors' bits in a block. */
unsigned grid_neighbor_mask(grid_neighborhood neighborhood);

/* Whether the table depends only on the cell and on how many of the neighbors in `mask` are alive. */
bool grid_rule_is_totalistic(const grid_rule *rule, unsigned mask);

/* The next state in a totalistic rule, with `count` of the neighbors in `mask` alive. */
bool grid_rule_next_by_count(const grid_rule *rule, unsigned mask, bool alive, int count);

/* The bit of a MAP string that gives the next state of `block`. */
unsigned grid_rule_map_bit(grid_neighborhood neighborhood, unsigned block);

extern const char GRID_BASE64_DIGITS[];

/* Fill in `circuit` and `text`, from the table and the neighborhood. */
void grid_rule_make_circuit(grid_rule *rule);
void grid_rule_make_text(grid_rule *rule);

#endif
