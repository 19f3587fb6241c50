/* Compiling a table to a decision diagram, from the root down.

   Once some inputs are known, what is left of a transition that still matches is a "rest": its result, and the sets
   that the other inputs must be in. What is left of the table is a list of rests, in the order in which they are tried.
   Each list becomes a node. Its entry for a state is the node of the list that remains if the next input has that
   state. This is how Brzozowski's derivatives make an automaton from a regular expression.

   Equal rests, equal lists and equal nodes are each kept once, so no list is worked on twice, and the diagram comes out
   reduced. A list also drops its repeats, and whatever follows a rest that cannot fail.

   Under `permute`, the sets of a rest are sorted, and the next input may fill any of them. So the 40,320 orders of
   eight neighbors are never listed. */
#include "core/assert.h"
#include "rule/table/transitions.h"

#include <string.h>

/* A unit of work is one branch tried on one state. These allow about a tenth of a second. */
enum { MOST_WORK = 1 << 25, WORK_TO_STORE = 16, MOST_BYTES = 1 << 24 };

/* One way for the next input to fit a rest. */
typedef struct branch {
    grid_state_set states;
    uint32_t rest; /* what then remains */
    bool cannot_fail;
} branch;

typedef struct builder {
    const grid_table *table;
    int inputs;
    grid_state_set all_states;
    uint32_t set_of_all; /* its id, or 0 if no variable has every state */
    grid_interned rests; /* a result and then ids of sets. The note is the last `stamp` at which a list took the rest */
    grid_interned lists; /* a count of inputs to come, and then ids of rests. The note is the list's node */
    grid_interned nodes;
    grid_stack branches; /* of the nodes from the root to the one that is being made */
    grid_stack list;     /* the one that is being made */
    uint32_t stamp;
    uint64_t work;
    bool has_births;
    grid_status status;
} builder;

/* The functions that return an id give 0 once `status` has a failure. */
static uint32_t keep(builder *build, grid_interned *store, const void *words, size_t count)
{
    build->work += WORK_TO_STORE + count;
    size_t bytes = store->words.size + count * sizeof(uint32_t) + GRID_INTERNED_HEADER * sizeof(uint32_t);
    if (build->status == GRID_OK && (build->work > MOST_WORK || bytes > MOST_BYTES)) build->status = GRID_ERR_LIMIT;
    if (build->status != GRID_OK) return 0;
    uint32_t id = grid_interned_add(store, words, count * sizeof(uint32_t));
    if (!id) build->status = GRID_ERR_MEMORY;
    return id;
}

static void *push(builder *build, grid_stack *stack, size_t size)
{
    if (build->status == GRID_OK && stack->size + size > MOST_BYTES) build->status = GRID_ERR_LIMIT;
    if (build->status != GRID_OK) return NULL;
    void *room = grid_stack_push(stack, size);
    if (!room) build->status = GRID_ERR_MEMORY;
    return room;
}

static bool is_first_use(const builder *build, uint32_t rest)
{
    uint32_t *note = grid_interned_note(&build->rests, rest), last_use = *note;
    *note = build->stamp;
    return last_use != build->stamp;
}

/* The states for which set `chosen` is a best choice. A state that also fits a smaller set within it should go there,
   since that leaves more freedom for the other inputs. */
static grid_state_set states_that_choose(const builder *build, const uint32_t *sets, int count, int chosen)
{
    const grid_state_set *whole = grid_table_set(build->table, sets[chosen]);
    grid_state_set states = *whole;
    for (int i = 0; i < count; i++) {
        if (sets[i] == sets[chosen]) continue;
        const grid_state_set *other = grid_table_set(build->table, sets[i]);
        if (!grid_set_is_within(other, whole)) continue;
        for (int word = 0; word < GRID_SET_WORDS; word++) states.bits[word] &= ~other->bits[word];
    }
    return states;
}

static void add_branches(builder *build, uint32_t rest, int inputs_left)
{
    grid_transition whole;
    GRID_ASSERT(grid_interned_size(&build->rests, rest) == (1 + (size_t)inputs_left) * sizeof(uint32_t));
    memcpy(&whole, grid_interned_at(&build->rests, rest), grid_interned_size(&build->rests, rest));
    int choices = build->table->symmetry.permutes && inputs_left < build->inputs ? inputs_left : 1;
    for (int chosen = 0; chosen < choices; chosen++) {
        if (chosen > 0 && whole.sets[chosen] == whole.sets[chosen - 1]) continue;
        uint32_t remains[GRID_MOST_INPUTS] = {whole.result};
        bool cannot_fail = true;
        for (int i = 1; i < inputs_left; i++) {
            remains[i] = whole.sets[i <= chosen ? i - 1 : i];
            cannot_fail &= remains[i] == build->set_of_all;
        }
        build->work += (uint64_t)choices;
        uint32_t id = keep(build, &build->rests, remains, (size_t)inputs_left);
        branch *added = push(build, &build->branches, sizeof *added);
        if (added) *added = (branch){states_that_choose(build, whole.sets, choices, chosen), id, cannot_fail};
    }
}

/* Writes the rests that follow from `state`, and returns how many there are. Narrows `alike` to states that have the
   same ones. */
static size_t follow(builder *build, const branch *branches, size_t count, unsigned state, grid_state_set *alike,
                     uint32_t *rests)
{
    size_t length = 0, tried = 0;
    grid_state_set same = *alike;
    build->stamp++;
    while (tried < count) {
        const branch *way = &branches[tried++];
        bool fits = grid_set_has(&way->states, state);
        uint32_t flip = fits ? 0 : UINT32_MAX;
        for (int word = 0; word < GRID_SET_WORDS; word++) same.bits[word] &= way->states.bits[word] ^ flip;
        if (fits && is_first_use(build, way->rest)) rests[length++] = way->rest;
        if (fits && way->cannot_fail) break;
    }
    build->work += tried;
    *alike = same;
    /* A cell that matches nothing is unchanged too. */
    while (length > 0 && *grid_interned_at(&build->rests, rests[length - 1]) == GRID_UNCHANGED) length--;
    return length;
}

static uint32_t make_node(builder *build, size_t length);

/* The entry for `state` in the node whose branches are those from byte `first` of the stack on. */
static uint32_t make_entry(builder *build, size_t first, int inputs_left, unsigned state, grid_state_set *alike)
{
    size_t count = (build->branches.size - first) / sizeof(branch);
    build->list.size = 0;
    uint32_t *list = push(build, &build->list, (1 + count) * sizeof *list);
    if (!list) return 0;
    const branch *branches = (const branch *)build->branches.bytes + first / sizeof(branch);
    list[0] = (uint32_t)inputs_left - 1;
    size_t length = follow(build, branches, count, state, alike, list + 1);
    if (inputs_left > 1) return make_node(build, 1 + length);
    return length ? *grid_interned_at(&build->rests, list[1]) : GRID_UNCHANGED;
}

/* The node for the first `length` words of `build->list`. It recurses once for each input. */
static uint32_t make_node(builder *build, size_t length)
{
    uint32_t list = keep(build, &build->lists, build->list.bytes, length);
    if (!list) return 0;
    if (*grid_interned_note(&build->lists, list)) return *grid_interned_note(&build->lists, list);

    int inputs_left = (int)*grid_interned_at(&build->lists, list);
    size_t first = build->branches.size;
    for (size_t i = 1; i < length && build->status == GRID_OK; i++)
        add_branches(build, grid_interned_at(&build->lists, list)[i], inputs_left);

    uint32_t entries[GRID_MOST_STATES];
    grid_state_set left = build->all_states;
    for (int state = 0; state < build->table->states; state++) {
        if (!grid_set_has(&left, (unsigned)state)) continue;
        grid_state_set alike = left;
        uint32_t entry = make_entry(build, first, inputs_left, (unsigned)state, &alike);
        for (int word = state / 32; word * 32 < build->table->states; word++) {
            left.bits[word] &= ~alike.bits[word];
            for (uint32_t bits = alike.bits[word]; bits; bits &= bits - 1)
                entries[word * 32 + grid_lowest_bit(bits)] = entry;
        }
    }
    build->branches.size = first;
    uint32_t node = keep(build, &build->nodes, entries, (size_t)build->table->states);
    *grid_interned_note(&build->lists, list) = node;
    return node;
}

static void sort(uint32_t *ids, int count)
{
    for (int i = 1; i < count; i++) {
        uint32_t id = ids[i];
        int at = i;
        for (; at > 0 && ids[at - 1] > id; at--) ids[at] = ids[at - 1];
        ids[at] = id;
    }
}

/* The root's list has every arrangement of every transition. */
static uint32_t make_root(builder *build)
{
    grid_symmetry symmetry = build->table->symmetry;
    int neighbors = build->inputs - 1;
    (void)push(build, &build->branches, 0); /* so that even an empty table's branches have an address */
    uint32_t *word = push(build, &build->list, sizeof *word);
    if (word) *word = (uint32_t)build->inputs;
    grid_table_cursor cursor = {0, 0};
    for (grid_transition given; build->status == GRID_OK && grid_table_next(build->table, &cursor, &given);) {
        build->has_births |= given.result != 0 && given.result != GRID_UNCHANGED &&
                             grid_set_has(grid_table_set(build->table, given.sets[0]), 0);
        if (symmetry.permutes) sort(given.sets + 1, neighbors);
        for (int index = 0; index < grid_symmetry_count(symmetry); index++) {
            grid_transition moved = given;
            for (int i = 0; i < neighbors; i++)
                moved.sets[1 + i] = given.sets[1 + grid_symmetry_move(symmetry, index, neighbors, i)];
            uint32_t rest = keep(build, &build->rests, &moved, 1 + (size_t)build->inputs);
            word = rest && is_first_use(build, rest) ? push(build, &build->list, sizeof *word) : NULL;
            if (word) *word = rest;
        }
    }
    return make_node(build, build->list.size / sizeof *word);
}

grid_status grid_table_make_diagram(const grid_table *table, grid_rule *rule)
{
    grid_interned empty = grid_interned_start(&rule->allocator);
    builder build = {.table = table,
                     .inputs = grid_inputs_of(table->inputs)->count,
                     .rests = empty,
                     .lists = empty,
                     .nodes = empty,
                     .branches = empty.words,
                     .list = empty.words,
                     .stamp = 1};
    for (int state = 0; state < table->states; state++) grid_set_add(&build.all_states, (unsigned)state);
    build.set_of_all = grid_interned_find(&table->sets, &build.all_states, sizeof build.all_states);
    uint32_t root = make_root(&build);
    grid_interned_release(&build.rests);
    grid_interned_release(&build.lists);
    grid_stack_release(&build.branches);
    grid_stack_release(&build.list);
    GRID_ASSERT((root != 0) == (build.status == GRID_OK));
    if (root) build.status = grid_lookup_from_nodes(rule, table->inputs, &build.nodes, root, build.has_births);
    grid_interned_release(&build.nodes);
    return build.status;
}
