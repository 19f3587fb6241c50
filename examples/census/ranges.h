/* Sets of soups, as ranges of their numbers. */
#ifndef GRID_CENSUS_RANGES_H
#define GRID_CENSUS_RANGES_H

#include "common/cli.h"

/* No range ends past this, so every number fits the JSON library's signed integers. */
#define RANGES_LIMIT ((uint64_t)INT64_MAX)

typedef struct range {
    uint64_t first, end; /* `end` is one past the last soup */
    const char *source;  /* the file that it came from, for messages */
} range;

/* A set that is all zeros is empty. The caller frees `items`. */
typedef struct ranges {
    range *items;
    size_t count, capacity;
} ranges;

/* Appends a range, unless it is empty. */
cli_status ranges_add(ranges *set, range added);

/* Sorts the ranges and joins those that touch, or reports two that share a soup. */
cli_status ranges_join(ranges *set);

/* The calls below take a set that has been joined. */
uint64_t ranges_total(const ranges *set);
bool ranges_contain(const ranges *set, uint64_t soup);

/* Adds to `missing` the parts of `wanted` that the set lacks, in order. */
cli_status ranges_missing(const ranges *set, range wanted, ranges *missing);

#endif
