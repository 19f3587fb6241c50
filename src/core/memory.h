/* Allocation through a caller's grid_allocator. */
#ifndef GRID_CORE_MEMORY_H
#define GRID_CORE_MEMORY_H

#include <grid/core.h>

/* A cache line, which is also the widest vector. */
enum { GRID_LINE_BYTES = 64, GRID_LINE_WORDS = GRID_LINE_BYTES / sizeof(uint64_t) };

/* A copy of `allocator`, or one over malloc if it is NULL. */
grid_allocator grid_allocator_or_default(const grid_allocator *allocator);

/* Uninitialized room for `count` items of `size` bytes, both above 0. NULL if refused, or too large for size_t. */
void *grid_allocate(const grid_allocator *allocator, uint64_t count, size_t size, size_t alignment);

/* Takes the numbers that grid_allocate() took. Accepts NULL. `allocator` may lie inside `block`. */
void grid_release(const grid_allocator *allocator, void *block, uint64_t count, size_t size, size_t alignment);

/* Moves the first `kept` items of a block of `count`, which may be NULL, to a new one of `new_count`. If that is
   refused, returns NULL and leaves the block. */
void *grid_reallocate(const grid_allocator *allocator, void *block, uint64_t count, uint64_t new_count, size_t kept,
                      size_t size, size_t alignment);

/* Asks for room for `count` items as one block, and releases it untouched. So an allocator with a cap can refuse a task
   before it begins. Less than a megabyte is not worth asking for. */
grid_status grid_probe_memory(const grid_allocator *allocator, uint64_t count, size_t size);

#define GRID_NEW(allocator, type, count) ((type *)grid_allocate(allocator, count, sizeof(type), _Alignof(type)))
#define GRID_DELETE(allocator, type, block, count) grid_release(allocator, block, count, sizeof(type), _Alignof(type))
#define GRID_RESIZE(allocator, type, block, count, new_count, kept) \
    ((type *)grid_reallocate(allocator, block, count, new_count, kept, sizeof(type), _Alignof(type)))

#endif
