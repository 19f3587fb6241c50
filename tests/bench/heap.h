/* The binary heap of the textbook searches. */
#ifndef GRID_BENCH_HEAP_H
#define GRID_BENCH_HEAP_H

#include <stddef.h>
#include <stdint.h>

typedef struct bench_heap_item {
    int32_t priority, index;
} bench_heap_item;

typedef struct bench_heap {
    bench_heap_item *items;
    size_t size;
} bench_heap;

static inline void bench_heap_push(bench_heap *heap, bench_heap_item item)
{
    bench_heap_item *items = heap->items;
    size_t at = heap->size++;
    for (; at > 0 && item.priority < items[(at - 1) / 2].priority; at = (at - 1) / 2) items[at] = items[(at - 1) / 2];
    items[at] = item;
}

static inline bench_heap_item bench_heap_pop(bench_heap *heap)
{
    bench_heap_item *items = heap->items, top = items[0], last = items[--heap->size];
    size_t at = 0;
    for (size_t child = 1; child < heap->size; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->size && items[child + 1].priority < items[child].priority;
        if (last.priority <= items[child].priority) break;
        items[at] = items[child];
    }
    items[at] = last;
    return top;
}

#endif
