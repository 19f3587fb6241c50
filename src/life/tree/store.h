/* The store of a tree's nodes, in which each distinct square of cells exists once.

   A square of level n is 2^n cells a side. A leaf is a square of the store's least level, held as bits (see
   leaf.h). A branch is any larger square, held as the numbers of its four quadrants. A branch of four leaves is a twig,
   and one of level 6 is a tile; with wide leaves they are the same. Number 0 is the empty square of every level.
   Since equal squares get equal numbers, a number can stand for its square in a key, and what is learned of a
   square is learned wherever and whenever it occurs.

   Nodes lie in arenas in the order of their making, which keeps those that are used together near each other. Each
   arena has an index: a hash table of 32-bit slots with linear probing. A slot holds a node's number and, in the bits
   that the number does not need, some more of its hash. So a probe reads a node only when it is very likely the one.

   Nothing here frees a node or changes its number but grid_store_collect(). A task that finds no room therefore just
   gives up, and whoever began it collects and begins it again. What it had finished is found in the nodes. */
#ifndef GRID_LIFE_TREE_STORE_H
#define GRID_LIFE_TREE_STORE_H

#include "core/assert.h"
#include "core/bits.h"
#include "life/tree/arena.h"
#include "life/tree/leaf.h"

#include <string.h>

/* A leaf's number has this bit, so the quadrants of a branch that is not empty also fix its level. */
#define GRID_LEAF_BIT ((grid_node_id)1 << 31)

/* Stands for an answer that is not known yet, or that a task gave up on. */
#define GRID_NO_NODE UINT32_MAX

enum { GRID_NORTH_WEST, GRID_NORTH_EAST, GRID_SOUTH_WEST, GRID_SOUTH_EAST };

/* A branch's quadrants. In each word, the west one has the low 32 bits. */
typedef struct grid_quad {
    uint64_t north, south;
} grid_quad;

typedef struct grid_branch {
    grid_quad quad;
    grid_node_id result; /* its central half, 2^(level - 2) generations on, or GRID_NO_NODE */
    grid_node_id answer; /* to another question about it, such as a shorter jump */
    uint16_t question;   /* the one that `answer` is for: see grid_store_ask(). 0 if none */
    uint8_t epoch;       /* when it was last looked up */
    uint32_t summary;    /* its place among the summaries, or 0 */
} grid_branch;

/* What a board must be able to say of a branch's live cells at once. summary.c makes these. */
typedef struct grid_summary {
    int64_t left, top, right, bottom; /* inclusive, from the branch's corner */
    uint64_t population_low, population_high;
    uint64_t hash;
    uint32_t tiles; /* that have a live cell; it saturates */
    grid_node_id owner;
} grid_summary;

typedef struct grid_index {
    uint32_t *slots;
    uint32_t mask; /* the count of slots, less 1 */
    int bits;      /* in the mask */
} grid_index;

/* The level of the largest square that a jump builds around a board's root. */
enum { GRID_MAX_LEVEL = 65 };

typedef struct grid_store {
    grid_arena branches, leaves, summaries;
    grid_index branch_index, leaf_index;
    uint32_t branch_room, leaf_room; /* the counts that need no growth */
    int twig_level;                  /* one above that of the leaves */
    int layers, leaf_words;          /* in each leaf */
    uint8_t epoch;
    uint64_t epoch_ends; /* when this many bytes are in use */
    uint64_t ceiling;    /* in bytes: the store does not grow past it */
    bool was_full;       /* set whenever it fails to grow */
    bool refused;        /* the last growth failed for the allocator, and not for the ceiling */
    /* For each level, the question that a branch's `answer` may be for, and that question's number. */
    uint64_t asked[GRID_MAX_LEVEL + 1];
    uint16_t question[GRID_MAX_LEVEL + 1];
    grid_allocator allocator;
} grid_store;

enum { GRID_BRANCH_CHUNK_BITS = 16, GRID_LEAF_CHUNK_BITS = 14, GRID_SUMMARY_CHUNK_BITS = 15 };

/* Release the store even if this fails. */
grid_status grid_store_init(grid_store *store, int leaf_level, int layers, const grid_allocator *allocator);
void grid_store_release(grid_store *store);

/* The memory that the store holds, and the part of it that its nodes need. */
uint64_t grid_store_bytes(const grid_store *store);
uint64_t grid_store_bytes_used(const grid_store *store);

/* The most nodes of each kind that a task may make after one grid_store_has_room(). */
enum { GRID_STORE_BATCH = 16 };

bool grid_store_grow(grid_store *store);

/* Makes room for a batch of each kind of node. That may move the nodes, so no pointer to one survives it. */
static inline bool grid_store_has_room(grid_store *store)
{
    return (store->branches.count + GRID_STORE_BATCH <= store->branch_room &&
            store->leaves.count + GRID_STORE_BATCH <= store->leaf_room &&
            store->summaries.count < store->summaries.capacity) ||
           grid_store_grow(store);
}

/* Rebuilds both indexes from the arenas, and gives back the memory that so many nodes do not need. */
void grid_store_refit(grid_store *store);

/* Keeps `*root`, and then the most recently used nodes up to `keep_bytes` in all. Renumbers them, `*root` too. Returns
   the bytes that the root alone needs. It cannot fail. */
uint64_t grid_store_collect(grid_store *store, grid_node_id *root, uint64_t keep_bytes);

/* Says what the `answer` of a branch of this level is to mean from now on. `asked` is any number above 0 that tells one
   question from another. Answers that were given to the same question before stay good. */
void grid_store_ask(grid_store *store, int level, uint64_t asked);

/* Drops every result and answer. */
void grid_store_forget(grid_store *store);

/* Checks every invariant of the store, in a build with assertions. */
void grid_store_validate(const grid_store *store);

static inline bool grid_store_has_wide_leaves(const grid_store *store)
{
    return store->twig_level == GRID_TILE_LEVEL;
}

static inline int grid_store_leaf_side(const grid_store *store)
{
    GRID_ASSERT(store->twig_level <= GRID_TILE_LEVEL);
    return 1 << (store->twig_level - 1);
}

/* How far a twig's central leaf can be advanced. */
static inline int grid_store_twig_generations(const grid_store *store)
{
    return 1 << (store->twig_level - 2);
}

static inline grid_branch *grid_branch_at(const grid_store *store, grid_node_id id)
{
    GRID_ASSERT(id < store->branches.count);
    return grid_arena_item(&store->branches, id, GRID_BRANCH_CHUNK_BITS, sizeof(grid_branch));
}

static inline uint64_t *grid_leaf_at(const grid_store *store, grid_node_id id)
{
    GRID_ASSERT(!id || (id ^ GRID_LEAF_BIT) < store->leaves.count);
    return grid_arena_item(&store->leaves, id & ~GRID_LEAF_BIT, GRID_LEAF_CHUNK_BITS, store->leaves.item_size);
}

static inline grid_summary *grid_summary_at(const grid_store *store, uint32_t place)
{
    GRID_ASSERT(place < store->summaries.count);
    return grid_arena_item(&store->summaries, place, GRID_SUMMARY_CHUNK_BITS, sizeof(grid_summary));
}

static inline uint64_t grid_pair(grid_node_id west, grid_node_id east)
{
    return west | (uint64_t)east << 32;
}

static inline grid_quad grid_quad_of(const grid_node_id ids[4])
{
    return (grid_quad){grid_pair(ids[0], ids[1]), grid_pair(ids[2], ids[3])};
}

static inline grid_node_id grid_quadrant(grid_quad quad, int quadrant)
{
    return (grid_node_id)((quadrant >> 1 ? quad.south : quad.north) >> (quadrant & 1) * 32);
}

static inline grid_quad grid_quad_at(const grid_store *store, grid_node_id id)
{
    return grid_branch_at(store, id)->quad;
}

/* The square that straddles two neighbors, made of the half of each that is next to the other. */
static inline grid_quad grid_quad_across(grid_quad west, grid_quad east)
{
    return (grid_quad){west.north >> 32 | east.north << 32, west.south >> 32 | east.south << 32};
}

static inline grid_quad grid_quad_down(grid_quad north, grid_quad south)
{
    return (grid_quad){north.south, south.north};
}

/* The central half of a branch that is larger than a twig. */
static inline grid_quad grid_quad_center(const grid_store *store, grid_quad whole)
{
    grid_quad parts[4];
    for (int i = 0; i < 4; i++) parts[i] = grid_quad_at(store, grid_quadrant(whole, i));
    return grid_quad_down(grid_quad_across(parts[0], parts[1]), grid_quad_across(parts[2], parts[3]));
}

static inline void grid_store_answer(const grid_store *store, grid_node_id id, int level, grid_node_id answer)
{
    grid_branch *branch = grid_branch_at(store, id);
    branch->answer = answer;
    branch->question = store->question[level];
}

static inline uint32_t grid_quad_hash(grid_quad quad)
{
    return (uint32_t)((quad.north * 0x9E3779B97F4A7C15U + quad.south * 0xBF58476D1CE4E5B9U) >> 32);
}

/* The top bits of a hash pick the first slot to probe, and the others are its tag. */
static inline uint32_t grid_index_first(const grid_index *index, uint32_t hash)
{
    return hash >> (32 - index->bits);
}

static inline uint32_t grid_index_tag(const grid_index *index, uint32_t hash)
{
    return hash << index->bits;
}

/* The branch with these quadrants, which is made if it is new. The store must have room. */
static inline grid_node_id grid_store_branch_hashed(grid_store *store, grid_quad quad, uint32_t hash)
{
    if (!(quad.north | quad.south)) return 0;
    const grid_index index = store->branch_index;
    uint32_t tag = grid_index_tag(&index, hash), at = grid_index_first(&index, hash);
    for (; index.slots[at]; at = (at + 1) & index.mask) {
        grid_node_id id = index.slots[at] ^ tag;
        if (id > index.mask) continue;
        grid_branch *branch = grid_branch_at(store, id);
        if ((branch->quad.north ^ quad.north) | (branch->quad.south ^ quad.south)) continue;
        branch->epoch = store->epoch;
        return id;
    }
    GRID_ASSERT(store->branches.count < store->branch_room);
    grid_node_id id = store->branches.count++;
    index.slots[at] = tag | id;
    *grid_branch_at(store, id) = (grid_branch){.quad = quad, .result = GRID_NO_NODE, .epoch = store->epoch};
    return id;
}

/* The first branch whose slot fits a hash, or 0. It reads no node, and is very likely the branch that was hashed. */
static inline grid_node_id grid_index_guess(const grid_index *index, uint32_t hash)
{
    uint32_t tag = grid_index_tag(index, hash), at = grid_index_first(index, hash);
    while (index->slots[at] && (index->slots[at] ^ tag) > index->mask) at = (at + 1) & index->mask;
    return index->slots[at] & index->mask;
}

static inline grid_node_id grid_store_branch(grid_store *store, grid_quad quad)
{
    return grid_store_branch_hashed(store, quad, grid_quad_hash(quad));
}

/* A leaf's hash, and the leaf with these words, which is made if it is new. The store must have room. */
uint32_t grid_leaf_hash(const grid_store *store, const uint64_t *words);
grid_node_id grid_store_leaf_hashed(grid_store *store, const uint64_t *words, uint32_t hash);

static inline grid_node_id grid_store_leaf(grid_store *store, const uint64_t *words)
{
    return grid_store_leaf_hashed(store, words, grid_leaf_hash(store, words));
}

/* rows.c: a square that is no larger than a tile, as a word for each row, with the square's cells in the low bits. One
   layer's rows follow another's. */

/* Writes the first `layers` layers of a branch. Those that the store lacks are clear. */
void grid_store_get_rows(const grid_store *store, grid_quad quad, int level, int layers, uint64_t *rows);

/* One row of a tile's live cells. */
uint64_t grid_store_live_row(const grid_store *store, grid_quad tile, int row);

/* The branch for rows that have all of the store's layers, or GRID_NO_NODE if the store has no room. */
grid_node_id grid_store_put_rows(grid_store *store, int level, const uint64_t *rows);

/* Adds a twig with packed leaves to rows that are clear there, from column `x` on. */
void grid_store_paste_twig(const grid_store *store, grid_quad twig, int x, uint64_t *rows);

/* Writes the words of the leaf that starts in column `x` of the first row. `pitch` rows lie between two layers. */
void grid_store_cut_leaf(const grid_store *store, const uint64_t *rows, int pitch, int x, uint64_t *words);

/* The leaf that is `x` columns and `y` rows from a twig's corner. The store must have room. */
grid_node_id grid_store_leaf_within(grid_store *store, grid_quad twig, int x, int y);

#endif
