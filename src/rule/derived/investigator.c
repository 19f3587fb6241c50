/* Investigator rules: a plain rule on states 0 and 1, among fixed cells that act on their neighbors.

   A fixed cell has a state from 2 up. It never changes, unless it takes turns with a partner state. It may count as a
   live neighbor toward births, toward survival or toward both, so the circuit runs once for each. Golly's help on its
   Super algorithm describes the states. */
#include "rule/derived/derived.h"
#include "rule/derived/vicinity.h"

#include <string.h>

/* What a state does to the cells around it. */
enum {
    FOR_BIRTH = 1,    /* it counts as alive for a dead neighbor */
    FOR_SURVIVAL = 2, /* it counts as alive for a live neighbor */
    ON = FOR_BIRTH | FOR_SURVIVAL,
    KILLS = 4,
    SEEDS = 8,     /* its dead neighbors are born */
    CATALYZES = 16 /* its dead neighbors can be born only beside a cell in state 1 */
};

static const struct {
    uint8_t effects, next;
} STATES[GRID_INVESTIGATOR_STATES] = {
    [1] = {ON, 1},
    [2] = {ON | KILLS, 2},
    [3] = {KILLS, 3},
    [4] = {ON, 4},
    [5] = {0, 5},
    [6] = {ON | KILLS, 7},
    [7] = {KILLS, 6},
    [8] = {ON | SEEDS, 8},
    [9] = {SEEDS, 9},
    [10] = {ON, 11},
    [11] = {0, 10},
    [12] = {ON | SEEDS, 13},
    [13] = {SEEDS, 12},
    [14] = {KILLS | SEEDS, 14},
    [15] = {ON | CATALYZES, 15},
    [16] = {ON | KILLS | CATALYZES, 16},
    [17] = {FOR_BIRTH, 17},
    [18] = {FOR_SURVIVAL, 18},
    [19] = {FOR_BIRTH, 20},
    [20] = {FOR_SURVIVAL, 19},
};

const uint32_t grid_investigator_colors[GRID_INVESTIGATOR_STATES] = {
    0x000000, 0x00EC5B, 0x00C0FE, 0xFE0000, 0xFEFEFE, 0x4B4B4B, 0xEF29FE, 0x400080, 0xFEE600, 0x968000, 0x82C800,
    0x007828, 0xFE8C00, 0x8C4600, 0x0000FE, 0xC0C0C0, 0x808080, 0xFE708C, 0xAE00A8, 0x00987F, 0x00493B};

static uint64_t with_effect(const grid_by_state *sorted, int effect)
{
    uint64_t cells = 0;
    for (int state = 1; state < GRID_INVESTIGATOR_STATES; state++)
        if (STATES[state].effects & effect) cells |= sorted->cells[state];
    return cells;
}

enum { FIXED_PLANE, FOR_BIRTH_PLANE, FOR_SURVIVAL_PLANE, SURVIVES_PLANE, PLANES };

/* Returns whether any cell is fixed. */
static bool find_neighbors(const grid_block *block, size_t first, size_t end)
{
    const grid_layers *cells = &block->cells;
    uint64_t *fixed = grid_scratch_plane(block, FIXED_PLANE).words, any = 0;
    uint64_t *for_birth = grid_scratch_plane(block, FOR_BIRTH_PLANE).words;
    uint64_t *for_survival = grid_scratch_plane(block, FOR_SURVIVAL_PLANE).words;
    for (size_t i = first; i < end; i++) {
        uint64_t digits = 0;
        for (int layer = 1; layer < cells->count; layer++)
            digits |= cells->live.words[(size_t)layer * cells->pitch + i];
        any |= fixed[i] = digits;
        for_birth[i] = for_survival[i] = cells->live.words[i];
        if (!digits) continue;
        grid_by_state is;
        grid_sort_word(cells, i, &is);
        for_birth[i] = with_effect(&is, FOR_BIRTH);
        for_survival[i] = with_effect(&is, FOR_SURVIVAL);
    }
    return any != 0;
}

/* Layer 0 of `next` has the verdict on births. */
static void step_word_in_full(const grid_rule *rule, const grid_block *block, size_t word)
{
    grid_by_state is, near, next = {{0}};
    grid_sort_word(&block->cells, word, &is);
    grid_sort_neighbors(rule, &block->cells, word, &near);
    uint64_t barren = with_effect(&near, CATALYZES) & ~near.cells[1];
    uint64_t born = (block->next.live.words[word] & ~barren) | with_effect(&near, SEEDS);
    uint64_t survives = grid_scratch_plane(block, SURVIVES_PLANE).words[word] & ~with_effect(&near, KILLS);
    next.cells[1] = (is.cells[0] & born) | (is.cells[1] & survives);
    for (int state = 2; state < GRID_INVESTIGATOR_STATES; state++) next.cells[STATES[state].next] = is.cells[state];
    grid_store_sorted(&next, &block->next, word);
}

/* Away from fixed cells the two circuits agree, and the first one's verdict is the whole answer. */
static void step(const grid_rule *rule, const grid_block *block)
{
    size_t stride = block->cells.live.stride;
    size_t first = (size_t)block->area.y * stride, end = first + (size_t)block->area.height * stride;
    bool has_fixed = find_neighbors(block, first - stride, end + stride);
    grid_bitmap for_birth = grid_scratch_plane(block, FOR_BIRTH_PLANE), verdict = block->next.live;
    grid_block_step_circuit(rule, block->area, &for_birth, &verdict);
    for (int layer = 1; layer < block->next.count; layer++)
        memset(grid_layer(&block->next, layer).words + first, 0, (end - first) * sizeof *verdict.words);
    if (!has_fixed) return;
    grid_bitmap for_survival = grid_scratch_plane(block, FOR_SURVIVAL_PLANE);
    grid_bitmap survives = grid_scratch_plane(block, SURVIVES_PLANE);
    grid_block_step_circuit(rule, block->area, &for_survival, &survives);
    grid_for_words_near(rule, block, grid_scratch_plane(block, FIXED_PLANE).words, step_word_in_full);
}

static uint64_t scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    (void)rule;
    return PLANES * grid_plane_words(width, height);
}

static uint64_t work(const grid_rule *rule)
{
    enum { SORTING_WORK = 2000 };
    return 2 * grid_circuit_work(rule) + SORTING_WORK;
}

const grid_family grid_investigator_family = {.step = step, .scratch_words = scratch_words, .work = work};
