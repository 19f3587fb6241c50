/* A board's threads, each with its scratch memory. */
#include "life/crew.h"

#include "core/assert.h"
#include "core/memory.h"

#include <string.h>

grid_status grid_crew_resize(grid_crew *crew, int size, size_t scratch_words, const grid_allocator *allocator)
{
    GRID_ASSERT(size >= 1);
    if (size == crew->size && scratch_words <= crew->scratch_words && !grid_pool_lost_its_threads(crew->pool))
        return GRID_OK;
    grid_crew made = {.size = size, .scratch_words = grid_in_whole_lines(scratch_words)};
    size_t words = made.scratch_words * (size_t)size;
    made.scratch = grid_allocate(allocator, words, sizeof(uint64_t), GRID_LINE_BYTES);
    if (!made.scratch || grid_pool_create(size, allocator, &made.pool) != GRID_OK) {
        grid_crew_release(&made, allocator);
        return GRID_ERR_MEMORY;
    }
    memset(made.scratch, 0, words * sizeof(uint64_t)); /* kernels compute on padding, and drop the result */
    grid_crew_release(crew, allocator);
    *crew = made;
    return GRID_OK;
}

void grid_crew_release(grid_crew *crew, const grid_allocator *allocator)
{
    grid_pool_destroy(crew->pool);
    grid_release(allocator, crew->scratch, crew->scratch_words * (size_t)crew->size, sizeof(uint64_t), GRID_LINE_BYTES);
}

int grid_workers_for(uint64_t updates, int limit)
{
    /* A share is about half a millisecond. Less does not repay waking a thread and moving cells to its cache. */
    const uint64_t share = (uint64_t)1 << 26;
    if (updates / share >= (uint64_t)limit) return limit;
    return updates < share ? 1 : (int)(updates / share);
}
