/* The growing memory in which a rule file is read and compiled. */
#ifndef GRID_RULE_TABLE_INTERN_H
#define GRID_RULE_TABLE_INTERN_H

#include <grid/core.h>

/* An array that grows at its end. It starts as zeros, but for the allocator. */
typedef struct grid_stack {
    const grid_allocator *allocator;
    void *bytes;
    size_t size, capacity; /* in bytes */
} grid_stack;

/* Adds `size` uninitialized bytes, and returns them. The array may move. NULL if the allocator refuses. */
void *grid_stack_push(grid_stack *stack, size_t size);
void grid_stack_release(grid_stack *stack);

/* Keeps one copy of each string of bytes that it is given, so two strings are equal only if their ids are. An id is
   the place of the copy in `words`, counted in uint32_t, and is never 0. */
typedef struct grid_interned {
    grid_stack words;
    uint32_t *slots; /* a hash table of ids */
    uint32_t slot_count, count;
} grid_interned;

/* How many words before a string each fact about it stands. */
enum { GRID_INTERNED_NOTE = 1, GRID_INTERNED_SIZE, GRID_INTERNED_HASH, GRID_INTERNED_HEADER = GRID_INTERNED_HASH };

static inline grid_interned grid_interned_start(const grid_allocator *allocator)
{
    return (grid_interned){.words = {.allocator = allocator}};
}

/* The id of a string, or 0 if the store lacks it. */
uint32_t grid_interned_find(const grid_interned *store, const void *bytes, size_t size);

/* The id of a string from outside the store, which is added if it is new. 0 if the allocator refuses. */
uint32_t grid_interned_add(grid_interned *store, const void *bytes, size_t size);

void grid_interned_release(grid_interned *store);

/* This pointer and the next last until a string is added. */
static inline uint32_t *grid_interned_at(const grid_interned *store, uint32_t id)
{
    return (uint32_t *)store->words.bytes + id;
}

/* A word that the caller may keep with a string. It starts as 0. */
static inline uint32_t *grid_interned_note(const grid_interned *store, uint32_t id)
{
    return grid_interned_at(store, id) - GRID_INTERNED_NOTE;
}

static inline uint32_t grid_interned_size(const grid_interned *store, uint32_t id)
{
    return *(grid_interned_at(store, id) - GRID_INTERNED_SIZE);
}

#endif
