/* History and Super rules: a plain rule in which the odd states are alive, and whose states also carry marks.

   A Super rule has all the states below, and a History rule has those up to the boundary. Golly's help on its Super
   algorithm describes them.

   The states of History rules need only the plain rule's verdict and the boundaries, so a few gates on the layers
   step every word as if it held no others. Then the words that hold or touch a higher state are done again in full. */
#include "rule/derived/derived.h"
#include "rule/derived/vicinity.h"
#include "rule/marks.h"

#include <string.h>

enum {
    ON = 1,
    TRAIL,
    MARKED_ON,
    MARKED_OFF,
    START, /* marked, and alive since the start */
    BOUNDARY = GRID_BOUNDARY_STATE,
    GATE_ON, /* a marked cell, past which a pattern leaves no trail */
    GATE_OFF,
    SECOND_ON, /* two more colors of live cell, each with a trail of its own */
    SECOND_TRAIL,
    THIRD_ON,
    THIRD_TRAIL,
    TRAILLESS, /* this and the odd states after it are colors that leave no trail */
    VANISHING_LABEL,
    REMOVABLE_LABEL = 16,
    FIRST_LABEL = 18, /* each of these three spreads over the next, and the third over the first */
    SECOND_LABEL = 20,
    THIRD_LABEL = 22,
    HIDDEN_LABEL = 24
};

enum { HISTORY_LAYERS = 4 };

/* The bitmaps in a block's scratch. The verdict says which cells are alive in the next generation. */
enum { ALIVE_PLANE, BOUNDARY_PLANE, SUPER_PLANE, VERDICT_PLANE, PLANES };

#define LIVE_STATES 0x2AAAAAAU  /* the odd states */
#define LABEL_STATES 0x1554000U /* the even states from VANISHING_LABEL up */

const uint32_t grid_history_colors[GRID_HISTORY_STATES] = {0x303030, 0x00FF00, 0x000080, 0xD8FFD8,
                                                           0xFF0000, 0xFFFF00, 0x606060};

const uint32_t grid_super_colors[GRID_SUPER_STATES] = {
    0x303030, 0x00FF00, 0x0000A0, 0xFFD8FF, 0xFF0000, 0xFFFF00, 0x606060, 0xFF69B4, 0x800080,
    0x00BFFF, 0x004080, 0x40E0D0, 0x008040, 0xFFFFFF, 0xFF6347, 0xFA8072, 0xDB7093, 0xFFA500,
    0xF5DEB3, 0x00FFFF, 0xC0C0C0, 0xC0FF80, 0xFFB6C1, 0x00FF7F, 0x010101, 0xFF007F};

/* ---- One word of a Super rule, in full ---- */

/* A newborn cell takes a color on which its live neighbors agree. Marked neighbors do not object to a trailless color,
   nor gates to one with a trail. Without agreement it leaves a trail unless no neighbor does. */
static void color_births(uint64_t born, const grid_by_state *neighbors, uint64_t *next)
{
    const uint64_t *near = neighbors->cells;
    uint64_t trailless = 0, mixed = 0;
    for (int state = TRAILLESS; state < GRID_SUPER_STATES; state += 2) {
        mixed |= trailless & near[state];
        trailless |= near[state];
    }
    uint64_t plain = near[ON] | near[START], trailing = near[SECOND_ON] | near[THIRD_ON];

    uint64_t with_trail = born & (near[SECOND_ON] ^ near[THIRD_ON]) & ~(plain | near[MARKED_ON] | trailless);
    next[SECOND_ON] |= with_trail & near[SECOND_ON];
    next[THIRD_ON] |= with_trail & near[THIRD_ON];

    uint64_t without_trail = born & trailless & ~(mixed | plain | near[GATE_ON] | trailing);
    for (int state = TRAILLESS; state < GRID_SUPER_STATES; state += 2) next[state] |= without_trail & near[state];

    uint64_t rest = born & ~(with_trail | without_trail);
    uint64_t leaves_none = (trailless | near[GATE_ON]) & ~(plain | near[MARKED_ON] | trailing);
    next[TRAILLESS] |= rest & leaves_none;
    next[ON] |= rest & ~leaves_none;
}

/* The `cells` that hold a label take another where they touch it. */
static void relabel(uint64_t cells, int from, uint64_t touched, int to, uint64_t *next)
{
    next[from] |= cells & ~touched;
    next[to] |= cells & touched;
}

static void keep_dead(uint64_t dead, const uint64_t *is, const grid_by_state *neighbors, uint64_t *next)
{
    const uint64_t *near = neighbors->cells;
    uint64_t stirred = grid_with_any(neighbors, LIVE_STATES) | near[VANISHING_LABEL];
    for (int state = TRAIL; state <= THIRD_TRAIL; state += 2) next[state] |= dead & is[state];
    relabel(dead & is[REMOVABLE_LABEL], REMOVABLE_LABEL, stirred, VANISHING_LABEL, next);
    relabel(dead & is[FIRST_LABEL], FIRST_LABEL, near[THIRD_LABEL], THIRD_LABEL, next);
    relabel(dead & is[SECOND_LABEL], SECOND_LABEL, near[FIRST_LABEL], FIRST_LABEL, next);
    relabel(dead & is[THIRD_LABEL], THIRD_LABEL, near[SECOND_LABEL], SECOND_LABEL, next);
    relabel(dead & is[HIDDEN_LABEL], HIDDEN_LABEL, stirred | near[FIRST_LABEL], FIRST_LABEL, next);
}

static void step_word_in_full(const grid_rule *rule, const grid_block *block, size_t word)
{
    grid_by_state cells, neighbors, result = {{0}};
    grid_sort_word(&block->cells, word, &cells);
    grid_sort_neighbors(rule, &block->cells, word, &neighbors);
    const uint64_t *is = cells.cells;
    uint64_t *next = result.cells;

    /* The verdict already allows for boundaries, except that they wipe out the gates and labels that touch them. */
    uint64_t wiped = neighbors.cells[BOUNDARY] & (is[GATE_ON] | is[GATE_OFF] | grid_with_any(&cells, LABEL_STATES));
    uint64_t alive = grid_scratch_plane(block, ALIVE_PLANE).words[word];
    uint64_t lives = grid_scratch_plane(block, VERDICT_PLANE).words[word] & ~wiped;
    uint64_t born = lives & ~alive, dead = ~(lives | wiped);

    for (int state = ON; state < rule->states; state += 2) next[state] = lives & is[state];
    for (int state = ON; state <= THIRD_ON; state += 2)
        next[state == START ? MARKED_OFF : state + 1] |= dead & is[state];
    next[MARKED_ON] |= born & is[MARKED_OFF];
    next[GATE_ON] |= born & is[GATE_OFF];
    color_births(born & ~(is[MARKED_OFF] | is[GATE_OFF]), &neighbors, next);
    keep_dead(dead, is, &neighbors, next);
    grid_store_sorted(&result, &block->next, word);
}

/* ---- A block ---- */

/* Fills three planes, and notes which of them have a cell. The layers above the first hold the state less 1, which is
   even for a live cell, 5 for a boundary, and more for a state that only Super rules have. */
static void sort_cells(const grid_block *block, size_t first, size_t end, bool *has_boundary, bool *has_super)
{
    size_t pitch = block->cells.pitch;
    const uint64_t *used = block->cells.live.words, *ones = used + pitch, *twos = ones + pitch, *fours = twos + pitch;
    uint64_t *alive = grid_scratch_plane(block, ALIVE_PLANE).words;
    uint64_t *boundary = grid_scratch_plane(block, BOUNDARY_PLANE).words, any_boundary = 0;
    uint64_t *super = grid_scratch_plane(block, SUPER_PLANE).words, any_super = 0;
    for (size_t i = first; i < end; i++) alive[i] = used[i] & ~ones[i];
    if (block->cells.count == HISTORY_LAYERS) {
        for (size_t i = first; i < end; i++) any_boundary |= boundary[i] = fours[i] & ones[i];
    } else {
        const uint64_t *eights = fours + pitch, *sixteens = eights + pitch;
        for (size_t i = first; i < end; i++) any_super |= super[i] = (fours[i] & twos[i]) | eights[i] | sixteens[i];
        for (size_t i = first; i < end; i++) any_boundary |= boundary[i] = fours[i] & ones[i] & ~super[i];
    }
    *has_boundary = any_boundary != 0;
    *has_super = any_super != 0;
}

/* Nothing is born on a boundary, and it kills the live cells that touch it. */
static void apply_boundaries(const grid_rule *rule, const grid_block *block, size_t word)
{
    grid_bitmap boundary = grid_scratch_plane(block, BOUNDARY_PLANE);
    uint64_t killed = grid_scratch_plane(block, ALIVE_PLANE).words[word] & grid_cells_touching(rule, &boundary, word);
    grid_scratch_plane(block, VERDICT_PLANE).words[word] &= ~(killed | boundary.words[word]);
}

/* Steps the states of History rules. A cell that dies moves up by one, and a cell that is born moves down, but START
   dies to MARKED_OFF. */
static void step_history_states(const grid_block *block, size_t first, size_t end)
{
    size_t pitch = block->cells.pitch;
    const uint64_t *used = block->cells.live.words, *ones = used + pitch, *twos = ones + pitch, *fours = twos + pitch;
    const uint64_t *lives = grid_scratch_plane(block, VERDICT_PLANE).words;
    uint64_t *next = block->next.live.words;
    for (size_t i = first; i < end; i++) next[i] = used[i] | lives[i];
    for (size_t i = first; i < end; i++) next[pitch + i] = used[i] & ~lives[i];
    for (size_t i = first; i < end; i++) next[2 * pitch + i] = twos[i] | (fours[i] & ~(ones[i] | lives[i]));
    for (size_t i = first; i < end; i++) next[3 * pitch + i] = fours[i] & (ones[i] | lives[i]);
    for (int layer = HISTORY_LAYERS; layer < block->cells.count; layer++)
        memset(next + (size_t)layer * pitch + first, 0, (end - first) * sizeof *next);
}

static void step(const grid_rule *rule, const grid_block *block)
{
    size_t stride = block->cells.live.stride;
    size_t first = (size_t)block->area.y * stride, end = first + (size_t)block->area.height * stride;
    bool has_boundary, has_super;
    sort_cells(block, first - stride, end + stride, &has_boundary, &has_super);
    grid_bitmap alive = grid_scratch_plane(block, ALIVE_PLANE), verdict = grid_scratch_plane(block, VERDICT_PLANE);
    grid_block_step_circuit(rule, grid_whole_rows(block), &alive, &verdict);
    if (has_boundary)
        grid_for_words_near(rule, block, grid_scratch_plane(block, BOUNDARY_PLANE).words, apply_boundaries);
    step_history_states(block, first, end);
    if (has_super) grid_for_words_near(rule, block, grid_scratch_plane(block, SUPER_PLANE).words, step_word_in_full);
}

static uint64_t scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    (void)rule;
    return PLANES * grid_plane_words(width, height);
}

static uint64_t work(const grid_rule *rule)
{
    enum { LAYER_WORK = 40 };
    return grid_circuit_work(rule) + LAYER_WORK * (uint64_t)grid_rule_layers(rule);
}

const grid_family grid_history_family = {.step = step, .scratch_words = scratch_words, .work = work};
