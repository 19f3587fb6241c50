/* What the Life benchmarks share. Any failure ends the program. */
#ifndef GRID_BENCH_LIFE_SUPPORT_H
#define GRID_BENCH_LIFE_SUPPORT_H

#include <grid/life.h>

#include <stdio.h>
#include <stdlib.h>

static inline void require(bool condition, const char *complaint)
{
    if (condition) return;
    fprintf(stderr, "benchmark failed: %s\n", complaint);
    exit(EXIT_FAILURE);
}

static inline void require_ok(grid_status status)
{
    require(status == GRID_OK, grid_status_text(status));
}

static inline void *allocate(size_t count, size_t size)
{
    void *block = calloc(count, size);
    require(block != NULL, "out of memory");
    return block;
}

static inline grid_bitmap create_soup(int32_t size)
{
    grid_bitmap soup = grid_bitmap_wrap(allocate(grid_bitmap_word_count(size, size), sizeof(uint64_t)), size, size);
    grid_bitmap_randomize(&soup, 0, 0, 0.5, 1);
    return soup;
}

#endif
