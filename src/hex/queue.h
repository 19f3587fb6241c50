/* A radix heap: a priority queue whose keys never fall below the last one taken.

   Keys are read as digits of six bits. An entry waits at the level of the highest digit in which it differs from
   `floor`, in that digit's bucket. Level 0 thus holds exact keys, and with small costs most entries go straight there.
   Buckets are stacks, so among equal keys A* follows its newest path rather than widening all of them. */
#ifndef GRID_HEX_QUEUE_H
#define GRID_HEX_QUEUE_H

#include "core/bits.h"

#include <stdbool.h>
#include <string.h>

enum { GRID_QUEUE_DIGIT_BITS = 6, GRID_QUEUE_BUCKETS = 64, GRID_QUEUE_LEVELS = 11 };

typedef struct grid_queue_entry {
    uint64_t key;
    uint32_t item;
    uint32_t next; /* in its bucket, or among the free entries; 0 ends a list */
} grid_queue_entry;

/* Zero it, and give it one more entry than it will ever hold at once. */
typedef struct grid_queue {
    grid_queue_entry *entries; /* 1 to `used` have held items; entry 0 never does */
    uint32_t used, free;
    uint64_t floor;
    uint64_t occupied[GRID_QUEUE_LEVELS]; /* a bit per bucket */
    uint32_t heads[GRID_QUEUE_LEVELS][GRID_QUEUE_BUCKETS];
} grid_queue;

static inline void grid_queue_clear(grid_queue *queue)
{
    for (int level = 0; level < GRID_QUEUE_LEVELS; level++) {
        if (queue->occupied[level]) memset(queue->heads[level], 0, sizeof queue->heads[level]);
        queue->occupied[level] = 0;
    }
    queue->used = queue->free = 0;
    queue->floor = 0;
}

static inline void grid_queue_file(grid_queue *queue, uint32_t entry, uint64_t key)
{
    uint64_t upper_digits = (key ^ queue->floor) >> GRID_QUEUE_DIGIT_BITS;
    unsigned level = upper_digits > 0;
    if (upper_digits >= GRID_QUEUE_BUCKETS) level += (unsigned)grid_highest_bit(upper_digits) / GRID_QUEUE_DIGIT_BITS;
    uint64_t bucket = (key >> level * GRID_QUEUE_DIGIT_BITS) % GRID_QUEUE_BUCKETS;
    queue->entries[entry].next = queue->heads[level][bucket];
    queue->heads[level][bucket] = entry;
    queue->occupied[level] |= (uint64_t)1 << bucket;
}

static inline void grid_queue_push(grid_queue *queue, uint64_t key, uint32_t item)
{
    uint32_t entry = queue->free;
    if (entry)
        queue->free = queue->entries[entry].next;
    else
        entry = ++queue->used;
    queue->entries[entry].key = key;
    queue->entries[entry].item = item;
    grid_queue_file(queue, entry, key);
}

/* Raises the floor to the least key of the lowest bucket, which spreads over the levels below. False if empty. */
static inline bool grid_queue_refill(grid_queue *queue)
{
    int level = 1;
    while (level < GRID_QUEUE_LEVELS && !queue->occupied[level]) level++;
    if (level == GRID_QUEUE_LEVELS) return false;

    uint32_t *head = &queue->heads[level][grid_lowest_bit(queue->occupied[level])];
    queue->occupied[level] &= queue->occupied[level] - 1;
    queue->floor = UINT64_MAX;
    for (uint32_t entry = *head; entry; entry = queue->entries[entry].next)
        if (queue->entries[entry].key < queue->floor) queue->floor = queue->entries[entry].key;
    while (*head) {
        uint32_t entry = *head;
        *head = queue->entries[entry].next;
        grid_queue_file(queue, entry, queue->entries[entry].key);
    }
    return true;
}

/* Takes up to `most` items, all with the least key, and returns how many: 0 only if the queue is empty. */
static inline size_t grid_queue_take(grid_queue *queue, uint32_t *items, size_t most)
{
    if (!queue->occupied[0] && !grid_queue_refill(queue)) return 0;
    uint32_t *head = &queue->heads[0][grid_lowest_bit(queue->occupied[0])];
    uint32_t first = *head, last = first, entry = first;
    size_t count = 0;
    for (; entry && count < most; last = entry, entry = queue->entries[entry].next)
        items[count++] = queue->entries[entry].item;
    *head = entry;
    queue->occupied[0] &= queue->occupied[0] - (entry == 0);
    queue->entries[last].next = queue->free;
    queue->free = first;
    return count;
}

#endif
