/* A radix heap: a priority queue for keys that never fall below the last one taken, which is called the floor. It files
   entries in buckets instead of comparing them, so a push takes constant time.

   A key is read as a low part of ten bits, and digits of six bits above that. If a key differs from the floor only in
   the low part, its entry waits in the near bucket for that exact key. With small costs, most entries go straight
   there. Any other entry waits in a far bucket. The highest digit in which its key differs from the floor picks the
   level, and that digit's value picks the bucket. When the near buckets run out, the lowest far bucket is filed again.

   Each bucket is a stack, so among equal keys A* follows its newest path rather than widening all of them.

   See Ahuja, Mehlhorn, Orlin and Tarjan, "Faster algorithms for the shortest path problem" (1990). */
#ifndef GRID_SEARCH_QUEUE_H
#define GRID_SEARCH_QUEUE_H

#include "core/assert.h"
#include "core/bits.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    GRID_QUEUE_LOW_BITS = 10,
    GRID_QUEUE_NEAR = 1 << GRID_QUEUE_LOW_BITS,
    GRID_QUEUE_NEAR_WORDS = GRID_QUEUE_NEAR / 64
};
enum { GRID_QUEUE_DIGIT_BITS = 6, GRID_QUEUE_LEVELS = (64 - GRID_QUEUE_LOW_BITS) / GRID_QUEUE_DIGIT_BITS };

/* The near buckets come first, and then 64 for each level, so that buckets are in the order of their keys. */
enum { GRID_QUEUE_WORDS = GRID_QUEUE_NEAR_WORDS + GRID_QUEUE_LEVELS };

typedef struct grid_queue_entry {
    uint64_t key;
    uint32_t item;
    uint32_t next; /* in its bucket, or among the free entries; 0 ends a list */
} grid_queue_entry;

/* To make an empty queue, zero this and then set `entries` and `capacity`. */
typedef struct grid_queue {
    grid_queue_entry *entries; /* entries 1 to `used` have held items; entry 0 never does */
    uint32_t capacity;         /* the most items that it can hold at once: one fewer than its entries */
    uint32_t used, free;
    uint64_t floor;
    uint64_t occupied[GRID_QUEUE_WORDS]; /* a bit per bucket */
    uint32_t heads[GRID_QUEUE_WORDS * 64];
} grid_queue;

static inline void grid_queue_clear(grid_queue *queue)
{
    for (int word = 0; word < GRID_QUEUE_WORDS; word++) {
        for (uint64_t left = queue->occupied[word]; left; left &= left - 1)
            queue->heads[64 * word + grid_lowest_bit(left)] = 0;
        queue->occupied[word] = 0;
    }
    queue->used = queue->free = 0;
    queue->floor = 0;
}

/* Puts an entry on top of the bucket for its key. */
static inline void grid_queue_file(grid_queue *queue, uint32_t entry, uint64_t key)
{
    size_t bucket = (size_t)(key % GRID_QUEUE_NEAR);
    if ((key ^ queue->floor) >= GRID_QUEUE_NEAR) {
        unsigned level = (unsigned)(grid_highest_bit(key ^ queue->floor) - GRID_QUEUE_LOW_BITS) / GRID_QUEUE_DIGIT_BITS;
        bucket = GRID_QUEUE_NEAR + 64 * level +
                 (size_t)((key >> (GRID_QUEUE_LOW_BITS + level * GRID_QUEUE_DIGIT_BITS)) % 64);
    }
    uint32_t next = queue->heads[bucket];
    queue->entries[entry].next = next;
    queue->heads[bucket] = entry;
    if (!next) queue->occupied[bucket / 64] |= (uint64_t)1 << bucket % 64;
}

static inline bool grid_queue_is_full(const grid_queue *queue)
{
    return queue->used == queue->capacity && !queue->free;
}

static inline void grid_queue_push(grid_queue *queue, uint64_t key, uint32_t item)
{
    GRID_ASSERT(key >= queue->floor && !grid_queue_is_full(queue));
    uint32_t entry = queue->free;
    if (entry)
        queue->free = queue->entries[entry].next;
    else
        entry = ++queue->used;
    queue->entries[entry].key = key;
    queue->entries[entry].item = item;
    grid_queue_file(queue, entry, key);
}

/* Raises the floor to the least key of the lowest far bucket, and files that bucket's entries again. All of them land
   in lower buckets. `word` is the first word of `occupied` that is not 0. */
static inline void grid_queue_refill(grid_queue *queue, size_t word)
{
    uint32_t *head = &queue->heads[64 * word + (size_t)grid_lowest_bit(queue->occupied[word])];
    queue->occupied[word] &= queue->occupied[word] - 1;
    queue->floor = UINT64_MAX;
    for (uint32_t entry = *head; entry; entry = queue->entries[entry].next)
        if (queue->entries[entry].key < queue->floor) queue->floor = queue->entries[entry].key;
    while (*head) {
        uint32_t entry = *head;
        *head = queue->entries[entry].next;
        grid_queue_file(queue, entry, queue->entries[entry].key);
    }
}

/* Takes up to `most` items, all with the least key, and returns how many: 0 only if the queue is empty. Their key is
   then `floor`. */
static inline size_t grid_queue_take(grid_queue *queue, uint32_t *restrict items, size_t most)
{
    size_t word = (size_t)(queue->floor % GRID_QUEUE_NEAR / 64);
    while (!queue->occupied[word])
        if (++word == GRID_QUEUE_WORDS) return 0;
    if (word >= GRID_QUEUE_NEAR_WORDS) {
        grid_queue_refill(queue, word);
        word = (size_t)(queue->floor % GRID_QUEUE_NEAR / 64);
    }
    uint32_t *head = &queue->heads[64 * word + (size_t)grid_lowest_bit(queue->occupied[word])];
    uint32_t first = *head, last, entry = first;
    size_t count = 0;
    do {
        items[count++] = queue->entries[entry].item;
        last = entry;
        entry = queue->entries[entry].next;
    } while (entry && count < most);
    *head = entry;
    queue->floor = queue->entries[first].key;
    queue->occupied[word] &= queue->occupied[word] - (entry == 0);
    queue->entries[last].next = queue->free;
    queue->free = first;
    return count;
}

#endif
