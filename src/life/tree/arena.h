/* An array that grows by chunks, so that growing never holds two copies of it. Item 0 is always there, and all zeros.

   Only the last chunk may be short, which keeps a small tree small. It is moved when it grows. */
#ifndef GRID_LIFE_TREE_ARENA_H
#define GRID_LIFE_TREE_ARENA_H

#include <grid/core.h>

typedef struct grid_arena {
    void **chunks;
    uint32_t count, capacity; /* of items */
    uint32_t chunk_room;      /* the length of `chunks` */
    int chunk_bits;           /* a whole chunk has 2^chunk_bits items */
    size_t item_size;
} grid_arena;

/* The caller passes the arena's own `chunk_bits` and `item_size`, as constants where it can. */
static inline void *grid_arena_item(const grid_arena *arena, uint32_t index, int chunk_bits, size_t item_size)
{
    return (char *)arena->chunks[index >> chunk_bits] + (index & (((uint32_t)1 << chunk_bits) - 1)) * item_size;
}

/* Release the arena even if this fails. */
bool grid_arena_init(grid_arena *arena, const grid_allocator *allocator, int chunk_bits, size_t item_size);
void grid_arena_release(grid_arena *arena, const grid_allocator *allocator);

/* The capacity that the arena should grow to next: at most double, and no further than the end of one chunk. */
uint32_t grid_arena_next_capacity(const grid_arena *arena);

/* Grows to a capacity no greater than that one. Returns whether the allocator agreed. */
bool grid_arena_grow(grid_arena *arena, const grid_allocator *allocator, uint32_t capacity);

/* Frees the chunks that hold no item, and shortens a last chunk that is mostly unused if the allocator agrees. */
void grid_arena_shrink(grid_arena *arena, const grid_allocator *allocator);

#endif
