/* Square pictures of states, and patterns and boards that hold them. */
#ifndef GRID_TEST_STATES_PICTURES_H
#define GRID_TEST_STATES_PICTURES_H

#include "support/random.h"
#include "support/test.h"

#include <grid/reader.h>

enum { SIDE = 150, CORNER = -70 }; /* so a picture straddles words, tiles and the origin */

typedef struct picture {
    uint8_t at[SIDE][SIDE];
} picture;

static inline grid_bytemap view_of(picture *states)
{
    return (grid_bytemap){(uint8_t *)states, SIDE, SIDE, SIDE};
}

/* Scattered cells and a few long runs. Two opposite corners are alive, so the bounds are the whole picture. */
static inline void draw_picture(picture *drawn, int states, test_random *random)
{
    for (int y = 0; y < SIDE; y++) {
        int run = test_random_chance(random, 10) ? test_random_between(random, 0, states - 1) : -1;
        for (int x = 0; x < SIDE; x++) {
            int cell = test_random_chance(random, 30) ? test_random_between(random, 1, states - 1) : 0;
            drawn->at[y][x] = (uint8_t)(run >= 0 ? run : cell);
        }
    }
    drawn->at[0][0] = drawn->at[SIDE - 1][SIDE - 1] = (uint8_t)(states - 1);
}

static inline grid_pattern *empty_pattern(const char *rule)
{
    grid_reader *reader = NULL;
    grid_pattern *pattern = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    assert_ok(grid_reader_set_rule_text(reader, rule, NULL));
    assert_ok(grid_pattern_create(NULL, &pattern));
    assert_ok(grid_reader_apply(reader, pattern, NULL));
    grid_reader_destroy(reader);
    return pattern;
}

static inline grid_life *board_of(grid_pattern *pattern, grid_algorithm algorithm)
{
    grid_life *life = NULL;
    assert_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
    assert_ok(grid_life_set_algorithm(life, algorithm, NULL));
    return life;
}

#endif
