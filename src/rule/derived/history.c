/* History and Super rules: a plain rule in which the odd states are alive, and whose states also carry marks.

   A Super rule has all the states below, and a History rule has those up to the boundary. Golly's help on its Super
   algorithm describes them.

   States 0 to 5 need nothing of their neighbors but the plain rule's verdict, so a few gates on the layers step every
   word as if it held only those. Then the words that hold or touch a higher state, which most patterns lack, are done
   again in full. */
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

#define LIVE_STATES 0x2AAAAAAU
#define LABEL_STATES (LIVE_STATES >> 1 & ~(GRID_STATE(VANISHING_LABEL) - 1))

const uint32_t grid_history_colors[GRID_HISTORY_STATES] = {0x303030, 0x00FF00, 0x000080, 0xD8FFD8,
                                                           0xFF0000, 0xFFFF00, 0x606060};

const uint32_t grid_super_colors[GRID_SUPER_STATES] = {
    0x303030, 0x00FF00, 0x0000A0, 0xFFD8FF, 0xFF0000, 0xFFFF00, 0x606060, 0xFF69B4, 0x800080,
    0x00BFFF, 0x004080, 0x40E0D0, 0x008040, 0xFFFFFF, 0xFF6347, 0xFA8072, 0xDB7093, 0xFFA500,
    0xF5DEB3, 0x00FFFF, 0xC0C0C0, 0xC0FF80, 0xFFB6C1, 0x00FF7F, 0x010101, 0xFF007F};

/* ---- One word in full ---- */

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

enum { ALIVE_PLANE, SPECIAL_PLANE, VERDICT_PLANE, PLANES };

static void step_word_in_full(const grid_rule *rule, const grid_block *block, size_t word)
{
    grid_by_state cells, neighbors, result = {{0}};
    grid_sort_word(&block->cells, word, &cells);
    grid_sort_neighbors(rule, &block->cells, word, &neighbors);
    const uint64_t *is = cells.cells;
    uint64_t *next = result.cells;

    /* A boundary kills the live cells that touch it, and wipes out gates and labels altogether. */
    uint64_t alive = grid_scratch_plane(block, ALIVE_PLANE).words[word], walled = neighbors.cells[BOUNDARY];
    uint64_t wiped = walled & (is[GATE_ON] | is[GATE_OFF] | grid_with_any(&cells, LABEL_STATES));
    uint64_t lives = grid_scratch_plane(block, VERDICT_PLANE).words[word] & ~(is[BOUNDARY] | (walled & alive) | wiped);
    uint64_t born = lives & ~alive, dead = ~(lives | wiped);

    for (int state = ON; state < rule->states; state += 2) next[state] = lives & is[state];
    for (int state = ON; state <= THIRD_ON; state += 2)
        next[state == START ? MARKED_OFF : state + 1] |= dead & is[state];
    next[MARKED_ON] |= born & is[MARKED_OFF];
    next[GATE_ON] |= born & is[GATE_OFF];
    color_births(born & ~(is[MARKED_OFF] | is[GATE_OFF]), &neighbors, next);
    keep_dead(dead, is, &neighbors, next);
    grid_store_sorted(&result, rule->states, &block->next, word);
}

/* ---- A block ---- */

/* The layers above the first hold the state less 1, which is even for a live cell and 5 or more for a special one.
   Returns whether any cell is special. */
static bool find_alive_and_special(const grid_block *block, size_t first, size_t end)
{
    size_t pitch = block->cells.pitch;
    const uint64_t *used = block->cells.live.words, *ones = used + pitch, *twos = ones + pitch, *fours = twos + pitch;
    uint64_t *alive = grid_scratch_plane(block, ALIVE_PLANE).words;
    uint64_t *special = grid_scratch_plane(block, SPECIAL_PLANE).words, any = 0;
    for (size_t i = first; i < end; i++) alive[i] = used[i] & ~ones[i];
    for (size_t i = first; i < end; i++) special[i] = fours[i] & (ones[i] | twos[i]);
    for (int layer = grid_layers_for(GRID_HISTORY_STATES); layer < block->cells.count; layer++)
        for (size_t i = first; i < end; i++) special[i] |= used[(size_t)layer * pitch + i];
    for (size_t i = first; i < end; i++) any |= special[i];
    return any != 0;
}

/* Steps the states up to START. A cell that dies moves up by one, and a cell that is born moves down, but START dies
   to MARKED_OFF. */
static void step_simple_states(const grid_block *block, size_t first, size_t end)
{
    size_t pitch = block->cells.pitch;
    const uint64_t *used = block->cells.live.words, *twos = used + 2 * pitch, *fours = used + 3 * pitch;
    const uint64_t *lives = grid_scratch_plane(block, VERDICT_PLANE).words;
    uint64_t *next = block->next.live.words;
    for (size_t i = first; i < end; i++) next[i] = used[i] | lives[i];
    for (size_t i = first; i < end; i++) next[pitch + i] = used[i] & ~lives[i];
    for (size_t i = first; i < end; i++) next[2 * pitch + i] = twos[i] | (fours[i] & ~lives[i]);
    for (size_t i = first; i < end; i++) next[3 * pitch + i] = fours[i] & lives[i];
    for (int layer = grid_layers_for(GRID_HISTORY_STATES); layer < block->cells.count; layer++)
        memset(next + (size_t)layer * pitch + first, 0, (end - first) * sizeof *next);
}

static void step(const grid_rule *rule, const grid_block *block)
{
    size_t stride = block->cells.live.stride;
    size_t first = (size_t)block->area.y * stride, end = first + (size_t)block->area.height * stride;
    bool has_special = find_alive_and_special(block, first - stride, end + stride);
    grid_bitmap alive = grid_scratch_plane(block, ALIVE_PLANE), verdict = grid_scratch_plane(block, VERDICT_PLANE);
    grid_block_step_circuit(rule, grid_whole_rows(block), &alive, &verdict);
    step_simple_states(block, first, end);
    if (has_special)
        grid_for_words_near(rule, block, grid_scratch_plane(block, SPECIAL_PLANE).words, step_word_in_full);
}

static uint64_t scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    (void)rule;
    return PLANES * grid_plane_words(width, height);
}

static uint64_t work(const grid_rule *rule)
{
    enum { LIFE_WORK = 40, LAYER_WORK = 40 };
    return LIFE_WORK * grid_circuit_cost(&rule->circuit) + LAYER_WORK * (uint64_t)grid_rule_layers(rule);
}

const grid_family grid_history_family = {.step = step, .scratch_words = scratch_words, .work = work};
