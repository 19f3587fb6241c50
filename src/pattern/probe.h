/* Asking an allocator whether it would grant memory, so that too large a pattern is refused before any is filled. */
#ifndef GRID_PATTERN_PROBE_H
#define GRID_PATTERN_PROBE_H

#include "core/memory.h"
#include "life/tile.h"

/* Allocates one block and releases it untouched. A small amount is not worth asking about. */
static inline grid_status grid_probe_memory(const grid_allocator *allocator, uint64_t count, size_t size)
{
    enum { SMALL = 1 << 20 };
    if (count < SMALL / size) return GRID_OK;
    void *block = grid_allocate(allocator, count, size, 1);
    grid_status status = block ? GRID_OK : GRID_ERR_MEMORY;
    grid_release(allocator, block, count, size, 1);
    return status;
}

/* The same for tiles of the unbounded plane. */
static inline grid_status grid_probe_tiles(const grid_allocator *allocator, uint64_t count)
{
    return grid_probe_memory(allocator, count, sizeof(grid_tile));
}

#endif
