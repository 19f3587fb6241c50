/* How Larger than Life is stepped: a neighborhood is compiled into a short plan of sums.

   The cells are laid out as one long string of bits, row after row, so that a neighbor in any direction is the same
   string read from another place. A *number* has a value for each cell, and is bit-sliced: each of its binary digits is
   a *plane*, a string of that same layout. So one vector operation works on hundreds of cells, and a small count costs
   few operations. Negative values are in two's complement.

   Each stage of a plan makes a number in one of two ways.

   - A *sum* adds up *taps*. A tap is one plane, read at some offset, and perhaps inverted in order to subtract it. Full
     adders fold the taps of each digit into one bit, and their carries are taps of the next digit.
   - A *running sum* adds a number to its own result one step back along a column or a diagonal.

   Running sums are what make wide neighborhoods cheap. A cell's count differs from that of the cell above it only by
   the neighborhood's bottom edge less its top edge. An edge that is a diagonal line is in turn a running sum of its two
   ends, and one that lies along a row is four copies of a line a quarter as long. So a shape with straight edges takes
   a few taps for each digit of its range, and a round one takes a tap for each cell of its edge. shapes.c describes
   each neighborhood in those terms, and planner.c turns the description into taps.

   Only the cells themselves are ever read from another row. So step.c can run the plan on a band of a few rows at a
   time, which stays in the cache, and need only carry the running sums' last rows from one band to the next. */
#ifndef GRID_RULE_LARGER_PLAN_H
#define GRID_RULE_LARGER_PLAN_H

#include "core/simd.h"
#include "rule/family.h"

enum {
    GRID_WEIGHT_PLANES = 4, /* the digits of a state's weight */
    GRID_LONGEST_STEP = 2,  /* the most rows that a running sum looks back */
    GRID_CHUNK_WORDS = 32   /* the kernels round their work up to at most this many words */
};

/* Where a tap's plane is kept, and what the tap's row means there. */
enum {
    GRID_BANK_CELLS = 0,                   /* one bank for each digit of the cells' weights; rows are the cells' rows */
    GRID_BANK_PLANES = GRID_WEIGHT_PLANES, /* the numbers of the present band; a row is a plane */
    GRID_BANK_CARRIES,                     /* row 0 is all clear, and row n has the carry of a digit's nth adder */
    GRID_BANKS
};

typedef struct grid_tap {
    int32_t row;
    int16_t word; /* the offset along the row is 64 * word + shift */
    uint8_t shift, bank;
    uint64_t inversion; /* all ones or all zeros */
} grid_tap;

typedef struct grid_number {
    int32_t first_plane, planes;
} grid_number;

enum { GRID_MOST_DIGITS = 30 };

typedef struct grid_stage {
    grid_number result;
    /* For a running sum, whose `step_y` is above 0: the number to add up, which is signed, and the direction. */
    grid_number input;
    int32_t step_x, step_y;
    /* For a sum. A digit starts from one tap. Its first adders take the carries from row 2 on, in pairs, and each of
       the others takes two more taps. */
    int32_t first_tap;
    struct {
        int32_t carry_adders, tap_adders;
    } digits[GRID_MOST_DIGITS];
} grid_stage;

/* A rule's GRID_PART_DETAIL. Its taps, stages and bounds follow it, in that order. */
typedef struct grid_plan {
    _Alignas(8) int32_t tap_count;
    int32_t stage_count;
    /* A count is in a list if it has reached an odd number of the list's bounds. The births' bounds come first. */
    int32_t birth_bounds, survival_bounds;
    int32_t planes, most_adders;
    int32_t reach_x, reach_y;
    bool has_running_sums;
    /* On a grid of triangles, the cells whose x + y is odd take the second count. */
    int32_t orientations;
    grid_number counts[2];
    int32_t weight_planes; /* 0 unless the rule weighs states */
    uint8_t state_weights[GRID_MOST_STATES];
    uint64_t operations; /* about how many vector operations a vector of cells takes */
} grid_plan;

static inline grid_tap *grid_plan_taps(const grid_plan *plan)
{
    return (grid_tap *)(uintptr_t)(plan + 1); /* NOLINT(performance-no-int-to-ptr): serves readers and the writer */
}

static inline grid_stage *grid_plan_stages(const grid_plan *plan)
{
    return (grid_stage *)(grid_plan_taps(plan) + plan->tap_count);
}

static inline uint32_t *grid_plan_bounds(const grid_plan *plan)
{
    return (uint32_t *)(grid_plan_stages(plan) + plan->stage_count);
}

/* A band of rows on its way through a plan. */
typedef struct grid_band {
    struct {
        uint64_t *words; /* row 0 */
        ptrdiff_t pitch; /* words from one row to the next */
    } banks[GRID_BANKS];
    ptrdiff_t stride;       /* words in a row of cells */
    ptrdiff_t words;        /* in the band */
    const uint64_t *firing; /* the cells in state 1 start at bit `reach_x` of this */
} grid_band;

static inline uint64_t *grid_band_plane(const grid_band *band, int32_t plane)
{
    return band->banks[GRID_BANK_PLANES].words + plane * band->banks[GRID_BANK_PLANES].pitch;
}

typedef struct grid_sum_kernels {
    void (*sum)(const grid_band *band, const grid_stage *stage, const grid_tap *taps);
    /* A vector must be no longer than the whole words that the stage looks back. */
    void (*running_sum)(const grid_band *band, const grid_stage *stage);
    /* Sets the cells of `verdict` that are born or survive with this count. */
    void (*decide)(const grid_band *band, const grid_plan *plan, grid_number count, uint64_t *verdict);
} grid_sum_kernels;

GRID_SIMD_DECLARE(grid_sum_kernels, grid_sums);

extern const grid_family GRID_LARGER_FAMILY;

#endif
