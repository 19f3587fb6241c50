/* The store's memory and indexes. */
#include "life/tree/store.h"

#include "core/memory.h"

enum { FIRST_INDEX_BITS = 6, MAX_INDEX_BITS = 31, EPOCHS_TO_DOUBLE = 8 };

/* An index is kept at most half full, so a node takes two slots or more. */
enum { SLOT_BYTES_A_NODE = 2 * sizeof(uint32_t) };

static uint64_t index_bytes(const grid_index *index)
{
    return index->slots ? sizeof(uint32_t) * ((uint64_t)index->mask + 1) : 0;
}

static uint64_t arena_bytes(const grid_arena *arena)
{
    return (uint64_t)arena->capacity * arena->item_size;
}

uint64_t grid_store_bytes(const grid_store *store)
{
    return arena_bytes(&store->branches) + arena_bytes(&store->leaves) + arena_bytes(&store->summaries) +
           index_bytes(&store->branch_index) + index_bytes(&store->leaf_index);
}

uint64_t grid_store_bytes_used(const grid_store *store)
{
    return (uint64_t)store->branches.count * (sizeof(grid_branch) + SLOT_BYTES_A_NODE) +
           (uint64_t)store->leaves.count * (store->leaves.item_size + SLOT_BYTES_A_NODE) +
           (uint64_t)store->summaries.count * sizeof(grid_summary);
}

/* Each 32-bit half gets a key of its own added, and the halves of a word are multiplied: the NH hash of UMAC (Black and
   others, 1999). Compilers make vector code of it. */
static uint32_t hash_wide_leaf(const uint64_t *words)
{
    static const uint64_t KEYS[GRID_LEAF_WORDS] = {
        0xE220A8397B1DCDAFU, 0x6E789E6AA1B965F4U, 0x06C45D188009454FU, 0xF88BB8A8724C81ECU,
        0x1B39896A51A8749BU, 0x53CB9F0C747EA2EAU, 0x2C829ABE1F4532E1U, 0xC584133AC916AB3CU,
        0x3EE5789041C98AC3U, 0xF3B8488C368CB0A6U, 0x657EECDD3CB13D09U, 0xC2D326E0055BDEF6U,
        0x8621A03FE0BBDB7BU, 0x8E1F7555983AA92FU, 0xB54E0F1600CC4D19U, 0x84BB3F97971D80ABU};
    uint64_t sum = 0;
    for (int i = 0; i < GRID_LEAF_WORDS; i++) {
        uint64_t keyed = words[i] + KEYS[i];
        sum += (keyed & UINT32_MAX) * (keyed >> 32);
    }
    return (uint32_t)((sum ^ sum >> 32) * 0x94D049BB133111EBU >> 32);
}

uint32_t grid_leaf_hash(const grid_store *store, const uint64_t *words)
{
    if (grid_store_has_wide_leaves(store)) return hash_wide_leaf(words);
    uint64_t hash = 0;
    for (int i = 0; i < store->leaf_words; i++) {
        hash = (hash ^ words[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return (uint32_t)(hash * 0x94D049BB133111EBU >> 32);
}

static inline bool words_match(const uint64_t *a, const uint64_t *b, int count)
{
    uint64_t difference = 0;
    for (int i = 0; i < count; i++) difference |= a[i] ^ b[i];
    return !difference;
}

GRID_ALWAYS_INLINE grid_node_id find_leaf(grid_store *store, const uint64_t *words, int count, uint32_t hash)
{
    if (words_match(words, grid_leaf_at(store, 0), count)) return 0;
    const grid_index index = store->leaf_index;
    uint32_t tag = grid_index_tag(&index, hash), at = grid_index_first(&index, hash);
    for (; index.slots[at]; at = (at + 1) & index.mask) {
        uint32_t place = index.slots[at] ^ tag;
        if (place <= index.mask && words_match(words, grid_leaf_at(store, place | GRID_LEAF_BIT), count))
            return place | GRID_LEAF_BIT;
    }
    GRID_ASSERT(store->leaves.count < store->leaf_room);
    uint32_t place = store->leaves.count++;
    index.slots[at] = tag | place;
    memcpy(grid_leaf_at(store, place | GRID_LEAF_BIT), words, (size_t)count * sizeof *words);
    return place | GRID_LEAF_BIT;
}

grid_node_id grid_store_leaf_hashed(grid_store *store, const uint64_t *words, uint32_t hash)
{
    return grid_store_has_wide_leaves(store) ? find_leaf(store, words, GRID_LEAF_WORDS, hash)
                                             : find_leaf(store, words, store->leaf_words, hash);
}

static uint32_t hash_of(const grid_store *store, const grid_index *index, uint32_t place)
{
    return index == &store->leaf_index ? grid_leaf_hash(store, grid_leaf_at(store, place | GRID_LEAF_BIT))
                                       : grid_quad_hash(grid_quad_at(store, place));
}

/* Each slot is asked for some nodes ahead of its use, since nearly every one misses the cache. */
static void fill_index(const grid_store *store, const grid_index *index, uint32_t count)
{
    enum { AHEAD = 16 };
    uint32_t hashes[AHEAD] = {0};
    memset(index->slots, 0, (size_t)index_bytes(index));
    for (uint32_t place = 1; place < count + AHEAD; place++) {
        uint32_t *hash = &hashes[place % AHEAD];
        if (place > AHEAD) {
            uint32_t at = grid_index_first(index, *hash);
            while (index->slots[at]) at = (at + 1) & index->mask;
            index->slots[at] = grid_index_tag(index, *hash) | (place - AHEAD);
        }
        if (place >= count) continue;
        *hash = hash_of(store, index, place);
        GRID_PREFETCH(&index->slots[grid_index_first(index, *hash)]);
    }
}

static void release_index(const grid_store *store, const grid_index *index)
{
    grid_release(&store->allocator, index->slots, (uint64_t)index->mask + 1, sizeof(uint32_t), GRID_LINE_BYTES);
}

/* Gives the index new slots, which are not yet filled. */
static bool resize_index(const grid_store *store, grid_index *index, int bits)
{
    uint32_t *slots = grid_allocate(&store->allocator, (uint64_t)1 << bits, sizeof *slots, GRID_LINE_BYTES);
    if (!slots) return false;
    release_index(store, index);
    *index = (grid_index){slots, (uint32_t)grid_low_bits(bits), bits};
    return true;
}

static void note_room(grid_store *store)
{
    store->branch_room = (uint32_t)grid_min(store->branches.capacity, store->branch_index.mask / 2 + 1);
    store->leaf_room = (uint32_t)grid_min(store->leaves.capacity, store->leaf_index.mask / 2 + 1);
}

static uint64_t bytes_to_spare(const grid_store *store)
{
    uint64_t held = grid_store_bytes(store);
    return held < store->ceiling ? store->ceiling - held : 0;
}

/* Near the ceiling an arena takes only half of what is left, so that the others can still grow. */
static bool make_room_in_arena(grid_store *store, grid_arena *arena, uint32_t items)
{
    while (arena->count + items > arena->capacity) {
        uint64_t affordable = bytes_to_spare(store) / 2 / arena->item_size;
        uint32_t growth = grid_arena_next_capacity(arena) - arena->capacity;
        if (affordable < growth && affordable < GRID_STORE_BATCH + arena->capacity / 64) return false;
        if (affordable < growth) growth = (uint32_t)affordable;
        store->refused = arena->capacity >= (uint32_t)1 << (MAX_INDEX_BITS - 1) ||
                         !grid_arena_grow(arena, &store->allocator, arena->capacity + growth);
        if (store->refused) return false;
    }
    return true;
}

/* A small index grows fourfold, as refilling it costs more than its memory does. */
static bool make_room_in_index(grid_store *store, grid_index *index, uint32_t count)
{
    enum { LARGE_BITS = 20 };
    if (count + GRID_STORE_BATCH <= index->mask / 2 + 1) return true;
    uint64_t spare = bytes_to_spare(store);
    if (spare < index_bytes(index)) return false;
    int bits = index->bits + (index->bits < LARGE_BITS && spare / 64 > index_bytes(index) ? 2 : 1);
    store->refused = bits > MAX_INDEX_BITS || !resize_index(store, index, bits);
    if (!store->refused) fill_index(store, index, count);
    return !store->refused;
}

/* Epochs are counted in growth, and so a collection can keep as many of the latest as it has room for. */
static void advance_epoch(grid_store *store)
{
    uint64_t used = grid_store_bytes_used(store);
    if (used < store->epoch_ends) return;
    store->epoch++;
    store->epoch_ends = used + used / EPOCHS_TO_DOUBLE;
}

bool grid_store_grow(grid_store *store)
{
    store->refused = false;
    advance_epoch(store);
    bool grown = make_room_in_index(store, &store->branch_index, store->branches.count) &&
                 make_room_in_index(store, &store->leaf_index, store->leaves.count) &&
                 make_room_in_arena(store, &store->branches, GRID_STORE_BATCH) &&
                 make_room_in_arena(store, &store->leaves, GRID_STORE_BATCH) &&
                 make_room_in_arena(store, &store->summaries, 1);
    note_room(store);
    store->was_full |= !grown;
    return grown;
}

static void refit_index(grid_store *store, grid_index *index, uint32_t count)
{
    int bits = grid_highest_bit(count + GRID_STORE_BATCH) + 3; /* so it is between an eighth and a quarter full */
    if (bits < index->bits) (void)resize_index(store, index, bits);
    fill_index(store, index, count);
}

void grid_store_refit(grid_store *store)
{
    grid_arena_shrink(&store->branches, &store->allocator);
    grid_arena_shrink(&store->leaves, &store->allocator);
    grid_arena_shrink(&store->summaries, &store->allocator);
    refit_index(store, &store->branch_index, store->branches.count);
    refit_index(store, &store->leaf_index, store->leaves.count);
    note_room(store);
    store->epoch_ends = 0;
    advance_epoch(store);
}

grid_status grid_store_init(grid_store *store, int leaf_level, int layers, const grid_allocator *allocator)
{
    GRID_ASSERT(leaf_level == 2 || leaf_level == 4 || (leaf_level == GRID_WIDE_LEAF_LEVEL && layers == 1));
    *store = (grid_store){.twig_level = leaf_level + 1,
                          .layers = layers,
                          .leaf_words = ((layers << 2 * leaf_level) + 63) / 64,
                          .ceiling = UINT64_MAX,
                          .allocator = *allocator};
    size_t leaf_size = (size_t)store->leaf_words * sizeof(uint64_t);
    if (!grid_arena_init(&store->branches, allocator, GRID_BRANCH_CHUNK_BITS, sizeof(grid_branch)) ||
        !grid_arena_init(&store->leaves, allocator, GRID_LEAF_CHUNK_BITS, leaf_size) ||
        !grid_arena_init(&store->summaries, allocator, GRID_SUMMARY_CHUNK_BITS, sizeof(grid_summary)) ||
        !resize_index(store, &store->branch_index, FIRST_INDEX_BITS) ||
        !resize_index(store, &store->leaf_index, FIRST_INDEX_BITS))
        return GRID_ERR_MEMORY;
    grid_store_refit(store);
    return GRID_OK;
}

void grid_store_release(grid_store *store)
{
    grid_arena_release(&store->branches, &store->allocator);
    grid_arena_release(&store->leaves, &store->allocator);
    grid_arena_release(&store->summaries, &store->allocator);
    release_index(store, &store->branch_index);
    release_index(store, &store->leaf_index);
}

static void forget_answers(grid_store *store)
{
    for (grid_node_id id = 1; id < store->branches.count; id++) grid_branch_at(store, id)->question = 0;
    for (int level = 0; level <= GRID_MAX_LEVEL; level++) store->question[level] = store->asked[level] != 0;
}

void grid_store_ask(grid_store *store, int level, uint64_t asked)
{
    if (store->asked[level] == asked) return;
    if (store->question[level] == UINT16_MAX) forget_answers(store);
    store->asked[level] = asked;
    store->question[level]++;
}

void grid_store_forget(grid_store *store)
{
    for (grid_node_id id = 1; id < store->branches.count; id++) grid_branch_at(store, id)->result = GRID_NO_NODE;
    forget_answers(store);
}
