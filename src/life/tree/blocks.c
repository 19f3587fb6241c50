/* Advancing twigs through a rule's family.

   A block is one word wide, and as tall as a twig. A family that steps whole words takes as many twigs as fit side by
   side, for the price of one. Each spoils its neighbor's edge, but the error moves only one cell a generation, and so
   never reaches a center. */
#include "life/tree/blocks.h"

enum { SMALLEST_LEAF_LEVEL = 2, LARGEST_PACKED_LEAF_LEVEL = 4 };

/* Cells that are stepped one by one are so dear that even a twig of 8 by 8 is worth remembering. Whole words favor the
   largest twigs that can still share one. */
int grid_packed_leaf_level(const grid_rule *rule)
{
    return grid_rule_family(rule)->steps_cell_by_cell ? SMALLEST_LEAF_LEVEL : LARGEST_PACKED_LEAF_LEVEL;
}

static int32_t twig_side(const grid_rule *rule)
{
    return 2 << grid_packed_leaf_level(rule);
}

uint64_t grid_twig_scratch_words(const grid_rule *rule)
{
    return grid_block_scratch_words(rule, GRID_TILE, twig_side(rule));
}

/* On average, a generation computes three quarters of the twig's rows and columns. */
uint64_t grid_twig_work(const grid_rule *rule)
{
    enum { CALL_WORK = 100, ROW_WORK = 3 };
    const grid_family *family = grid_rule_family(rule);
    uint64_t side = (uint64_t)twig_side(rule), rows = 3 * side / 4;
    uint64_t cells = side / 4 * rows * (family->steps_cell_by_cell ? rows : GRID_TILE);
    return CALL_WORK + ROW_WORK * side * (uint64_t)grid_rule_layers(rule) +
           family->work(rule) * cells / ((uint64_t)GRID_TILE * GRID_TILE);
}

static void advance_abreast(const grid_twig_stepper *stepper, const grid_store *store, const grid_quad *twigs,
                            int count, int generations, uint64_t (*centers)[GRID_MOST_LEAF_WORDS])
{
    int side = 1 << store->twig_level, margin = side / 4, words = store->layers * side;
    uint64_t rows[2 * GRID_MOST_LAYERS * GRID_TILE / 2];
    memset(rows, 0, 2 * sizeof *rows * (size_t)words);
    for (int i = 0; i < count; i++) grid_store_paste_twig(store, twigs[i], i * side, rows);
    /* A family uses only the parity of the corner. Every twig lies an even count of columns and rows from (0, 1). */
    grid_block block = {.cells = grid_layers_wrap(rows, GRID_TILE, side, store->layers),
                        .next = grid_layers_wrap(rows + words, GRID_TILE, side, store->layers),
                        .area = {margin, margin, count * side - 2 * margin, side - 2 * margin},
                        .corner = {0, 1},
                        .scratch = stepper->scratch,
                        .is_endless = true,
                        .generation = stepper->is_odd};
    grid_block_advance(stepper->rule, &block, generations);
    for (int i = 0; i < count; i++)
        grid_store_cut_leaf(store, block.next.live.words + margin, side, i * side + margin, centers[i]);
}

void grid_advance_twigs(const grid_twig_stepper *stepper, const grid_store *store, const grid_quad *twigs, int count,
                        int generations, uint64_t (*centers)[GRID_MOST_LEAF_WORDS])
{
    int abreast = grid_rule_family(stepper->rule)->steps_cell_by_cell ? 1 : GRID_TILE >> store->twig_level;
    for (int first = 0; first < count; first += abreast)
        advance_abreast(stepper, store, twigs + first, (int)grid_min(abreast, count - first), generations,
                        centers + first);
}
