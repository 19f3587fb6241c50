/* Calling a grid_allocator safely, and the default one. */
#define _DEFAULT_SOURCE 1 /* madvise */

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { HUGE_PAGE = 2 << 20 };

/* HashLife reads its blocks at random, and a large board walks down columns. On small pages, both wait for the
   processor to look each page up. */
static bool suits_huge_pages(size_t size)
{
#ifdef MADV_HUGEPAGE
    return size >= HUGE_PAGE;
#else
    return (void)size, false;
#endif
}

/* C's aligned_alloc is missing on Windows, so blocks are aligned by hand. The byte before a block says how far it
   lies from the start of malloc's. */
static void *heap_allocate(void *context, size_t size, size_t alignment)
{
    (void)context;
#ifdef MADV_HUGEPAGE
    if (suits_huge_pages(size)) {
        void *block = NULL;
        if (posix_memalign(&block, HUGE_PAGE, size) != 0) return NULL;
        (void)madvise(block, size, MADV_HUGEPAGE);
        return block;
    }
#endif
    unsigned char *start = malloc(size + alignment);
    if (!start) return NULL;
    size_t offset = alignment - (uintptr_t)start % alignment;
    start[offset - 1] = (unsigned char)offset;
    return start + offset;
}

static void heap_release(void *context, void *block, size_t size, size_t alignment)
{
    (void)context, (void)alignment;
    unsigned char *bytes = block;
    free(suits_huge_pages(size) ? bytes : bytes - bytes[-1]);
}

grid_allocator grid_allocator_or_default(const grid_allocator *allocator)
{
    return allocator ? *allocator : (grid_allocator){heap_allocate, heap_release, NULL};
}

void *grid_allocate(const grid_allocator *allocator, uint64_t count, size_t size, size_t alignment)
{
    if (count == 0 || count > (PTRDIFF_MAX - alignment) / size) return NULL;
    return allocator->allocate(allocator->context, (size_t)count * size, alignment);
}

void grid_release(const grid_allocator *allocator, void *block, uint64_t count, size_t size, size_t alignment)
{
    if (block) allocator->release(allocator->context, block, (size_t)count * size, alignment);
}

void *grid_reallocate(const grid_allocator *allocator, void *block, uint64_t count, uint64_t new_count, size_t kept,
                      size_t size, size_t alignment)
{
    void *moved = grid_allocate(allocator, new_count, size, alignment);
    if (!moved || !block) return moved;
    memcpy(moved, block, kept * size);
    grid_release(allocator, block, count, size, alignment);
    return moved;
}

grid_status grid_probe_memory(const grid_allocator *allocator, uint64_t count, size_t size)
{
    enum { SMALL = 1 << 20 };
    if (count < SMALL / size) return GRID_OK;
    void *block = grid_allocate(allocator, count, size, 1);
    grid_status status = block ? GRID_OK : GRID_ERR_MEMORY;
    grid_release(allocator, block, count, size, 1);
    return status;
}
