#include "support/allocator.h"

#include "support/test.h"

enum { MAX_ALIGNMENT = 64, HEADER_SIZE = 2 * MAX_ALIGNMENT, JUNK = 0xA5 };

/* A block lies `alignment` bytes past its header's end, which makes its address an odd multiple of `alignment`. */
typedef struct header {
    const test_heap *heap;
    size_t size, alignment;
} header;

static _Thread_local char this_thread;

#ifdef _WIN32
#include <malloc.h>
#define create_header(size) _aligned_malloc(size, HEADER_SIZE)
#define destroy_header _aligned_free
#else
static void *create_header(size_t size)
{
    void *start = NULL;
    return posix_memalign(&start, HEADER_SIZE, size) == 0 ? start : NULL;
}
#define destroy_header free
#endif

static bool refuses(const test_heap *heap, size_t size)
{
    size_t cap = heap->max_bytes ? heap->max_bytes : (size_t)PTRDIFF_MAX;
    bool past = heap->keeps_failing && heap->fail_at && heap->requests > heap->fail_at;
    return heap->requests == heap->fail_at || past || size > cap || heap->bytes > cap - size;
}

static void *allocate(void *context, size_t size, size_t alignment)
{
    test_heap *heap = context;
    assert_ptr_equal(heap->thread, &this_thread);
    assert_true(size > 0);
    assert_true(alignment > 0 && alignment <= MAX_ALIGNMENT && (alignment & (alignment - 1)) == 0);
    heap->requests++;
    header *start = refuses(heap, size) ? NULL : create_header(HEADER_SIZE + alignment + size);
    if (!start) {
        heap->refusals++;
        return NULL;
    }
    *start = (header){heap, size, alignment};
    heap->blocks++;
    heap->bytes += size;
    if (heap->bytes > heap->peak_bytes) heap->peak_bytes = heap->bytes;
    return memset((unsigned char *)start + HEADER_SIZE + alignment, JUNK, size);
}

static void release(void *context, void *block, size_t size, size_t alignment)
{
    test_heap *heap = context;
    assert_ptr_equal(heap->thread, &this_thread);
    assert_non_null(block);
    header *start = (void *)((unsigned char *)block - (uintptr_t)block % HEADER_SIZE - HEADER_SIZE);
    assert_ptr_equal(start->heap, heap);
    assert_int_equal(size, start->size);
    assert_int_equal(alignment, start->alignment);
    heap->blocks--;
    heap->bytes -= size;
    destroy_header(start);
}

grid_allocator test_allocator(test_heap *heap)
{
    heap->thread = &this_thread;
    return (grid_allocator){allocate, release, heap};
}
