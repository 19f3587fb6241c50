/* An allocator that counts, refuses on request, and fails the test if grid_allocator's contract is broken. */
#ifndef GRID_TEST_ALLOCATOR_H
#define GRID_TEST_ALLOCATOR_H

#include <grid/core.h>

/* Zero it, then set the first three fields at any time. */
typedef struct test_heap {
    uint64_t fail_at;   /* refuse the request that brings `requests` to this; 0: none */
    bool keeps_failing; /* and every one after it */
    size_t max_bytes;   /* refuse to hold more than this at once; 0: no cap */
    uint64_t requests, refusals;
    size_t blocks, bytes; /* held now */
    size_t peak_bytes;
    const void *thread; /* the one that called test_allocator() */
} test_heap;

/* Its blocks are full of junk, and no better aligned than was asked. */
grid_allocator test_allocator(test_heap *heap);

#define assert_no_leak(heap) assert_int_equal((heap)->blocks, 0)

#endif
