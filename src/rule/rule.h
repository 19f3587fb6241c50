/* A rule inside the library.

   A plain rule is a truth table of the 3x3 block, and the circuit that computes it on vectors. Any other rule belongs
   to a family (family.h), which may use those two as well, and keeps whatever else it needs in the rule's parts. */
#ifndef GRID_RULE_RULE_H
#define GRID_RULE_RULE_H

#include <grid/rule.h>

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

/* About how many times as long as B3/S23 a circuit takes, for planning a run. */
static inline uint64_t grid_circuit_cost(const grid_circuit *circuit)
{
    static const uint8_t costs[] = {[GRID_CIRCUIT_LIFE] = 1,
                                    [GRID_CIRCUIT_MOORE] = 3,
                                    [GRID_CIRCUIT_SIDES] = 3,
                                    [GRID_CIRCUIT_ISOTROPIC] = 10,
                                    [GRID_CIRCUIT_TABLE] = 26};
    return costs[circuit->kind];
}

enum { GRID_RULE_TEXT_SIZE = 96 };

typedef struct grid_family grid_family;

/* The memory that a rule may own. A part holds no pointer, so it is copied as bytes. */
typedef enum grid_rule_part {
    GRID_PART_DETAIL, /* what its family needs to step it */
    GRID_PART_TEXT,   /* a spelling that is too long for `text`, with its NUL */
    GRID_PART_COLORS, /* a uint32_t for each state, where the usual colors will not do */
    GRID_PART_FILE,   /* the text of a rule file that came within a pattern's file, and must be saved with it */
    GRID_RULE_PARTS
} grid_rule_part;

struct grid_rule {
    const grid_family *family; /* NULL for a plain rule */
    int states;
    int32_t reach;    /* how far a cell's farthest neighbor is, along either axis */
    bool from_reader; /* only such a rule may have B0 on an endless board, since release 1.0 refused that */
    /* Bit n is the next state of block n. A family with no use for the rest sets the first bit if empty space comes
       alive, and the last if full space stays so. */
    uint64_t table[GRID_TABLE_BITS / 64];
    grid_neighborhood neighborhood;
    grid_circuit circuit;
    char text[GRID_RULE_TEXT_SIZE];
    struct {
        void *bytes; /* aligned to 8; NULL if the rule lacks the part */
        size_t size;
    } parts[GRID_RULE_PARTS];
    grid_allocator allocator; /* of the rule and its parts; zeros in the built-in B3/S23 */
};

/* `rule`, or B3/S23 if it is NULL. */
const grid_rule *grid_rule_or_life(const grid_rule *rule);

static inline bool grid_rule_has_b0(const grid_rule *rule)
{
    return rule->table[0] & 1;
}

static inline bool grid_rule_has_s8(const grid_rule *rule)
{
    return rule->table[GRID_TABLE_BITS / 64 - 1] >> 63;
}

/* Under B0 without S8, endless empty space is alive in every other generation. */
static inline bool grid_rule_strobes(const grid_rule *rule)
{
    return grid_rule_has_b0(rule) && !grid_rule_has_s8(rule);
}

/* Fills in one entry of a table that started clear. */
static inline void grid_rule_set_next_state(grid_rule *rule, unsigned block, bool alive)
{
    rule->table[block / 64] |= (uint64_t)alive << block % 64;
}

/* Gives a rule a zeroed part of `size` bytes, above 0, in place of any that it had. NULL if the allocator refuses. */
void *grid_rule_add_part(grid_rule *rule, grid_rule_part part, uint64_t size);

/* Returns where to write a rule's text, which is `size` bytes with its NUL. NULL if the allocator refuses. */
char *grid_rule_room_for_text(grid_rule *rule, size_t size);

/* Makes `*copy` a rule that shares nothing with `rule`, to be ended by grid_rule_release(). This is the only way to
   copy a rule, since it may have parts. After a failure, `*copy` has none. */
grid_status grid_rule_copy(const grid_rule *rule, const grid_allocator *allocator, grid_rule *copy);

/* Frees what a rule owns, but not the struct. */
void grid_rule_release(grid_rule *rule);

/* grid_rule_copy() into a new allocation, which grid_rule_destroy() frees. */
grid_status grid_rule_clone(const grid_rule *rule, const grid_allocator *allocator, grid_rule **clone);

/* The neighbors' bits in a block. */
unsigned grid_neighbor_mask(grid_neighborhood neighborhood);

/* Whether the table depends only on the cell and on how many of the neighbors in `mask` are alive. */
bool grid_rule_is_totalistic(const grid_rule *rule, unsigned mask);

/* The next state in a totalistic rule, with `count` of the neighbors in `mask` alive. */
bool grid_rule_next_by_count(const grid_rule *rule, unsigned mask, bool alive, int count);

/* Fills in `circuit`, from the table and the neighborhood. */
void grid_rule_make_circuit(grid_rule *rule);

#endif
