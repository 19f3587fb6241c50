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
   the cache. Those lookups are what the time goes to. So the squares of a level that lack results are worked on in
   groups, and each stage asks for all of a group's memory before it reads any.

   Under B0 without S8, the background strobes, so a square's future depends on whether its generation is odd. Results
   are kept for even generations only, and every first stage is of even length. From an odd generation there is just one
   jump, of one generation, which is a question of its own. */
#include "life/tree/jump.h"

enum { LIFE_TILE_WORK = 550 };

/* The most squares of one level that are worked on together. */
enum { GROUP = 12, MOST_LOOKUPS = 5 * GROUP };
_Static_assert((int)GROUP <= (int)GRID_STORE_BATCH && 9 * GROUP <= UINT8_MAX,
               "a group fits a batch, and its places a byte");

/* The arrays that no step keeps across a recursive call. Holding them once keeps each level's stack frame small. */
struct grid_workbench {
    grid_quad quads[MOST_LOOKUPS];
    uint32_t hashes[MOST_LOOKUPS];
    grid_node_id straddlers[MOST_LOOKUPS];
    uint64_t centers[GROUP][GRID_MOST_LEAF_WORDS];
};

/* The question for grid_store_ask() that means one generation from an odd one. Other jumps ask by their length, and
   none is this long. */
#define ODD_STEP_QUESTION (UINT64_MAX - 1)

grid_jump grid_jump_start(grid_store *store, const grid_run *run, uint64_t budget)
{
    const grid_rule *rule = run->rule;
    bool is_odd = grid_rule_strobes(rule) && grid_run_generation(run) % 2;
    return (grid_jump){.store = store,
                       .kernels = GRID_SIMD_PICK(grid_leaf_kernels),
                       .stepper = {rule, run->crew->scratch, is_odd},
                       .twig_work = grid_store_has_wide_leaves(store)
                                        ? LIFE_TILE_WORK * grid_circuit_cost(&rule->circuit)
                                        : grid_twig_work(rule),
                       .budget = budget};
}

/* Looks up the bench's first squares, and makes those that are new. Returns false if the store has no room. */
static bool find_branches(const grid_jump *jump, int count, grid_node_id *ids)
{
    grid_store *store = jump->store;
    const grid_index index = store->branch_index;
    const grid_quad *quads = jump->bench->quads;
    uint32_t *hashes = jump->bench->hashes;
    for (int i = 0; i < count; i++) {
        hashes[i] = grid_quad_hash(quads[i]);
        GRID_PREFETCH(&index.slots[grid_index_first(&index, hashes[i])]);
    }
    for (int i = 0; i < count; i++) {
        ids[i] = grid_index_guess(&index, hashes[i]);
        GRID_PREFETCH(grid_branch_at(store, ids[i]));
    }
    for (int i = 0; i < count; i++) {
        grid_branch *guess = grid_branch_at(store, ids[i]);
        if (!((guess->quad.north ^ quads[i].north) | (guess->quad.south ^ quads[i].south))) {
            guess->epoch = store->epoch;
        } else {
            if (!grid_store_has_room(store)) return false;
            ids[i] = grid_store_branch_hashed(store, quads[i], hashes[i]);
        }
    }
    return true;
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

/* Finds the nine squares of each of some branches. */
static bool find_nines(const grid_jump *jump, const grid_node_id *ids, int count, grid_node_id *nines)
{
    const grid_store *store = jump->store;
    for (int i = 0; i < count; i++) list_straddlers(store, grid_quad_at(store, ids[i]), jump->bench->quads + 5 * i);
    if (!find_branches(jump, 5 * count, jump->bench->straddlers)) return false;
    for (int i = 0; i < count; i++) {
        grid_quad whole = grid_quad_at(store, ids[i]);
        grid_node_id *nine = nines + 9 * i, *straddlers = jump->bench->straddlers + 5 * i;
        nine[0] = grid_quadrant(whole, GRID_NORTH_WEST), nine[1] = straddlers[0];
        nine[2] = grid_quadrant(whole, GRID_NORTH_EAST), nine[3] = straddlers[1];
        nine[4] = straddlers[2], nine[5] = straddlers[3];
        nine[6] = grid_quadrant(whole, GRID_SOUTH_WEST), nine[7] = straddlers[4];
        nine[8] = grid_quadrant(whole, GRID_SOUTH_EAST);
    }
    return true;
}

/* Replaces each of some 3 by 3 arrays of squares with the four that overlap in it. */
static bool find_fours(const grid_jump *jump, grid_node_id *squares, int count)
{
    grid_quad *quads = jump->bench->quads;
    for (int i = 0; i < count; i++) {
        for (int part = 0; part < 4; part++) {
            const grid_node_id *corner = squares + 9 * i + (part >> 1) * 3 + (part & 1);
            quads[4 * i + part] = (grid_quad){grid_pair(corner[0], corner[1]), grid_pair(corner[3], corner[4])};
        }
    }
    return find_branches(jump, 4 * count, squares);
}

/* Replaces each four quadrants with their branch. */
static bool join_fours(const grid_jump *jump, grid_node_id *squares, int count)
{
    for (int i = 0; i < count; i++) jump->bench->quads[i] = grid_quad_of(squares + 4 * i);
    return find_branches(jump, count, squares);
}

static inline void advance_tile(const grid_jump *jump, grid_quad tile, int generations, uint64_t *center)
{
    const uint64_t *leaves[4];
    for (int i = 0; i < 4; i++) leaves[i] = grid_leaf_at(jump->store, grid_quadrant(tile, i));
    jump->kernels->advance(&jump->stepper.rule->circuit, leaves, generations, center);
}

/* Works out the results of a group of twigs. */
static bool compute_twigs(grid_jump *jump, const grid_node_id *ids, int count)
{
    grid_store *store = jump->store;
    if (!grid_store_has_room(store)) return false;
    grid_quad *twigs = jump->bench->quads;
    uint64_t(*centers)[GRID_MOST_LEAF_WORDS] = jump->bench->centers;
    uint32_t *hashes = jump->bench->hashes;
    for (int i = 0; i < count; i++) {
        twigs[i] = grid_quad_at(store, ids[i]);
        for (int part = 0; part < 4; part++) {
            const uint64_t *leaf = grid_leaf_at(store, grid_quadrant(twigs[i], part));
            GRID_PREFETCH(leaf), GRID_PREFETCH(leaf + store->leaf_words - 1);
        }
    }
    bool is_wide = grid_store_has_wide_leaves(store);
    if (!is_wide) grid_advance_twigs(&jump->stepper, store, twigs, count, grid_store_twig_generations(store), centers);
    for (int i = 0; i < count; i++) {
        if (is_wide) advance_tile(jump, twigs[i], GRID_TILE_GENERATIONS, centers[i]);
        hashes[i] = grid_leaf_hash(store, centers[i]);
        GRID_PREFETCH(&store->leaf_index.slots[grid_index_first(&store->leaf_index, hashes[i])]);
    }
    for (int i = 0; i < count; i++)
        grid_branch_at(store, ids[i])->result = grid_store_leaf_hashed(store, centers[i], hashes[i]);
    jump->work += (uint64_t)count * jump->twig_work;
    return true;
}

static bool take_results(grid_jump *jump, grid_node_id *ids, int count, int level);

/* Works out the results of a group of branches of any one level. */
static bool compute_results(grid_jump *jump, const grid_node_id *ids, int count, int level)
{
    grid_store *store = jump->store;
    if (level == store->twig_level) return compute_twigs(jump, ids, count);
    grid_node_id squares[9 * GROUP];
    if (jump->work >= jump->budget || !find_nines(jump, ids, count, squares) ||
        !take_results(jump, squares, 9 * count, level - 1) || !find_fours(jump, squares, count) ||
        !take_results(jump, squares, 4 * count, level - 1) || !join_fours(jump, squares, count))
        return false;
    for (int i = 0; i < count; i++) grid_branch_at(store, ids[i])->result = squares[i];
    jump->work += (uint64_t)count * GRID_BRANCH_WORK;
    return true;
}

static bool is_among(grid_node_id id, const grid_node_id *ids, int count)
{
    for (int i = 0; i < count; i++)
        if (ids[i] == id) return true;
    return false;
}

/* Replaces each of some branches of one level with its result. */
static bool take_results(grid_jump *jump, grid_node_id *ids, int count, int level)
{
    const grid_store *store = jump->store;
    uint8_t missing[9 * GROUP]; /* places in `ids` */
    int missing_count = 0;
    for (int i = 0; i < count; i++) {
        grid_branch *branch = grid_branch_at(store, ids[i]);
        grid_node_id result = branch->result;
        branch->epoch = store->epoch;
        missing[missing_count] = (uint8_t)i;
        missing_count += result == GRID_NO_NODE;
        ids[i] = result == GRID_NO_NODE ? ids[i] : result;
    }
    for (int next = 0; next < missing_count;) {
        grid_node_id group[GROUP];
        int size = 0;
        for (; next < missing_count && size < GROUP; next++) {
            grid_node_id id = ids[missing[next]];
            if (grid_branch_at(store, id)->result == GRID_NO_NODE && !is_among(id, group, size)) group[size++] = id;
        }
        if (size > 0 && !compute_results(jump, group, size, level)) return false;
    }
    for (int i = 0; i < missing_count; i++) ids[missing[i]] = grid_branch_at(store, ids[missing[i]])->result;
    return true;
}

/* A twig's central leaf, after fewer generations than its result, or none. The store must have room. */
static inline grid_node_id center_of_twig(const grid_jump *jump, grid_quad twig, int generations)
{
    grid_store *store = jump->store;
    int margin = grid_store_leaf_side(store) / 2;
    uint64_t *center = jump->bench->centers[0];
    if (grid_store_has_wide_leaves(store))
        advance_tile(jump, twig, generations, center);
    else if (generations > 0)
        grid_advance_twigs(&jump->stepper, store, &twig, 1, generations, jump->bench->centers);
    else
        return twig.north | twig.south ? grid_store_leaf_within(store, twig, margin, margin) : 0;
    return grid_store_leaf(store, center);
}

/* The centers of a branch's nine squares, as they are now. */
static bool find_nine_centers(const grid_jump *jump, grid_quad whole, int level, grid_node_id nine[9])
{
    grid_store *store = jump->store;
    grid_quad straddlers[5], *squares = jump->bench->quads;
    list_straddlers(store, whole, straddlers);
    for (int i = 0; i < 4; i++) squares[(i >> 1) * 6 + (i & 1) * 2] = grid_quad_at(store, grid_quadrant(whole, i));
    squares[1] = straddlers[0], squares[7] = straddlers[4];
    for (int i = 1; i < 4; i++) squares[2 + i] = straddlers[i];

    if (level - 1 > store->twig_level) {
        for (int i = 0; i < 9; i++) squares[i] = grid_quad_center(store, squares[i]);
        return find_branches(jump, 9, nine);
    }
    for (int i = 0; i < 9; i++) nine[i] = center_of_twig(jump, squares[i], 0);
    return true;
}

static grid_node_id jump_from(grid_jump *jump, grid_node_id id, int level, uint64_t generations);

/* A jump that is shorter than the branch's result. */
static grid_node_id compute_answer(grid_jump *jump, grid_node_id id, int level, uint64_t generations)
{
    grid_store *store = jump->store;
    if (level == store->twig_level) return center_of_twig(jump, grid_quad_at(store, id), (int)generations);
    grid_node_id squares[9];
    uint64_t stage = (uint64_t)1 << (level - 3);
    if (generations > stage) {
        if (!find_nines(jump, &id, 1, squares) || !take_results(jump, squares, 9, level - 1)) return GRID_NO_NODE;
        generations -= stage;
    } else if (!find_nine_centers(jump, grid_quad_at(store, id), level, squares)) {
        return GRID_NO_NODE;
    }
    if (!find_fours(jump, squares, 1)) return GRID_NO_NODE;
    if (generations == stage) {
        if (!take_results(jump, squares, 4, level - 1)) return GRID_NO_NODE;
    } else {
        for (int i = 0; i < 4; i++)
            if ((squares[i] = jump_from(jump, squares[i], level - 1, generations)) == GRID_NO_NODE) return GRID_NO_NODE;
    }
    return grid_store_has_room(store) ? grid_store_branch(store, grid_quad_of(squares)) : GRID_NO_NODE;
}

static grid_node_id jump_from(grid_jump *jump, grid_node_id id, int level, uint64_t generations)
{
    grid_store *store = jump->store;
    if (!id) return 0;
    if (generations == (uint64_t)1 << (level - 2)) return take_results(jump, &id, 1, level) ? id : GRID_NO_NODE;
    GRID_ASSERT(store->asked[level] == (jump->stepper.is_odd ? ODD_STEP_QUESTION : generations));
    if (grid_branch_at(store, id)->question == store->question[level]) return grid_branch_at(store, id)->answer;
    if (jump->work >= jump->budget || !grid_store_has_room(store)) return GRID_NO_NODE;
    grid_node_id answer = compute_answer(jump, id, level, generations);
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
    grid_workbench bench;
    jump->bench = &bench;
    grid_node_id center = jump_from(jump, id, level, generations);
    jump->bench = NULL;
    return center;
}
