/* Small random maps of every shape and wrap, for the tests of hex_map.h and hex_search.h. */
#ifndef GRID_TEST_MAPS_H
#define GRID_TEST_MAPS_H

#include "hexes.h"

#include <grid/hex_search.h>

enum { MAX_SIDE = 13, MAX_HEXES = MAX_SIDE * MAX_SIDE };

/* The first four are the offset kinds. */
enum { PARALLELOGRAM = 4, HEXAGON, TRIANGLE, SHAPES };

typedef struct sample {
    grid_hex_map *map;
    int shape;
    grid_hex_wrap wrap;
    int32_t width, height, count; /* a hexagon's radius is width / 2 */
    grid_hex hexes[MAX_HEXES];
} sample;

/* A bitmap that can hold any sample. */
typedef struct layer {
    uint64_t words[MAX_SIDE];
    grid_bitmap bits;
} layer;

static inline grid_status create_shape(int shape, int32_t width, int32_t height, const grid_allocator *allocator,
                                       grid_hex_map **map)
{
    if (shape == PARALLELOGRAM) return grid_hex_map_create_parallelogram(width, height, allocator, map);
    if (shape == HEXAGON) return grid_hex_map_create_hexagon(width / 2, allocator, map);
    if (shape == TRIANGLE) return grid_hex_map_create_triangle(width, allocator, map);
    return grid_hex_map_create_rectangle(width, height, (grid_hex_offset_kind)shape, allocator, map);
}

/* Rounds take the shapes and wraps in turn. A map that cannot wrap as asked stays unwrapped. */
static inline sample any_sample(test_random *random, int round)
{
    sample s = {.shape = round % SHAPES, .wrap = (grid_hex_wrap)(round / SHAPES % (GRID_HEX_WRAP_HEXAGONAL + 1))};
    s.width = test_random_between(random, 1, MAX_SIDE);
    s.height = test_random_between(random, 1, MAX_SIDE);
    assert_ok(create_shape(s.shape, s.width, s.height, NULL, &s.map));
    if (grid_hex_map_set_wrap(s.map, s.wrap, NULL) != GRID_OK) s.wrap = GRID_HEX_WRAP_NONE;
    s.count = grid_hex_map_count(s.map);
    for (int32_t i = 0; i < s.count; i++) s.hexes[i] = grid_hex_map_hex(s.map, i);
    return s;
}

static inline void clear_layer(layer *l, const grid_hex_map *map)
{
    memset(l->words, 0, sizeof l->words);
    l->bits = grid_bitmap_wrap(l->words, grid_hex_map_width(map), grid_hex_map_height(map));
}

/* Sets cells at random, those that are no hex too. */
static inline void scatter(layer *l, const grid_hex_map *map, test_random *random, double density)
{
    clear_layer(l, map);
    grid_bitmap_randomize(&l->bits, 0, 0, density, test_random_u64(random));
}

/* The fewest steps from `from` to each hex, or -1, by breadth-first search. `open`, if not NULL, limits the walk. */
static inline void count_steps(const sample *s, const grid_bitmap *open, int32_t from, int32_t steps[MAX_HEXES])
{
    int32_t queue[MAX_HEXES] = {from}, end = 1;
    for (int32_t i = 0; i < MAX_HEXES; i++) steps[i] = i == from ? 0 : -1;
    for (int32_t at = 0; at < end; at++) {
        for (int side = 0; side < 6; side++) {
            int32_t next = grid_hex_map_neighbor(s->map, queue[at], side);
            if (next < 0 || steps[next] >= 0 || (open && !grid_hex_map_get_bit(s->map, open, s->hexes[next]))) continue;
            steps[next] = steps[queue[at]] + 1;
            queue[end++] = next;
        }
    }
}

#endif
