/* Planes under each algorithm, and comparing them. */
#ifndef GRID_TEST_LIFE_BOARDS_H
#define GRID_TEST_LIFE_BOARDS_H

#include "reference.h"
#include "support/test.h"

static const grid_algorithm ALGORITHMS[] = {GRID_ALGORITHM_DIRECT, GRID_ALGORITHM_AUTO, GRID_ALGORITHM_HASHLIFE};

static inline grid_life *create_plane(grid_algorithm algorithm, const char *rule, const grid_allocator *allocator)
{
    grid_life *life = NULL;
    assert_ok(grid_life_create_unbounded(allocator, &life));
    assert_ok(grid_life_set_algorithm(life, algorithm, NULL));
    set_rule(life, rule);
    return life;
}

static inline grid_status assert_block_is_on(void *other, int64_t x, int64_t y, const grid_bitmap *cells)
{
    uint64_t words[64];
    grid_bitmap found = grid_bitmap_wrap(words, 64, 64);
    assert_true(cells->width == 64 && cells->height == 64);
    assert_ok(grid_life_read(other, x, y, &found));
    assert_memory_equal(words, cells->words, sizeof words);
    return GRID_OK;
}

/* Compares two planes cell for cell, and by each thing that a board can say of itself. */
static inline void assert_same_board(grid_life *life, grid_life *expected)
{
    assert_int_equal(grid_life_generation(life), grid_life_generation(expected));
    assert_int_equal(grid_life_population(life), grid_life_population(expected));
    assert_int_equal(grid_life_hash(life), grid_life_hash(expected));
    grid_rect bounds, expected_bounds;
    assert_int_equal(grid_life_bounds(life, &bounds), grid_life_bounds(expected, &expected_bounds));
    assert_memory_equal(&bounds, &expected_bounds, sizeof bounds);
    assert_ok(grid_life_visit(life, assert_block_is_on, expected));
    assert_ok(grid_life_visit(expected, assert_block_is_on, life));
}

#endif
