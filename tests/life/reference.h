/* Life a cell at a time, and random rules whose meaning does not come from the library's parser. */
#ifndef GRID_TEST_LIFE_REFERENCE_H
#define GRID_TEST_LIFE_REFERENCE_H

#include "support/guard.h"

#include <grid/life.h>

typedef enum rule_family {
    FAMILY_LIFE,
    FAMILY_MOORE,
    FAMILY_HEX,
    FAMILY_VON_NEUMANN,
    FAMILY_ISOTROPIC,
    FAMILY_MAP,
    FAMILIES
} rule_family;

typedef struct reference_rule {
    bool next[512]; /* by 3x3 block, row by row, top bit first */
    char text[100];
} reference_rule;

int flip_block(int block);
int transpose_block(int block);

/* An isotropic rule is spelled as a MAP. */
reference_rule reference_rule_draw(rule_family family, bool may_have_b0, test_random *random);

void reference_advance(const reference_rule *rule, grid_edges edges, grid_bitmap *cells, int generations);

grid_rule *parse_rule(const char *text);
void set_rule(grid_life *life, const char *text);

/* Writes rows such as ".O./..O/OOO". */
void write_picture(grid_life *life, int64_t x, int64_t y, const char *picture);

/* Fails unless the board has these cells at (x, y), and no others by its population, bounds and visit. */
void assert_board_is(const grid_life *life, int64_t x, int64_t y, const grid_bitmap *expected);

#define GLIDER ".O./..O/OOO"
#define R_PENTOMINO ".OO/OO./.O."
#define ACORN ".O/...O/OO..OOO"
#define DIEHARD "......O/OO/.O...OOO"
#define GOSPER_GUN                                                                              \
    "........................O/......................O.O/............OO......OO............OO/" \
    "...........O...O....OO............OO/OO........O.....O...OO/OO........O...O.OO....O.O/"    \
    "..........O.....O.......O/...........O...O/............OO"

#endif
