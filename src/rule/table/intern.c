/* Growing arrays, and a store of distinct strings. */
#include "rule/table/intern.h"

#include "core/bits.h"
#include "core/memory.h"

#include <string.h>

enum { ALIGNMENT = 8, FIRST_BYTES = 1024, FIRST_SLOTS = 256, MOST_BYTES = 1 << 30 };

void *grid_stack_push(grid_stack *stack, size_t size)
{
    if (size > MOST_BYTES - stack->size) return NULL;
    if (!stack->bytes || stack->size + size > stack->capacity) {
        size_t capacity = stack->capacity ? stack->capacity : FIRST_BYTES;
        while (capacity < stack->size + size) capacity *= 2;
        void *bytes =
            grid_reallocate(stack->allocator, stack->bytes, stack->capacity, capacity, stack->size, 1, ALIGNMENT);
        if (!bytes) return NULL;
        stack->bytes = bytes;
        stack->capacity = capacity;
    }
    stack->size += size;
    return (char *)stack->bytes + stack->size - size;
}

void grid_stack_release(grid_stack *stack)
{
    grid_release(stack->allocator, stack->bytes, stack->capacity, 1, ALIGNMENT);
    *stack = (grid_stack){.allocator = stack->allocator};
}

static uint32_t hash_bytes(const unsigned char *bytes, size_t size)
{
    uint64_t hash = size;
    for (; size >= sizeof(uint32_t); size -= sizeof(uint32_t), bytes += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, bytes, sizeof word);
        hash = ((hash << 23 | hash >> 41) ^ word) * 0x9E3779B97F4A7C15U;
    }
    while (size > 0) hash = hash * 257 + bytes[--size];
    return (uint32_t)grid_mix(hash, 0);
}

static uint32_t hash_of(const grid_interned *store, uint32_t id)
{
    return *(grid_interned_at(store, id) - GRID_INTERNED_HASH);
}

/* The slot that has a string, or the empty one where it belongs. */
static uint32_t *find_slot(const grid_interned *store, const void *bytes, size_t size, uint32_t hash)
{
    for (size_t i = hash & (store->slot_count - 1);; i = (i + 1) & (store->slot_count - 1)) {
        uint32_t id = store->slots[i];
        if (!id || (hash_of(store, id) == hash && grid_interned_size(store, id) == size &&
                    memcmp(grid_interned_at(store, id), bytes, size) == 0))
            return &store->slots[i];
    }
}

static bool add_slots(grid_interned *store)
{
    uint32_t *old = store->slots, old_count = store->slot_count, count = old ? 2 * old_count : FIRST_SLOTS;
    uint32_t *slots = GRID_NEW(store->words.allocator, uint32_t, count);
    if (!slots) return false;
    store->slots = memset(slots, 0, count * sizeof *slots);
    store->slot_count = count;
    for (uint32_t i = 0; old && i < old_count; i++) {
        uint32_t id = old[i];
        if (id) *find_slot(store, grid_interned_at(store, id), grid_interned_size(store, id), hash_of(store, id)) = id;
    }
    GRID_DELETE(store->words.allocator, uint32_t, old, old_count);
    return true;
}

uint32_t grid_interned_find(const grid_interned *store, const void *bytes, size_t size)
{
    return store->slots ? *find_slot(store, bytes, size, hash_bytes(bytes, size)) : 0;
}

uint32_t grid_interned_add(grid_interned *store, const void *bytes, size_t size)
{
    if (store->count >= store->slot_count / 2 && !add_slots(store)) return 0;
    uint32_t hash = hash_bytes(bytes, size), *slot = find_slot(store, bytes, size, hash);
    if (*slot) return *slot;
    size_t words = GRID_INTERNED_HEADER + (size + sizeof(uint32_t) - 1) / sizeof(uint32_t);
    uint32_t *copy = grid_stack_push(&store->words, words * sizeof(uint32_t));
    if (!copy) return 0;
    copy += GRID_INTERNED_HEADER;
    *(copy - GRID_INTERNED_NOTE) = 0;
    *(copy - GRID_INTERNED_SIZE) = (uint32_t)size;
    *(copy - GRID_INTERNED_HASH) = hash;
    memcpy(copy, bytes, size);
    store->count++;
    *slot = (uint32_t)(copy - grid_interned_at(store, 0));
    return *slot;
}

void grid_interned_release(grid_interned *store)
{
    GRID_DELETE(store->words.allocator, uint32_t, store->slots, store->slot_count);
    grid_stack_release(&store->words);
    *store = grid_interned_start(store->words.allocator);
}
