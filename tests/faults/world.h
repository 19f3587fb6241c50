/* Some of each kind of object that libgrid allocates, all on one test heap. */
#ifndef GRID_TEST_WORLD_H
#define GRID_TEST_WORLD_H

#include "support/allocator.h"

#include <grid/grid.h>

/* Any object may be NULL. A world must not move, as its objects point to its heap. */
typedef struct world {
    test_heap heap;
    grid_allocator allocator;
    grid_error error;
    grid_rule *rule;
    grid_life *life, *copy;
    grid_pattern *pattern;
    grid_hex_map *map;
    grid_hex_search *search;
    uint64_t result; /* whatever else a call gave */
} world;

/* All that the public calls tell of a world's objects, with long answers hashed. */
typedef struct description {
    char text[1024];
} description;

/* The address of an output pointer, which the call must overwrite: world_describe() fails the test otherwise. */
#define WORLD_OUT(w, member) ((w)->member = (void *)(w), &(w)->member)

void world_init(world *w);

/* Destroys the objects, and fails the test if any memory is left. */
void world_destroy(world *w);

description world_describe(const world *w);

/* Changes and runs each object, so that damage which no query shows comes to light. */
void world_exercise(world *w);

/* A grid_write_fn that mixes the bytes into the uint64_t at `hash`. */
grid_status hash_bytes(void *hash, const void *bytes, size_t size);

/* Random cells, the same on each call, up to 2048 a side. The next call reuses their memory. */
grid_bitmap soup(int32_t side);

#endif
