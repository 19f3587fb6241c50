/* Growing and shrinking an arena. */
#include "life/tree/arena.h"

#include "core/assert.h"
#include "core/bits.h"
#include "core/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 32 };

static uint32_t chunk_start(const grid_arena *arena, uint32_t index)
{
    return index >> arena->chunk_bits << arena->chunk_bits;
}

/* Makes the chunk that starts at item `start` the last one, and `items` long. It is new, or the last one already. */
static bool resize_last_chunk(grid_arena *arena, const grid_allocator *allocator, uint32_t start, uint32_t items)
{
    void **chunk = &arena->chunks[start >> arena->chunk_bits];
    uint32_t old_items = arena->capacity - start, kept = arena->count > start ? arena->count - start : 0;
    void *moved = grid_reallocate(allocator, old_items ? *chunk : NULL, old_items, items, kept, arena->item_size,
                                  GRID_LINE_BYTES);
    if (!moved) return false;
    *chunk = moved;
    arena->capacity = start + items;
    return true;
}

static void free_last_chunk(grid_arena *arena, const grid_allocator *allocator)
{
    uint32_t start = chunk_start(arena, arena->capacity - 1);
    grid_release(allocator, arena->chunks[start >> arena->chunk_bits], arena->capacity - start, arena->item_size,
                 GRID_LINE_BYTES);
    arena->capacity = start;
}

bool grid_arena_init(grid_arena *arena, const grid_allocator *allocator, int chunk_bits, size_t item_size)
{
    *arena = (grid_arena){.chunk_bits = chunk_bits, .item_size = item_size};
    if (!grid_arena_grow(arena, allocator, FIRST_CAPACITY)) return false;
    memset(arena->chunks[0], 0, item_size);
    arena->count = 1;
    return true;
}

void grid_arena_release(grid_arena *arena, const grid_allocator *allocator)
{
    while (arena->capacity) free_last_chunk(arena, allocator);
    GRID_DELETE(allocator, void *, (void *)arena->chunks, arena->chunk_room);
}

uint32_t grid_arena_next_capacity(const grid_arena *arena)
{
    return (uint32_t)grid_min(2 * (int64_t)arena->capacity,
                              chunk_start(arena, arena->capacity) + ((int64_t)1 << arena->chunk_bits));
}

bool grid_arena_grow(grid_arena *arena, const grid_allocator *allocator, uint32_t capacity)
{
    uint32_t start = chunk_start(arena, arena->capacity), room = arena->chunk_room;
    GRID_ASSERT(capacity > arena->capacity && chunk_start(arena, capacity - 1) == start);
    if (start >> arena->chunk_bits == room) {
        void **chunks = GRID_RESIZE(allocator, void *, (void *)arena->chunks, room, 2 * room + 1, room);
        if (!chunks) return false;
        arena->chunks = chunks;
        arena->chunk_room = 2 * room + 1;
    }
    return resize_last_chunk(arena, allocator, start, capacity - start);
}

void grid_arena_shrink(grid_arena *arena, const grid_allocator *allocator)
{
    uint32_t start = chunk_start(arena, arena->count - 1);
    while (chunk_start(arena, arena->capacity - 1) > start) free_last_chunk(arena, allocator);
    uint32_t wanted = arena->count + arena->count / 4 + FIRST_CAPACITY;
    if (wanted < arena->capacity - arena->capacity / 4)
        (void)resize_last_chunk(arena, allocator, start, wanted - start);
}
