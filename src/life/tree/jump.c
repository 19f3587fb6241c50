/* HashLife's recursion. See R. W. Gosper, "Exploiting regularities in large cellular spaces", Physica D 10 (1984).

   A signal moves at most one cell a generation, so a square of level n alone fixes its central half for 2^(n - 2)
   generations. That future is the square's result. It is found in two stages, each of half the time:

       +---+---+---+---+
       |   :   |   :   |          +---+---+---+
       +. .+. .+. .+. .+          |   :   :   |           +---+---+
       |   :   |   :   |          +. .+. .+. .+           |   :   |
       +---+---+---+---+   --->   |   :   :   |   --->    +. .+. .+
       |   :   |   :   |          +. .+. .+. .+           |   :   |
       +. .+. .+. .+. .+          |   :   :   |           +---+---+
       |   :   |   :   |          +---+---+---+
       +---+---+---+---+
     nine overlapping squares   their results, which     the results of those,
     of 2 by 2 parts            make four such squares   which make the result

   A shorter jump takes the first stage only if it is over half as long, and otherwise just cuts out the nine centers.
   The second stage then does what remains, by the same rule. So any count of generations is one pass, in which all
   squares of a level are asked to go the same distance.

   The recursion ends at a twig, whose result is found by brute force. That costs about as much as ten lookups that miss
   the cache. Those lookups are what the time goes to, so each stage asks for all of its memory before it reads any.

   Under B0 without S8, the background strobes, so a square's future depends on whether its generation is odd. Results
   are kept for even generations only, and every first stage is of even length. From an odd generation there is just one
   jump, of one generation, which is a question of its own. */
#include "life/tree/jump.h"

enum { LIFE_TILE_WORK = 550, MOST_SQUARES = 9 };

/* No jump is this long, so it can stand for one generation from an odd one. */
#define ODD_STEP_QUESTION (UINT64_MAX - 1)

grid_jump grid_jump_start(grid_store *store, const grid_run *run, uint64_t budget)
{
    const grid_rule *rule = run->rule;
    bool is_odd = grid_rule_has_b0(rule) && !grid_rule_has_s8(rule) && grid_run_generation(run) % 2;
    return (grid_jump){.store = store,
                       .kernels = GRID_SIMD_PICK(grid_leaf_kernels),
                       .stepper = {rule, run->crew->scratch, is_odd},
                       .twig_work = grid_store_has_wide_leaves(store)
                                        ? LIFE_TILE_WORK * grid_circuit_cost(&rule->circuit)
                                        : grid_twig_work(rule),
                       .budget = budget};
}

static inline void find_branches(grid_store *store, const grid_quad *quads, int count, grid_node_id *ids)
{
    const grid_index *index = &store->branch_index;
    uint32_t hashes[MOST_SQUARES];
    for (int i = 0; i < count; i++) {
        hashes[i] = grid_quad_hash(quads[i]);
        GRID_PREFETCH(&index->slots[grid_index_first(index, hashes[i])]);
    }
    for (int i = 0; i < count; i++)
        GRID_PREFETCH(grid_branch_at(store, index->slots[grid_index_first(index, hashes[i])] & index->mask));
    for (int i = 0; i < count; i++) ids[i] = grid_store_branch_hashed(store, quads[i], hashes[i]);
}

/* The five of a branch's nine squares that straddle its quadrants: north, west, middle, east and south. */
static inline void list_straddlers(const grid_store *store, grid_quad whole, grid_quad quads[5])
{
    grid_quad nw = grid_quad_at(store, grid_quadrant(whole, GRID_NORTH_WEST));
    grid_quad ne = grid_quad_at(store, grid_quadrant(whole, GRID_NORTH_EAST));
    grid_quad sw = grid_quad_at(store, grid_quadrant(whole, GRID_SOUTH_WEST));
    grid_quad se = grid_quad_at(store, grid_quadrant(whole, GRID_SOUTH_EAST));
    quads[0] = grid_quad_across(nw, ne);
    quads[1] = grid_quad_down(nw, sw);
    quads[3] = grid_quad_down(ne, se);
    quads[4] = grid_quad_across(sw, se);
    quads[2] = grid_quad_down(quads[0], quads[4]);
}

static inline void find_nine(grid_store *store, grid_quad whole, grid_node_id nine[9])
{
    grid_quad quads[5];
    grid_node_id straddlers[5];
    list_straddlers(store, whole, quads);
    find_branches(store, quads, 5, straddlers);
    nine[0] = grid_quadrant(whole, GRID_NORTH_WEST), nine[1] = straddlers[0];
    nine[2] = grid_quadrant(whole, GRID_NORTH_EAST), nine[3] = straddlers[1];
    nine[4] = straddlers[2], nine[5] = straddlers[3];
    nine[6] = grid_quadrant(whole, GRID_SOUTH_WEST), nine[7] = straddlers[4];
    nine[8] = grid_quadrant(whole, GRID_SOUTH_EAST);
}

/* Groups a 3 by 3 array of squares into four that overlap. */
static inline void find_four(grid_store *store, const grid_node_id nine[9], grid_node_id four[4])
{
    grid_quad quads[4];
    for (int i = 0; i < 4; i++) {
        const grid_node_id *corner = nine + (i >> 1) * 3 + (i & 1);
        quads[i] = (grid_quad){grid_pair(corner[0], corner[1]), grid_pair(corner[3], corner[4])};
    }
    find_branches(store, quads, 4, four);
}

static inline void advance_tile(const grid_jump *jump, grid_quad tile, int generations, uint64_t *center)
{
    const uint64_t *leaves[4];
    for (int i = 0; i < 4; i++) leaves[i] = grid_leaf_at(jump->store, grid_quadrant(tile, i));
    jump->kernels->advance(&jump->stepper.rule->circuit, leaves, generations, center);
}

/* Works out the results of those twigs that have a bit in `missing`, where the leaves are wide. */
static bool compute_tiles(grid_jump *jump, const grid_node_id *tiles, unsigned missing)
{
    grid_store *store = jump->store;
    if (!grid_store_has_room(store)) return false;
    uint64_t centers[MOST_SQUARES][GRID_LEAF_WORDS];
    uint32_t hashes[MOST_SQUARES];
    for (unsigned rest = missing; rest; rest &= rest - 1) {
        grid_quad tile = grid_quad_at(store, tiles[grid_lowest_bit(rest)]);
        for (int i = 0; i < 4; i++) {
            const uint64_t *leaf = grid_leaf_at(store, grid_quadrant(tile, i));
            GRID_PREFETCH(leaf), GRID_PREFETCH(leaf + GRID_LEAF_WORDS - 1);
        }
    }
    for (unsigned rest = missing; rest; rest &= rest - 1) {
        int i = grid_lowest_bit(rest);
        advance_tile(jump, grid_quad_at(store, tiles[i]), GRID_TILE_GENERATIONS, centers[i]);
        hashes[i] = grid_leaf_hash(store, centers[i]);
        GRID_PREFETCH(&store->leaf_index.slots[grid_index_first(&store->leaf_index, hashes[i])]);
        jump->work += jump->twig_work;
    }
    for (unsigned rest = missing; rest; rest &= rest - 1) {
        int i = grid_lowest_bit(rest);
        grid_branch_at(store, tiles[i])->result = grid_store_leaf_hashed(store, centers[i], hashes[i]);
    }
    return true;
}

/* The same where they are packed. */
static bool compute_twigs(grid_jump *jump, const grid_node_id *ids, unsigned missing)
{
    grid_store *store = jump->store;
    if (!grid_store_has_room(store)) return false;
    grid_quad twigs[MOST_SQUARES];
    uint64_t centers[MOST_SQUARES][GRID_MOST_LEAF_WORDS];
    int count = 0;
    for (unsigned rest = missing; rest; rest &= rest - 1)
        twigs[count++] = grid_quad_at(store, ids[grid_lowest_bit(rest)]);
    grid_advance_twigs(&jump->stepper, store, twigs, count, grid_store_twig_generations(store), centers);
    jump->work += (uint64_t)count * jump->twig_work;
    for (int i = 0; missing; missing &= missing - 1)
        grid_branch_at(store, ids[grid_lowest_bit(missing)])->result = grid_store_leaf(store, centers[i++]);
    return true;
}

static bool compute_result(grid_jump *jump, grid_node_id id, int level);

/* The same for larger branches. While one is being computed, the memory for the next one's first lookups is on its way.
 */
static bool compute_branches(grid_jump *jump, const grid_node_id *ids, unsigned missing, int level)
{
    grid_store *store = jump->store;
    for (unsigned rest = missing; rest; rest &= rest - 1) {
        grid_quad quad = grid_quad_at(store, ids[grid_lowest_bit(rest)]);
        for (int i = 0; i < 4; i++) GRID_PREFETCH(grid_branch_at(store, grid_quadrant(quad, i)));
    }
    for (unsigned rest = missing & (missing - 1); rest; rest &= rest - 1) {
        grid_quad quads[5];
        list_straddlers(store, grid_quad_at(store, ids[grid_lowest_bit(rest)]), quads);
        for (int i = 0; i < 5; i++)
            GRID_PREFETCH(&store->branch_index.slots[grid_index_first(&store->branch_index, grid_quad_hash(quads[i]))]);
    }
    for (; missing; missing &= missing - 1) {
        grid_node_id id = ids[grid_lowest_bit(missing)];
        if (grid_branch_at(store, id)->result == GRID_NO_NODE && !compute_result(jump, id, level)) return false;
    }
    return true;
}

static inline bool compute_missing(grid_jump *jump, const grid_node_id *ids, unsigned missing, int level)
{
    if (level > jump->store->twig_level) return compute_branches(jump, ids, missing, level);
    return level == GRID_TILE_LEVEL ? compute_tiles(jump, ids, missing) : compute_twigs(jump, ids, missing);
}

/* Replaces each of some branches of one level with its result. */
static inline bool take_results(grid_jump *jump, grid_node_id *ids, int count, int level)
{
    const grid_store *store = jump->store;
    unsigned missing = 0;
    for (int i = 0; i < count; i++) {
        grid_branch *branch = grid_branch_at(store, ids[i]);
        branch->epoch = store->epoch;
        missing |= (unsigned)(branch->result == GRID_NO_NODE) << i;
    }
    if (missing && !compute_missing(jump, ids, missing, level)) return false;
    for (int i = 0; i < count; i++) ids[i] = grid_branch_at(store, ids[i])->result;
    return true;
}

static bool compute_result(grid_jump *jump, grid_node_id id, int level)
{
    grid_store *store = jump->store;
    grid_node_id nine[9], four[4];
    if (jump->work >= jump->budget || !grid_store_has_room(store)) return false;
    find_nine(store, grid_quad_at(store, id), nine);
    if (!take_results(jump, nine, 9, level - 1) || !grid_store_has_room(store)) return false;
    find_four(store, nine, four);
    if (!take_results(jump, four, 4, level - 1) || !grid_store_has_room(store)) return false;
    grid_branch_at(store, id)->result = grid_store_branch(store, grid_quad_of(four));
    jump->work += GRID_BRANCH_WORK;
    return true;
}

/* A twig's central leaf, after fewer generations than its result, or none. The store must have room. */
static inline grid_node_id center_of_twig(const grid_jump *jump, grid_quad twig, int generations)
{
    grid_store *store = jump->store;
    int margin = grid_store_leaf_side(store) / 2;
    uint64_t center[GRID_MOST_LEAF_WORDS];
    if (grid_store_has_wide_leaves(store))
        advance_tile(jump, twig, generations, center);
    else if (generations > 0)
        grid_advance_twigs(&jump->stepper, store, &twig, 1, generations, &center);
    else
        return twig.north | twig.south ? grid_store_leaf_within(store, twig, margin, margin) : 0;
    return grid_store_leaf(store, center);
}

/* The centers of a branch's nine squares, as they are now. */
static void find_nine_centers(const grid_jump *jump, grid_quad whole, int level, grid_node_id nine[9])
{
    grid_store *store = jump->store;
    grid_quad straddlers[5], squares[9];
    list_straddlers(store, whole, straddlers);
    for (int i = 0; i < 4; i++) squares[(i >> 1) * 6 + (i & 1) * 2] = grid_quad_at(store, grid_quadrant(whole, i));
    squares[1] = straddlers[0], squares[7] = straddlers[4];
    for (int i = 1; i < 4; i++) squares[2 + i] = straddlers[i];

    if (level - 1 > store->twig_level) {
        for (int i = 0; i < 9; i++) squares[i] = grid_quad_center(store, squares[i]);
        find_branches(store, squares, 9, nine);
        return;
    }
    for (int i = 0; i < 9; i++) nine[i] = center_of_twig(jump, squares[i], 0);
}

static grid_node_id jump_from(grid_jump *jump, grid_node_id id, int level, uint64_t generations);

/* A jump that is shorter than the branch's result. */
static grid_node_id compute_answer(grid_jump *jump, grid_quad whole, int level, uint64_t generations)
{
    grid_store *store = jump->store;
    if (level == store->twig_level) return center_of_twig(jump, whole, (int)generations);
    grid_node_id nine[9], four[4];
    uint64_t stage = (uint64_t)1 << (level - 3);
    if (generations > stage) {
        find_nine(store, whole, nine);
        if (!take_results(jump, nine, 9, level - 1)) return GRID_NO_NODE;
        generations -= stage;
    } else {
        find_nine_centers(jump, whole, level, nine);
    }
    if (!grid_store_has_room(store)) return GRID_NO_NODE;
    find_four(store, nine, four);
    for (int i = 0; i < 4; i++)
        if ((four[i] = jump_from(jump, four[i], level - 1, generations)) == GRID_NO_NODE) return GRID_NO_NODE;
    return grid_store_has_room(store) ? grid_store_branch(store, grid_quad_of(four)) : GRID_NO_NODE;
}

static grid_node_id jump_from(grid_jump *jump, grid_node_id id, int level, uint64_t generations)
{
    grid_store *store = jump->store;
    if (!id) return 0;
    if (generations == (uint64_t)1 << (level - 2)) return take_results(jump, &id, 1, level) ? id : GRID_NO_NODE;
    GRID_ASSERT(store->asked[level] == (jump->stepper.is_odd ? ODD_STEP_QUESTION : generations));
    if (grid_branch_at(store, id)->question == store->question[level]) return grid_branch_at(store, id)->answer;
    if (jump->work >= jump->budget || !grid_store_has_room(store)) return GRID_NO_NODE;
    grid_node_id answer = compute_answer(jump, grid_quad_at(store, id), level, generations);
    if (answer == GRID_NO_NODE) return answer;
    grid_store_answer(store, id, level, answer);
    jump->work += 2 * GRID_BRANCH_WORK;
    jump->upper_work += 2 * GRID_BRANCH_WORK;
    return answer;
}

grid_node_id grid_jump_center(grid_jump *jump, grid_node_id id, int level, uint64_t generations)
{
    GRID_ASSERT(level <= GRID_MAX_LEVEL && generations >= 1 && generations <= (uint64_t)1 << (level - 2));
    GRID_ASSERT(!jump->stepper.is_odd || generations == 1);
    for (int lower = jump->store->twig_level; lower <= level; lower++) {
        uint64_t whole = (uint64_t)1 << (lower - 2), remainder = generations % whole;
        if (remainder) grid_store_ask(jump->store, lower, jump->stepper.is_odd ? ODD_STEP_QUESTION : remainder);
    }
    return jump_from(jump, id, level, generations);
}
