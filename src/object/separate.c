/* Each live cell of each phase is a node. A node is joined to the cells that it touches and to those that gave it life,
   and the last phase to the first. The sets that result are islands.

   One island can then act on another in only one way: by crowding a dead cell, which would be born if part of its
   neighbors were gone. Each dead cell that sees several islands is a contact. A group of islands runs the same alone
   just if its own cells cause no birth at any contact. Where one island alone would cause a birth, the islands around
   it are shared into as many such groups as can be, by trying every way. That is needed because some still lifes split
   into three or four stable parts, but not into two. */
#include "object/separate.h"

#include "core/bits.h"

/* A cluster with more nodes is left whole, and a tangle of more islands is joined where it is crowded. */
enum { MAX_NODES = 1 << 22, MAX_TANGLE = 14, BLOCK_CELLS = 9 };

typedef struct contact {
    uint32_t nodes[BLOCK_CELLS];
    uint16_t bits[BLOCK_CELLS]; /* the cells of the block that each stands for */
    int count;
} contact;

typedef struct separation {
    grid_work *work;
    grid_numbers sets;
    GRID_ARRAY(contact) contacts;
} separation;

/* The live cells of a block that the rule looks at. The phase's first cell is node `base`. */
static contact contact_at(const grid_sweep *sweep, unsigned mask, size_t base)
{
    contact found = {.count = 0};
    for (int row = 0; row < 3; row++) {
        size_t index = sweep->next[row];
        for (int from_east = 0; from_east < 3; from_east++) {
            unsigned bit = 1U << (6 - 3 * row + from_east);
            index -= (sweep->block & bit) != 0;
            if (!(sweep->block & mask & bit)) continue;
            found.nodes[found.count] = (uint32_t)(base + index);
            found.bits[found.count++] = (uint16_t)bit;
        }
    }
    return found;
}

/* Leaves one entry for each island. */
static void gather_islands(grid_numbers *sets, contact *c)
{
    int islands = 0;
    for (int i = 0; i < c->count; i++) {
        uint32_t root = grid_sets_root(sets, c->nodes[i]);
        int j = 0;
        while (j < islands && c->nodes[j] != root) j++;
        c->bits[j] = j < islands ? c->bits[j] | c->bits[i] : c->bits[i];
        c->nodes[j] = root;
        islands += j == islands;
    }
    c->count = islands;
}

static void join_all(grid_numbers *sets, const contact *c)
{
    for (int i = 1; i < c->count; i++) grid_sets_join(sets, c->nodes[0], c->nodes[i]);
}

/* Links a phase, whose nodes start at `base`, to the next, whose nodes start at `child`. */
static void link_phase(separation *s, grid_cell_span phase, size_t base, size_t child)
{
    const grid_rule *rule = s->work->rule;
    unsigned mask = grid_neighbor_mask(rule->neighborhood) | GRID_CENTER;
    for (grid_sweep sweep = {.cells = phase}; grid_sweep_next(&sweep);) {
        bool lives = grid_block_lives(rule, sweep.block);
        if (!lives && (sweep.block & (sweep.block - 1)) == 0) continue;
        contact c = contact_at(&sweep, mask, base);
        if (lives) grid_sets_join(&s->sets, c.nodes[0], child++);
        if (lives || sweep.block & GRID_CENTER) {
            join_all(&s->sets, &c);
            continue;
        }
        gather_islands(&s->sets, &c);
        if (c.count > 1 && !GRID_PUSH(s->work, &s->contacts, c)) return;
    }
}

/* Returns false if there are too many nodes, or the work may not go on. */
static bool find_islands(separation *s, grid_cell_span cells, uint64_t period)
{
    grid_cell_list now = {0}, before = {0};
    grid_cell_list_assign(s->work, &now, cells);
    bool going = grid_sets_extend(s->work, &s->sets, cells.count);
    for (size_t base = 0; going && period > 0; period--) {
        size_t child = period > 1 ? s->sets.count : 0;
        going = grid_cell_list_step(s->work, &now, &before) && child + now.count <= MAX_NODES &&
                grid_sets_extend(s->work, &s->sets, child + now.count);
        if (going) link_phase(s, grid_span_of(&before), base, child);
        base = child;
    }
    GRID_FREE(s->work, &now);
    GRID_FREE(s->work, &before);
    return going && grid_work_ok(s->work);
}

/* Whether the islands of a contact that have a bit in `chosen` would cause a birth without the others. */
static bool gives_birth(const separation *s, const contact *c, unsigned chosen)
{
    unsigned block = 0;
    for (int i = 0; i < c->count; i++) block |= chosen >> i & 1 ? c->bits[i] : 0U;
    return grid_block_lives(s->work->rule, block);
}

static bool has_needy_island(separation *s, contact *c)
{
    gather_islands(&s->sets, c);
    for (int i = 0; i < c->count; i++)
        if (gives_birth(s, c, 1U << i)) return true;
    return false;
}

static bool is_harmless(const separation *s, const contact *c)
{
    for (unsigned chosen = 1; chosen < 1U << c->count; chosen++)
        if (gives_birth(s, c, chosen)) return false;
    return true;
}

/* Islands that are linked by contacts. */
typedef struct tangle {
    uint32_t roots[MAX_TANGLE];
    int count;
} tangle;

static int place_in(const tangle *t, uint32_t root)
{
    int place = 0;
    while (place < t->count && t->roots[place] != root) place++;
    return place;
}

/* Returns false if the tangle is too large. */
static bool grow_tangle(separation *s, tangle *t)
{
    for (int done = 0; done < t->count; done++) {
        for (size_t k = 0; k < s->contacts.count; k++) {
            contact *c = &s->contacts.items[k];
            gather_islands(&s->sets, c);
            bool touches = false;
            for (int i = 0; i < c->count; i++) touches |= c->nodes[i] == t->roots[done];
            for (int i = 0; touches && i < c->count; i++) {
                int place = place_in(t, c->nodes[i]);
                if (place == MAX_TANGLE) return false;
                t->roots[place] = c->nodes[i];
                t->count += place == t->count;
            }
        }
    }
    return true;
}

/* What is known of one subset of a tangle. */
typedef struct subset {
    bool unstable;  /* it causes a birth when it is alone */
    uint8_t groups; /* the most stable groups that it can be cut into, or 0 */
    uint16_t first; /* one of those groups */
} subset;

static void mark_unstable(const separation *s, const tangle *t, subset *subsets)
{
    for (size_t k = 0; k < s->contacts.count && grid_work_ok(s->work); k++) {
        const contact *c = &s->contacts.items[k];
        if (place_in(t, c->nodes[0]) == t->count) continue;
        int places[BLOCK_CELLS] = {0};
        for (int i = 0; i < c->count; i++) places[i] = place_in(t, c->nodes[i]);
        for (unsigned set = 1; set < 1U << t->count; set++) {
            unsigned chosen = 0;
            for (int i = 0; i < c->count; i++) chosen |= (set >> places[i] & 1) << i;
            subsets[set].unstable |= gives_birth(s, c, chosen);
        }
        grid_work_spend(s->work, (1U << t->count) / 4);
    }
}

static void cut_finest(subset *subsets, unsigned all)
{
    for (unsigned set = 1; set <= all; set++) {
        unsigned lowest = set & (0 - set);
        for (unsigned group = set; group > 0; group = (group - 1) & set) {
            unsigned rest = set ^ group, groups = subsets[rest].groups + 1U;
            if (!(group & lowest) || subsets[group].unstable || (rest && groups == 1)) continue;
            if (groups > subsets[set].groups)
                subsets[set].groups = (uint8_t)groups, subsets[set].first = (uint16_t)group;
        }
    }
}

static void untangle(separation *s, const contact *needy)
{
    tangle t = {{needy->nodes[0]}, 1};
    GRID_ARRAY(subset) subsets = {0};
    if (!grow_tangle(s, &t)) {
        join_all(&s->sets, needy);
    } else if (GRID_RESERVE(s->work, &subsets, (size_t)1 << t.count) && subsets.items) {
        unsigned all = (1U << t.count) - 1;
        for (unsigned set = 0; set <= all; set++) subsets.items[set] = (subset){false, 0, 0};
        mark_unstable(s, &t, subsets.items);
        cut_finest(subsets.items, all);
        for (unsigned left = all; left > 0; left ^= subsets.items[left].first)
            for (unsigned group = subsets.items[left].first; group > 0; group &= group - 1)
                grid_sets_join(&s->sets, t.roots[grid_lowest_bit(left)], t.roots[grid_lowest_bit(group)]);
    }
    GRID_FREE(s->work, &subsets);
    grid_work_spend(s->work, s->contacts.count * (size_t)t.count);
}

/* Joins each pair of islands of which one needs the other, and drops the contacts that no longer matter. Returns
   whether it joined any. */
static bool join_pairs(separation *s)
{
    size_t kept = 0;
    bool joined = false;
    for (size_t k = 0; k < s->contacts.count; k++) {
        contact c = s->contacts.items[k];
        if (has_needy_island(s, &c) && c.count == 2)
            join_all(&s->sets, &c), joined = true;
        else if (!is_harmless(s, &c))
            s->contacts.items[kept++] = c;
    }
    s->contacts.count = kept;
    return joined;
}

static void join_needy_islands(separation *s)
{
    for (bool joined = true; joined && grid_work_spend(s->work, s->contacts.count);) {
        joined = join_pairs(s);
        for (size_t k = 0; !joined && k < s->contacts.count; k++) {
            joined = has_needy_island(s, &s->contacts.items[k]);
            if (joined) untangle(s, &s->contacts.items[k]);
        }
    }
}

void grid_separate(grid_work *work, grid_cell_list *cells, uint64_t period, grid_numbers *ends)
{
    separation s = {.work = work};
    ends->count = 0;
    if (find_islands(&s, grid_span_of(cells), period)) {
        join_needy_islands(&s);
        for (size_t i = 0; i < cells->count; i++) s.sets.items[i] = grid_sets_root(&s.sets, i);
        grid_cell_list_group(work, cells, s.sets.items, cells->count, ends);
    } else {
        (void)GRID_PUSH(work, ends, (uint32_t)cells->count);
    }
    GRID_FREE(work, &s.sets);
    GRID_FREE(work, &s.contacts);
}
