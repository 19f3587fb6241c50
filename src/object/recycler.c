/* Each block is rounded up to a power of two. A block that is released holds the link to the next of its size. */
#include "object/recycler.h"

#include "core/bits.h"
#include "core/memory.h"

static int size_class(size_t size)
{
    return grid_highest_bit((size - 1) | (GRID_LINE_BYTES - 1)) + 1;
}

static void *take(void *context, size_t size, size_t alignment)
{
    (void)alignment;
    grid_recycler *recycler = context;
    if (size > SIZE_MAX / 2) return NULL;
    void **spares = &recycler->spares[size_class(size)], *block = *spares;
    if (!block) return grid_allocate(&recycler->source, 1, (size_t)1 << size_class(size), GRID_LINE_BYTES);
    *spares = *(void **)block;
    return block;
}

static void keep(void *context, void *block, size_t size, size_t alignment)
{
    (void)alignment;
    void **spares = &((grid_recycler *)context)->spares[size_class(size)];
    *(void **)block = *spares;
    *spares = block;
}

grid_allocator grid_recycler_allocator(grid_recycler *recycler)
{
    return (grid_allocator){take, keep, recycler};
}

void grid_recycler_drain(grid_recycler *recycler)
{
    for (size_t i = 0; i < sizeof recycler->spares / sizeof *recycler->spares; i++) {
        while (recycler->spares[i]) {
            void *block = recycler->spares[i];
            recycler->spares[i] = *(void **)block;
            grid_release(&recycler->source, block, 1, (size_t)1 << i, GRID_LINE_BYTES);
        }
    }
}
